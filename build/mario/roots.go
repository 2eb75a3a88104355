package mario

import (
	"cmp"
	"errors"
	"iter"
	"slices"
)

var errNowhereToStand = errors.New("the world has no start, and no field that Mario can stand on")

// roots are the fields from which a graph is built. They hold the rows in each column, from the top.
type roots struct {
	left, right int // the first and the last column that may have any
	rows        func(x int) []int32
}

func rootsOf(fields ...Field) roots {
	rows := map[int][]int32{}
	r := roots{left: fields[0].X, rows: func(x int) []int32 { return rows[x] }}
	for _, f := range fields {
		rows[f.X] = append(rows[f.X], int32(f.Y))
		r.left = min(r.left, f.X)
		r.right = max(r.right, f.X)
	}
	for x, column := range rows {
		slices.SortFunc(column, func(a, b int32) int { return cmp.Compare(b, a) })
		rows[x] = slices.Compact(column)
	}
	return r
}

// everyRoot returns the start, if there is one, and every field that Mario can stand on.
func (w *World) everyRoot() roots {
	top := w.rules().highestMark(w)
	return roots{left: 1, right: w.Width(), rows: func(x int) (rows []int32) {
		for y := top; y >= 1; y-- {
			if f := (Field{x, y}); f == w.Start || w.Stands(f) {
				rows = append(rows, int32(y))
			}
		}
		return rows
	}}
}

func (r roots) fields() iter.Seq[Field] {
	return func(yield func(Field) bool) {
		for x := r.left; x <= r.right; x++ {
			for _, y := range r.rows(x) {
				if !yield(Field{x, int(y)}) {
					return
				}
			}
		}
	}
}

func (r roots) first() (Field, bool) {
	for f := range r.fields() {
		return f, true
	}
	return Field{}, false
}
