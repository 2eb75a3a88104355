package api

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// An edit is the text after the rows of a [draft] were written into it.
type edit struct {
	Text string `json:"text"`
	// IsPlain reports that the text has lost its title, its comments and its separators.
	IsPlain bool `json:"is_plain"`
	// IsRejected reports that no text would be read as those rows. Text is then unchanged.
	IsRejected bool `json:"is_rejected"`
}

// applyRows changes only the cells that differ. If that text would be read as something else, it tries the rows alone.
func (d *draft) applyRows(ctx context.Context, question *answer.Question, old answer.Puzzle, text string) (answer.Puzzle, *edit) {
	var edits []edit
	if old.Source != nil {
		if rewritten, ok := old.Source.Rewrite(d.Rows); ok {
			edits = append(edits, edit{Text: rewritten})
		}
	}
	if old.Origin.Count == 1 { // Otherwise the other puzzles would be lost.
		edits = append(edits, edit{Text: plainText(d.Rows, sheetOf(old.Puzzle, 1)), IsPlain: true})
	}
	for _, e := range edits {
		if puzzle := d.read(ctx, question, e.Text); d.isMeant(puzzle, old) {
			return puzzle, &e
		}
	}
	return old, &edit{Text: text, IsRejected: true}
}

// isMeant reports whether a puzzle has the draft's cells, with the same meaning as before and beside as many other puzzles.
func (d *draft) isMeant(puzzle, old answer.Puzzle) bool {
	if puzzle.Err != nil { // The rules may reject good cells, as when the start is erased.
		_, isInText := errors.AsType[*build.SyntaxError](puzzle.Err)
		return !isInText
	}
	now, before := sheetOf(puzzle.Puzzle, puzzle.Origin.Count), sheetOf(old.Puzzle, old.Origin.Count)
	hasSameAlphabet := now == nil || now.Tiles == nil || now.Tiles.Start == before.Tiles.Start
	return now != nil && hasSameAlphabet && now.Count == old.Origin.Count && slices.EqualFunc(now.Rows, d.Rows, slices.Equal)
}

func plainText(rows [][]string, old *sheet) string {
	separator := ""
	isLong := func(cell string) bool { return utf8.RuneCountInString(cell) > 1 }
	if old != nil && (old.Form == stonesForm || old.Form == numbersForm) || slices.ContainsFunc(slices.Concat(rows...), isLong) {
		separator = " "
	}
	return strings.Join(words.Map(rows, func(row []string) string { return strings.Join(row, separator) + "\n" }), "")
}

// write is the verb that asks nothing. The page uses it where it needs only the text of an edit.
type write struct{}

func (*write) About() verb.About { return verb.About{Name: "write"} }

func (*write) Answer(context.Context, *verb.Task) (verb.Result, error) { return verb.Text{}, nil }
