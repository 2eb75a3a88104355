package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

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
	for _, v := range verb.All() {
		for _, k := range kind.All() {
			if request, err := answer.Find(kind.All(), verb.All(), k.About().Name, v.About().Name); err == nil {
				requests = append(requests, request)
			}
		}
	}
	return requests
}

// A flagTable collects the rows of a table in docs/flags.md, each with the kinds or the verbs that have it.
type flagTable struct {
	rows   []string
	owners map[string][]string
}

func (t *flagTable) add(flag *pflag.Flag, owner string) {
	valueName, usage := pflag.UnquoteUsage(flag)
	name := strings.TrimSpace("--" + flag.Name + " " + strings.ToUpper(valueName))
	if flag.Shorthand != "" {
		name = "-" + flag.Shorthand + "`, `" + name
	}
	key := ""
	if value, isOption := flag.Value.(optionValue); isOption && value.HasKey() {
		key = "`" + value.Key + "`"
	}
	row := fmt.Sprintf("| `%s` | %s | %s | %s |", name, key, strings.ToUpper(usage[:1])+usage[1:], strings.TrimSuffix(flag.DefValue, "false"))
	if t.owners[row] == nil {
		t.rows = append(t.rows, row)
	}
	t.owners[row] = append(t.owners[row], owner)
}

func (t *flagTable) write(page io.Writer, heading, summary string, all []string) {
	fmt.Fprintf(page, "\n## %s\n\n%s.\n\n| Flag | Key | Effect | Default | Only for |\n| --- | --- | --- | --- | --- |\n", heading, summary)
	for _, row := range t.rows {
		fmt.Fprintln(page, row, someOf(all, t.owners[row]), "|")
	}
}

// someOf names those that are chosen, or the rest if that is shorter. It returns "" for all.
func someOf(all, chosen []string) string {
	rest := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(chosen, name) })
	switch {
	case len(rest) == 0:
		return ""
	case len(rest) < len(chosen) && len(chosen) > 3:
		return "all but " + strings.Join(rest, ", ")
	}
	return strings.Join(chosen, ", ")
}

const referenceTop = `# Flags

This page lists the flags of every verb, each with its key in the [stream](stream.md). A flag without a key is only for the command line.
The stream opens no files, so it takes a file's text: a rule file goes under the key ` + "`rules_text`" + `, and only a built-in name under ` + "`rules`" + `.

A verb takes the flags in its own table, and those in the table of the kind of puzzle. [Commands](commands.md) has examples,
and [Editor](editor.md) has the flags of the editor.

<!-- A test writes this page from the declarations of the options: go test ./cmd/internal/cli -update -->
`

func TestTheReferencePageListsEveryFlag(t *testing.T) {
	tables, owners, summaries := map[string]*flagTable{}, map[string][]string{}, map[string]string{}
	for _, request := range everyRequest() {
		puzzle, command := request.Kind.About(), verbCommand(Process{}, request, nil)
		summaries[command.Name()], summaries[puzzle.Name] = command.Short, puzzle.Summary
		owners[command.Name()] = append(owners[command.Name()], puzzle.Name)
		owners[puzzle.Name] = append(owners[puzzle.Name], command.Name())
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			heading, owner := command.Name(), puzzle.Name
			if value, isOption := flag.Value.(optionValue); isOption && slices.Contains(request.InputOptions, value.Option) {
				heading, owner = owner, heading
			}
			tables[heading] = cmp.Or(tables[heading], &flagTable{owners: map[string][]string{}})
			tables[heading].add(flag, owner)
		})
	}
	page := bytes.NewBufferString(referenceTop)
	verbs := words.Map(verb.All(), func(v verb.Verb) string { return v.About().Name })
	kinds := words.Map(kind.All(), func(k kind.Kind) string { return k.About().Name })
	for _, heading := range slices.Concat(verbs, kinds) {
		summary := summaries[heading]
		if some := someOf(kinds, owners[heading]); some != "" && slices.Contains(verbs, heading) {
			summary += ". It is for " + some
		}
		tables[heading].write(page, heading, summary, owners[heading])
	}
	testkit.Golden(t, "../../docs/flags.md", page.Bytes())
}

// A tag cannot name a constant, so these are written twice.
func TestTagsAgreeWithTheLibrary(t *testing.T) {
	help := ok(t, "", "mario export --help")
	for _, want := range []string{
		fmt.Sprintf("in a flight (default %d)", mario.DefaultJumpHeight),
		fmt.Sprintf("in a row (default %d)", mario.DefaultGlide),
		fmt.Sprintf("effort up to %d ", play.MaxEffort),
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
