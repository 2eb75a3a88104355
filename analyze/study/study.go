// Package study measures how n, m and the work of the textbook methods grow with the size of a puzzle.
//
// [Subject.Run] generates puzzles of several families and sizes, builds their graphs, and returns a [Point] for each.
// A point has means with confidence intervals, and a law of growth only where the data support one.
package study

import (
	"maps"
	"slices"
)

// A Study is a subject's points: family by family, in each by density, and then by increasing size.
type Study struct {
	*Subject
	Points []Point
}

// newStudy finds how each family grows.
func newStudy(subject *Subject, points []Point) *Study {
	s := &Study{new(*subject), points}
	if s.Moves == nil {
		kinds := map[string]int{}
		for _, p := range points {
			maps.Copy(kinds, p.Kinds)
		}
		s.Moves = slices.Sorted(maps.Keys(kinds))
	}
	for _, family := range s.ByFamily() {
		growthN, exponentN := s.growthOf(family, func(p Point) (float64, *Interval) { return p.NMean, p.NInterval })
		growthM, exponentM := s.growthOf(family, func(p Point) (float64, *Interval) { return p.MMean, p.MInterval })
		// Either both are bounded or neither. A small n can look flat only because it counts the start.
		if growthN == Bounded && growthM != Bounded {
			growthN = Unclear
		}
		for i := range family {
			family[i].GrowthN, family[i].ExponentN = growthN, exponentN
			family[i].GrowthM, family[i].ExponentM = growthM, exponentM
		}
	}
	return s
}

// ByFamily splits the points by family and density, without copying them.
func (s *Study) ByFamily() (families [][]Point) {
	for rest := s.Points; len(rest) > 0; {
		first := rest[0]
		end := slices.IndexFunc(rest, func(p Point) bool {
			return p.Family != first.Family || p.Density != nil && *p.Density != *first.Density
		})
		if end < 0 {
			end = len(rest)
		}
		families = append(families, rest[:end])
		rest = rest[end:]
	}
	return families
}

// SweepsDensity reports whether the study has one family at several densities.
func (s *Study) SweepsDensity() bool {
	families := s.ByFamily()
	return len(families) > 1 && families[0][0].Family == families[1][0].Family
}
