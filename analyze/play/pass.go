package play

import (
	"context"
	"math"

	"github.com/jumpgraph/jumpgraph/build/mario/physics"
)

// A pass is a best-first search at one grain. It adds its nodes to the tree of a search.
type pass struct {
	*search
	grain  grain
	keeper map[cell]nodeID
	queue  bucketQueue
	// lead is nil for the coarse pass, which goes everywhere.
	lead *lead
	// The pass ends when the search has this many nodes, or has played this many frames.
	maxNodes  int
	maxFrames int64
}

const endlessPatience = math.MaxInt

// run goes on until the pass is over or has nothing left, or until this many nodes in a row bring him no nearer.
func (p *pass) run(ctx context.Context, patience int) error {
	best, idle := int32(math.MaxInt32), 0
	for idle < patience && !p.isOver() {
		id, rank, ok := p.queue.pop()
		if !ok {
			break
		}
		if p.nodes[id].isReplaced {
			continue
		}
		idle++
		if rank < best {
			best, idle = rank, 0
		}
		if idle%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		p.expand(id)
	}
	return nil
}

func (p *pass) isOver() bool {
	return p.hasWon() || len(p.nodes) >= p.maxNodes || p.frames >= p.maxFrames || p.lead != nil && p.lead.isPassed
}

func (p *pass) expand(id nodeID) {
	addChild := func(n node) {
		n.parent = id
		if n.Status != physics.Lose && (p.lead == nil || p.lead.isNear(n.State)) {
			p.add(n)
		}
	}
	if p.grain.hold == untilLanding {
		p.leap(p.nodes[id].State, addChild)
	} else {
		p.steer(p.grain, p.nodes[id].State, addChild)
	}
}

// add keeps a node if it wins, or is the best in its cell.
func (p *pass) add(n node) {
	c := p.grain.cellOf(&n.State)
	if keeper, isTaken := p.keeper[c]; isTaken && n.Status != physics.Win {
		if !n.outdoes(&p.nodes[keeper]) {
			return
		}
		p.nodes[keeper].isReplaced = true
	}
	id := p.grow(n)
	p.keeper[c] = id
	p.enqueue(id)
	switch {
	case n.Status == physics.Win:
		p.farthest, p.farthestColumn = id, p.level.Exit().X
	case n.Grounded && p.lead != nil:
		p.lead.land(id, p.level.Foothold(n.State))
	case n.Grounded:
		p.land(id)
	}
}

// enqueue ranks a node by its steps to the exit. Speed to the right counts too, so that
// he jumps before a wall and not after running into it.
func (p *pass) enqueue(id nodeID) {
	const fastest = 10
	state := p.nodes[id].State
	p.queue.push(id, 2*p.guide.stepsFrom(state)+int32(2*(fastest-state.VX)))
}
