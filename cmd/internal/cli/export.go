package cli

import (
	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

func exportCommand(c *call) runner {
	c.describe("Write the graph as a picture, an explorer, TikZ, Mermaid, DOT or data",
		`SVG, PNG, PDF and HTML need nothing else installed. DOT lies on its puzzle under
plain "dot -Tpng". A file holds no more than --show asks for, so hand out the
puzzle and keep the solution. For print, give the --width that it will have on the
page. Several puzzles go into a folder, or into one PDF with a page for each.`,
		"INPUT -o solution.png", "INPUT --show puzzle --theme print -o handout.pdf",
		"INPUT --show graph --width 7cm --hide title,legend -o figure.tex",
		"INPUT -o explorer.html", "INPUT | dot -Tpng > graph.png")
	c.addLevelExample("level.txt --play -o play.png")
	c.addOutputFlag("write to this `file`, or for many puzzles into this folder")
	c.addCheckFlag("if a solution is shown and has no route")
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
