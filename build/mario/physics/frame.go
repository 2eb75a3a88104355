package physics

// Every product here stands inside float32(…). That forbids the compiler to fuse it with an addition,
// which it does on some processors, and which would round otherwise than the engine does.

// The engine's constants. Lengths are in pixels, and times in frames.
const (
	walkPush, runPush = 0.6, 1.2
	leastSpeed        = 0.5
	friction, drag    = 0.89, 0.85 // horizontal and vertical
	gravity           = 3
	jumpFrames        = 7
	lift              = -1.9 // for each frame that is left of a jump

	halfWidth, bodyHeight = 4, 12
	pitRows               = 2 // below the grid, in which he is still alive
)

// A Status tells whether the game goes on.
type Status uint8

const (
	Running Status = iota
	Win
	Lose
)

// String returns "running", "win" or "lose".
func (s Status) String() string { return [...]string{"running", "win", "lose"}[s] }

// A State is Mario between two frames. It is a value: playing on from it does not change it.
type State struct {
	// X is his middle and Y his feet, in pixels from the top left of the grid. Y grows downward.
	X, Y   float32
	VX, VY float32
	// Timer counts the frames for which holding Jump will still lift him.
	Timer int8
	// Grounded says that he stands. Ready says that he stood with Jump released. He needs both to take off.
	Grounded, Ready bool
	Status          Status

	revealed *revealedBlock
}

// Begin returns the state before the player's first frame. The game has played one frame by then.
func (l *Level) Begin() State {
	x := TileSize*l.start.column + TileSize/2
	y := TileSize*l.start.row + TileSize - 1
	return l.Step(State{X: float32(x), Y: float32(y)}, 0)
}

// Replay returns the state at the beginning and after each frame. It stops early if he wins or loses.
func (l *Level) Replay(frames []Buttons) []State {
	s := l.Begin()
	states := append(make([]State, 0, len(frames)+1), s)
	for _, buttons := range frames {
		if s.Status != Running {
			break
		}
		s = l.Step(s, buttons)
		states = append(states, s)
	}
	return states
}

// Step plays one frame. After a win or a loss nothing changes.
func (l *Level) Step(s State, buttons Buttons) State {
	if s.Status != Running {
		return s
	}
	if s.Y > float32(TileSize*(l.height+pitRows)) {
		s.Status = Lose
		return s
	}
	l.jump(&s, buttons)
	s.push(buttons)
	s.Ready = s.Grounded && buttons&Jump == 0
	s.Grounded = false
	l.move(&s)
	l.keepInside(&s)
	s.VX = float32(s.VX * friction)
	s.VY = float32(s.VY * drag)
	if !s.Grounded {
		s.VY += gravity
	}
	return s
}

func (l *Level) jump(s *State, buttons Buttons) {
	switch {
	case buttons&Jump == 0:
		s.Timer = 0
	case s.Grounded && s.Ready:
		s.Timer = jumpFrames
		s.VY = float32(float32(s.Timer) * lift)
		s.Grounded = false
		const reach = 4
		l.bumps(s, (s.Y-reach)-bodyHeight)
	case s.Timer > 0:
		s.VY = float32(float32(s.Timer) * lift)
		s.Timer--
	}
}

func (s *State) push(buttons Buttons) {
	push := float32(walkPush)
	if buttons&Run != 0 {
		push = runPush
	}
	if buttons&Left != 0 {
		s.VX -= push
	}
	if buttons&Right != 0 {
		s.VX += push
	}
	if -leastSpeed < s.VX && s.VX < leastSpeed {
		s.VX = 0
	}
}

// keepInside stops him at the left edge, and at the exit.
func (l *Level) keepInside(s *State) {
	if s.X < 0 {
		s.X, s.VX = 0, 0
	}
	if exit := float32(TileSize * l.exit.column); s.X > exit {
		s.X, s.VX = exit, 0
		s.Status = Win
	}
}
