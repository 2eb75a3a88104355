package class

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"strings"
	"time"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Range holds both its ends. A Last of [math.MaxInt64] means no end.
type Range struct{ First, Last int64 }

// holds is true of every number if the range is nil.
func (r *Range) holds(n int64) bool { return r == nil || r.First <= n && n <= r.Last }

// An Exercise says what puzzles to draw. What it draws must stay the same in every release.
type Exercise struct {
	// Generate makes a puzzle from a seed, and Text writes one down.
	Generate func(seed uint64) (build.Puzzle, error)
	Text     func(build.Puzzle) string
	// Edits lists the puzzles that differ from one by a single edit that does not stand out.
	// It returns their number, and a function that makes each. Only Unsolvable needs it.
	Edits func(build.Puzzle) (count int, edited func(i int) build.Puzzle)

	Seed uint64
	// Routes and Vertices, unless they are nil, are what the graph must have.
	Routes, Vertices *Range
	// Unsolvable is the share of puzzles that are near misses, from 0 to 1.
	Unsolvable float64
	// Existing has the puzzles that were handed out before, by id. Those ids get no other, and no new puzzle equals one of these.
	Existing map[string]string
	// Replace gives the ids that are drawn for a new puzzle all the same.
	Replace bool
}

// A Handout is the puzzle of one student.
type Handout struct {
	ID         string
	Text       string
	IsNearMiss bool
	// IsKept says that the student has a puzzle already. Nothing but the ID is then set.
	IsKept bool
}

// The search gives up after patience, and each puzzle that it finds earns it some of that back. The
// clock decides only whether it fails, and never which puzzle it finds.
const patience, timeForEach = 3 * time.Second, time.Second / 4

const mostBytes = 128 << 20

type drawing struct {
	Exercise
	ctx        context.Context
	deadline   time.Time
	taken      map[string]bool // the texts handed out, without their layout
	students   int             // so far, the one at hand included
	nearMisses int
	// These tell what went wrong, if time runs out.
	tries, repeats, withoutNearMiss int
	fewestVertices, mostVertices    int
}

// Draw returns a puzzle for each id, and no two that are equal. None depends on the ids after it.
func (e Exercise) Draw(ctx context.Context, ids []string) ([]Handout, error) {
	d := &drawing{Exercise: e, ctx: ctx, deadline: time.Now().Add(patience), taken: map[string]bool{}}
	hasPuzzle := map[string]bool{}
	isDrawnAgain := map[string]bool{}
	for _, id := range ids {
		isDrawnAgain[keyOf(id)] = e.Replace
	}
	for id, text := range e.Existing {
		if !isDrawnAgain[keyOf(id)] {
			hasPuzzle[keyOf(id)] = true
			d.taken[withoutLayout(text)] = true
		}
	}
	var handouts []Handout
	size := 0
	for _, id := range ids {
		// Every student counts for the share of near misses, so a late one gets what a full run would give.
		d.students++
		isNearMiss := d.getsNearMiss(id)
		if hasPuzzle[keyOf(id)] {
			handouts = append(handouts, Handout{ID: id, IsKept: true})
			continue
		}
		handout, err := d.drawFor(Handout{ID: id, IsNearMiss: isNearMiss})
		if err != nil {
			return nil, err
		}
		size += len(handout.Text)
		if size > mostBytes {
			return nil, fmt.Errorf("the puzzles are larger than the limit of %d MiB in all; give a smaller --size", mostBytes>>20)
		}
		handouts = append(handouts, handout)
		d.taken[withoutLayout(handout.Text)] = true
		d.deadline = time.Now().Add(min(max(time.Until(d.deadline), 0)+timeForEach, patience))
	}
	return handouts, nil
}

// withoutLayout makes a puzzle equal to itself after an editor has changed its line ends.
func withoutLayout(text string) string {
	return strings.Join(strings.Fields(strings.TrimPrefix(text, "\uFEFF")), " ")
}

func (d *drawing) hasTime() bool { return time.Now().Before(d.deadline) }

// random is a number that depends on the seed, an id and a purpose, and on nothing else.
func (d *drawing) random(id, purpose string, count int) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s %d %s", d.Seed, purpose, count, keyOf(id)))
	return binary.BigEndian.Uint64(sum[:])
}

// getsNearMiss leaves it to chance, unless that would stray too far from the share. A small class could otherwise get only one kind.
func (d *drawing) getsNearMiss(id string) bool {
	due := d.Unsolvable * float64(d.students)
	slack := 1 + d.students/40
	isNearMiss := float64(d.random(id, "near miss", 0)>>11) < d.Unsolvable*(1<<53)
	if float64(d.nearMisses+slack) < due || isNearMiss && float64(d.nearMisses+1-slack) <= due {
		d.nearMisses++
		return true
	}
	return false
}

