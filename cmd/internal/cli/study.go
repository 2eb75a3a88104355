package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/chart"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func studyCommand(c *call) *cobra.Command {
	command, usualSizes := c.newStudyCommand()
	flags, r := command.Flags(), &c.request
	c.addRuleFileFlags()
	chosen := flags.StringSlice("family", nil, "study only these `families`, with commas (default all but exercise)")
	if c.kind.Subject != nil {
		c.complete("family", c.kind.Subject.FamilyNames())
	}
	addOptionalFlag(c, c.defineText, &r.Sizes, "sizes", answer.Text(usualSizes), "the `sizes`, as in 10,100 or 2..30")
	flags.IntVar(&r.Seeds, "seeds", r.Seeds, "the `number` of seeds for each size of a random family")
	c.addRecipeFlags("the first of those seeds, a `number`")
	c.addJSONFlag()
	c.addOutputFlag("write to this `file`, in the format of its extension")
	c.addChoiceFlag(&r.Format, "format", "the `format`, whatever the extension", answer.StudyFormats)
	command.MarkFlagsMutuallyExclusive("json", "format")
	c.addLimitFlags()

	command.Args = noInput("--sizes")
	command.RunE = func(*cobra.Command, []string) (err error) {
		r.Family = answer.Text(strings.Join(*chosen, ","))
		r.Format, err = c.studyFormat()
		if err != nil {
			return err
		}
		result, err := c.studyWithProgress()
		if err != nil {
			return err
		}
		return c.writeResult(c.output, result)
	}
	return command
}

func (c *call) newStudyCommand() (command *cobra.Command, usualSizes string) {
	subject := c.kind.Subject
	if subject == nil {
		return c.newCommand("Measure how n and m grow with the size", aboutBorrowing,
			"--rules river --set change=2 --sizes 10,20,40", "--rules knight --like mario --sizes 5..12 -o chart.svg"), ""
	}
	pictureExample := "-o chart.svg"
	if chart.HasReport(subject) {
		pictureExample = "-o report.pdf"
	}
	return c.newCommand("Measure how n, m and the methods grow with the size",
		"With no flags it compares the families, beside the proved bounds.\n\n"+describeFamilies(subject),
		"", "--family "+subject.Families[0].Name+" --sizes 2..30 -o growth.csv", pictureExample), strings.Join(words.Map(subject.Sizes, strconv.Itoa), ",")
}

// studyFormat returns the format that the flags ask for, or else that of -o's extension.
func (c *call) studyFormat() (string, error) {
	switch extension := extensionOf(c.output); {
	case c.request.Format != "":
		return c.request.Format, nil
	case c.json || extension == "json":
		return answer.JSONLines, nil
	case extension == "":
		return answer.PlainText, nil
	case slices.Contains(answer.StudyFormats, extension):
		return extension, nil
	default:
		return "", fmt.Errorf("there is no format %q; end the file in one of %s", extension, strings.Join(answer.StudyFormats, ", "))
	}
}

func (c *call) studyWithProgress() (answer.Result, error) {
	var bar *progressbar.ProgressBar // made when the number of points is known
	frontEnd := c.frontEnd()
	frontEnd.Progress = func(done, total int) {
		if bar == nil {
			bar = c.newProgress(total)
		}
		bar.Set(done)
	}
	result, err := c.makeResult(frontEnd)
	if bar != nil {
		bar.Clear()
	}
	return result, err
}
