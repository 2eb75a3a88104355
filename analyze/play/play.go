// Package play searches for the buttons that finish a level under Mario's true motion, or proves that none do.
//
// It has three stages. A quick search wins nearly every level that can be won. The level's envelope proves nearly
// every other impossible. For the few that are left, finer searches try the places where the envelope leads on.
package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
)

// A Verdict says whether a level can be finished.
type Verdict string

const (
	// Finished means that the buttons have been replayed, and win.
	Finished Verdict = "finished"
	// Impossible is proved: even a Mario who is always at top speed cannot get to the exit.
	Impossible Verdict = "impossible"
	// NotFound proves nothing, since the search takes states that are close for the same.
	NotFound Verdict = "not found"
)

// MaxEffort is the most that [Options.Effort] may be.
const MaxEffort = 8

// Options steer a search. The zero value is ready to use.
type Options struct {
	// Effort scales the time and the memory that a hard level may take. 0 stands for 1.
	Effort int
	// Envelope has the limits for that graph.
	Envelope build.Options
}

// A Result is a verdict, with the play that shows it.
type Result struct {
	Verdict Verdict
	// Buttons has an entry for each frame. Unless the level is Finished, they are the farthest attempt that was made.
	Buttons []physics.Buttons
	// FarthestColumn counts from 1. It is the exit's if the level is Finished, the last on which
	// Mario might stand if it is Impossible, and otherwise the last on which he did stand.
	FarthestColumn int
	// UnlessWallClip qualifies an Impossible level: the proof does not rule out a play with a wall
	// clip, the rounding error that [physics.Level.EnvelopeWithClips] explains. The search does not seek those.
	UnlessWallClip bool
}

// quickPatience is how many states in a row the quick search tries without getting nearer to the exit.
const quickPatience = 1000

// Search judges a level. The same level and effort always give the same result.
func Search(ctx context.Context, level *physics.Level, options Options) (*Result, error) {
	if options.Effort < 0 || options.Effort > MaxEffort {
		return nil, fmt.Errorf("the effort is %d, but must be from 1 to %d", options.Effort, MaxEffort)
	}
	s := newSearch(level, cmp.Or(options.Effort, 1))
	if err := s.coarse.run(ctx, quickPatience); err != nil {
		return nil, err
	}
	if s.hasWon() {
		return s.result()
	}

	g, err := level.Envelope(ctx, options.Envelope)
	if err != nil {
		return nil, err
	}
	e := newEnvelope(g)
	if !analyze.HasRoute(g) {
		return s.disproof(ctx, e, options.Envelope)
	}

	if err := s.refine(ctx, e); err != nil {
		return nil, err
	}
	return s.result()
}

func (s *search) disproof(ctx context.Context, e envelope, options build.Options) (*Result, error) {
	withClips, err := s.level.EnvelopeWithClips(ctx, options)
	if err != nil {
		return nil, err
	}
	return &Result{Verdict: Impossible, Buttons: s.buttonsTo(s.farthest), FarthestColumn: e.farthestColumn(), UnlessWallClip: analyze.HasRoute(withClips)}, nil
}

// result trusts no win that it has not replayed from the beginning.
func (s *search) result() (*Result, error) {
	buttons := s.buttonsTo(s.farthest)
	dropIdleJumps(s.level, buttons)
	if !s.hasWon() {
		return &Result{Verdict: NotFound, Buttons: buttons, FarthestColumn: s.farthestColumn}, nil
	}
	states := s.level.Replay(buttons)
	if states[len(states)-1].Status != physics.Win {
		return nil, errors.New("the play that was found does not win when it is replayed; please report this level")
	}
	return &Result{Verdict: Finished, Buttons: buttons, FarthestColumn: s.farthestColumn}, nil
}
