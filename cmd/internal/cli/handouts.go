package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func describeExercises(subject *study.Subject) string {
	text := "With --roster, each id gets a puzzle that no other has, as ID.txt in the folder -o.\n" +
		"A student who has a file there keeps it, unless you give --replace."
	if subject.ExerciseFamily == "" {
		return text
	}
	return text + "\nWith --roster, --routes, --vertices or --unsolvable, the default family is " + subject.ExerciseFamily + "."
}

func (c *call) addExerciseFlags() {
	r := &c.request
	c.command.Flags().String("roster", "", "make a puzzle for each id in this `file`: one on each line, or a CSV with the column id")
	c.command.Flags().BoolVar(&r.Replace, "replace", false, "with --roster, overwrite the puzzles that the folder has already")
	addOptionalFlag(c, c.defineText, &r.Routes, "routes", "", "keep to puzzles with this `number` of routes, as in 1, 2..5 or 3..")
	addOptionalFlag(c, c.defineText, &r.Vertices, "vertices", "", "keep to puzzles with this `number` of vertices, as in 18..26")
	if c.takes("unsolvable") {
		addOptionalFlag(c, c.defineText, &r.Unsolvable, "unsolvable", "", "make about this `share` near misses without a route, as in 50%")
	}
}

// handOut writes a file for each student who has none. It writes none unless all have a puzzle.
func (c *call) handOut() (err error) {
	if c.output == "" || c.output == "-" || exists(c.output) && !isFolder(c.output) {
		return errors.New("--roster makes a file for each student, so give -o a folder")
	}
	c.request.Roster, err = c.readFileOfFlag("roster", []string{c.output})
	if err != nil {
		return err
	}
	roster := c.sourceNamed(c.command.Flag("roster").Value.String())
	folder, err := readClassFolder(c.output, roster)
	if err != nil {
		return err
	}
	c.request.HandedOut = folder.puzzles
	result, err := c.makeResult(c.frontEnd())
	if err != nil {
		return err
	}
	handouts := result.(answer.Handouts)
	for _, handout := range handouts {
		if roster.is(folder.pathOf(handout.ID)) {
			return fmt.Errorf("the puzzle of %s would replace the roster; choose another folder", handout.ID)
		}
	}
	if err := os.MkdirAll(c.output, 0o777); err != nil {
		return err
	}
	for _, handout := range handouts {
		if handout.IsKept {
			continue
		}
		if err := c.writeResult(folder.pathOf(handout.ID), answer.Generated(handout.Text)); err != nil {
			return err
		}
	}
	c.reportHandouts(handouts)
	return nil
}

// A classFolder is what a folder of puzzles has in it so far.
type classFolder struct {
	path    string
	puzzles map[string]string // by id
	files   map[string]string // their names, by the id in lower case
}

func readClassFolder(path string, roster source) (*classFolder, error) {
	folder := &classFolder{path, map[string]string{}, map[string]string{}}
	entries, err := os.ReadDir(path)
	if err != nil && exists(path) {
		return nil, err
	}
	for _, entry := range entries {
		file := filepath.Join(path, entry.Name())
		if extensionOf(file) != answer.PlainText || isSpecial(file, entry) || roster.is(file) {
			continue
		}
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		id := strings.TrimSuffix(entry.Name(), filepath.Ext(file))
		folder.puzzles[id] = string(text)
		folder.files[strings.ToLower(id)] = entry.Name()
	}
	return folder, nil
}

// pathOf finds a student's file in either letter case, as verify does.
func (f *classFolder) pathOf(id string) string {
	return filepath.Join(f.path, cmp.Or(f.files[strings.ToLower(id)], id+".txt"))
}

func (c *call) reportHandouts(handouts answer.Handouts) {
	kept, nearMisses := 0, 0
	for _, handout := range handouts {
		if handout.IsKept {
			kept++
		}
		if handout.IsNearMiss {
			nearMisses++
		}
	}
	report := fmt.Sprintf("Wrote %s to %s", words.Count(len(handouts)-kept, "puzzle"), c.output)
	if c.request.Unsolvable != nil {
		report += fmt.Sprintf(", %d without a route", nearMisses)
	}
	if kept > 0 {
		report += fmt.Sprintf("\nKept %s that the folder had already; --replace overwrites", words.Count(kept, "puzzle"))
	}
	fmt.Fprintln(c.Stdout, printable(report))
	if files, _ := os.ReadDir(c.output); len(files) > len(handouts) {
		writeNote(c.Stderr, c.output, fmt.Sprintf("the folder also holds %s of no id in the roster", words.Count(len(files)-len(handouts), "file")))
	}
}
