package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/graph"
)

var customKind = &Kind{
	Name:    "custom",
	Summary: "Any movement puzzle, from a rule file of a few lines",
	Rules: `--rules gives a rule file, or the name of one that comes built in. It is Starlark, a
small Python, and defines start, moves and goal. "jumpgraph custom rules" lists the
built-in ones, and "jumpgraph custom rules maze" prints one to start from. A vertex is
named by the parts of its state, as in 3,4. Some rule files take no input.`,
	Sample:     Sample{Input: "--rules maze maze.txt", From: "3,1", To: "7,1", Answer: "--moves right,right,down"},
	Extensions: textExtensions,
	Numbers:    "numbers",
	MaxNodes:   custom.DefaultMaxNodes,
	Lenders:    []*Kind{marioKind, riverKind, slideKind},
	// A larger graph is slow to interpret, and its trace is then nearly always too long to record.
	maxNodesByVerb: map[string]int{"trace": 250_000},

	inputKeys: slices.Concat(ruleKeys, []string{"start", "goal", "cost"}),
	verbKeys: map[string][]string{
		"gen":   slices.Concat(ruleKeys, []string{"like", "density", "unsolvable"}),
		"study": slices.Concat(ruleKeys, []string{"like", "density"}),
	},
	check:      compileRules,
	read:       readCustom,
	takesInput: func(r *Request) bool { return r.compiled.Input() != custom.NoInput },
	borrow:     borrowFamilies,
	ruleFiles:  builtInRules,
	advice:     map[error]string{analyze.ErrNoGoal: "mark one in the input, add def goal(...) if the rule file has none, or give --goal STATE"},

	verdict: pathVerdict,
	sheet:   sheetOfCustom,
}

func sheetOfCustom(p build.Puzzle) *sheet {
	cells, numbers := p.(*custom.Puzzle).Input()
	switch {
	case cells != nil:
		return &sheet{Form: cellsForm, Rows: cells}
	case numbers != nil:
		return sheetOfNumbers(numbersForm, numbers)
	}
	return nil
}

var ruleKeys = []string{"rules", "rules_text", "set", "max_memory"}

func builtInRules() (files []RuleFile) {
	for _, file := range custom.BuiltIn() {
		files = append(files, RuleFile(file))
	}
	return files
}

// compiledRules are the rule file of a request.
type compiledRules = *custom.Rules

func compileRules(q *Question) (err error) {
	r := &q.request
	if r.Verb == rulesVerb.Name {
		return nil
	}
	file := r.RulesText
	switch {
	case file == nil && r.Rules == "":
		return errors.New(`give --rules a rule file, or the name of a built-in one; "jumpgraph custom rules" lists those`)
	case file != nil && r.Rules != "":
		return errors.New("rules and rules_text do not go together")
	case file == nil:
		builtIn, err := findRuleFile(builtInRules(), r.Rules)
		if err != nil {
			return err
		}
		file = &File{Text: builtIn.Source}
	}
	if r.guard != nil {
		r.guard.LimitMemory(r.MaxMemory)
	}
	name := r.RulesName()
	r.compiled, err = custom.Compile(name, strings.NewReader(file.Text))
	if err != nil {
		return errors.New(describeIn(name, err))
	}
	return r.compiled.CheckOptions(r.Set)
}

func readCustom(ctx context.Context, r *Request, text io.Reader) (inputs, error) {
	settings := custom.Settings{Options: r.Set, Print: r.print, Limits: r.buildOptions()}
	if r.guard != nil {
		settings.Stuck = func() {
			r.guard.Stop("one operation in the rules has run for many seconds, as one on a huge value does; --max-operations raises the limit")
		}
	}
	count, puzzles, err := r.compiled.Read(ctx, text, settings)
	marked := func(yield func(build.Input[*custom.Puzzle]) bool) {
		for in := range puzzles {
			in.Puzzle.Goals = r.Goals
			if r.Start != nil {
				in.Puzzle.Start = string(*r.Start)
			}
			if !yield(in) {
				return
			}
		}
	}
	return inputsOf(count, marked, err)
}

// A borrowed puzzle is one of another kind, under a rule file.
type borrowed struct {
	build.Puzzle
	original build.Puzzle
	text     string
	err      error
}

func (b borrowed) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	if b.err != nil {
		return nil, b.err
	}
	return b.Puzzle.Build(ctx, options)
}

// borrowFamilies returns a kind that generates another's puzzles, and builds them by the request's rule file.
func borrowFamilies(kind *Kind, r *Request) (*Kind, error) {
	names := kind.LenderNames()
	like := cmp.Or(r.Like, strings.ToLower(r.Rules))
	if r.Like == "" && !slices.Contains(names, like) {
		return nil, errors.New("a rule file has no families of its own; give --like " + strings.Join(names, ", "))
	}
	if err := choose("--like", &like, names); err != nil {
		return nil, err
	}
	lender := kind.Lenders[slices.Index(names, like)]
	input := custom.Grid
	if lender.Numbers != "" {
		input = custom.Numbers
	}
	if r.compiled.Input() != input {
		return nil, fmt.Errorf("--like %s needs a rule file that uses %s", like, input)
	}
	if r.Unsolvable != nil && lender.edits == nil {
		return nil, fmt.Errorf("--like %s has no near misses, so --unsolvable does not go with it", like)
	}

	borrow := func(original build.Puzzle) build.Puzzle {
		b := borrowed{original: original, text: lender.write(original)}
		var read inputs
		read, b.err = readCustom(context.Background(), r, strings.NewReader(b.text))
		if b.err != nil {
			return b
		}
		for in := range read.each {
			b.Puzzle, b.err = in.Puzzle, in.Err
		}
		return b
	}
	borrower := *kind
	other := lender.Subject
	borrower.Subject = &study.Subject{
		Title: "Rules like " + other.Title, Unit: other.Unit, Families: other.Families, Sizes: other.Sizes, MaxSize: other.MaxSize,
		DensityFamily: other.DensityFamily, ExerciseFamily: other.ExerciseFamily,
	}
	borrower.Subject.Generate = func(recipe build.Recipe) (build.Puzzle, error) {
		puzzle, err := other.Generate(recipe)
		if err != nil {
			return nil, err
		}
		return borrow(puzzle), nil
	}
	borrower.write = func(p build.Puzzle) string { return p.(borrowed).text }
	borrower.edits = func(p build.Puzzle) (int, func(int) build.Puzzle) {
		count, edited := lender.edits(p.(borrowed).original)
		return count, func(i int) build.Puzzle { return borrow(edited(i)) }
	}
	return &borrower, nil
}
