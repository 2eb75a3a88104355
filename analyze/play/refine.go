package play

import (
	"context"
	"slices"
	"sort"
)

// These limit one closer look, for each unit of effort.
const (
	nodesPerLook  = 300_000
	framesPerLook = 2_500_000
)

// stepsPerFrame makes the steps of finding a lead count toward the limit on frames. That many take about as long as one.
const stepsPerFrame = 16

// A look is a pass at a fine grain, within a run-up of some columns from where the envelope leads on.
type look struct {
	grain
	runUp int
}

// looksFor lists those of an effort, cheapest first. Each also goes on from where the earlier ones have landed.
func looksFor(effort int) []look {
	looks := []look{
		{grain{pixels: 2, speed: 1, hold: untilLanding}, 20},
		{grain{pixels: 8, speed: 1, hold: 2}, 8},
	}
	for step := 1; step <= effort; step++ {
		finer := float32(step)
		looks = append(looks,
			look{grain{pixels: 4 / finer, speed: 2 / finer, hold: 1}, 7 + step},
			look{grain{pixels: 1 / finer, speed: 1, hold: untilLanding}, 16 + 4*step})
	}
	return looks
}

// refine lets the coarse pass go as far as it can, and then looks closer, for as long as that gets him further.
// That ends, since each round adds a vertex on which he has stood.
func (s *search) refine(ctx context.Context, e envelope) error {
	hasStood := make([]bool, e.Order())
	for ctx.Err() == nil {
		if err := s.coarse.run(ctx, endlessPatience); err != nil || s.hasWon() {
			return err
		}
		for foothold := range s.newFootholds {
			if v, isVertex := e.vertexOn[foothold]; isVertex {
				hasStood[v] = true
			}
		}
		clear(s.newFootholds)
		s.frames += int64(e.Size()+len(s.standing)) / stepsPerFrame
		isFurther, err := s.lookCloser(ctx, e.leadFrom(hasStood))
		if err != nil || !isFurther {
			return err
		}
	}
	return ctx.Err()
}

// lookCloser reports whether it has handed the coarse pass a new foothold. A win needs no more of that pass.
func (s *search) lookCloser(ctx context.Context, lead *lead) (isFurther bool, err error) {
	firstFine := len(s.nodes)
	for _, l := range looksFor(s.effort) {
		lead.setWindow(l.runUp)
		p := s.newFinePass(l.grain, lead)
		if err := p.run(ctx, endlessPatience); err != nil || s.hasWon() {
			return false, err
		}
		if lead.isPassed {
			landing := s.keepOnly(lead.landing, firstFine)
			s.land(landing)
			s.coarse.enqueue(landing)
			return true, nil
		}
	}
	return false, nil
}

// newFinePass begins with each state near the lead in which he stands.
func (s *search) newFinePass(g grain, l *lead) *pass {
	p := &pass{search: s, grain: g, keeper: map[cell]nodeID{}, lead: l}
	for _, n := range s.standing {
		if l.isInWindow[n.column] && !s.nodes[n.id].isReplaced {
			p.add(node{State: s.nodes[n.id].State, parent: n.id})
			s.frames++ // It takes as long as one.
		}
	}
	p.maxNodes = min(len(s.nodes)+s.effort*nodesPerLook, s.coarse.maxNodes+s.effort*nodesPerLook)
	p.maxFrames = min(s.frames+int64(s.effort)*framesPerLook, s.coarse.maxFrames)
	return p
}

// keepOnly drops the nodes from first on, but for one and its ancestors. It returns the new ID of that one.
func (s *search) keepOnly(id nodeID, first int) nodeID {
	var line []node
	for ; int(id) >= first; id = s.nodes[id].parent {
		line = append(line, s.nodes[id])
	}
	s.nodes = s.nodes[:first]
	kept := sort.Search(len(s.standing), func(i int) bool { return int(s.standing[i].id) >= first })
	s.standing = s.standing[:kept]
	for _, n := range slices.Backward(line) {
		id = s.grow(node{State: n.State, parent: id, move: n.move})
	}
	return id
}
