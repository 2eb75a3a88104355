package graph

import "cmp"

// A Scene says where a graph lies in its puzzle, so that it can be drawn by code
// that knows no puzzle. It holds no colours and no sizes in points.
// Width, Place and Column are required.
type Scene struct {
	// Title names the puzzle, as in "Mario 10×10". It must not give the answer away.
	Title    string
	Backdrop Backdrop
	// Width and Height count cells. Vertices may lie above the top row.
	Width, Height int
	// Place returns the cell of a vertex. No two vertices share one, unless they differ in their Slot.
	// Cells count from 0, but the fields in the names of a grid count from 1. So the Mario
	// vertex "4,2" is in Cell{3, 1}. [Graph.Position] gives the numbers in the name.
	Place func(Vertex) Cell
	// Slot, which may be nil, gives each vertex in the same cell a different number: 0, 1, 2 and so on.
	// The slots fill the cell along its diagonals, from the bottom left. They need the Backdrop Grid.
	Slot func(Vertex) int
	// Column returns the number of column x on the axis, which is usually x+1. It must grow with x.
	Column func(x int) int64

	// Tile returns what is in a cell. Bricks and platforms are drawn only if the Backdrop is Grid.
	Tile func(Cell) Tile
	// Look, which may be nil, returns how a cell of a Grid is drawn, where Tile says too little.
	Look func(Cell) Look
	// Text, which may be nil, returns what is written in a cell of a Grid, such as
	// its number. It is drawn only if the picture also has room for the names of the vertices.
	Text func(Cell) string
	// Caption returns the text in column x of a Strip.
	Caption func(x int) string
	// Axes names the columns, and then the rows of Bands or the captions of a Strip.
	Axes [2]string

	// Curve returns an edge's curve as cubic Béziers that share their ends: 4, 7,
	// 10… points. If it is nil or returns nil, the edge is drawn as directly as it can be.
	Curve func(Edge) []Point
	// Crowded marks a graph with so many edges that a picture is clearer with only the route's.
	Crowded bool
	// AnyDirection is for a puzzle that is not played from left to right. If it has no route,
	// the picture then does not mark the rightmost column that is reached.
	AnyDirection bool
}

// A Backdrop is what lies behind the graph.
type Backdrop uint8

const (
	Blank Backdrop = iota // nothing
	Grid                  // square tiles, as in a Mario world
	Bands                 // an upright band in each column, as for stones in a river
	Strip                 // a box under each column, as for the cells of a board
)

// A Tile is what one cell of a [Grid] holds.
type Tile uint8

const (
	Empty    Tile = iota
	Brick         // solid from every side
	Platform      // solid only from above
	Flag          // a goal, whether or not it can be reached
)

// A Look is what a cell of a game level shows. It has no effect on moves.
type Look uint8

const (
	Plain Look = iota // what its Tile says
	Ground
	Block
	QuestionBlock
	QBlock // written Q: an empty question block in some alphabets, and one with a coin in others
	HiddenBlock
	Pipe
	Cannon
	Coin
	Enemy
)

// A Cell is a column and a row of a scene, counted from 0 at the bottom left.
type Cell struct{ X, Y int }

// A Point is a position in a scene. Whole numbers are the middles of cells.
type Point struct{ X, Y float64 }

// Point returns the middle of the cell.
func (c Cell) Point() Point { return Point{float64(c.X), float64(c.Y)} }

// Scene returns how to draw the graph, or nil if its builder did not say.
// The caller must not change it.
func (g *Graph) Scene() *Scene { return g.scene }

// Title returns the name of the puzzle for a picture, which is "Graph" if it was given none.
func (g *Graph) Title() string {
	if g.scene != nil {
		return g.scene.Title
	}
	return cmp.Or(g.title, "Graph")
}

// Position returns where v lies, with y upwards. On a [Grid] that is its column and its row as people
// count them, so the Mario vertex "4,2" is at 4,2. Elsewhere it is where the graph's author put v, in
// any unit. A graph without a scene is drawn at those positions, if every vertex has one.
func (g *Graph) Position(v Vertex) (Point, bool) {
	switch {
	case g.position != nil:
		return g.position(v)
	case g.scene != nil && g.scene.Backdrop == Grid:
		cell := g.scene.Place(v)
		return Point{float64(g.scene.Column(cell.X)), float64(cell.Y + 1)}, true
	}
	return Point{}, false
}

// WithScene returns the same graph with another scene. The edges are not copied.
func (g *Graph) WithScene(scene *Scene) *Graph {
	other := *g
	other.scene = scene
	return &other
}
