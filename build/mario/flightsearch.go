package mario

// A flightSearch tells again and again whether a level has a route, each time with one field changed.
// It remembers the flights from each field, and flies them again only if the change is near.
type flightSearch struct {
	flier     *flier
	known     map[packedField]*knownFlights
	searches  int
	edgesSeen int64
	stack     []*knownFlights
}

// knownFlights are the flights from one field of the unchanged level.
type knownFlights struct {
	from     Field
	isGoal   bool
	isFlown  bool
	landings []*knownFlights
	// The flights depend only on the fields from column left to column right, up to the row top.
	left, right, top int
	// lastSearch is the last search that got here.
	lastSearch int
}

// noChange is far from every flight.
var noChange = Field{-2, 0}

func (s *flightSearch) at(field packedField) *knownFlights {
	if s.known[field] == nil {
		s.known[field] = &knownFlights{from: field.unpack(), isGoal: s.flier.isGoal(field.unpack())}
	}
	return s.known[field]
}

// hasRoute is a depth-first search. It goes to the rightmost landing first, since a goal is usually on the right.
func (s *flightSearch) hasRoute(changed Field) bool {
	s.searches++
	s.stack = append(s.stack[:0], s.at(s.flier.world.Start.pack()))
	for len(s.stack) > 0 {
		here := s.stack[len(s.stack)-1]
		s.stack = s.stack[:len(s.stack)-1]
		if here.isGoal {
			return true
		}
		for _, next := range s.landingsFrom(here, changed) {
			s.edgesSeen++
			if next.lastSearch != s.searches {
				next.lastSearch = s.searches
				s.stack = append(s.stack, next)
			}
		}
	}
	return false
}

func (s *flightSearch) landingsFrom(k *knownFlights, changed Field) (landings []*knownFlights) {
	if k.isFlown && !k.dependsOn(changed) {
		return k.landings
	}
	f := s.flier
	f.left, f.right = k.from.X, k.from.X
	for _, l := range f.landingsFrom(k.from) {
		landings = append(landings, s.at(l.field()))
	}
	flown := *k
	flown.isFlown, flown.landings = true, landings
	flown.left, flown.right, flown.top = f.left-1, f.right+1, k.from.Y+f.world.JumpHeight
	if !flown.dependsOn(changed) { // Then they are the same in the unchanged level.
		*k = flown
	}
	return landings
}

func (k *knownFlights) dependsOn(f Field) bool {
	return k.left <= f.X && f.X <= k.right && f.Y <= k.top
}

// change turns a field into its opposite, and returns a function that undoes that.
func (s *flightSearch) change(f Field) (restore func()) {
	w, terrain := s.flier.world, s.flier.terrain
	row := w.rows[f.Y-1]
	update := func() {
		for _, y := range []int{f.Y, f.Y + 1} {
			terrain[y][f.X] = s.flier.terrainAt(Field{f.X, y})
		}
	}
	w.SetTile(f, opposite(w.Tile(f))) // The field is inside the world, so this cannot fail.
	update()
	return func() {
		w.rows[f.Y-1] = row
		update()
	}
}
