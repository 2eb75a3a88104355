package cli

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func traceCommand(c *call) runner {
	c.describe("Show a search step by step",
		`It prints a table with a row for each step. With -o it draws the steps instead.
A .pdf has a page for each step, a .gif is animated, and a .tex has beamer overlays.
Those three can show up to 200 steps. An .html page lets you step forward and back.
A .png or an .svg shows one step.`,
		"INPUT", "INPUT --algorithm dfs -o steps.pdf", "INPUT --steps 3 -o step3.png")
	c.addJSONFlag("format")
	c.addOutputFlag("write to this `file`; its extension chooses the format")
	c.addCheckFlag("if there is no route")
	v := c.request.Verb.(*verb.Trace)
	return func(args []string) error {
		if err := c.chooseTraceFormat(v); err != nil {
			return err
		}
		if v.OutputFormat() == verb.JSONLines {
			return c.answerEach(args, printTrace)
		}
		return c.answerIntoFiles(args)
	}
}

// chooseTraceFormat goes by -o's extension, unless a flag says otherwise. It leaves the format empty for the table.
func (c *call) chooseTraceFormat(v *verb.Trace) (err error) {
	extension := batch.ExtensionOf(c.output)
	switch {
	case v.Format != "" || c.json:
	case extension == "json" || extension == verb.JSONLines:
		v.Format = verb.JSONLines
	case batch.IsFolder(c.output):
		return fmt.Errorf("%s is a folder, so give --format", c.output)
	case extension != "" && extension != verb.PlainText:
		v.Format, err = c.formatOfOutput(&v.Format)
	}
	c.json = c.json || v.Format == verb.JSONLines
	return err
}

var inOneCell = strings.NewReplacer("\t", " ", "\n", " ")

func printTrace(p *printer) {
	trace := p.Result.(*verb.Search)
	g := trace.Graph
	p.coloredHeadline(console.Bold, trace.Title)
	table := tabwriter.NewWriter(p.Out, 0, 0, 2, ' ', 0)
	hasTimes := trace.HasTimes()
	row := func(step, took, frontier, sentence, times string) {
		cells := []string{step, took, frontier, sentence}
		if hasTimes {
			cells = append(cells, times)
		}
		fmt.Fprintln(table, "  "+console.Printable(strings.Join(words.Map(cells, inOneCell.Replace), "\t")))
	}
	row("step", "took", trace.Frontier, "what happened", "discovered/finished")
	for i, step := range trace.Steps[trace.First : trace.Last+1] {
		took := ""
		if step.Took != graph.NoVertex {
			took = g.Label(step.Took)
		}
		const mostWaiting = 8
		describe := func(time graph.Time) string { return fmt.Sprintf("%s (%v)", g.Label(time.Vertex), time) }
		times := strings.Join(words.Map(step.Times, describe), "  ")
		row(strconv.Itoa(trace.First+i), took, words.Join(step.Frontier, g.Label, "  ", mostWaiting), step.Sentence, times)
	}
	table.Flush()
}
