package cli

import (
	"io"

	"github.com/schollz/progressbar/v3"

	"github.com/jumpgraph/jumpgraph/analyze/largest"
	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/chart"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export/picture"
)

// These serve the verbs that read no input, and write a table or a chart.

func (c *call) addReportFlags(sizeFlag string) {
	c.addJSONFlag("format")
	c.addOutputFlag("write to this `file`; its extension chooses the format")
	c.command.Args = noInput(sizeFlag)
}

// writeReport is the whole of such a verb.
func (c *call) writeReport(options *verb.Reporting) error {
	if err := c.chooseReportFormat(options); err != nil {
		return err
	}
	result, err := c.makeWithProgress()
	if err != nil {
		return err
	}
	return c.writeResult(c.output, result)
}

// chooseReportFormat goes by -o's extension, unless a flag says otherwise.
func (c *call) chooseReportFormat(options *verb.Reporting) (err error) {
	switch extension := batch.ExtensionOf(c.output); {
	case options.Format != "":
	case c.json || extension == "json":
		options.Format = verb.JSONLines
	case extension == "":
		options.Format = verb.PlainText
		return c.checkForgottenFlags(nil)
	default:
		options.Format, err = c.formatOfOutput(&options.Format)
	}
	return err
}

func (c *call) makeWithProgress() (verb.Result, error) {
	var bar *progressbar.ProgressBar // made when the number of steps is known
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

func drawChart(w io.Writer, format string, width float64, result verb.Result) error {
	page := chart.Page{Format: picture.Format(format), Width: width}
	switch result := result.(type) {
	case *verb.CensusList:
		return page.WriteCensus(w, result.Censuses)
	case *verb.RecordList:
		var records []*largest.Result
		for _, record := range result.Records {
			records = append(records, record.Result)
		}
		return page.WriteLargest(w, result.Subject, result.Measure, records, result.Families)
	}
	return page.WriteStudy(w, result.(*verb.Studied).Study)
}
