package survey

import "slices"

// A Group is the levels of one generator.
type Group struct {
	Name string
	Rows []Row
}

// Finishable returns the group with only the levels that have a route.
func (g Group) Finishable() Group {
	return Group{g.Name, slices.DeleteFunc(slices.Clone(g.Rows), func(r Row) bool { return !r.Reachable })}
}

// HasPlays reports whether the levels have the verdict of a play. Either all have it, or none.
func (g Group) HasPlays() bool { return len(g.Rows) > 0 && g.Rows[0].Play != nil }

// Count counts the levels that pass a test.
func (g Group) Count(test func(Row) bool) (count int) {
	for _, row := range g.Rows {
		if test(row) {
			count++
		}
	}
	return count
}

// Median returns that of a measure. The group must have a level.
func (g Group) Median(measure func(Row) float64) float64 {
	values := make([]float64, len(g.Rows))
	for i, row := range g.Rows {
		values[i] = measure(row)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
