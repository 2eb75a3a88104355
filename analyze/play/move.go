package play

import "github.com/jumpgraph/jumpgraph/build/mario/physics"

// A move is one direction for some frames, with Jump held for the first of them.
type move struct {
	direction          physics.Buttons
	frames, jumpFrames uint8
}

func (m move) buttonsIn(frame uint8) physics.Buttons {
	if frame < m.jumpFrames {
		return m.direction | physics.Jump
	}
	return m.direction
}

const (
	runLeft  = physics.Left | physics.Run
	runRight = physics.Right | physics.Run
	// fullJump is the number of frames for which Jump lifts him.
	fullJump = 8
)

// directions end with the most promising, since the queue gives out the latest node first.
var directions = []physics.Buttons{runLeft, 0, runRight}

// steer makes the short moves from a state. They can change their mind in the air.
func (s *search) steer(g grain, from physics.State, add func(node)) {
	for _, direction := range directions {
		if from.Grounded && from.Ready || from.Timer > 0 {
			add(s.hold(g, from, move{direction: direction, jumpFrames: fullJump}))
		}
		add(s.hold(g, from, move{direction: direction}))
	}
}

// hold repeats a move that is too small to leave its cell, or he would never get going.
func (s *search) hold(g grain, from physics.State, m move) node {
	const mostRepeats = 8
	n := node{State: from, move: m}
	origin := g.cellOf(&from)
	for range mostRepeats {
		for range g.hold {
			wasReady := n.Ready
			s.playFrame(&n)
			// On a narrow ledge he must be free to jump again at once.
			if n.Status != physics.Running || n.Grounded && n.Ready && !wasReady {
				return n
			}
		}
		if g.cellOf(&n.State) != origin {
			break
		}
	}
	return n
}

// leap makes the moves that last until he is on the ground. No state in the air is
// merged with another, so a jump that needs every pixel loses none on the way.
func (s *search) leap(from physics.State, add func(node)) {
	for _, direction := range directions {
		keepsSpeed := direction == runRight && from.VX >= 0 || direction == runLeft && from.VX <= 0
		if from.Grounded && from.Ready && keepsSpeed {
			for _, jumpFrames := range [...]uint8{1, 3, 5, fullJump} {
				add(s.fly(from, move{direction: direction, jumpFrames: jumpFrames}))
			}
		}
		add(s.fly(from, move{direction: direction}))
	}
}

func (s *search) fly(from physics.State, m move) node {
	const longest = 250 // frames, which must fit a byte
	n := node{State: from, move: m}
	s.playFrame(&n)
	for n.Status == physics.Running && !n.Grounded && n.frames < longest {
		s.playFrame(&n)
	}
	return n
}

func (s *search) playFrame(n *node) {
	n.State = s.level.Step(n.State, n.buttonsIn(n.frames))
	n.frames++
	s.frames++
}
