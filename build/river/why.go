package river

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// WhyNoMove implements [build.Puzzle].
func (s Stones) WhyNoMove(from, move string) string {
	stone, last, err := s.parseState(from)
	if err != nil {
		return err.Error()
	}
	kind := slices.Index(moveNames, move)
	if kind < 0 {
		return "there is no move " + scan.Quote(move)
	}
	jump := last + 1 - int64(kind)
	_, lands := slices.BinarySearch(s, s[stone]+jump)
	switch {
	case jump < 1:
		return fmt.Sprintf("%s would be a jump of %d, but jumps go forward", move, jump)
	case stone == len(s)-1:
		return fmt.Sprintf("%s needs a stone at %d, but %d is the last", move, s[stone]+jump, s[stone])
	case !lands:
		return fmt.Sprintf("%s, a jump of %d, needs a stone at %d", move, jump, s[stone]+jump)
	}
	return ""
}

// WhyNoEdge implements [build.Puzzle].
func (s Stones) WhyNoEdge(from, to string) string {
	stone, last, err := s.parseState(from)
	if err != nil {
		return err.Error()
	}
	target, claimed, err := s.parsePlace(to)
	if err != nil {
		return err.Error()
	}
	distance := s[target] - s[stone]
	which := fmt.Sprintf("stone %d", s[target])
	if target == stone+1 {
		which = "the next stone"
	}
	switch {
	case distance < 1:
		return fmt.Sprintf("jumps go forward, and stone %d is not beyond stone %d", s[target], s[stone])
	case claimed != anyJump && claimed != distance:
		return fmt.Sprintf("the jump from stone %d to stone %d is %d, not %d", s[stone], s[target], distance, claimed)
	case last == 0:
		return fmt.Sprintf("the first jump is 1; %s is %d away", which, distance)
	}
	return fmt.Sprintf("stone %d is reached by a jump of %d; %s is %d away, and the next jump must be %d to %d",
		s[stone], last, which, distance, max(last-1, 1), last+1)
}
