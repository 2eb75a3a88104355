package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"text/tabwriter"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/analyze/survey"
	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/chart"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func surveyCommand(c *call) runner {
	c.describe("Compare level generators by the levels that they make",
		`Each folder or JSON file that you name is one group of levels. For each group, it prints
how many levels can be finished, and what a typical level is like.

--json and -o FILE.csv give a row for each level. -o with .png, .svg or .pdf draws each
group's expressive range: how its levels are spread by linearity and leniency.`,
		"ours/ theirs/", "samples.json --tile-order mariogan --pad 3 -o levels.csv", "ours/ theirs/ -o range.png")
	c.addLevelExample("ours/ theirs/ --play")
	c.addJSONFlag()
	c.addOutputFlag("write to this `file`; its extension chooses the format")
	c.addCheckFlag("unless every level can be finished")
	return func(args []string) error {
		c.json = c.json || batch.ExtensionOf(c.output) == "json" || batch.ExtensionOf(c.output) == verb.JSONLines
		b, err := c.newBatch(args, nil)
		if err != nil {
			return err
		}
		if err := c.showAsSurvey(b); err != nil {
			return err
		}
		return c.run(b)
	}
}

// A surveyor sorts the levels of a batch into groups, from any goroutine.
type surveyor struct {
	// folderOf gives the argument under which a file was found, and order the place of each file in the batch.
	folderOf map[string]string
	order    map[string]int

	lock   sync.Mutex
	groups map[string]*placedGroup
}

type placedGroup struct {
	survey.Group
	order int
}

func (c *call) showAsSurvey(b *batch.Batch) error {
	s := &surveyor{folderOf: map[string]string{}, order: map[string]int{}, groups: map[string]*placedGroup{}}
	for i, source := range b.Sources {
		s.folderOf[source.Name], s.order[source.Name] = source.Folder, i
	}
	showLevel := func(*printer) error { return nil }
	switch extension := batch.ExtensionOf(c.output); {
	case c.json:
		showLevel = jsonOr(nil)
	case extension == "csv":
		columns := surveyColumns
		if c.request.Verb.(*verb.Survey).Play {
			columns = slices.Concat(columns, []string{"verdict", "frames", "enemies_ignored", "unless_wall_clip"})
		}
		b.Header = func(w io.Writer) { writeCSVRow(w, columns...) }
		showLevel = writeSurveyRow
	case slices.Contains([]string{"png", "svg", "pdf"}, extension):
		b.Footer = s.withGroups(func(w io.Writer, groups []survey.Group, _ batch.Tally) error {
			return chart.WriteRange(w, picture.Format(extension), groups)
		})
	case extension == "" || extension == verb.PlainText:
		b.Footer, b.OnlySumsUp = s.withGroups(printGroups), true
	default:
		return errors.New("a survey is written as txt, csv, jsonl, png, svg or pdf; end the file in one of those")
	}
	b.Show = c.showWith(func(p *printer) error {
		s.add(p)
		return showLevel(p)
	})
	return nil
}

