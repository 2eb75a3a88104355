package layout

import (
	"fmt"
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

func countSlots(view *View) (across, down int) {
	slots := 1
	if view.Scene.Slot != nil && view.Scene.Backdrop == graph.Grid {
		for v := range view.Vertices() {
			slots = max(slots, view.Scene.Slot(v)+1)
		}
	}
	if slots == 2 { // On a diagonal, neither blocks the other's edges along a row or a column.
		return 2, 2
	}
	across = int(math.Ceil(math.Sqrt(float64(slots))))
	return across, ceilDiv(slots, across)
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// pointOf returns where in the scene a vertex lies.
func (c *Content) pointOf(v graph.Vertex) graph.Point {
	at := c.Scene.Place(v).Point()
	across, down := c.SlotsAcross, c.slotsDown
	if across == 1 {
		return at
	}
	// The slots go along diagonals, from the bottom left.
	slot := max(c.Scene.Slot(v), 0)
	row := slot % down
	column := (row + slot/down) % across
	const spread = 0.86
	at.X += spread * ((float64(column)+0.5)/float64(across) - 0.5)
	at.Y += spread * ((float64(row)+0.5)/float64(down) - 0.5)
	return at
}

// perSlot returns the share of a cell's length that one vertex has.
func (c *Content) perSlot(length float64) float64 { return length / float64(c.SlotsAcross) }

// checkCells rejects a scene in which one vertex would hide another.
func (c *Content) checkCells() error {
	occupant := map[graph.Point]graph.Vertex{}
	for v := range c.Vertices() {
		if other, taken := occupant[c.pointOf(v)]; taken {
			return fmt.Errorf("the vertices %s and %s share the cell %v; give them different cells, or different slots on a Grid",
				c.Graph.Name(other), c.Graph.Name(v), c.Scene.Place(v))
		}
		occupant[c.pointOf(v)] = v
	}
	return nil
}
