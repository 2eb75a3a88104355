package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// everyRequest returns one for each verb on each kind that has it.
func everyRequest() (requests []*answer.Request) {
	for _, v := range allVerbs() {
		for _, k := range kind.All() {
			if request, err := answer.Find(kind.All(), allVerbs(), k.About().Name, v.About().Name); err == nil {
				requests = append(requests, request)
			}
		}
	}
	return requests
}

// A flagRow is one flag in a table of docs/commands.md. Its help and its default may differ between its owners.
type flagRow struct {
	name, key string
	owners    []string // the kinds or the verbs that have the flag
	help      []variant
	defaults  []variant
}

// A variant is a text, with the owners for which it is true.
type variant struct {
	text   string
	owners []string
}

func withVariant(variants []variant, text, owner string) []variant {
	i := slices.IndexFunc(variants, func(v variant) bool { return v.text == text })
	if i < 0 {
		return append(variants, variant{text, []string{owner}})
	}
	variants[i].owners = append(variants[i].owners, owner)
	return variants
}

// cellOf gives each variant a line of its own.
func cellOf(variants []variant, owners []string) string {
	var lines []string
	for _, v := range variants {
		switch some := someOf(owners, v.owners); {
		case v.text == "":
		case some == "":
			lines = append(lines, v.text)
		default:
			lines = append(lines, "*For "+some+":* "+v.text)
		}
	}
	return strings.Join(lines, "<br>")
}

// A section is the part of the page on one verb or one kind of puzzle.
type section struct {
	description string
	owners      []string
	rows        []*flagRow
}

func (s *section) add(flag *pflag.Flag, owner string) {
	valueName, usage := pflag.UnquoteUsage(flag)
	name := strings.TrimSpace("--" + flag.Name + " " + strings.ToUpper(valueName))
	if flag.Shorthand != "" {
		name = "-" + flag.Shorthand + "`, `" + name
	}
	i := slices.IndexFunc(s.rows, func(row *flagRow) bool { return row.name == name })
	if i < 0 {
		i = len(s.rows)
		s.rows = append(s.rows, &flagRow{name: name})
	}
	row := s.rows[i]
	if value, isOption := flag.Value.(optionValue); isOption && value.HasKey() {
		row.key = "`" + value.Key + "`"
	}
	row.owners = append(row.owners, owner)
	row.help = withVariant(row.help, strings.ToUpper(usage[:1])+usage[1:], owner)
	row.defaults = withVariant(row.defaults, strings.TrimSuffix(flag.DefValue, "false"), owner)
}

func (s *section) write(page io.Writer, heading string) {
	fmt.Fprintf(page, "\n## %s\n\n```text\n%s\n```\n", heading, strings.TrimSpace(s.description))
	if len(s.rows) == 0 {
		return
	}
	fmt.Fprint(page, "\n| Flag | What it does | Default | Only for | Key |\n| --- | --- | --- | --- | --- |\n")
	for _, row := range s.rows {
		help, preset := cellOf(row.help, row.owners), cellOf(row.defaults, row.owners)
		fmt.Fprintf(page, "| `%s` | %s | %s | %s | %s |\n", row.name, help, preset, someOf(s.owners, row.owners), row.key)
	}
}

// someOf names those that are chosen, or the rest if that is shorter. It returns "" for all.
func someOf(all, chosen []string) string {
	rest := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(chosen, name) })
	switch {
	case len(rest) == 0:
		return ""
	case len(rest) < len(chosen) && len(chosen) > 3:
		return "all except " + strings.Join(rest, ", ")
	}
	return strings.Join(chosen, ", ")
}

const referenceTop = `# Verbs and flags

<!-- Do not edit. This page is generated from the command: go test ./cmd/internal/cli -update -->

    jumpgraph KIND VERB [INPUT...] [flags]

KIND is the kind of puzzle, and VERB says what to do with it. A command accepts the flags of its verb, and also those of its kind.
Add --help to any command to see them together. The column "Key" has the name of a flag in a [JSON request](stream.md).
There, the key rules takes only a built-in name. Send your own rule file as rules_text.

Numbers in flags are decimal, so 010 means 10. For hexadecimal, write 0x10. See also [Input files](input.md) and [Output](output.md).
`

