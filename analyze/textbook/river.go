package textbook

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
)

// A state is the index of a stone, and the jump that landed on it.
type state struct {
	stone int
	jump  int64
}

// next returns the states one jump on, the longest jump first.
func (s state) next(stones river.Stones) iter.Seq[state] {
	return func(yield func(state) bool) {
		for jump := s.jump + 1; jump >= max(s.jump-1, 1); jump-- {
			if stone, found := slices.BinarySearch(stones, stones[s.stone]+jump); found && !yield(state{stone, jump}) {
				return
			}
		}
	}
}

// RiverRecursive tries every jump until one gets across, and counts its calls.
func RiverRecursive(ctx context.Context, stones river.Stones, options build.Options) (Result, error) {
	// Predicting the number of calls is quick, so a run that would take too long is rejected at once.
	if _, err := countRiverCalls(ctx, stones, options, big.NewInt(operationLimit(options))); err != nil {
		return Result{}, err
	}
	calls := counter{ctx: ctx, options: options}

	var crosses func(s state) bool
	crosses = func(s state) bool {
		if !calls.tick(0) || s.stone == len(stones)-1 {
			return true
		}
		for next := range s.next(stones) {
			if crosses(next) {
				return true
			}
		}
		return false
	}

	reachable := crosses(state{})
	return Result{Reachable: reachable, Operations: calls.count}, calls.err
}

// RiverMemo is [RiverRecursive] with a cache of the states that it has settled.
// It counts its calls, those that the cache answers too.
func RiverMemo(ctx context.Context, stones river.Stones, options build.Options) (Result, error) {
	if err := stones.Check(); err != nil {
		return Result{}, err
	}
	calls := counter{ctx: ctx, options: options}
	cache := map[state]bool{}

	var crosses func(s state, depth int) bool
	crosses = func(s state, depth int) bool {
		if depth > maxDepth {
			calls.err = ErrTooDeep
		}
		if !calls.tick(len(cache)) || s.stone == len(stones)-1 {
			return true
		}
		answer, known := cache[s]
		if known {
			return answer
		}
		for next := range s.next(stones) {
			answer = crosses(next, depth+1)
			if answer {
				break
			}
		}
		cache[s] = answer
		return answer
	}

	reachable := crosses(state{}, 1)
	table := func() [][]string { return cacheTable(stones, cache) }
	return Result{Reachable: reachable, Operations: calls.count, Table: table}, calls.err
}

func cacheTable(stones river.Stones, cache map[state]bool) [][]string {
	byStoneAndJump := func(a, b state) int {
		return cmp.Or(cmp.Compare(a.stone, b.stone), cmp.Compare(a.jump, b.jump))
	}
	rows := [][]string{{"stone", "jump", "gets across"}}
	for _, s := range slices.SortedFunc(maps.Keys(cache), byStoneAndJump) {
		rows = append(rows, []string{fmt.Sprint(stones[s.stone]), fmt.Sprint(s.jump), strconv.FormatBool(cache[s])})
	}
	return rows
}

// RiverSets keeps for each stone the set of jumps that arrive on it. It counts
// each insertion into a set, even of a jump that is there already.
func RiverSets(ctx context.Context, stones river.Stones, options build.Options) (Result, error) {
	if err := stones.Check(); err != nil {
		return Result{}, err
	}
	insertions := counter{ctx: ctx, options: options}
	arrivals := make([]map[int64]bool, len(stones))
	arrivals[0] = map[int64]bool{0: true}
	states := 0

	for stone := range stones {
		states += len(arrivals[stone])
		for jump := range arrivals[stone] {
			for next := range (state{stone, jump}).next(stones) {
				if !insertions.tick(states) {
					return Result{}, insertions.err
				}
				if arrivals[next.stone] == nil {
					arrivals[next.stone] = map[int64]bool{}
				}
				arrivals[next.stone][next.jump] = true
			}
		}
	}

	reachable := len(arrivals[len(stones)-1]) > 0
	table := func() [][]string { return arrivalsTable(stones, arrivals) }
	return Result{Reachable: reachable, Operations: insertions.count, Table: table}, nil
}

func arrivalsTable(stones river.Stones, arrivals []map[int64]bool) [][]string {
	rows := [][]string{{"stone", "jumps that arrive"}}
	for stone, set := range arrivals {
		var jumps []string
		for _, jump := range slices.Sorted(maps.Keys(set)) {
			jumps = append(jumps, fmt.Sprint(jump))
		}
		rows = append(rows, []string{fmt.Sprint(stones[stone]), "{" + strings.Join(jumps, ", ") + "}"})
	}
	return rows
}
