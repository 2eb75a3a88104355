package river

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A state is the index of a stone, and the jump that landed there.
type state struct {
	stone int
	jump  int64
}

// A numbering gives the state of each vertex. They go stone by stone, and from the longest jump down.
type numbering struct {
	stones Stones
	first  []graph.Vertex // of each stone, and then one past the last
	// jump returns that of state number i on a stone.
	jump func(stone, i int) int64
}

func (n numbering) count(stone int) int { return int(n.first[stone+1] - n.first[stone]) }

func (n numbering) state(v graph.Vertex) state {
	stone := sort.Search(len(n.stones), func(i int) bool { return n.first[i+1] > v })
	return state{stone, n.jump(stone, int(v-n.first[stone]))}
}

func (n numbering) longestJump() (longest int64) {
	for stone := range n.stones {
		if n.count(stone) > 0 {
			longest = max(longest, n.jump(stone, 0))
		}
	}
	return longest
}

// builder returns one that lacks only the vertices and the edges.
func (n numbering) builder(prices []int64) graph.Builder {
	return graph.Builder{Moves: moveNames, Prices: prices, HasGoal: true, Name: n.name, Locate: n.locate, Scene: n.scene()}
}

// search returns the vertex of a state or, if it has none, the first that would come after it.
func (n numbering) search(wanted state) graph.Vertex {
	i := sort.Search(n.count(wanted.stone), func(i int) bool { return n.jump(wanted.stone, i) <= wanted.jump })
	return n.first[wanted.stone] + graph.Vertex(i)
}

func (n numbering) name(v graph.Vertex) string {
	s := n.state(v)
	return strconv.FormatInt(n.stones[s.stone], 10) + ":" + strconv.FormatInt(s.jump, 10)
}

func (n numbering) locate(place string) ([]graph.Vertex, error) {
	stone, jump, err := n.stones.parsePlace(place)
	if err != nil {
		return nil, err
	}
	longest, shortest := jump, jump
	if jump == anyJump {
		longest, shortest = math.MaxInt64, 0
	}
	var found []graph.Vertex
	end := n.search(state{stone, shortest - 1})
	for v := n.search(state{stone, longest}); v < end; v++ {
		found = append(found, v)
	}
	return found, nil
}

const anyJump = -1

// parsePlace reads "stone:jump", or "stone" for any jump, and returns the stone's index.
func (s Stones) parsePlace(place string) (stone int, jump int64, err error) {
	positionText, jumpText, hasJump := strings.Cut(place, ":")
	position, err := strconv.ParseInt(positionText, 10, 64)
	jump = anyJump
	if err == nil && hasJump {
		jump, err = strconv.ParseInt(jumpText, 10, 64)
	}
	if err != nil || hasJump && jump < 0 {
		return 0, 0, fmt.Errorf("%s is not a place in a river; write a stone, as in 3, or stone:jump, as in 3:2", scan.Quote(place))
	}
	stone, found := slices.BinarySearch(s, position)
	if !found {
		return 0, 0, fmt.Errorf("there is no stone at %d", position)
	}
	return stone, jump, nil
}

// parseState is like parsePlace, but needs the jump too.
func (s Stones) parseState(name string) (stone int, jump int64, err error) {
	stone, jump, err = s.parsePlace(name)
	if err == nil && jump == anyJump {
		err = fmt.Errorf("%s is a stone, but a vertex is needed here; write stone:jump", name)
	}
	return stone, jump, err
}
