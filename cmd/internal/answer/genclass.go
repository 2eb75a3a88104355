package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
)

// asksForExercise reports whether gen has to search for its puzzles.
func (r *Request) asksForExercise() bool {
	return r.Roster != nil || r.Routes != nil || r.Vertices != nil || r.Unsolvable != nil
}

// Handouts are the puzzles of a class, in the order of its roster.
type Handouts []class.Handout

func prepareExercise(q *Question, recipe build.Recipe) (solver, error) {
	exercise, err := q.exercise(recipe)
	if err != nil {
		return nil, err
	}
	if q.request.Roster == nil {
		return func(ctx context.Context, _ *task) (Result, error) {
			handouts, err := exercise.Draw(ctx, []string{""})
			if err != nil {
				return nil, err
			}
			return Generated(handouts[0].Text), nil
		}, nil
	}

	q.format = JSONLines
	name := cmp.Or(q.request.Roster.Name, "roster_text")
	ids, notes, err := class.ReadRoster(q.request.Roster.Text)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	q.addNotes(name, notes)
	return func(ctx context.Context, _ *task) (Result, error) {
		handouts, err := exercise.Draw(ctx, ids)
		return Handouts(handouts), err
	}, nil
}

func (q *Question) exercise(recipe build.Recipe) (e class.Exercise, err error) {
	r := &q.request
	e = class.Exercise{Seed: r.Seed, Text: q.kind.write, Edits: q.kind.edits, Existing: r.HandedOut, Replace: r.Replace}
	e.Generate = func(seed uint64) (build.Puzzle, error) {
		recipe.Seed = seed
		return q.kind.Subject.Generate(recipe)
	}
	var routesErr, verticesErr, shareErr error
	e.Routes, routesErr = parseWanted("--routes", r.Routes)
	e.Vertices, verticesErr = parseWanted("--vertices", r.Vertices)
	if r.Unsolvable != nil {
		e.Unsolvable, shareErr = parseShare(string(*r.Unsolvable))
	}
	if e.Routes != nil && e.Routes.Last == 0 && e.Unsolvable > 0 {
		return e, errors.New("--routes is for the puzzles that have a route, so with --unsolvable it cannot be 0")
	}
	return e, cmp.Or(routesErr, verticesErr, shareErr)
}

// parseWanted returns nil if the flag is not given.
func parseWanted(flag string, text *Text) (*class.Range, error) {
	if text == nil {
		return nil, nil
	}
	first, last, err := parseOpenRange(string(*text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return &class.Range{First: first, Last: last}, nil
}

// parseShare reads "50%" or "0.5".
func parseShare(text string) (float64, error) {
	number, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%")
	share, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if isPercent {
		share /= 100
	}
	if err != nil || !(0 <= share && share <= 1) {
		return 0, fmt.Errorf("--unsolvable: %q is not a share from 0%% to 100%%; write it as 50%% or 0.5", text)
	}
	return share, nil
}

// IsNo implements [Result].
func (Handouts) IsNo() bool { return false }

// Write implements [Result].
func (all Handouts) Write(w io.Writer) error {
	type fields struct {
		ID       string `json:"id"`
		Text     string `json:"text"`
		NearMiss bool   `json:"near_miss"`
	}
	for _, handout := range all {
		if err := writeJSONLine(w, fields{handout.ID, handout.Text, handout.IsNearMiss}); err != nil {
			return err
		}
	}
	return nil
}
