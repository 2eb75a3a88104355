package custom

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// A rule file may list the cells that it knows, as in cells = "#.SG".

// declaredCells finds that list in the file's text, since the grid must be read before the file can run.
// It returns nil if there is none, or if the file computes it.
func declaredCells(file *syntax.File) []string {
	constants := map[string][]string{}
	for _, statement := range file.Stmts {
		assignment, isAssignment := statement.(*syntax.AssignStmt)
		if !isAssignment {
			continue
		}
		value := assignment.RHS
		if assignment.Op != syntax.EQ {
			value = &syntax.BinaryExpr{X: assignment.LHS, Op: syntax.PLUS, Y: value}
		}
		if name, isName := assignment.LHS.(*syntax.Ident); isName {
			constants[name.Name] = cellsIn(value, constants)
		}
	}
	return constants["cells"]
}

// cellsIn evaluates a string, a list of strings, a name for one of those, or a sum of them. It returns nil for anything else.
func cellsIn(expression syntax.Expr, constants map[string][]string) (cells []string) {
	switch e := expression.(type) {
	case *syntax.Ident:
		return constants[e.Name]
	case *syntax.ParenExpr:
		return cellsIn(e.X, constants)
	case *syntax.BinaryExpr:
		if left, right := cellsIn(e.X, constants), cellsIn(e.Y, constants); e.Op == syntax.PLUS && left != nil && right != nil {
			return distinct(slices.Concat(left, right))
		}
	case *syntax.TupleExpr:
		return stringsIn(e.List)
	case *syntax.ListExpr:
		return stringsIn(e.List)
	}
	text, _ := stringOf(expression)
	return distinct(strings.Split(text, ""))
}

func stringsIn(items []syntax.Expr) (texts []string) {
	for _, item := range items {
		text, isString := stringOf(item)
		if !isString {
			return nil
		}
		texts = append(texts, text)
	}
	return texts
}

// distinct keeps the first of equal cells. It returns nil if there are none.
func distinct(cells []string) (kept []string) {
	seen := map[string]bool{}
	for _, cell := range cells {
		if !seen[cell] {
			seen[cell] = true
			kept = append(kept, cell)
		}
	}
	return kept
}

// readCells takes what the file has computed: a string, or a list of single characters or of the cells in its text.
// Any other value of that name is the file's own variable.
func (p *Puzzle) readCells(globals starlark.StringDict) {
	switch value := globals["cells"].(type) {
	case starlark.String:
		p.cells = distinct(strings.Split(string(value), ""))
	case starlark.Indexable:
		var cells []string
		for i := range value.Len() {
			cell, isString := starlark.AsString(value.Index(i))
			if !isString || p.rules.outline.cells == nil && utf8.RuneCountInString(cell) != 1 {
				return
			}
			cells = append(cells, cell)
		}
		p.cells = distinct(cells)
	}
}

// checkCells returns an error at the first cell that the file does not know.
func (p *Puzzle) checkCells(file *scan.Grid) error {
	known := p.cells
	if known == nil {
		known = p.rules.outline.cells
	}
	if known == nil {
		return nil
	}
	stray := file.Stray(known)
	if stray == nil {
		return nil
	}
	if p.lacksGoal { // The stray character may have been meant as one.
		stray.Cause += "; also, there is no goal in this grid"
	}
	return stray
}
