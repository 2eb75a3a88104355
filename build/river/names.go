package river

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// state returns the index of a vertex's stone, and the jump that landed there.
func (st *states) state(v graph.Vertex) (stone int, jump int32) {
	stone = sort.Search(len(st.stones), func(i int) bool { return st.first[i+1] > v })
	return stone, st.arrivals[stone][v-st.first[stone]]
}

func (st *states) name(v graph.Vertex) string {
	stone, jump := st.state(v)
	return strconv.FormatInt(st.stones[stone], 10) + ":" + strconv.Itoa(int(jump))
}

func (st *states) locate(place string) ([]graph.Vertex, error) {
	stone, jump, err := st.stones.parsePlace(place)
	if err != nil {
		return nil, err
	}
	var found []graph.Vertex
	for i, arrival := range st.arrivals[stone] {
		if jump == anyJump || jump == int64(arrival) {
			found = append(found, st.first[stone]+graph.Vertex(i))
		}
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
		return 0, 0, fmt.Errorf("%s is no place in a river; write a stone, as in 3, or stone:jump, as in 3:2", scan.Quote(place))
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
		err = fmt.Errorf("%s is a stone and no vertex; write stone:jump", name)
	}
	return stone, jump, err
}
