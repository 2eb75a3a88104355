package play

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
)

// These limits hold for each unit of effort. The nodes bound the memory, and the frames the time.
const (
	coarseNodes     = 900_000
	framesPerLevel  = 20_000_000
	framesPerColumn = 100_000
)

var coarseGrain = grain{pixels: 16, speed: 2, hold: 4}

// A search holds a tree of plays, which passes of several grains extend.
type search struct {
	level  *physics.Level
	guide  *guide
	effort int
	coarse *pass
	nodes  []node
	frames int64 // that have been played

	// standing lists the root and the grounded nodes, in order. It is much quicker to go through than all the nodes.
	standing []standingNode
	// newFootholds are those of the coarse pass since the last closer look.
	newFootholds map[mario.Field]bool
	// farthest is the node that wins, or else stands farthest right.
	farthest       nodeID
	farthestColumn int
}

type standingNode struct {
	id     nodeID
	column int32
}

type nodeID int32

const root nodeID = 0

// A node is the state to which a move leads from its parent.
type node struct {
	physics.State
	parent nodeID
	move
	// isReplaced says that a faster state has taken its cell.
	isReplaced bool
}

func (n *node) speed() float32 { return max(n.VX, -n.VX) }

// outdoes prefers the faster of two nodes, since a long jump needs every bit of speed.
// Between equal moves from one state, the later is the more promising.
func (n *node) outdoes(earlier *node) bool {
	return n.speed() > earlier.speed() || n.speed() == earlier.speed() && n.parent == earlier.parent && earlier.frames > 0
}

func newSearch(level *physics.Level, effort int) *search {
	s := &search{level: level, guide: newGuide(level), effort: effort, farthestColumn: level.Start().X}
	s.newFootholds = map[mario.Field]bool{level.Start(): true}
	s.coarse = &pass{
		search:    s,
		grain:     coarseGrain,
		keeper:    map[cell]nodeID{},
		maxNodes:  effort * coarseNodes,
		maxFrames: int64(effort) * (framesPerLevel + framesPerColumn*int64(level.Width())),
	}
	s.coarse.add(node{State: level.Begin()})
	return s
}

func (s *search) hasWon() bool { return s.nodes[s.farthest].Status == physics.Win }

func (s *search) grow(n node) nodeID {
	id := nodeID(len(s.nodes))
	s.nodes = append(s.nodes, n)
	if n.Grounded || id == root {
		s.standing = append(s.standing, standingNode{id, columnOf(n.State)})
	}
	return id
}

func (s *search) land(id nodeID) {
	foothold := s.level.Foothold(s.nodes[id].State)
	s.newFootholds[foothold] = true
	if foothold.X > s.farthestColumn {
		s.farthest, s.farthestColumn = id, foothold.X
	}
}

func (s *search) buttonsTo(id nodeID) []physics.Buttons {
	var buttons []physics.Buttons
	for ; id != root; id = s.nodes[id].parent {
		for frame := s.nodes[id].frames; frame > 0; frame-- {
			buttons = append(buttons, s.nodes[id].buttonsIn(frame-1))
		}
	}
	slices.Reverse(buttons)
	return buttons
}
