package mario

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Field is a column and a row, counted from 1 at the bottom left.
type Field struct{ X, Y int }

func (f Field) String() string { return strconv.Itoa(f.X) + "," + strconv.Itoa(f.Y) }

// ParseField reads "x,y", with or without spaces and round brackets.
func ParseField(text string) (Field, error) {
	first, second, _ := strings.Cut(strings.Trim(text, " ()"), ",")
	x, errX := strconv.Atoi(strings.TrimSpace(first))
	y, errY := strconv.Atoi(strings.TrimSpace(second))
	if errX != nil || errY != nil {
		return Field{}, fmt.Errorf("%s is not a field; write x,y, as in 1,2", scan.Quote(text))
	}
	return Field{x, y}, nil
}

// cell returns the field's cell in a scene, where columns and rows count from 0.
func (f Field) cell() graph.Cell { return graph.Cell{X: f.X - 1, Y: f.Y - 1} }
