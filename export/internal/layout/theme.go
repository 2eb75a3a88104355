package layout

import "slices"

const white Color = "#FFFFFF"

type theme struct {
	ink, faint            Color // text and outlines
	sky, gridLine         Color
	brick, mortar, ledge  Color
	water, stone          Color
	plate, plateEdge      Color
	goal, goalArea, route Color
	deadFill, deadLine    Color
	alarm                 Color
	moves, mutedMoves     []Color
}

// Palette holds colours after Okabe and Ito, which colour-blind readers can tell apart.
var Palette = []Color{"#0072B2", "#D55E00", "#007A59", "#A8488A", "#8A6D00", "#444444"}

var screen = theme{
	ink: "#222222", faint: "#666666",
	sky: "#F5FAFE", gridLine: "#E1EAF2",
	brick: "#C9B3A0", mortar: "#F3EBE3", ledge: "#A08468",
	water: "#E8F3FA", stone: "#DDE0E2",
	plate: "#F3EBE3", plateEdge: "#C9B3A0",
	goal: "#FFC20A", goalArea: "#FBF0CF", route: "#FFE680",
	deadFill: "#EEEEEE", deadLine: "#999999",
	alarm:      "#C1121F",
	moves:      Palette,
	mutedMoves: []Color{"#7FB2D2", "#E5A97D", "#7AB7A5", "#CFA0BF", "#C0B17A", "#9E9E9E"},
}

var paper = theme{
	ink: "#000000", faint: "#444444",
	sky: white, gridLine: "#E4E4E4",
	brick: "#B4B4B4", mortar: white, ledge: "#777777",
	water: white, stone: "#ECECEC",
	plate: "#F2F2F2", plateEdge: "#888888",
	goal: white, goalArea: "#F0F0F0", route: "#CFCFCF",
	deadFill: "#E8E8E8", deadLine: "#999999",
	alarm:      "#000000",
	moves:      []Color{"#000000"},
	mutedMoves: []Color{"#8C8C8C"},
}

// A look is a move's place in the cycle of line styles and colours.
type look int

func (l look) dash() Dash   { return []Dash{Solid, Dashed, Dotted}[l%3] }
func (l look) hollow() bool { return l/3%2 == 1 }

// usualLooks keep a move the same in every picture: solid goes on, dashed rises and dotted drops.
var usualLooks = map[string]look{
	"forward": 0, "slide": 0, "same": 0,
	"jump": 1, "longer": 1,
	"fall": 2, "shorter": 2,
	"back": 3,
}

// assignLooks gives each move its usual look if that is free, and otherwise the first that is.
func assignLooks(moves []string) []look {
	looks := slices.Repeat([]look{-1}, len(moves))
	for i, move := range moves {
		if usual, ok := usualLooks[move]; ok && !slices.Contains(looks, usual) {
			looks[i] = usual
		}
	}
	free := look(0)
	for i := range looks {
		for looks[i] < 0 {
			if !slices.Contains(looks, free) {
				looks[i] = free
			}
			free++
		}
	}
	return looks
}
