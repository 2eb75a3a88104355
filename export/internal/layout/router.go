package layout

import (
	"math"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Router finds curves for the edges that the scene gives none. For each edge it tries a few
// bows and lanes, and takes the cheapest. Touching a vertex costs most. Running along
// another edge and bending cost less.
type Router struct {
	strip     *Strip
	obstacles map[[2]int][]obstacle // each vertex, under all the squares that it touches
	square    float64               // the side of those squares
	isEdge    map[ends]bool
	routed    map[ends]shape.Bezier // nil unless the figure is small enough for each edge to avoid those before it
	inked     clutter               // where the routed edges lie
	isHurried bool                  // the edges are so many and so long that none is checked for what it touches
}

type ends struct{ from, to graph.Vertex }

type obstacle struct {
	v        graph.Vertex
	contains func(shape.Point) bool
}

// mostEdgesToTidy bounds the figures in which edges avoid one another and get labels.
const mostEdgesToTidy = 2000

// NewRouter prepares the curves of a strip. outline returns the radii at which a vertex's edges stop.
func NewRouter(s *Strip, outline func(graph.Vertex) shape.Point) *Router {
	r := &Router{strip: s, obstacles: map[[2]int][]obstacle{}, isEdge: map[ends]bool{}, square: max(s.RowPitch/2, 1)}
	if s.Detail >= Sketch {
		return r
	}
	for v := range s.Vertices() {
		clearance := 2.5 * s.Pen
		radii := outline(v).Offset(clearance, clearance)
		for square := range squares(s.Centre(v), radii, r.square) {
			r.obstacles[square] = append(r.obstacles[square], obstacle{v, shape.InEllipse(s.Centre(v), radii)})
		}
	}
	var unrouted []graph.Edge
	rows := 0.0 // the length of all edges
	for e := range s.Edges() {
		if s.IsDrawn(e) {
			r.isEdge[ends{e.From, e.To}] = true
			unrouted = append(unrouted, e)
			rows += s.Centre(e.From).Distance(s.Centre(e.To)) / s.RowPitch
		}
	}
	const mostRows = 500_000
	r.isHurried = rows > mostRows
	if len(unrouted) <= mostEdgesToTidy && !r.isHurried {
		r.routeInTurn(unrouted)
	}
	return r
}

// routeInTurn takes the edges that can be straight first, since the others have more choice.
func (r *Router) routeInTurn(edges []graph.Edge) {
	s := r.strip
	r.routed = map[ends]shape.Bezier{}
	r.inked = newClutter(3 * s.Pen)
	var bent []graph.Edge
	take := func(e graph.Edge, curve shape.Bezier) {
		r.routed[ends{e.From, e.To}] = curve
		r.inked.trace(curve, 1)
	}
	for _, e := range edges {
		direct := shape.Straight(s.Centre(e.From), s.Centre(e.To))
		switch {
		case s.Scene.Curve != nil && s.Scene.Curve(e) != nil:
		case !r.hasOpposite(e) && r.cost(direct, e, touchCost) < touchCost && !r.cutsBrick(direct):
			take(e, direct)
		default:
			bent = append(bent, e)
		}
	}
	for _, e := range bent {
		take(e, r.Curve(e))
	}
}

func (r *Router) hasOpposite(e graph.Edge) bool { return r.isEdge[ends{e.To, e.From}] }

// Curve returns an edge's curve in the strip, from centre to centre.
func (r *Router) Curve(e graph.Edge) shape.Bezier {
	s := r.strip
	if given := s.sceneCurve(e, s.At); given != nil {
		return given
	}
	if s.Detail >= Sketch || !s.Shows(e.From) || !s.Shows(e.To) {
		return shape.Straight(s.Centre(e.From), s.Centre(e.To))
	}
	if curve, done := r.routed[ends{e.From, e.To}]; done {
		return curve
	}
	from, to := s.Centre(e.From), s.Centre(e.To)
	pitch := s.perSlot(s.RowPitch)
	// Opposite edges each bow to their own left, so together they form a lens.
	lens := min(max(0.08*from.Distance(to), 1.1*s.Arrowhead), 0.2*pitch)
	heights := []float64{0, 0.3 * pitch, -0.3 * pitch, 0.55 * pitch, -0.55 * pitch}
	if r.hasOpposite(e) {
		heights = []float64{lens, 0.3 * pitch, 0.55 * pitch}
	}
	if r.isHurried {
		return bow(from, to, heights[0])
	}
	if r.routed != nil {
		for _, share := range []float64{0.42, 0.75, 1, 1.4} {
			heights = append(heights, share*pitch, -share*pitch)
		}
	}

	var best shape.Bezier
	least := math.Inf(1)
	try := func(curve shape.Bezier, bend float64) {
		if r.coversOpposite(curve, e) {
			bend += 100 * touchCost
		}
		if bend >= least {
			return
		}
		if cost := bend + r.cost(curve, e, least-bend); cost < least {
			best, least = curve, cost
		}
	}
	for _, height := range heights {
		if height < 0 && r.hasOpposite(e) {
			try(bow(from, to, height), touchCost/2) // The opposite edge is on that side.
		} else {
			try(bow(from, to, height), bendCost*math.Abs(height)/pitch)
		}
	}
	for _, share := range []float64{0.5, -0.5, 0.4, -0.4, 0.6, -0.6} {
		if s.positions == nil && (r.routed != nil || share == 0.5) {
			try(r.lane(from, to, share*pitch), laneCost)
		}
	}
	return best
}

// coversOpposite reports whether the middle of a curve lies on that of the opposite edge, if that has one yet.
func (r *Router) coversOpposite(curve shape.Bezier, e graph.Edge) bool {
	opposite := r.routed[ends{e.To, e.From}]
	if opposite == nil {
		return false
	}
	s := r.strip
	middle := curve.At(curve.End() / 2)
	for _, p := range opposite.Samples(max(s.Pen, opposite.Length()/400)) {
		if p.Distance(middle) < max(s.Arrowhead/2, opposite.Length()/400) {
			return true
		}
	}
	return false
}

// These are in units of one sample on another edge. bendCost is for a bow one row high.
const touchCost, bendCost, laneCost, brickCost = 1000, 30, 36, 8

// cost adds up what a curve touches. It stops when that reaches the bound.
func (r *Router) cost(curve shape.Bezier, e graph.Edge, bound float64) (cost float64) {
	s := r.strip
	spacing := max(s.Radius, s.perSlot(s.RowPitch)/8)
	if r.routed != nil {
		spacing = min(spacing, max(r.inked.grain, curve.Length()/400))
	}
	end := s.length()
	for _, p := range curve.Samples(spacing) {
		atOwnEnd := false
		for _, o := range r.obstacles[squareOf(p, r.square)] {
			switch {
			case !o.contains(p):
			case o.v == e.From || o.v == e.To:
				atOwnEnd = true
			default:
				cost += touchCost
			}
		}
		if p.X < 0 || p.X > end || p.Y < 0 || p.Y > s.Height {
			cost += touchCost
		}
		if r.routed != nil && r.isInBrick(p) {
			cost += brickCost
		}
		if r.routed != nil && !atOwnEnd && r.inked.counts[squareOf(p, r.inked.grain)] > 0 {
			cost++
		}
		if cost >= bound {
			break
		}
	}
	return cost
}

func (r *Router) isInBrick(p shape.Point) bool {
	s := r.strip
	return s.Scene.Backdrop == graph.Grid && s.Tile(s.Shown.First+int(p.X/s.Cell), int(p.Y/s.RowPitch)) == graph.Brick
}

func (r *Router) cutsBrick(curve shape.Bezier) bool {
	for _, p := range curve.Samples(r.strip.RowPitch / 4) {
		if r.isInBrick(p) {
			return true
		}
	}
	return false
}

// bow returns a curve whose controls lie this far to the left of the straight line.
func bow(from, to shape.Point, height float64) shape.Bezier {
	line := shape.Straight(from, to)
	if height == 0 {
		return line
	}
	return shape.Bezier{from, line.Beside(0.22, height), line.Beside(0.78, height), to}
}

// lane runs between two rows, where no vertex ever is, or between two columns if the edge is upright.
// side is the distance from the tail's row, to the left of the edge.
func (r *Router) lane(from, to shape.Point, side float64) shape.Bezier {
	flip := func(p shape.Point) shape.Point { return p }
	if from.X == to.X {
		flip = func(p shape.Point) shape.Point { return shape.Pt(p.Y, p.X) }
		side = -side
	}
	from, to = flip(from), flip(to)
	direction := math.Copysign(1, to.X-from.X)
	rise := direction * side
	turn := direction * min(max(0.7*r.strip.Cell, r.strip.RowPitch), math.Abs(to.X-from.X)/2)
	in := shape.Pt(from.X+turn, from.Y+rise)
	out := shape.Pt(to.X-turn, from.Y+rise)
	curve := shape.Bezier{from, shape.Pt(from.X+turn/3, in.Y-rise/4), shape.Pt(from.X+turn/2, in.Y)}
	curve = append(curve, shape.Straight(in, out)...)
	curve = append(curve, shape.Pt(to.X-turn/2, out.Y), shape.Pt(to.X-turn/3, out.Mix(to, 0.25).Y), to)
	for i, p := range curve {
		curve[i] = flip(p)
	}
	return curve
}