// drawFor makes puzzles until one fits. If there are to be near misses, it looks for twins,
// one with a route and one without, and only then lets chance pick. So the two groups look alike.
func (d *drawing) drawFor(handout Handout) (Handout, error) {
	d.repeats, d.withoutNearMiss, d.fewestVertices, d.mostVertices = 0, 0, math.MaxInt, 0
	for d.tries = 0; d.tries == 0 || d.hasTime(); d.tries++ {
		seed := d.random(handout.ID, "puzzle", d.tries)
		puzzle, err := d.Generate(seed)
		if err != nil {
			return handout, err
		}
		text, twin, err := d.examine(puzzle, seed)
		if handout.IsNearMiss {
			text = twin
		}
		switch {
		case err != nil:
			return handout, err
		case text == "":
		case d.taken[withoutLayout(text)]:
			d.repeats++
		default:
			handout.Text = text
			return handout, nil
		}
	}
	return handout, d.whyNoPuzzle()
}

// examine returns the text of a puzzle and that of its near miss, or "" for both if it will not do.
func (d *drawing) examine(puzzle build.Puzzle, seed uint64) (text, nearMiss string, err error) {
	g, routes, err := d.measure(puzzle)
	if err != nil {
		return "", "", err
	}
	d.fewestVertices = min(d.fewestVertices, g.Order())
	d.mostVertices = max(d.mostVertices, g.Order())
	if !d.Vertices.holds(int64(g.Order())) || !d.Routes.holds(routes) || d.Unsolvable > 0 && routes == 0 {
		return "", "", nil
	}
	if d.Unsolvable == 0 {
		return d.Text(puzzle), "", nil
	}
	for twin := range d.someEdits(puzzle, seed) {
		h, routes, err := d.measure(twin)
		if err != nil {
			return "", "", err
		}
		getsFar := 3*h.Order() >= 2*g.Order()
		if routes == 0 && getsFar && d.Vertices.holds(int64(h.Order())) {
			return d.Text(puzzle), d.Text(twin), nil
		}
	}
	d.withoutNearMiss++
	return "", "", nil
}

// someEdits picks edits at random, so that no part of a puzzle is favoured.
func (d *drawing) someEdits(puzzle build.Puzzle, seed uint64) iter.Seq[build.Puzzle] {
	const most = 48
	return func(yield func(build.Puzzle) bool) {
		count, edited := d.Edits(puzzle)
		for i := 0; i < min(count, most) && d.hasTime(); i++ {
			if !yield(edited(int(d.random(fmt.Sprint(seed), "edit", i) % uint64(count)))) {
				return
			}
		}
	}
}

// measure builds a puzzle and counts its routes, as far as an int64 goes.
func (d *drawing) measure(puzzle build.Puzzle) (g *graph.Graph, routes int64, err error) {
	g, err = puzzle.Build(d.ctx, build.Options{})
	if err != nil {
		return nil, 0, err
	}
	if d.Routes == nil { // Then it matters only whether there is one, which cycles do not hide.
		if analyze.HasRoute(g) {
			routes = 1
		}
		return g, routes, nil
	}
	count, err := analyze.CountRoutes(d.ctx, g)
	switch {
	case errors.Is(err, analyze.ErrCycle):
		return nil, 0, fmt.Errorf("--routes: %w", err)
	case err != nil:
		return nil, 0, err
	case count.Exact == nil || count.Exact.Cmp(big.NewInt(math.MaxInt64)) > 0:
		return g, math.MaxInt64, nil
	}
	return g, count.Exact.Int64(), nil
}

func (d *drawing) whyNoPuzzle() error {
	cause := "none has that number of routes; change --routes or --size"
	switch {
	case d.repeats > 0:
		cause = "every puzzle that fits has already been given to a student; give a larger --size, or wider ranges"
	case d.withoutNearMiss > 0:
		cause = "few puzzles fit these flags, and none of them can be made unsolvable; leave out --vertices or --routes, or change --size"
	case d.Vertices != nil && d.Routes != nil && d.Vertices.First <= int64(d.mostVertices) && int64(d.fewestVertices) <= d.Vertices.Last:
		cause = "none has both that number of routes and that number of vertices; widen a range, or change --size"
	case d.Vertices != nil && d.fewestVertices == d.mostVertices:
		cause = fmt.Sprintf("they all have %d vertices; change --vertices or --size", d.mostVertices)
	case d.Vertices != nil:
		cause = fmt.Sprintf("they have %d to %d vertices; change --vertices or --size", d.fewestVertices, d.mostVertices)
	case d.Routes == nil:
		cause = "none has a route; choose another --family"
	}
	found := ""
	if d.students > 1 {
		found = fmt.Sprintf("for student %d, ", d.students)
	}
	return fmt.Errorf("%s%d tries found no puzzle: %s", found, d.tries, cause)
}
