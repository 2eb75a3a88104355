package cli

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func traceCommand(c *call) *cobra.Command {
	command := c.newCommand("Show a search step by step",
		`It prints a table with a row for each step. With -o, .pdf has a page for each step,
.gif is animated, .tex has beamer overlays, .html lets you step to and fro, and
.png and .svg hold one step. A PDF, a GIF or a .tex holds at most 200.`,
		"INPUT", "INPUT --algorithm dfs -o steps.pdf", "INPUT --steps 3 -o step3.png")
	r := &c.request
	c.addChoiceFlag(&r.Algorithm, "algorithm", "the `search`, by default bfs if all moves cost the same and else dijkstra", answer.Algorithms)
	addOptionalFlag(c, c.defineText, &r.Steps, "steps", "", "show only the steps `A..B`, or one step")
	c.addJSONFlag()
	c.addOutputFlag("write to this `file`, in the format of its extension")
	c.addChoiceFlag(&r.Format, "format", "the `format`, whatever the extension", answer.TraceFormats)
	command.MarkFlagsMutuallyExclusive("json", "format")
	c.addFigureFlags("give the slides this `width`, as in 14cm; a .tex is 10.8cm otherwise")
	c.addCheckFlag("if there is no route")
	c.addInputFlags()
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := c.chooseTraceFormat(); err != nil {
			return err
		}
		if r.Format == "" || r.Format == answer.JSONLines {
			return c.answerEach(args, printTrace)
		}
		b, err := c.newBatch(args, nil)
		if err != nil {
			return err
		}
		return b.runIntoFiles()
	}
	return command
}

// chooseTraceFormat goes by -o's extension, unless a flag says otherwise. It leaves the format empty for the table.
func (c *call) chooseTraceFormat() error {
	r := &c.request
	extension := extensionOf(c.output)
	switch {
	case r.Format != "" || c.json:
	case extension == "json" || extension == answer.JSONLines:
		r.Format = answer.JSONLines
	case isFolder(c.output):
		return fmt.Errorf("%s is a folder, so give --format", c.output)
	case extension != "" && extension != answer.PlainText:
		return c.takeFormatOfOutput(answer.TraceFormats)
	}
	c.json = c.json || r.Format == answer.JSONLines
	return nil
}

var inOneCell = strings.NewReplacer("\t", " ", "\n", " ")

func printTrace(p *printer) {
	trace := p.Result.(*answer.Trace)
	g := trace.Graph
	p.coloredHeadline(bold, trace.Title)
	table := tabwriter.NewWriter(p.out, 0, 0, 2, ' ', 0)
	row := func(cells ...string) {
		fmt.Fprintln(table, "  "+printable(strings.Join(words.Map(cells, inOneCell.Replace), "\t")))
	}
	row("step", "took", trace.Frontier, "what happened")
	for i, step := range trace.Steps[trace.First : trace.Last+1] {
		took := ""
		if step.Took != graph.NoVertex {
			took = g.Name(step.Took)
		}
		const mostWaiting = 8
		row(strconv.Itoa(trace.First+i), took, words.Join(step.Frontier, g.Name, "  ", mostWaiting), step.Sentence)
	}
	table.Flush()
}
