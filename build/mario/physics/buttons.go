package physics

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// Buttons are those that are held during one frame.
type Buttons uint8

const (
	Left Buttons = 1 << iota
	Right
	Jump
	Run
)

// letters has one for each button, lowest bit first. B is the name of the run button on the controller.
const letters = "LRJB"

// maxFrames is ten times what the widest level takes.
const maxFrames = 1_000_000

// String returns the letters L, R, J and B of those that are held.
func (b Buttons) String() string {
	var held []byte
	for i := range letters {
		if b&(1<<i) != 0 {
			held = append(held, letters[i])
		}
	}
	return string(held)
}

// ParseButtons reads frames with commas between them, as in "RB,RJB,,R", or else with a line for each. A frame without
// buttons may also be written "-", and "RBx12" stands for 12 frames of RB. Letter case and spaces do not matter.
func ParseButtons(text string) ([]Buttons, error) {
	entries := strings.Split(text, ",")
	if len(entries) == 1 {
		entries = slices.Collect(strings.Lines(text))
	}
	var frames []Buttons
	for i, entry := range entries {
		buttons, count, err := parseEntry(entry)
		if err != nil {
			return nil, fmt.Errorf("entry %d is %s, but %w", i+1, scan.Quote(strings.TrimSpace(entry)), err)
		}
		if count > maxFrames-len(frames) {
			return nil, fmt.Errorf("there are more than the limit of %d frames", maxFrames)
		}
		frames = append(frames, slices.Repeat([]Buttons{buttons}, count)...)
	}
	return frames, nil
}

func parseEntry(entry string) (buttons Buttons, count int, err error) {
	held, times, isRepeated := strings.Cut(strings.ToUpper(entry), "X")
	held = strings.TrimSpace(held)
	if held == "-" {
		held = ""
	}
	for _, letter := range held {
		i := strings.IndexRune(letters, letter)
		if i < 0 {
			return 0, 0, errors.New("must be letters from L, R, J and B, as in RJB, or RJBx7 for 7 frames; put commas between entries")
		}
		if buttons&(1<<i) != 0 {
			return 0, 0, fmt.Errorf("a frame can have %c only once; put commas between frames", letter)
		}
		buttons |= 1 << i
	}
	if !isRepeated {
		return buttons, 1, nil
	}
	count, _ = strconv.Atoi(strings.TrimSpace(times))
	if count < 1 {
		return 0, 0, errors.New("x must be followed by a number of frames, 1 or more")
	}
	return buttons, count, nil
}
