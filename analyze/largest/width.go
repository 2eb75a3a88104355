package largest

import (
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// generateWorld gives a family's square world the width of the options. It cuts columns off, or repeats the last two.
func (o Options) generateWorld(recipe build.Recipe) (*mario.World, error) {
	square, err := mario.Generate(recipe)
	if err != nil || o.Width == 0 || o.Width == square.Width() {
		return square, err
	}
	world, err := mario.NewWorld(o.Width, square.Height())
	if err != nil {
		return nil, err
	}
	for x := 1; x <= o.Width; x++ {
		from := x
		if x > square.Width() {
			from = max(square.Width()-(x-square.Width())%2, 2) // The first column has only the start.
		}
		for y := 1; y <= square.Height(); y++ {
			if tile := tileAt(square, from, y); tile != graph.Empty {
				world.SetTile(mario.Field{X: x, Y: y}, tile) // The field is inside the world, so this cannot fail.
			}
		}
	}
	world.Start = square.Start
	for _, goal := range square.Goals {
		goal.X = o.Width
		world.SetTile(goal, graph.Empty)
		world.Goals = append(world.Goals, goal)
	}
	return world, nil
}
