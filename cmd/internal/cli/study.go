package cli

import (
	"github.com/jumpgraph/jumpgraph/cmd/internal/chart"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

const aboutStudy = `It generates puzzles of several sizes from each family, and counts their vertices (n)
and edges (m). For a random family it gives the means, with their confidence intervals.
It states a law of growth only if the data support one.

`

func studyCommand(c *call) runner {
	const summary = "Measure how n and m grow with the size of the puzzle"
	if families := c.request.Kind.(kind.Generator).Families(); families == nil {
		c.describe(summary, aboutLike,
			"--rules river --set change=2 --sizes 10,20,40", "--rules knight --like mario --sizes 5..12 -o chart.svg")
	} else {
		pictureExample := "-o chart.svg"
		if chart.HasReport(families.Subject) {
			pictureExample = "-o report.pdf"
		}
		c.describe(summary,
			aboutStudy+describeFamilies(families.Subject, families.MaxSize),
			"", "--family "+families.FamilyNames()[0]+" --sizes 2..30 -o growth.csv", pictureExample)
		c.addLevelExample("--sizes 20,80 --density 0.1,0.2,0.3,0.5 --width 8cm -o density.pdf")
	}
	c.addReportFlags("--sizes")
	return func([]string) error { return c.writeReport(&c.request.Verb.(*verb.Study).Reporting) }
}
