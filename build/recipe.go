package build

// A Recipe names a generated input. The same recipe gives the same input in every release.
type Recipe struct {
	// Family is the name of one of the puzzle's families. "" stands for the first.
	Family string
	// Size counts a river's stones, a board's cells, or the fields on a side of a world.
	Size int
	// Seed picks among the inputs of a random family.
	Seed uint64
	// Density is the share of bricks in Mario's family "random". The others ignore it.
	Density float64
}

// A Family is a kind of generated input.
type Family struct {
	Name, About      string
	MinSize, MaxSize int
	// Random reports whether the seed matters.
	Random bool
}
