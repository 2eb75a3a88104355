package cli

import (
	"github.com/schollz/progressbar/v3"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/chart"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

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
			"It generates puzzles of several sizes from each family, and counts their vertices (n)\nand edges (m). The table also shows the proved upper bounds.\n\n"+describeFamilies(families.Subject),
			"", "--family "+families.FamilyNames()[0]+" --sizes 2..30 -o growth.csv", pictureExample)
	}
	c.addJSONFlag("format")
	c.addOutputFlag("write to this `file`; its extension chooses the format")
	c.command.Args = noInput("--sizes")
	return func([]string) error {
		if err := c.chooseStudyFormat(c.request.Verb.(*verb.Study)); err != nil {
			return err
		}
		result, err := c.studyWithProgress()
		if err != nil {
			return err
		}
		return c.writeResult(c.output, result)
	}
}

// chooseStudyFormat goes by -o's extension, unless a flag says otherwise.
func (c *call) chooseStudyFormat(v *verb.Study) (err error) {
	switch extension := batch.ExtensionOf(c.output); {
	case v.Format != "":
	case c.json || extension == "json":
		v.Format = verb.JSONLines
	case extension == "":
		v.Format = verb.PlainText
	default:
		v.Format, err = c.formatOfOutput(&v.Format)
	}
	return err
}

func (c *call) studyWithProgress() (verb.Result, error) {
	var bar *progressbar.ProgressBar // made when the number of points is known
	frontEnd := c.frontEnd()
	frontEnd.Progress = func(done, total int) {
		if bar == nil {
			bar = c.NewProgress(total)
		}
		bar.Set(done)
	}
	result, err := c.makeResult(frontEnd)
	if bar != nil {
		bar.Clear()
	}
	return result, err
}
