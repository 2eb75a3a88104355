package physics

import (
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

// ParseButtons reads frames with commas between them, as in "RB,RJB,,R". A frame without buttons
// may also be written "-", and "RBx12" stands for 12 frames of RB. Letter case and spaces do not matter.
func ParseButtons(text string) ([]Buttons, error) {
	var frames []Buttons
	for i, entry := range strings.Split(text, ",") {
		buttons, count, ok := parseEntry(entry)
		if !ok {
			return nil, fmt.Errorf("entry %d is %s, but must be letters from L, R, J and B, as in RJB, or RJBx7 for 7 frames; put commas between entries",
				i+1, scan.Quote(strings.TrimSpace(entry)))
		}
		if count > maxFrames-len(frames) {
			return nil, fmt.Errorf("there are more than the limit of %d frames", maxFrames)
		}
		frames = append(frames, slices.Repeat([]Buttons{buttons}, count)...)
	}
	return frames, nil
}

func parseEntry(entry string) (buttons Buttons, count int, ok bool) {
	held, times, isRepeated := strings.Cut(strings.ToUpper(entry), "X")
	count = 1
	if isRepeated {
		count, _ = strconv.Atoi(strings.TrimSpace(times))
	}
	held = strings.TrimSpace(held)
	if held == "-" {
		held = ""
	}
	for _, letter := range held {
		i := strings.IndexRune(letters, letter)
		// A letter that comes twice is a sign of two frames without their comma.
		if i < 0 || buttons&(1<<i) != 0 {
			return 0, 0, false
		}
		buttons |= 1 << i
	}
	return buttons, count, count > 0
}
