package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

const module = "github.com/jumpgraph/jumpgraph/"

// A layer is some packages and what they may import beside the standard library, as regular expressions.
type layer struct{ packages, mayImport string }

// library matches every public package except those that link fonts or scripts.
const library = `graph.*|build|build/(custom|digraph|dot|edges|graphml|mario.*|river|slide)|analyze.*|export`

// Data flows one way: text → build → graph → analyze → export. In the command it is
// option → message → kind → verb → answer → the front ends. The first layer that fits a package applies.
var layers = []layer{
	{`graph`, `gonum.org/v1/gonum/.*`},
	{`graph/words`, `graph`},

	{`build/custom`, `graph.*|build|build/internal/.*|go.starlark.net/.*`},
	{`build/mario/physics`, `graph.*|build|build/mario|build/internal/.*`},
	{`build/(dot|edges|graphml)`, `graph.*|build|build/digraph|build/internal/.*`},
	{`build.*`, `graph.*|build|build/internal/.*|golang.org/x/text/.*`},

	{`analyze`, `graph.*|gonum.org/v1/gonum/.*`},
	{`analyze/study`, `graph.*|analyze|analyze/textbook|build|build/(mario|river|slide)|gonum.org/v1/gonum/stat.*|golang.org/x/sync/errgroup`},
	{`analyze/(census|largest)`, `graph|analyze|build|build/(mario|river|slide)|golang.org/x/sync/errgroup`},
	{`analyze/.*`, `graph.*|analyze|analyze/whatif|build|build/(dot|mario.*|river|slide)|gonum.org/v1/gonum/stat`},

	{`export/style|export/internal/shape`, ``},
	{`export/internal/layout`, `graph.*|export/style|export/internal/shape`},
	{`export/internal/scenery`, `graph.*|export/style|export/internal/(shape|layout)`},
	{`export/internal/figure`, `graph.*|export/style|export/internal/(shape|layout|scenery)`},
	{`export/internal/film`, `graph.*|export/internal/(shape|layout|figure)`},
	{`export/internal/web`, `graph.*|export/style|export/internal/.*`},
	{`export`, `graph.*|export/style|export/internal/.*|github.com/awalterschulze/gographviz/ast`},
	{`export/picture`, `graph|export|export/internal/(shape|layout|film)|gonum.org/v1/plot.*|codeberg.org/go-pdf/fpdf|golang.org/x/image/font`},
	{`export/shade`, `graph.*|analyze|analyze/whatif|export|export/style`},
	{`export/stage`, `graph|export|export/internal/(layout|web)`},

	{`cmd/internal/option`, `graph/words`},
	{`cmd/internal/message`, `build|build/custom|cmd/internal/option`},
	{`cmd/internal/class`, library + `|cmd/internal/message|golang.org/x/text/.*`},
	{`cmd/internal/judge`, library},
	{`cmd/internal/kind`, library + `|cmd/internal/(class|judge|message|option)`},
	{`cmd/internal/verb`, library + `|export/shade|cmd/internal/(class|judge|kind|message|option)`},
	{`cmd/internal/answer`, `graph.*|build|export|cmd/internal/(kind|message|option|verb)|golang.org/x/sync/errgroup`},
	{`cmd/internal/stream`, `graph/words|cmd/internal/(answer|kind|message|option|verb)|golang.org/x/text/.*`},
	{`cmd/internal/editor`, `build/custom|export/stage`},
	{`cmd/internal/editor/api`, library + `|export/(stage|style)|cmd/internal/(answer|kind|message|option|stream|verb)`},
	{`cmd/internal/editor/server`, `cmd/internal/(editor|editor/api|verb)|golang.org/x/text/.*`},
	{`cmd/internal/chart`, `graph/words|analyze|analyze/(census|largest|study|survey)|export.*|gonum.org/.*`},
	{`cmd/internal/child`, `cmd/internal/message|golang.org/x/sys/windows`},
	{`cmd/internal/program`, `cmd/internal/(class|judge)|golang.org/x/(sync/errgroup|sys/.*|text/.*)`},
	{`cmd/internal/console`, `cmd/internal/message|github.com/schollz/progressbar/v3|golang.org/x/(term|text/.*|sys/windows)`},
	{`cmd/internal/batch`, `graph/words|cmd/internal/(answer|console|kind|message|verb)|github.com/schollz/progressbar/v3`},
	{`cmd/internal/cli`, `graph.*|build|analyze/.*|export|export/picture|cmd/internal/.*|github.com/pkg/browser|github.com/spf13/(cobra|pflag)|github.com/schollz/progressbar/v3`},
	{`cmd/jumpgraph`, `cmd/internal/(cli|program)`},
	{`cmd/site`, `cmd/internal/(editor|licenses)`},
}

