package build_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
)

func TestExcerptPointsAtThePlace(t *testing.T) {
	for _, line := range []string{"é\t! 5", strings.Repeat("1 ", 500) + "!" + strings.Repeat(" 2", 500), "\x1b[2J !"} {
		err := build.SyntaxError{Text: line, Offset: strings.Index(line, "!")}
		shown, caret, _ := strings.Cut(err.Excerpt(), "\n")
		if runes := []rune(shown); runes[len(caret)-1] != '!' || len(runes) > 80 || strings.Contains(shown, "\x1b") {
			t.Errorf("\n%s\n%s", shown, caret)
		}
	}
}

// firstError returns the error of a file, or else that of its last puzzle.
func firstError[P any](inputs []build.Input[P], err error) error {
	if err != nil {
		return err
	}
	return inputs[len(inputs)-1].Err
}

func TestEveryReaderGivesASyntaxError(t *testing.T) {
	text := strings.NewReader
	_, ruleErr := custom.Compile("a.star", text("start = ("))
	_, _, legendErr := mario.ReadLegend(text("{"))
	_, lineErr := build.ReadLines(text("1 2"), nil, func(int, string) error { return errors.New("no") })
	digraphs, _ := dot.Options{AllowBadCosts: true}.Read(text("digraph { a -> b [cost=x] }"))
	for i, err := range []error{
		ruleErr, legendErr, lineErr, digraphs[0].Puzzle.CostError(),
		firstError(slide.Read(text("0 x"))), firstError(river.Read(text("0 x"))), firstError(river.Read(text("0 3 1"))),
		firstError(mario.Read(text("S G"))), firstError(mario.Read(text(`[["--","XX"],["-Z","XX"]]`))),
		firstError(dot.Read(text("digraph {"))), firstError(dot.Read(text("\x00"))),
	} {
		if _, ok := errors.AsType[*build.SyntaxError](err); !ok {
			t.Errorf("case %d: %T %[2]v", i, err)
		}
	}
}

func TestANoteHasItsLine(t *testing.T) {
	inputs, err := mario.Read(strings.NewReader("\nWeek three\nS.G\n#=#"))
	if err != nil {
		t.Fatal(err)
	}
	if notes := inputs[0].Notes; len(notes) != 2 || notes[0].Line != 2 || notes[1].Line != 4 {
		t.Errorf("the notes are %#v", notes)
	}
}
