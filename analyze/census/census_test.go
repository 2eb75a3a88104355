package census_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/jumpgraph/jumpgraph/analyze/census"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func take(plan census.Plan) *census.Census {
	c, err := census.Take(context.Background(), plan)
	if err != nil {
		log.Fatal(err)
	}
	return c
}

func ExampleTake() {
	c, err := census.Take(context.Background(), census.Plan{Width: 4, Height: 4, Densities: []float64{0.5}, Table: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v worlds, with %.5f vertices on average and %d at most\n", c.Worlds, c.Means[0].N, c.MaxN)
	fmt.Println(c.Table[0].Worlds, "have only the start")
	// Output:
	// 16384 worlds, with 1.45428 vertices on average and 7 at most
	// 11520 have only the start
}

// A world has a bit for each field, column by column. It follows the rules as the manual states them.
type world struct {
	width, height int
	bricks        uint
}

func (w world) bit(x, y int) uint { return 1 << ((x-1)*w.height + y - 1) }

func (w world) inside(x, y int) bool { return x <= w.width && 1 <= y && y <= w.height }

func (w world) brick(x, y int) bool { return w.inside(x, y) && w.bricks&w.bit(x, y) != 0 }

func (w world) empty(x, y int) bool { return w.inside(x, y) && w.bricks&w.bit(x, y) == 0 }

// visit adds a field and all that it reaches to a set, and returns the number of new edges.
func (w world) visit(x, y int, reached *uint) (m int) {
	if *reached&w.bit(x, y) != 0 {
		return 0
	}
	*reached |= w.bit(x, y)
	if w.empty(x, y+1) && w.empty(x, y+2) && w.empty(x+1, y+2) && w.brick(x+1, y+1) {
		m += 1 + w.visit(x+1, y+2, reached)
	}
	for row := y; w.empty(x+1, row); row-- {
		if w.brick(x+1, row-1) {
			m += 1 + w.visit(x+1, row, reached)
		}
	}
	return m
}

// bruteForce visits every world of a plan.
func bruteForce(plan census.Plan) (c census.Census, table map[[2]int]int64) {
	fields, w := plan.Width*plan.Height, world{width: plan.Width, height: plan.Height}
	totals := make([]census.Means, fields-1) // by the number of bricks
	table = map[[2]int]int64{}
	for ; w.bricks < 1<<fields; w.bricks++ {
		if !w.empty(1, plan.StartRow) || !w.brick(1, plan.StartRow-1) {
			continue
		}
		var reached uint
		m := w.visit(1, plan.StartRow, &reached)
		n, total := bits.OnesCount(reached), &totals[bits.OnesCount(w.bricks)-1]
		table[[2]int{n, m}]++
		c.MaxN, c.MaxM = max(c.MaxN, n), max(c.MaxM, m)
		total.N, total.M = total.N+float64(n), total.M+float64(m)
		if reached >= w.bit(plan.Width, 1) {
			total.Crosses++
		}
	}
	for _, p := range plan.Densities {
		means := census.Means{Density: p}
		for bricks, total := range totals {
			chance := math.Pow(p, float64(bricks)) * math.Pow(1-p, float64(fields-2-bricks))
			means.N, means.M, means.Crosses = means.N+chance*total.N, means.M+chance*total.M, means.Crosses+chance*total.Crosses
		}
		c.Means = append(c.Means, means)
	}
	return c, table
}

func checkAgainstBruteForce(t *testing.T, plan census.Plan) {
	got := take(plan)
	want, table := bruteForce(plan)
	if got.MaxN != want.MaxN || got.MaxM != want.MaxM || len(got.Table) != len(table) {
		t.Fatalf("%+v: got %+v, want %+v and %v", plan, got, want, table)
	}
	total := new(big.Int)
	for _, entry := range got.Table {
		total.Add(total, entry.Worlds)
		if worlds := table[[2]int{entry.N, entry.M}]; entry.Worlds.Int64() != worlds {
			t.Errorf("%+v: got %v, want %d worlds", plan, entry, worlds)
		}
	}
	if total.Cmp(got.Worlds) != 0 {
		t.Errorf("%+v: the table has %v of %v worlds", plan, total, got.Worlds)
	}
	for i, w := range want.Means {
		g := got.Means[i]
		if !(math.Abs(g.N-w.N)+math.Abs(g.M-w.M)+math.Abs(g.Crosses-w.Crosses) < 1e-11) {
			t.Errorf("%+v: got %+v, want %+v", plan, g, w)
		}
	}
}

func TestEverySizeOfUpTo20FieldsEqualsBruteForce(t *testing.T) {
	mostFields := 20
	if testing.Short() {
		mostFields = 14
	}
	for height := 2; height <= mostFields; height++ {
		for width := 1; width*height <= mostFields; width++ {
			plan := census.Plan{Width: width, Height: height, StartRow: 2, Densities: []float64{0, 0.1, 0.3, 0.5, 0.85, 1}, Table: true}
			checkAgainstBruteForce(t, plan)
			plan.StartRow = height/2 + 1
			checkAgainstBruteForce(t, plan)
		}
	}
}

func TestTheMeansAreThoseOfASampleOfBuiltWorlds(t *testing.T) {
	const side, samples, density, startRow = 8, 100_000, 0.35, 5
	rng := rand.New(rand.NewPCG(1, 1))
	var ns, ms []float64
	for range samples {
		w, _ := mario.NewWorld(side, side)
		for i := range side * side {
			if rng.Float64() < density {
				w.SetTile(mario.Field{X: 1 + i/side, Y: 1 + i%side}, graph.Brick)
			}
		}
		w.Start = mario.Field{X: 1, Y: startRow}
		w.SetTile(w.Start, graph.Empty)
		w.SetTile(mario.Field{X: 1, Y: startRow - 1}, graph.Brick)
		g := testkit.Build(t, w)
		ns = append(ns, float64(g.Order()))
		ms = append(ms, float64(g.Size()))
	}
	exact := take(census.Plan{Width: side, Height: side, StartRow: startRow, Densities: []float64{density}}).Means[0]
	for want, sample := range map[float64][]float64{exact.N: ns, exact.M: ms} {
		if mean, deviation := stat.MeanStdDev(sample, nil); math.Abs(mean-want) > 3*stat.StdErr(deviation, samples) {
			t.Errorf("the sample's mean is %v, and the census says %v", mean, want)
		}
	}
}

func TestKnownValues(t *testing.T) {
	for k, want := range map[int]string{4: "1.45428 0.035828", 5: "1.47016 0.014153", 6: "1.48780 0.006984", 7: "1.49156 0.003193"} {
		means := take(census.Plan{Width: k, Height: k, Densities: []float64{0.5}}).Means[0]
		if got := fmt.Sprintf("%.5f %.6f", means.N, means.Crosses); got != want {
			t.Errorf("k = %d: got %s, want %s", k, got, want)
		}
	}
	for k, want := range map[int]int{8: 26, 9: 30, 10: 40, 11: 45} {
		if got := take(census.Plan{Width: k, Height: k}).MaxN; got != want {
			t.Errorf("k = %d: the largest n is %d, want %d", k, got, want)
		}
	}
}

func TestPlansThatAreRejected(t *testing.T) {
	for _, plan := range []census.Plan{
		{Width: 1, Height: 1}, {Width: 9, Height: 16}, {Width: 201, Height: 5}, {Width: 100, Height: 5, Table: true},
		{Width: 5, Height: 5, StartRow: 6}, {Width: 5, Height: 5, StartRow: 1}, {Width: 5, Height: 5, Densities: []float64{math.NaN()}},
	} {
		if _, err := census.Take(t.Context(), plan); err == nil {
			t.Errorf("%+v is accepted", plan)
		}
	}
}

func TestACensusStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	plan := census.Plan{Width: 8, Height: 8, Table: true, Progress: func(int, int) { cancel() }}
	if _, err := census.Take(ctx, plan); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkTake(b *testing.B) {
	for _, plan := range []census.Plan{
		{Width: 12, Height: 12, Table: true}, {Width: 14, Height: 14, Table: true}, {Width: 15, Height: 15}, {Width: 200, Height: 15},
	} {
		plan.Densities = []float64{0.5}
		b.Run(fmt.Sprintf("%dx%d,table=%t", plan.Width, plan.Height, plan.Table), func(b *testing.B) {
			for b.Loop() {
				take(plan)
			}
		})
	}
}
