package answer

import (
	"context"
	"errors"
)

// markedLevel is a level as it was read, with its route written into it.
type markedLevel struct {
	Generated
	no bool
}

// IsNo implements [Result].
func (m markedLevel) IsNo() bool { return m.no }

func prepareTiles(q *Question) (solver, error) {
	r := &q.request
	if r.Plain || r.All || r.AllEdges || r.hasLook() {
		return nil, errors.New("tiles are the level itself, so the flags for figures and graphs do not go with them")
	}
	if r.Play {
		return markPlay, nil
	}
	return func(ctx context.Context, t *task) (Result, error) {
		if t.Show != "solution" {
			return markedLevel{Generated: Generated(textOfRows(t.level().Tiles(nil, nil)))}, nil
		}
		s, err := t.solution(ctx)
		if err != nil {
			return nil, err
		}
		if s.Route == nil {
			t.note("there is no route to mark")
		}
		return markedLevel{Generated(textOfRows(s.Level.Tiles(s.Graph, s.Route))), s.Route == nil}, nil
	}, nil
}
