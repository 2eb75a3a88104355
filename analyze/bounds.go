package analyze

// MarioBounds returns the largest n and m of a world under the classic rules.
//
// A column holds at most twice the vertices of the one before, since forward and
// fall exclude each other, and at most height/2, since each vertex needs a brick
// under it. The same two reasons bound the edges into it. For every square world
// of side 2 or more the bounds are met.
func MarioBounds(width, height int) (n, m int64) {
	n = 1
	for x, column := 1, int64(1); x < width; x++ {
		column = min(2*column, int64(height/2))
		n += column
	}
	return n, n - 1
}

// RiverBounds returns bounds on n and m for a river with this many stones. Each
// vertex but the start is a pair of stones, and has at most three moves.
func RiverBounds(stones int) (n, m int64) {
	n = 1 + int64(stones)*int64(stones-1)/2
	return n, 3 * n
}

// SlideBounds returns n and m for a board with this many cells. Every board meets them.
func SlideBounds(cells int) (n, m int64) { return int64(cells), max(2*int64(cells)-3, 0) }