func TestTheReferencePageIsUpToDate(t *testing.T) {
	verbs := words.Map(allVerbs(), func(v verb.Verb) string { return v.About().Name })
	kinds := words.Map(kind.All(), func(k kind.Kind) string { return k.About().Name })
	sections := map[string]*section{}
	for _, name := range slices.Concat(verbs, kinds) {
		sections[name] = &section{}
	}
	for _, request := range everyRequest() {
		puzzle, command := request.Kind.About(), verbCommand(Process{}, request, nil)
		ofVerb, ofKind := sections[command.Name()], sections[puzzle.Name]
		ofKind.description = puzzle.Summary + ".\n\n" + puzzle.Rules
		if ofVerb.description == "" || puzzle.Name == "mario" {
			text, _, _ := strings.Cut(command.Long, "\nThe families:") // growth.md has those of every kind.
			ofVerb.description = strings.TrimSpace(text) + "\n\n" + command.Example
		}
		ofVerb.owners = append(ofVerb.owners, puzzle.Name)
		ofKind.owners = append(ofKind.owners, command.Name())
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if isAboutThePuzzle(request, flag) {
				ofKind.add(flag, command.Name())
			} else {
				ofVerb.add(flag, puzzle.Name)
			}
		})
	}
	for _, row := range sections["judge"].rows { // The stream does not have this verb.
		row.key = ""
	}
	root := newRoot(Process{}, nil)
	var others []string
	for _, command := range root.Commands() {
		if !slices.Contains(kinds, command.Name()) {
			others = append(others, command.Name())
			sections[command.Name()] = sectionOf(command)
		}
	}

	page := bytes.NewBufferString(referenceTop)
	writeIndex(page, "Verb", verbs, sections, kinds)
	writeIndex(page, "Kind", kinds, sections, nil)
	writeIndex(page, "Other command", others, sections, nil)
	fmt.Fprint(page, "\n`jumpgraph --version` prints the commit that the program was built from.\n")
	fmt.Fprint(page, "`jumpgraph completion bash` (or `zsh`, `fish`, `powershell`) prints a script for tab completion.\n")
	for _, name := range slices.Concat(verbs, kinds, others) {
		sections[name].write(page, name)
	}
	testkit.Golden(t, "../../docs/commands.md", page.Bytes())
}

// sectionOf describes a command that takes no kind of puzzle.
func sectionOf(command *cobra.Command) *section {
	s := &section{description: cmp.Or(command.Long, command.Short+".") + "\n\n" + command.Example, owners: []string{command.Name()}}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			s.add(flag, command.Name())
		}
	})
	return s
}

// writeIndex lists sections by their first lines. With kinds, it also tells which of those have each verb.
func writeIndex(page io.Writer, title string, names []string, sections map[string]*section, kinds []string) {
	fmt.Fprintf(page, "\n| %s | Summary |\n| --- | --- |\n", title)
	for _, name := range names {
		summary, _, _ := strings.Cut(sections[name].description, ".\n")
		if some := someOf(kinds, sections[name].owners); some != "" {
			summary += " (for " + some + ")"
		}
		fmt.Fprintf(page, "| [`%s`](#%[1]s) | %s |\n", name, summary)
	}
}

// A tag cannot name a constant, so these are written twice.
func TestTagsAgreeWithTheLibrary(t *testing.T) {
	help := strings.Join(strings.Fields(ok(t, "", "mario export --help")), " ")
	for _, want := range []string{
		fmt.Sprintf("can rise (default %d)", mario.DefaultJumpHeight),
		fmt.Sprintf("or falling (default %d)", mario.DefaultGlide),
		fmt.Sprintf("from 1 to %d ", play.MaxEffort),
	} {
		if !strings.Contains(help, want) {
			t.Errorf("the help lacks %q", want)
		}
	}
	expectSamples(t, []sample{{fmt.Sprint("mario play --effort ", play.MaxEffort+1), "", fmt.Sprintf("from 1 to %d\n", play.MaxEffort)}})
	if ok(t, "", "mario gen --family random") != ok(t, "", "mario gen --family random --density 0.3") {
		t.Error("the default density is not the one that the help shows")
	}
}
