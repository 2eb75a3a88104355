package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func describeExercises(subject *study.Subject) string {
	text := "With --roster, each student gets a different puzzle, saved as ID.txt in the -o folder.\n" +
		"A student who has a file there keeps it, unless you give --replace."
	if subject.ExerciseFamily == "" {
		return text
	}
	return text + "\nWith --roster, --routes, --vertices or --unsolvable, the default family is " + subject.ExerciseFamily + "."
}

// handOut writes a file for each student who has none. It writes none unless all have a puzzle.
func (c *call) handOut(v *verb.Gen) error {
	if c.output == "" || c.output == "-" || batch.Exists(c.output) && !batch.IsFolder(c.output) {
		return errors.New("--roster makes a file for each student, so give -o a folder")
	}
	roster := c.flagFiles[0] // The verb's own files are read first.
	folder, err := readClassFolder(c.output, roster)
	if err != nil {
		return err
	}
	v.HandedOut = folder.puzzles
	result, err := c.makeResult(c.frontEnd())
	if err != nil {
		return err
	}
	handouts := result.(verb.Handouts)
	for _, handout := range handouts {
		if roster.Is(folder.pathOf(handout.ID)) {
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
		if err := c.writeResult(folder.pathOf(handout.ID), verb.Text{Text: handout.Text}); err != nil {
			return err
		}
	}
	c.reportHandouts(v, handouts)
	return nil
}

// A classFolder is what a folder of puzzles has in it so far.
type classFolder struct {
	path    string
	puzzles map[string]string // by id
	files   map[string]string // their names, by the id in lower case
}

func readClassFolder(path string, roster batch.Source) (*classFolder, error) {
	folder := &classFolder{path, map[string]string{}, map[string]string{}}
	entries, err := os.ReadDir(path)
	if err != nil && batch.Exists(path) {
		return nil, err
	}
	for _, entry := range entries {
		file := filepath.Join(path, entry.Name())
		if batch.ExtensionOf(file) != verb.PlainText || batch.IsSpecial(file, entry) || roster.Is(file) {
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

func (c *call) reportHandouts(v *verb.Gen, handouts verb.Handouts) {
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
	if v.Unsolvable != nil {
		report += fmt.Sprintf(", %d without a route", nearMisses)
	}
	if kept > 0 {
		report += fmt.Sprintf("\nKept %s that the folder already had; to overwrite, give --replace", words.Count(kept, "puzzle"))
	}
	fmt.Fprintln(c.Stdout, console.Printable(report))
	if files, _ := os.ReadDir(c.output); len(files) > len(handouts) {
		c.Notef(c.output, "the folder also contains %s whose id is not in the roster", words.Count(len(files)-len(handouts), "file"))
	}
}
