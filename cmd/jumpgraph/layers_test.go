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

// Data flows one way: text → build → graph → analyze → export. The first layer that fits a package holds.
var layers = []layer{
	{`graph`, `gonum.org/v1/gonum/.*`},
	{`build/custom`, `graph|build|build/internal/.*|go.starlark.net/.*`},
	{`build/mario/physics`, `graph|build|build/mario|build/internal/.*`},
	{`build.*`, `graph|build|build/internal/.*|golang.org/x/text/.*`},
	{`analyze`, `graph|gonum.org/v1/gonum/.*`},
	{`analyze/play`, `graph|analyze|build|build/mario.*`},
	{`export/picture`, `graph|export.*|gonum.org/v1/plot.*|codeberg.org/go-pdf/fpdf|golang.org/x/image/font`},
	{`export/stage`, `graph|export|export/internal/.*`},
	{`export.*`, `graph|export/internal/.*|github.com/awalterschulze/gographviz/ast`},
	{`cmd/jumpgraph`, `cmd/internal/cli`},
	{`cmd/site`, `cmd/internal/editor`},
	{`cmd/internal/editor`, `build/custom|export/stage`},
	{`cmd/internal/editor/server`, `cmd/internal/(answer|editor|stream)|golang.org/x/text/.*`},
	{`cmd/internal/cli`, `graph|build|export.*|cmd/internal/.*|github.com/pkg/browser|github.com/spf13/(cobra|pflag)|github.com/schollz/progressbar/v3|golang.org/x/(term|text/.*|sys/windows)`},
	{`cmd/internal/child`, `golang.org/x/sys/windows`},
	{`cmd/internal/stream`, `cmd/internal/answer|golang.org/x/text/.*`},
	{`cmd/internal/answer`, `graph|analyze.*|build.*|export|export/stage|cmd/internal/(class|explain|parallel|repair|study|survey|textbook|verify|words)`},
	{`cmd/internal/class`, `graph|analyze|build.*|golang.org/x/text/.*`},
	{`cmd/internal/survey`, `graph|analyze|build.*|gonum.org/v1/gonum/stat`},
	{`cmd/internal/chart`, `export/picture|cmd/internal/(study|survey)|gonum.org/.*`},
	{`cmd/internal/study`, `graph|analyze|build.*|export|cmd/internal/(parallel|textbook|words)|gonum.org/v1/gonum/stat`},
	{`cmd/internal/.*`, `graph|analyze|build.*|cmd/internal/words`},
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

func TestImportsKeepToTheLayers(t *testing.T) {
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
			if touchesTheSystem && !isServing && !isSilencing && !matches(`cmd/jumpgraph|cmd/site|cmd/internal/(cli|child)`, from) {
				t.Errorf("%s imports %s, but only the command line may use files and the console", from, path)
			}
			if !isStandard[path] && (i < 0 || !matches(layers[i].mayImport, path)) {
				t.Errorf("%s imports %s", from, path)
			}
		}
	}
}

func TestAnsweringLinksNoFontsAndNoCobra(t *testing.T) {
	for _, line := range goList(t, "-deps", module+"cmd/internal/stream") {
		if matches(`.*(font|cobra|pflag|plot|pdf|term).*`, line[0]) {
			t.Errorf("the stream and package answer link %s", line[0])
		}
	}
}

// inspectSource calls check on each node of each Go file of the project.
func inspectSource(t *testing.T, check func(file string, node ast.Node) (fault string)) {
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
			if fault := check(file, node); fault != "" {
				t.Errorf("%s:%d: %s", file, positions.Position(node.Pos()).Line, fault)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoVerbAsksWhichKindOfPuzzleItHas(t *testing.T) {
	verbFile := regexp.MustCompile(`^cmd/internal/(answer|cli|stream)/`)
	exempt := regexp.MustCompile(`/kind[s_][^/]*$|_test\.go$`)
	kindName := regexp.MustCompile(`^(river|slide|mario|dot|custom)Kind$|^"(.*/)?(river|slide|mario|dot|custom)"$`)
	inspectSource(t, func(file string, node ast.Node) string {
		text := ""
		switch node := node.(type) {
		case *ast.Ident:
			text = node.Name
		case *ast.BasicLit:
			text = node.Value
		}
		if kindName.MatchString(text) && verbFile.MatchString(file) && !exempt.MatchString(file) {
			return text + " belongs in the kind's entry"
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
