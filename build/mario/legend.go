package mario

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Legend is an alphabet of tiles.
type Legend struct{ *legend }

// unhonouredTags are those that would change where Mario can go.
var unhonouredTags = []string{
	"climbable", "ladder", "rope", "moving", "moving platform", "spring", "springboard", "diggable", "door", "openable", "swimmable", "warp",
}

// ReadLegend reads one in the form of the Video Game Level Corpus: {"tiles": {"X": ["solid", "ground"], …}}.
// The tag solid is solid, solidtop is a platform, start and goal are marks, and all else is free. The notes
// are about tags that the rules cannot honour.
func ReadLegend(r io.Reader) (_ *Legend, notes []build.Note, err error) {
	tagsOf, err := readTags(r)
	if err != nil {
		return nil, nil, input.Error(err)
	}
	var brick, platform, empty, start, goal string
	looks := map[graph.Look]string{}
	// The plainest character of each kind comes first, since that is the one that an edit writes.
	plainness := func(c string) int {
		if slices.Contains(tagsOf[c], "ground") || slices.Contains(tagsOf[c], "empty") && lookOf(tagsOf[c]) == graph.Plain || c == "-" {
			return -1
		}
		return len(tagsOf[c]) + int(lookOf(tagsOf[c]))
	}
	for _, c := range slices.SortedFunc(maps.Keys(tagsOf), func(a, b string) int { return cmp.Or(plainness(a)-plainness(b), cmp.Compare(a, b)) }) {
		tags := tagsOf[c]
		switch {
		case slices.Contains(tags, "solidtop"):
			platform += c
		case slices.Contains(tags, "solid"):
			brick += c
		case slices.Contains(tags, "start"):
			start += c
		case slices.Contains(tags, "goal"):
			goal += c
		default:
			empty += c
		}
		looks[lookOf(tags)] += c
		if i := slices.IndexFunc(tags, func(tag string) bool { return slices.Contains(unhonouredTags, tag) }); i >= 0 {
			text := fmt.Sprintf("the tile %s is tagged %s, which the rules do not know, so a level that needs it has no path", c, tags[i])
			notes = append(notes, build.Note{Text: text})
		}
	}
	if brick == "" || empty == "" {
		return nil, nil, errors.New(`a legend needs a tile with the tag "solid", and a tile without it`)
	}
	// A path must read back as free, so its mark may not be a tile that means anything else.
	mark := cmp.Or(strings.TrimLeft(pathMarks, brick+platform+start+goal+looks[graph.Enemy]+looks[graph.Coin]), empty)[:1]
	l := newLegend(Platformer, brick, platform, empty+strings.Trim(mark, empty), start, goal).withLooks(looks)
	l.pathMark = mark[0]
	return &Legend{l}, notes, nil
}

func readTags(r io.Reader) (tagsOf map[string][]string, err error) {
	const longest = 1 << 20
	const form = `a legend has the form {"tiles": {"X": ["solid", "ground"], "-": ["empty"]}}`
	text, err := scan.Decode(r, longest)
	if err != nil {
		return nil, err
	}
	var file struct{ Tiles map[string][]string }
	err = json.Unmarshal([]byte(text), &file)
	if problem, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return nil, scan.ErrorAt(text, max(int(problem.Offset)-1, 0), "this is not JSON: %v", err)
	}
	if problem, isMismatch := errors.AsType[*json.UnmarshalTypeError](err); isMismatch {
		return nil, scan.ErrorAt(text, max(int(problem.Offset)-1, 0), form)
	}
	if len(file.Tiles) == 0 {
		return nil, errors.New(form)
	}
	for _, c := range slices.Sorted(maps.Keys(file.Tiles)) {
		if len(c) != 1 || c[0] < ' ' {
			return nil, fmt.Errorf("the tile %s is not one ASCII character", scan.Quote(c))
		}
		for i, tag := range file.Tiles[c] {
			file.Tiles[c][i] = strings.ToLower(strings.TrimSpace(tag))
		}
	}
	return file.Tiles, nil
}

// lookOf also knows a tag by its last words, as in "top-left pipe".
func lookOf(tags []string) graph.Look {
	has := func(ending string) bool {
		return slices.ContainsFunc(tags, func(tag string) bool { return tag == ending || strings.HasSuffix(tag, " "+ending) })
	}
	isSolid := slices.Contains(tags, "solid")
	switch {
	case has("empty question block"):
		return graph.QBlock
	case has("question block"):
		return graph.QuestionBlock
	case has("cannon"):
		return graph.Cannon
	case has("pipe"):
		return graph.Pipe
	case has("enemy") && !isSolid:
		return graph.Enemy
	case (has("collectable") || has("collectible")) && !isSolid:
		return graph.Coin
	case has("ground") && isSolid:
		return graph.Ground
	}
	return graph.Plain
}