func matches(pattern, text string) bool {
	return regexp.MustCompile("^(" + pattern + ")$").MatchString(text)
}

// goList returns the words of each line that "go list" prints, with our paths made short.
func goList(t *testing.T, args ...string) (lines [][]string) {
	listing, err := exec.Command("go", slices.Concat([]string{"list"}, args)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(strings.ReplaceAll(string(listing), module, "")) {
		lines = append(lines, strings.Fields(line))
	}
	return lines
}

func TestImportsFollowTheLayers(t *testing.T) {
	isStandard := map[string]bool{}
	for _, line := range goList(t, "std") {
		isStandard[line[0]] = true
	}
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...") {
		from := line[0]
		i := slices.IndexFunc(layers, func(l layer) bool { return matches(l.packages, from) })
		for _, path := range line[1:] {
			touchesTheSystem := matches(`os|os/.*|path/filepath|net.*|log`, path)
			isServing := from == "cmd/internal/editor/server" && matches(`net.*`, path)
			isSilencing := from == "build/internal/quiet" && path == "log"
			if touchesTheSystem && !isServing && !isSilencing && !matches(`cmd/jumpgraph|cmd/site|cmd/internal/(batch|child|cli|console|program)`, from) {
				t.Errorf("%s imports %s, but only the command line may use files and the console", from, path)
			}
			if !isStandard[path] && (i < 0 || !matches(layers[i].mayImport, path)) {
				t.Errorf("%s imports %s", from, path)
			}
		}
	}
}

func TestTheStreamAndTheEditorCannotStartAProgram(t *testing.T) {
	for _, line := range goList(t, "-deps", module+"cmd/internal/stream", module+"cmd/internal/editor/...") {
		if matches(`os/exec|cmd/internal/program`, line[0]) {
			t.Errorf("they link %s", line[0])
		}
	}
}

func TestAnsweringLinksNoFontsAndNoCobra(t *testing.T) {
	for _, line := range goList(t, "-deps", module+"cmd/internal/editor/api") {
		if matches(`.*(font|cobra|pflag|plot|pdf|term).*`, line[0]) {
			t.Errorf("the verbs, the stream or the editor link %s", line[0])
		}
	}
}

// inspectSource calls check on each node of each Go file of the project.
func inspectSource(t *testing.T, check func(file string, node ast.Node) (problem string)) {
	root, positions := testkit.Path(), token.NewFileSet()
	err := fs.WalkDir(os.DirFS(root), ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") {
			return err
		}
		tree, err := parser.ParseFile(positions, filepath.Join(root, file), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(tree) {
			if problem := check(file, node); problem != "" {
				t.Errorf("%s:%d: %s", file, positions.Position(node.Pos()).Line, problem)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoVerbAsksWhichKindOfPuzzleItHas(t *testing.T) {
	sharedCode := regexp.MustCompile(`^cmd/internal/(answer|batch|cli|stream|verb)/`)
	kindName := regexp.MustCompile(`^kind\.(River|Slide|Mario|DOT|Edges|GraphML|Custom)$|^"(river|slide|mario|custom)"$`)
	inspectSource(t, func(file string, node ast.Node) string {
		expression, isExpression := node.(ast.Expr)
		if !isExpression || !sharedCode.MatchString(file) || strings.HasSuffix(file, "_test.go") {
			return ""
		}
		if text := types.ExprString(expression); kindName.MatchString(text) {
			return text + " belongs in package kind; ask for an interface instead"
		}
		return ""
	})
}

func TestHeadersOnlyDeclareAndAppendsStandAlone(t *testing.T) {
	acts := func(header ast.Stmt) bool {
		assignment, isAssignment := header.(*ast.AssignStmt)
		return header != nil && (!isAssignment || assignment.Tok != token.DEFINE)
	}
	isAppend := func(value ast.Expr) bool {
		call, isCall := value.(*ast.CallExpr)
		return isCall && types.ExprString(call.Fun) == "append"
	}
	inspectSource(t, func(_ string, node ast.Node) string {
		switch node := node.(type) {
		case *ast.IfStmt:
			if acts(node.Init) {
				return "the header of an if may only declare"
			}
		case *ast.SwitchStmt:
			if acts(node.Init) {
				return "the header of a switch may only declare"
			}
		case *ast.AssignStmt:
			if len(node.Rhs) > 1 && slices.ContainsFunc(node.Rhs, isAppend) {
				return "an append needs a line of its own"
			}
		}
		return ""
	})
}
