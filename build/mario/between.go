package mario

import (
	"context"
	"fmt"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// CheckPlace implements [build.Places]. A brick is a place, though nothing reaches it.
func (w *World) CheckPlace(place string) error {
	_, err := w.parsePlace(place)
	return err
}

// BuildBetween implements [build.Places]. One field reaches another if there would be a
// route with the first for the start and the second for the only goal. So a flight reaches a
// field in mid-air by passing through it. GoalColumn stays, and no flight leaves or crosses it.
func (w *World) BuildBetween(ctx context.Context, ends build.Ends, options build.Options) (*build.Between, error) {
	options.All = false
	if len(ends.From) > 0 && w.checkMark("start", w.Start) != nil { // It is not needed, and may be only a guess.
		w = new(*w)
		w.Start = Field{}
	}
	frozen, err := w.freeze(len(ends.From) == 0)
	if err != nil {
		return nil, err
	}
	search := fieldEnds{w.freeFields(ends.From), w.freeFields(ends.To), ends.Stop}
	if len(ends.From) > 0 && len(search.from) == 0 {
		return &build.Between{Origin: frozen.origins(func(Field) (graph.Vertex, bool) { return 0, false })}, nil
	}
	if len(ends.To) > 0 && ends.Stop {
		frozen.Goals = search.to
	}
	g, vertexOn, err := frozen.rules().buildBetween(ctx, frozen, search, options)
	if err != nil {
		return nil, err
	}
	return &build.Between{Graph: g, Origin: frozen.origins(vertexOn)}, nil
}

// origins returns a [build.Between.Origin].
func (w *World) origins(vertexOn vertexFinder) func(string) (graph.Vertex, error) {
	return func(place string) (graph.Vertex, error) {
		field, err := w.parseFreeField(place)
		if err != nil {
			return 0, err
		}
		if v, found := vertexOn(field); found {
			return v, nil
		}
		return 0, fmt.Errorf("%v is not among the places that the graph was built from", field)
	}
}

// fieldEnds are [build.Ends] as fields.
type fieldEnds struct {
	from, to []Field
	stop     bool
}

// A vertexFinder returns the vertex from which Mario sets out on a field.
type vertexFinder func(Field) (graph.Vertex, bool)

func (w *World) parseFreeField(place string) (Field, error) {
	field, err := w.parsePlace(place)
	if err != nil {
		return field, err
	}
	return field, w.checkFree(field)
}

// freeFields leaves out the places where Mario cannot be.
func (w *World) freeFields(places []string) (fields []Field) {
	for _, place := range places {
		if field, err := w.parseFreeField(place); err == nil {
			fields = append(fields, field)
		}
	}
	return fields
}
