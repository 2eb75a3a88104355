package digraph

// Options say how to read a file, in any of the formats. The zero value is ready to use.
type Options struct {
	// CostAttribute, unless it is "", is the one attribute or column that holds an edge's cost.
	// An edge without it costs 1.
	CostAttribute string
	// IgnoreCosts makes every edge cost 1, so that no cost in the file can be an error.
	// An edge that costs inf is still left out.
	IgnoreCosts bool
	// CostsOnlyChoose is for questions in which costs matter only to choose among parallel
	// edges. It acts as IgnoreCosts if there are none. Otherwise a cost that cannot be read is 1.
	CostsOnlyChoose bool
	// AllowBadCosts is for work that can do without costs, such as drawing. If any cost cannot be
	// read, the whole file is read as with IgnoreCosts, and [Digraph.CostError] returns that error.
	AllowBadCosts bool
	// KeepInvisible keeps the edges with style=invis. Without it they are left out, as they are in a drawing.
	KeepInvisible bool
	// Undirected makes each edge go both ways, whatever the file says.
	Undirected bool
}
