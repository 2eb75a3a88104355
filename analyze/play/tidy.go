package play

import "github.com/jumpgraph/jumpgraph/build/mario/physics"

// dropIdleJumps lets go of Jump wherever running would bring him to the next take-off just the same. He is
// as fast in the air as on the ground, so the search sees no harm in such a jump, but a reader looks for its reason.
func dropIdleJumps(level *physics.Level, buttons []physics.Buttons) {
	states := level.Replay(buttons)
	takesOff := func(frame int) bool {
		return states[frame].Grounded && states[frame].Ready && buttons[frame]&physics.Jump != 0
	}
	for first := range buttons {
		if !takesOff(first) {
			continue
		}
		end := first + 1
		for end < len(buttons) && !takesOff(end) {
			end++
		}
		running, frame := states[first], first
		for ; frame < end && running.Status == physics.Running; frame++ {
			running = level.Step(running, buttons[frame]&^physics.Jump)
		}
		jumping := states[end]
		jumping.VY = running.VY // A take-off replaces it.
		if frame < end || running != jumping {
			continue
		}
		states[end] = running
		for frame := first; frame < end; frame++ {
			buttons[frame] &^= physics.Jump
		}
	}
}
