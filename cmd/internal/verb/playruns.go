package verb

import (
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A run is some frames in a row with the same buttons.
type run struct {
	buttons physics.Buttons
	frames  int
}

func runsOf(frames []physics.Buttons) (runs []run) {
	for i, buttons := range frames {
		if i == 0 || buttons != frames[i-1] {
			runs = append(runs, run{buttons: buttons})
		}
		runs[len(runs)-1].frames++
	}
	return runs
}

// InWords returns the buttons as in "run right for 12 frames, jump right for 7", with the middle of a long play left out.
func (p *Played) InWords() string {
	runs := runsOf(p.Buttons)
	phrases := words.Map(runs, func(r run) string { return fmt.Sprintf("%s for %d", ActionOf(r.buttons), r.frames) })
	if len(runs) > 0 {
		phrases[0] = ActionOf(runs[0].buttons) + " for " + words.Count(runs[0].frames, "frame")
	}
	return words.Join(phrases, words.AsIs, ", ", words.LongestList)
}

// ActionOf puts the buttons of one frame into words. It need not tell walking from running, since the search only runs.
func ActionOf(buttons physics.Buttons) string {
	direction := map[physics.Buttons]string{physics.Left: " left", physics.Right: " right"}[buttons&(physics.Left|physics.Right)]
	switch {
	case buttons&physics.Jump != 0:
		return "jump" + direction
	case direction != "":
		return "run" + direction
	}
	return "let go"
}

// AsTyped returns all the buttons as verify reads them, as in "RBx12,RJBx7".
func (p *Played) AsTyped() string {
	typed := func(r run) string { return fmt.Sprintf("%vx%d", r.buttons, r.frames) }
	return strings.Join(words.Map(runsOf(p.Buttons), typed), ",")
}
