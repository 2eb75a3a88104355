package web

import (
	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A trace is a search for a script to replay.
type trace struct {
	Title    string       `json:"title"`
	Frontier string       `json:"frontier"`
	Last     int          `json:"last"`
	Steps    []searchStep `json:"steps"`
	Route    *route       `json:"route"`
}

type searchStep struct {
	Number   int      `json:"number"`
	Sentence string   `json:"sentence"`
	Frontier []string `json:"frontier"`
	Waiting  int      `json:"waiting"`
	Changes  []change `json:"changes"`
}

type change struct {
	Vertex   int    `json:"vertex"`
	Status   string `json:"status"`
	Distance string `json:"distance"`
	Edge     int    `json:"edge"`
}

// These keep a page to some megabytes.
const mostSteps, longestFrontier = 20_000, 12

func (p *packer) trace() *trace {
	if p.Trace == nil {
		return nil
	}
	t := &trace{Title: p.Trace.Title, Frontier: p.Trace.Frontier, Last: len(p.Trace.Steps) - 1}
	before := make([]film.Progress, p.Graph.Order())
	film.Replay(p.View, func(number int, progress []film.Progress) {
		step := p.Trace.Steps[number]
		packed := searchStep{Number: number, Sentence: step.Sentence, Frontier: []string{}, Waiting: len(step.Frontier)}
		for _, v := range step.Frontier[:min(len(step.Frontier), longestFrontier)] {
			packed.Frontier = append(packed.Frontier, p.Graph.Label(v))
		}
		packed.Changes = p.changes(before, progress)
		t.Steps = append(t.Steps, packed)
	})
	t.Route = p.route(film.FoundRoute(p.View))
	return t
}

// changes also brings before up to date.
func (p *packer) changes(before, after []film.Progress) []change {
	changes := []change{}
	for v, now := range after {
		if now == before[v] {
			continue
		}
		before[v] = now
		c := change{p.vertexIndex.of(graph.Vertex(v)), now.Status.String(), now.Distance, notShown}
		if now.Edge != nil {
			c.Edge = p.edgeIndex.of(*now.Edge)
		}
		if c.Vertex != notShown {
			changes = append(changes, c)
		}
	}
	return changes
}
