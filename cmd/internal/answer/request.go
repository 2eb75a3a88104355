package answer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
)

// A Request is a question as a front end collects it. The JSON keys are the stream's,
// and the command's flags of the same names are bound to its fields. docs/commands.md
// explains them, and [Kind.Keys] tells which a verb takes. A pointer is nil unless its
// value was given.
//
// Begin with [NewRequest], which sets the defaults.
type Request struct {
	Puzzle string `json:"puzzle"`
	Verb   string `json:"verb"`

	// ForPeople says that the result will be shown as text, and not written as JSON. Brief
	// says that one line of it is enough, so that solve and stats can skip work.
	ForPeople bool `json:"-"`
	Brief     bool `json:"-"`

	// How to read and build the puzzle.
	Start         *Text    `json:"start"`
	Goals         TextList `json:"goal"`
	Cost          Prices   `json:"cost"`
	InputFormat   string   `json:"input_format"`
	Rules         string   `json:"rules"`
	RulesText     *File    `json:"rules_text"`
	Set           Settings `json:"set"`
	JumpHeight    *int     `json:"jump_height"`
	Glide         *int     `json:"glide"`
	TileOrder     string   `json:"tile_order"`
	Legend        *File    `json:"legend_text"`
	Pad           int      `json:"pad"`
	CostAttribute string   `json:"cost_attr"`
	KeepInvisible bool     `json:"keep_invisible"`
	Engine        string   `json:"engine"`
	MaxNodes      int      `json:"max_nodes"`
	MaxOperations int64    `json:"max_operations"`
	MaxMemory     int64    `json:"max_memory"` // in MiB

	// For solve. Via is for reach and export too.
	Via    *Text  `json:"via"`
	Method string `json:"method"`
	Table  bool   `json:"table"`

	// For reach.
	From    *Text `json:"from"`
	To      *Text `json:"to"`
	List    bool  `json:"list"`
	Queries *File `json:"queries_text"`

	// For stats. All is for export too.
	All      bool `json:"all"`
	ByColumn bool `json:"by_column"`

	// For export. Format is for trace, repair and study too.
	Format   string  `json:"format"`
	Show     string  `json:"show"`
	Theme    string  `json:"theme"`
	Title    *string `json:"title"`
	Columns  *Text   `json:"columns"`
	Plain    bool    `json:"plain"`
	AllEdges bool    `json:"all_edges"`
	Width    *Text   `json:"width"`
	Wrap     *int    `json:"wrap"`
	Hide     Text    `json:"hide"`

	// Play is for export and survey. Effort is for those too, and for play.
	Play   bool `json:"play"`
	Effort int  `json:"effort"`

	// For routes.
	K int `json:"k"`

	// For trace, which takes some of those for export too.
	Algorithm string `json:"algorithm"`
	Steps     *Text  `json:"steps"`

	// For verify.
	Moves    *Steps `json:"moves"`
	Route    *Steps `json:"route"`
	Buttons  *Steps `json:"buttons"`
	Graph    *File  `json:"graph_text"`
	Answers  *File  `json:"answers_text"`
	Ask      string `json:"ask"`
	AnyRoute bool   `json:"any_route"`

	// For gen and study.
	Like    string   `json:"like"`
	Family  Text     `json:"family"`
	Size    int      `json:"size"`
	Sizes   *Text    `json:"sizes"`
	Seed    uint64   `json:"seed"`
	Seeds   int      `json:"seeds"`
	Density *float64 `json:"density"`

	// For gen.
	Roster     *File `json:"roster_text"`
	Routes     *Text `json:"routes"`
	Vertices   *Text `json:"vertices"`
	Unsolvable *Text `json:"unsolvable"`
	// HandedOut has the puzzles that students have already, by id. They keep those, unless Replace is set.
	HandedOut map[string]string `json:"-"`
	Replace   bool              `json:"-"`

	// For rules.
	Sample bool `json:"sample"`

	// Editor is for the editor alone, with any verb.
	Editor EditorOptions `json:"editor"`

	reading levelReading
	// compiled is the rule file.
	compiled compiledRules
	// print and guard are those of the front end.
	print func(line string)
	guard Guard
	// ignoresCosts is that of the verb.
	ignoresCosts bool
	// onlyDraws is set for an export that no program will read costs from.
	onlyDraws bool
}

// NewRequest returns a request with the default values.
func NewRequest(puzzle, verb string) Request {
	r := Request{
		Puzzle:        puzzle,
		Verb:          verb,
		Engine:        "gonum",
		MaxNodes:      build.DefaultMaxNodes,
		MaxOperations: build.DefaultMaxOperations,
		MaxMemory:     1024,
		Show:          "solution",
		Theme:         "color",
		Effort:        1,
		K:             5,
		Size:          10,
		Seed:          1,
		Seeds:         5,
	}
	if kind, _, err := Find(puzzle, verb); err == nil {
		r.MaxNodes = cmp.Or(kind.maxNodesByVerb[verb], kind.MaxNodes, r.MaxNodes)
	}
	return r
}

// Engines are the values that [Request.Engine] may have.
var Engines = []string{"gonum", "sweep"}

// leastMemory leaves the program itself enough.
const leastMemory = 32

// checkShared checks the values that several verbs use.
func (r *Request) checkShared() error {
	if r.MaxNodes < 1 || r.MaxOperations < 1 {
		return errors.New("--max-nodes and --max-operations must be 1 or more")
	}
	if r.MaxMemory < leastMemory {
		return fmt.Errorf("--max-memory is %d, but counts MiB and must be %d or more", r.MaxMemory, leastMemory)
	}
	return choose("--engine", &r.Engine, Engines)
}

// Choose returns the allowed value that a text names, in either letter case.
func Choose(text string, allowed []string) (string, error) {
	lower := strings.ToLower(text)
	if !slices.Contains(allowed, lower) {
		return "", errors.New("it must be one of " + strings.Join(allowed, ", "))
	}
	return lower, nil
}

// choose replaces a flag's value with the allowed one that it names.
func choose(flag string, value *string, allowed []string) error {
	chosen, err := Choose(*value, allowed)
	if err != nil {
		return fmt.Errorf("%s is %q, but %w", flag, *value, err)
	}
	*value = chosen
	return nil
}

func chooseIfGiven(flag string, value *string, allowed []string) error {
	if *value == "" {
		return nil
	}
	return choose(flag, value, allowed)
}

// atMostOne refuses flags that do not go together. The map tells which are given.
func atMostOne(given map[string]bool) error {
	var flags []string
	for _, flag := range slices.Sorted(maps.Keys(given)) {
		if given[flag] {
			flags = append(flags, flag)
		}
	}
	if len(flags) > 1 {
		return fmt.Errorf("%s and %s do not go together", flags[0], flags[1])
	}
	return nil
}

func (r *Request) limits() build.Options {
	return build.Options{MaxNodes: r.MaxNodes, MaxOperations: r.MaxOperations}
}

func (r *Request) buildOptions() build.Options {
	options := r.limits()
	options.Costs = r.Cost
	return options
}

func (r *Request) searchOptions() analyze.Options {
	options := analyze.Options{Engine: analyze.Gonum, MaxSteps: r.MaxOperations}
	if r.Engine == "sweep" {
		options.Engine = analyze.Sweep
	}
	return options
}