func (s *surveyor) add(p *printer) {
	level := p.Result.(*verb.Surveyed)
	switch {
	case s.folderOf[p.File] != "":
		level.Group = filepath.Clean(s.folderOf[p.File])
	case batch.Exists(p.File) && p.Number == 0 && !strings.HasPrefix(batch.ExtensionOf(p.File), "json"): // The shell may have listed a folder's files.
		level.Group = filepath.Dir(p.File)
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	group := s.groups[level.Group]
	if group == nil {
		group = &placedGroup{survey.Group{Name: level.Group}, s.order[p.File]}
		s.groups[level.Group] = group
	}
	group.order = min(group.order, s.order[p.File])
	group.Rows = append(group.Rows, level.Row)
}

// withGroups returns a footer that gets the groups in the order of the arguments, if there are any.
func (s *surveyor) withGroups(write func(io.Writer, []survey.Group, batch.Tally) error) func(io.Writer, batch.Tally) error {
	return func(w io.Writer, total batch.Tally) error {
		var groups []survey.Group
		for _, group := range slices.SortedFunc(maps.Values(s.groups), func(a, b *placedGroup) int { return a.order - b.order }) {
			groups = append(groups, group.Group)
		}
		if groups == nil {
			return nil
		}
		return write(w, groups, total)
	}
}

var surveyColumns = []string{
	"input", "group", "reachable", "n", "m", "jumps", "dead_ends", "collectables", "collectables_reached", "leniency", "linearity", "density",
}

func writeSurveyRow(p *printer) error {
	level := p.Result.(*verb.Surveyed)
	orEmpty := func(count *int) string {
		if count == nil {
			return ""
		}
		return strconv.Itoa(*count)
	}
	decimal := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
	cells := []string{
		export.SpreadsheetText(level.Input), export.SpreadsheetText(level.Group),
		strconv.FormatBool(level.Reachable), strconv.Itoa(level.N), strconv.Itoa(level.M), orEmpty(level.Jumps), strconv.Itoa(level.DeadEnds),
		strconv.Itoa(level.Collectables), strconv.Itoa(level.CollectablesReached),
		decimal(level.Leniency), decimal(level.Linearity), decimal(level.Density),
	}
	if level.Play != nil {
		cells = append(cells, level.Verdict, orEmpty(level.Frames), strconv.Itoa(level.EnemiesIgnored), strconv.FormatBool(level.UnlessWallClip))
	}
	return writeCSVRow(p.Out, cells...)
}

func enemiesIgnored(groups []survey.Group) (count int) {
	for _, group := range groups {
		for _, row := range group.Rows {
			count += row.EnemiesIgnored
		}
	}
	return count
}

func printGroups(w io.Writer, groups []survey.Group, total batch.Tally) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	var verdicts []string
	if groups[0].HasPlays() {
		verdicts = []string{string(play.Finished), string(play.Impossible), string(play.NotFound)}
	}
	columns := slices.Concat([]string{"group", "levels"}, verdicts, []string{"finishable", "dead ends", "jumps", "n", "m", "leniency", "linearity", "density"})
	fmt.Fprintln(table, strings.Join(columns, "\t"))
	percent := func(part, whole int) string { return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole)) }
	for _, all := range groups {
		finishable := all.Finishable()
		deadEnds, jumps := "-", "-"
		if len(finishable.Rows) > 0 {
			deadEnds = percent(finishable.Count(func(r survey.Row) bool { return r.DeadEnds > 0 }), len(finishable.Rows))
			jumps = fmt.Sprint(finishable.Median(func(r survey.Row) float64 { return float64(*r.Jumps) }))
		}
		fmt.Fprintf(table, "%s\t%d\t", console.Printable(inOneCell.Replace(all.Name)), len(all.Rows))
		for _, verdict := range verdicts {
			fmt.Fprint(table, percent(all.Count(func(r survey.Row) bool { return r.Verdict == verdict }), len(all.Rows)), "\t")
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%.0f\t%.0f\t%.3f\t%.2f\t%.2f\n",
			percent(len(finishable.Rows), len(all.Rows)), deadEnds, jumps,
			all.Median(func(r survey.Row) float64 { return float64(r.N) }),
			all.Median(func(r survey.Row) float64 { return float64(r.M) }),
			all.Median(func(r survey.Row) float64 { return r.Leniency }),
			all.Median(func(r survey.Row) float64 { return r.Linearity }),
			all.Median(func(r survey.Row) float64 { return r.Density }))
	}
	table.Flush()
	fmt.Fprintln(w, "\nDead ends is the share of the finishable levels that have one. The columns after it are medians.\nJumps is the fewest jumps that a finishable level needs.")
	if verdicts != nil {
		fmt.Fprintf(w, "The three verdicts come from play, which checks only the terrain, with %s left out.\n", words.Count(enemiesIgnored(groups), "enemy"))
		fmt.Fprintln(w, "Finishable and the columns after it come from the rules, as in solve.")
	} else if slices.ContainsFunc(groups, func(g survey.Group) bool { return len(g.Finishable().Rows) < len(g.Rows) }) {
		fmt.Fprintln(w, "The rules ignore momentum; --play checks the terrain with the game's own motion.")
	}
	if total.Failed > 0 {
		fmt.Fprintf(w, "Left out because of an error: %s.\n", words.Count(total.Failed, "input"))
	}
	return nil
}
