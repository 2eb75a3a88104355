package cli

import (
	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

func exportCommand(c *call) runner {
	c.describe("Draw the graph, or write it as DOT or as data",
		`The extension of the output file chooses the format. Without -o, it prints DOT, which
"dot -Tpng" draws on top of the puzzle. The other formats do not need Graphviz.

A file contains only what --show asks for, so a handout does not give away the solution.
For a printed page, set --width to the width that the figure will have there.
To export several puzzles, give -o a folder, or one PDF with a page for each puzzle.`,
		"INPUT -o solution.png", "INPUT --show puzzle --theme print -o handout.pdf",
		"INPUT --show graph --width 7cm --hide title,legend -o figure.tex",
		"INPUT --shade from-start -o distances.png", "INPUT --avoid FROM --compare -o what-if.png",
		"INPUT -o explorer.html", "INPUT | dot -Tpng > graph.png")
	c.addLevelExample("level.txt --play -o play.png")
	c.addOutputFlag("write to this `file`; for several puzzles, give a folder or one PDF")
	c.addCheckFlag("if the solution is shown, and there is no route")
	v := c.request.Verb.(*verb.Export)
	return func(args []string) (err error) {
		if v.Format == "" && batch.ExtensionOf(c.output) != "" && !batch.IsFolder(c.output) {
			v.Format, err = c.formatOfOutput(&v.Format)
		}
		if err != nil {
			return err
		}
		return c.answerIntoFiles(args)
	}
}
