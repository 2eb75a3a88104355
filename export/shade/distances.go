package shade

import (
	"math"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/style"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Both scales get darker with the distance, so that their order is clear without telling hues apart.
var (
	distanceColors = []string{"#FFF9D1", "#E9F3B4", "#C2E5B2", "#8AD2B6", "#52BABF", "#2E98BD", "#256FAC", "#254896", "#1A2766"}
	distanceGreys  = []string{"#FFFFFF", "#E6E6E6", "#CCCCCC", "#B0B0B0", "#707070", "#4D4D4D", "#262626"}
)

// Distances colours each vertex by its distance, and writes that in it. They must be sorted, as package analyze
// returns them. meaning is the legend's text for the scale, such as "cost from the start".
func Distances(options *export.Options, g *graph.Graph, distances []analyze.Distance, meaning string) {
	if len(distances) == 0 {
		return
	}
	low, high := distances[0].Cost, distances[len(distances)-1].Cost
	span := float64(high) - float64(low)
	colors := distanceColors
	if options.Print {
		colors = distanceGreys
	}
	colors = spread(colors, int(min(span+1, float64(len(colors)))))

	styles := make([]style.Style, g.Order())
	needsNames := showsNames(options, g)
	for v := range g.Vertices() {
		// Without this, the grey of a dead end could be taken for one of the scale.
		if options.Print && needsNames {
			styles[v].Label = words.Shorten(g.Label(v), 20) + ": none"
		} else if options.Print {
			styles[v].Label = "none"
		}
	}
	for _, d := range distances {
		step := math.Round((float64(d.Cost) - float64(low)) / max(span, 1) * float64(len(colors)-1))
		s := style.Style{Color: colors[int(step)], Label: g.FormatCost(d.Cost)}
		if needsNames {
			s.Label = words.Shorten(g.Label(d.Vertex), 20) + ": " + s.Label
		}
		styles[d.Vertex] = s
	}
	options.VertexStyle = func(v graph.Vertex) style.Style { return styles[v] }
	if needsNames {
		meaning += ", written after each name"
	}
	scale := &style.Scale{Low: g.FormatCost(low), High: g.FormatCost(high), Colors: colors}
	options.Keys = append(options.Keys, style.Key{Text: meaning, Scale: scale})
}

// spread picks some of the colours at even steps, from the first to the last.
func spread(colors []string, count int) (picked []string) {
	for i := range count {
		picked = append(picked, colors[i*(len(colors)-1)/max(count-1, 1)])
	}
	return picked
}
