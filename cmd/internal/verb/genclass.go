package verb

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
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// Exercise has the options that make [Gen] search for its puzzles.
type Exercise struct {
	Roster     *option.File `key:"roster_text" help:"make a puzzle for each student in this <file>, which is a list of ids or a CSV with an id column"`
	IDColumn   string       `key:"id_column" help:"the <name> of the roster's column that has the ids, if the header leaves a doubt"`
	Replace    bool         `key:"replace" only:"flag" help:"with --roster, overwrite the puzzles that are already in the folder"`
	Routes     *option.Text `key:"routes" help:"make only puzzles with this <number> of routes, as in 1, 2..5, or 3.. for three or more"`
	Vertices   *option.Text `key:"vertices" help:"make only puzzles with this <number> of vertices, as in 18..26"`
	Unsolvable *option.Text `key:"unsolvable" help:"make about this <share> of the puzzles unsolvable, as in 50%"`

	// HandedOut has the puzzles that students have already, by id. They keep those, unless Replace is set.
	HandedOut map[string]string
}

// isGiven reports whether any of the options is.
func (e *Exercise) isGiven() bool {
	return e.Roster != nil || e.IDColumn != "" || e.Routes != nil || e.Vertices != nil || e.Unsolvable != nil
}

func (e *Exercise) draw(ctx context.Context, t *Task, recipe build.Recipe) (Result, error) {
	exercise, err := e.plan(familiesOf(t.Kind), recipe)
	if err != nil {
		return nil, err
	}
	if e.Roster == nil && e.IDColumn != "" {
		return nil, errors.New("--id-column names a column of a roster, so give --roster too")
	}
	if e.Roster == nil {
		handouts, err := exercise.Draw(ctx, []string{""})
		if err != nil {
			return nil, err
		}
		return Text{Text: handouts[0].Text}, nil
	}
	ids, notes, err := class.ReadRoster(e.Roster.Text, e.IDColumn)
	if err != nil {
		return nil, message.InFile(e.Roster.Name, err)
	}
	for _, note := range notes {
		t.Notes.Add(message.Message{File: e.Roster.Name, Text: note})
	}
	handouts, err := exercise.Draw(ctx, ids)
	return Handouts(handouts), err
}

func (e *Exercise) plan(families *kind.Families, recipe build.Recipe) (plan class.Exercise, err error) {
	plan = class.Exercise{Seed: recipe.Seed, Text: families.Text, Edits: families.Edits, Existing: e.HandedOut, Replace: e.Replace}
	plan.Generate = func(seed uint64) (build.Puzzle, error) {
		recipe.Seed = seed
		return families.Generate(recipe)
	}
	var routesErr, verticesErr, shareErr error
	plan.Routes, routesErr = parseWanted("routes", e.Routes)
	plan.Vertices, verticesErr = parseWanted("vertices", e.Vertices)
	if e.Unsolvable != nil {
		plan.Unsolvable, shareErr = parseShare(string(*e.Unsolvable))
	}
	switch {
	case e.Unsolvable != nil && families.Edits == nil:
		return plan, errors.New("--unsolvable cannot be used with these puzzles")
	case plan.Routes != nil && plan.Routes.Last == 0 && plan.Unsolvable > 0:
		return plan, errors.New("--routes cannot be 0 with --unsolvable, because it applies only to the puzzles that have a route")
	}
	return plan, cmp.Or(routesErr, verticesErr, shareErr)
}

// parseWanted returns nil if the option is not given.
func parseWanted(key string, text *option.Text) (*class.Range, error) {
	if text == nil {
		return nil, nil
	}
	first, last, err := option.ParseOpenRange(string(*text))
	if err != nil {
		return nil, message.InOption(key, err)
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
		return 0, message.InOption("unsolvable", fmt.Errorf("%q is not a share from 0%% to 100%%; write it as 50%% or 0.5", text))
	}
	return share, nil
}

// Handouts are the puzzles of a class, in the order of its roster.
type Handouts []class.Handout

func (Handouts) IsNo() bool { return false }

func (all Handouts) Write(w io.Writer) error {
	type fields struct {
		ID       string `json:"id"`
		Text     string `json:"text"`
		NearMiss bool   `json:"near_miss"`
	}
	for _, handout := range all {
		if err := WriteJSONLine(w, fields{handout.ID, handout.Text, handout.IsNearMiss}); err != nil {
			return err
		}
	}
	return nil
}
