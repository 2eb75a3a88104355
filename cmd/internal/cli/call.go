package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A call is one verb on one kind of puzzle, with the values of its flags.
type call struct {
	Process
	command *cobra.Command
	// request has the options that shape the answer.
	request *answer.Request
	// kind has the facts about the request's kind.
	kind *kind.About

	// These flags say where the answer goes, and in what form.
	json, check bool
	output      string
	// conflicts are pairs of flags that cannot be used together.
	conflicts [][2]string
	// flagFiles are the files that flags name.
	flagFiles []batch.Source
}

// describe gives the command its help. Each example is what follows "jumpgraph KIND VERB",
// with INPUT, FROM and TO for the kind's sample. WHOLE is like INPUT, but chooses no start or goal.
func (c *call) describe(summary, details string, examples ...string) {
	c.command.Short = summary
	c.command.Long = summary + ".\n\n" + details
	c.command.Example = strings.Join(words.Map(examples, c.exampleLine), "\n")
}

func (c *call) exampleLine(example string) string {
	sample := c.kind.Sample
	withoutEnds, _, _ := strings.Cut(sample.Input, " --start")
	fill := strings.NewReplacer("INPUT", sample.Input, "WHOLE", withoutEnds, "FROM", sample.From, "TO", sample.To)
	line := fmt.Sprintf("  jumpgraph %s %s %s", c.kind.Name, c.command.Name(), fill.Replace(example))
	return strings.TrimRight(line, " ")
}

// addLevelExample is for a flag that only levels have.
func (c *call) addLevelExample(example string) {
	if c.hasLevels() {
		c.command.Example += "\n" + c.exampleLine(example)
	}
}

func (c *call) hasLevels() bool { return kind.Is[kind.Leveled](c.request.Kind) }

// given reports whether a flag is on the command line.
func (c *call) given(flag string) bool { return c.command.Flags().Changed(flag) }

// prepare checks the request, and prints the notes on the files that came with it.
func (c *call) prepare(frontEnd verb.FrontEnd) (*answer.Question, error) {
	question, err := answer.Prepare(c.request, frontEnd)
	if err != nil {
		return nil, err
	}
	c.printNotes(question.Notes)
	if format := question.Format(); verb.IsBinary(format) && c.output == "" && c.StdoutIsTerminal() {
		return nil, fmt.Errorf("a terminal cannot show %s; give -o FILE", format)
	}
	return question, nil
}

func (c *call) printNotes(notes message.List) {
	for _, note := range notes {
		c.Notef(note.File, "%s", note.Body())
	}
}

// newBatch checks the request and finds the inputs. show may be nil if the caller sets the batch's own.
func (c *call) newBatch(args []string, show func(*printer) error) (*batch.Batch, error) {
	if strings.HasSuffix(c.output, "/") && !batch.IsFolder(c.output) {
		return nil, fmt.Errorf("the folder %s does not exist", c.output)
	}
	if err := c.checkForgottenFlags(args); err != nil {
		return nil, err
	}
	question, err := c.prepare(c.frontEnd())
	if err != nil {
		return nil, err
	}
	b := &batch.Batch{Console: &c.Console, Question: question, JSON: c.json, Show: c.showWith(show)}
	if !question.TakesInput() && len(args) > 0 {
		return nil, fmt.Errorf("this rule file uses neither numbers nor grid, so it takes no input such as %q", args[0])
	}
	if !question.TakesInput() {
		b.Sources = []batch.Source{{Stream: strings.NewReader("")}}
		return b, nil
	}
	b.Sources, b.Many, err = batch.Finder{Console: &c.Console, Kind: c.kind, Skip: c.flagFiles}.Find(args)
	b.Many = b.Many || len(b.Sources) > 1
	for _, s := range b.Sources {
		err = cmp.Or(err, c.checkNotOutput(s))
	}
	return b, err
}

func (c *call) showWith(show func(*printer) error) func(*batch.Item) error {
	return func(item *batch.Item) error { return show(&printer{c, item}) }
}

func (c *call) checkNotOutput(s batch.Source) error {
	if c.output != "" && s.Is(c.output) {
		return fmt.Errorf("-o would replace the input %s; choose another file", s.Name)
	}
	return nil
}

// run answers a batch, to -o or else to standard output.
func (c *call) run(b *batch.Batch) error { return c.exitAfter(b.Run(c.command.Context(), c.output)) }

func (c *call) exitAfter(total batch.Tally, err error) error {
	if err == nil && total.No > 0 && c.check {
		return exitCode(ExitNo)
	}
	return err
}

// answerEach is the whole of a verb that needs nothing special. printText prints a result for people.
func (c *call) answerEach(args []string, printText func(*printer)) error {
	b, err := c.newBatch(args, jsonOr(printText))
	if err != nil {
		return err
	}
	return c.run(b)
}

// answerIntoFiles is answerEach for results that are files.
func (c *call) answerIntoFiles(args []string) error {
	b, err := c.newBatch(args, nil)
	if err != nil {
		return err
	}
	return c.exitAfter(b.RunIntoFiles(c.command.Context(), c.output, withPictures.NewBook))
}

// makeResult answers a verb that reads no input.
func (c *call) makeResult(frontEnd verb.FrontEnd) (verb.Result, error) {
	question, err := c.prepare(frontEnd)
	if err != nil {
		return nil, err
	}
	outcome := question.Make(c.command.Context())
	c.printNotes(outcome.Notes)
	return outcome.Result, outcome.Err
}

// makeAndWrite is the whole of such a verb.
func (c *call) makeAndWrite(frontEnd verb.FrontEnd) error {
	result, err := c.makeResult(frontEnd)
	if err != nil {
		return err
	}
	return c.writeResult(c.output, result)
}

func (c *call) writeResult(path string, result verb.Result) error {
	return batch.WriteResult(c.command.Context(), &c.Console, path, result)
}
