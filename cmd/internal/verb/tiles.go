package verb

import (
	"context"
	"errors"
	"io"
	"math"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/mario"
)

// A tileExport answers [Export] with the level's own text, in which the way through it is marked.
type tileExport struct{ *Export }

func (v *Export) prepareTiles() (Answerer, error) {
	if v.All || v.AllEdges || v.isGiven() {
		return nil, errors.New("the flags for figures and graphs cannot be used with the format tiles")
	}
	return tileExport{v}, nil
}

func (v tileExport) Answer(ctx context.Context, t *Task) (_ Result, err error) {
	var path []mario.Field
	isFound := true
	if v.Play {
		path, isFound, err = v.pathOfPlay(ctx, t)
	} else if v.Show == "solution" {
		path, isFound, err = v.pathOfRoute(ctx, t)
	}
	if err != nil {
		return nil, err
	}
	if v.Plain {
		return Text{Text: strings.Join(t.Level().Tiles(path), "\n") + "\n", No: !isFound}, nil
	}
	return &LevelText{t.Level().Text(path), !isFound}, nil
}

func (v tileExport) pathOfRoute(ctx context.Context, t *Task) (path []mario.Field, isFound bool, err error) {
	g, err := t.buildWithGoal(ctx)
	if err != nil {
		return nil, false, err
	}
	route, err := v.Cheapest(ctx, t, g)
	if err != nil {
		return nil, false, err
	}
	if route == nil {
		t.Notes.Addf("there is no route to mark")
		return nil, false, nil
	}
	return t.Level().Path(g, route), true, nil
}

// pathOfPlay follows the engine, which in each frame goes first sideways and then up or down.
func (v tileExport) pathOfPlay(ctx context.Context, t *Task) (path []mario.Field, isFound bool, err error) {
	p, err := v.Search(ctx, t)
	if err != nil {
		return nil, false, err
	}
	if p.IsNo() {
		t.Notes.Addf("there is no play to mark, since the verdict is %s: %s", p.Verdict, p.Progress())
		return nil, false, nil
	}
	for _, point := range p.Trail() {
		to := mario.Field{X: int(math.Floor(point.X+0.5)) + 1, Y: int(math.Floor(point.Y+0.5)) + 1}
		if len(path) > 0 {
			from := path[len(path)-1]
			for y := min(from.Y, to.Y); y <= max(from.Y, to.Y); y++ {
				path = append(path, mario.Field{X: to.X, Y: y})
			}
		}
		path = append(path, to)
	}
	return path, true, nil
}

// A LevelText is a level in the form of its input.
type LevelText struct {
	text mario.Text
	no   bool
}

func (l *LevelText) IsNo() bool              { return l.no }
func (l *LevelText) Write(w io.Writer) error { return Text{Text: l.text.Own}.Write(w) }

// PartOfFile returns a result's share of the file that its level is from, if it has one.
// The shares of all levels, in order, make up that file.
func PartOfFile(result Result) (part Result, hasPart bool) {
	var text *LevelText
	switch result := result.(type) {
	case *LevelText:
		text = result
	case *Repaired:
		text = result.text
	}
	if text == nil {
		return nil, false
	}
	return Text{Text: text.text.Before + text.text.Own + text.text.After}, true
}
