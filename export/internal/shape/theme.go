package shape

import (
	"fmt"
	"strconv"
)

// White is the colour of the page.
const White Color = "#FFFFFF"

// Ink returns black or white, whichever is easier to read on this colour.
func (c Color) Ink() Color {
	rgb, _ := strconv.ParseUint(string(c[1:]), 16, 32)
	brightness := 0.3*float64(rgb>>16) + 0.59*float64(rgb>>8&0xFF) + 0.11*float64(rgb&0xFF)
	if brightness < 135 {
		return White
	}
	return "#000000"
}

// Tint returns a colour of the same hue that is pale enough to lie behind text.
func (c Color) Tint() Color {
	rgb, _ := strconv.ParseUint(string(c[1:]), 16, 32)
	pale := func(part uint64) uint64 { return 255 - (255-part&0xFF)/7 }
	return Color(fmt.Sprintf("#%02X%02X%02X", pale(rgb>>16), pale(rgb>>8), pale(rgb)))
}

// A Theme has the colours of a figure.
type Theme struct {
	Ink, Faint                           Color // text and outlines
	Sky, GridLine, Frame                 Color // a grid
	QuietBrick, BrickLine                Color // its bricks, where they must be pale or outlined
	Water, Stone                         Color // a river
	Plate, PlateEdge                     Color // the cells of a board
	Goal, GoalArea, Route                Color // a solution
	DeadFill, DeadLine                   Color // dead ends
	Lost                                 Color // edges that a change has taken away
	Alarm, Added                         Color // barriers and repairs
	WaitingFill, WaitingLine, Glow, Done Color // vertices during a search
	Moves, MutedMoves                    []Color
}

// Screen is the theme in colour. Its moves use the palette of Okabe and Ito, which colour-blind readers can tell apart.
var Screen = &Theme{
	Ink: "#222222", Faint: "#666666",
	Sky: "#F5FAFE", GridLine: "#E1EAF2", Frame: "#E1EAF2",
	QuietBrick: "#DDD0C4", BrickLine: "#7D6550",
	Water: "#E8F3FA", Stone: "#DDE0E2",
	Plate: "#F3EBE3", PlateEdge: "#C9B3A0",
	Goal: "#FFC20A", GoalArea: "#FBF0CF", Route: "#FFE680",
	DeadFill: "#EEEEEE", DeadLine: "#999999", Lost: "#B8B8B8",
	Alarm: "#C1121F", Added: "#007A3D",
	WaitingFill: "#F6DFEE", WaitingLine: "#8E3A73", Glow: "#E3A9D0", Done: "#2E3440",
	Moves:      []Color{"#0072B2", "#D55E00", "#007A59", "#A8488A", "#8A6D00", "#444444"},
	MutedMoves: []Color{"#7FB2D2", "#E5A97D", "#7AB7A5", "#CFA0BF", "#C0B17A", "#9E9E9E"},
}

// Paper is the theme in black, white and grey.
var Paper = &Theme{
	Ink: "#000000", Faint: "#444444",
	Sky: White, GridLine: "#D6D6D6", Frame: "#000000",
	QuietBrick: "#DCDCDC", BrickLine: "#000000",
	Water: White, Stone: "#ECECEC",
	Plate: "#F2F2F2", PlateEdge: "#888888",
	Goal: White, GoalArea: "#F0F0F0", Route: "#CFCFCF",
	DeadFill: "#E8E8E8", DeadLine: "#999999", Lost: "#BDBDBD",
	Alarm: "#000000", Added: "#000000",
	WaitingFill: "#E4E4E4", WaitingLine: "#000000", Glow: "#B8B8B8", Done: "#6E6E6E",
	Moves:      []Color{"#000000"},
	MutedMoves: []Color{"#8C8C8C"},
}
