package answer

import (
	"context"
	"errors"
	"io"
)

// A LevelText is a level in the form of its input.
type LevelText struct {
	own string
	// inFile is own with the text round it in a file of many levels. It is "" for plain rows.
	inFile string
	no     bool
}

// IsNo implements [Result].
func (l *LevelText) IsNo() bool { return l.no }

// Write implements [Result].
func (l *LevelText) Write(w io.Writer) error { return Generated(l.own).Write(w) }

// PartOfFile returns a result's share of the file that its level is from, if it has one.
// The shares of all levels, in order, make up that file.
func PartOfFile(result Result) (part Result, hasPart bool) {
	var text *LevelText
	switch result := result.(type) {
	case *LevelText:
		text = result
	case *Repair:
		text = result.text
	}
	if text == nil || text.inFile == "" {
		return nil, false
	}
	return Generated(text.inFile), true
}

func prepareTiles(q *Question) (solver, error) {
	r := &q.request
	if r.All || r.AllEdges || r.hasLook() {
		return nil, errors.New("tiles are the level itself, so the flags for figures and graphs do not go with them")
	}
	if r.Play {
		return markPlay, nil
	}
	return markRouteInTiles, nil
}

func markRouteInTiles(ctx context.Context, t *task) (Result, error) {
	if t.Show != "solution" {
		return t.level().marked(nil, t.Plain), nil
	}
	s, err := t.solution(ctx)
	if err != nil {
		return nil, err
	}
	if s.Route == nil {
		t.note("there is no route to mark")
		return t.unmarked(), nil
	}
	return s.Level.marked(s.Level.path(s.Graph, s.Route), t.Plain), nil
}

// unmarked is the result for a level that has no path to mark.
func (t *task) unmarked() *LevelText {
	text := t.level().marked(nil, t.Plain)
	text.no = true
	return text
}
