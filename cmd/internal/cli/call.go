package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/chart"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A call is one verb on one kind of puzzle, with the values of its flags.
type call struct {
	Console
	kind    *answer.Kind
	verb    *answer.Verb
	command *cobra.Command

	// request holds the flags that shape the answer. The others say where it goes, and in what form.
	request     answer.Request
	json, check bool
	output      string

	// flagFiles are the files that flags name.
	flagFiles []string

	// onceParsed finishes the request after cobra has parsed the flags.
	onceParsed []func()
}

// newCommand makes the verb's command. Each example is what follows "jumpgraph KIND VERB",
// with INPUT, FROM and TO for the kind's sample.
func (c *call) newCommand(summary, details string, examples ...string) *cobra.Command {
	c.command = &cobra.Command{
		Use:     c.verb.Name,
		Short:   summary,
		Long:    summary + ".\n\n" + details,
		Example: strings.Join(words.Map(examples, c.exampleLine), "\n"),
		PreRun: func(*cobra.Command, []string) {
			for _, finish := range c.onceParsed {
				finish()
			}
		},
	}
	if c.verb.ReadsInput {
		c.command.Use += " [INPUT...]"
	}
	c.command.Flags().SortFlags = false
	return c.command
}

func (c *call) exampleLine(example string) string {
	sample := c.kind.Sample
	fill := strings.NewReplacer("INPUT", sample.Input, "FROM", sample.From, "TO", sample.To)
	line := fmt.Sprintf("  jumpgraph %s %s %s", c.kind.Name, c.verb.Name, fill.Replace(example))
	return strings.TrimRight(line, " ")
}

// addExample is for a flag that only some kinds of puzzle have.
func (c *call) addExample(example string) { c.command.Example += "\n" + c.exampleLine(example) }

// takes reports whether the verb has a key for this kind of puzzle, and so needs its flag.
func (c *call) takes(key string) bool { return slices.Contains(c.kind.Keys(c.verb), key) }

// given reports whether a flag is on the command line.
func (c *call) given(flag string) bool { return c.command.Flags().Changed(flag) }

// prepare checks the request, and prints the notes on the files that it holds.
func (c *call) prepare(frontEnd answer.FrontEnd) (*answer.Question, error) {
	c.request.ForPeople = !c.json
	if err := c.readRuleFile(); err != nil {
		return nil, err
	}
	question, err := answer.Prepare(c.request, frontEnd)
	if err != nil {
		return nil, err
	}
	for _, note := range question.Notes {
		writeNote(c.Stderr, cmp.Or(note.File, "jumpgraph"), note.Text)
	}
	if format := question.Format(); answer.IsBinary(format) && c.output == "" && c.stdoutIsTerminal() {
		return nil, fmt.Errorf("a terminal cannot show %s; give -o FILE", format)
	}
	return question, nil
}

// withPictures is a front end that can draw.
var withPictures = answer.FrontEnd{
	DrawFigure: func(w io.Writer, format string, g *graph.Graph, options export.Options) error {
		if text := export.Format(format); text == export.SVG || text == export.HTML {
			return export.Write(w, text, g, options)
		}
		return picture.Write(w, picture.Format(format), g, options)
	},
	NewBook: func() answer.Book { return new(picture.Book) },
	DrawChart: func(w io.Writer, format string, s *study.Study) error {
		return chart.Write(w, picture.Format(format), s)
	},
}
