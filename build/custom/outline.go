package custom

import (
	"slices"

	"go.starlark.net/syntax"
)

// An outline is what the text of a rule file shows before it is run.
type outline struct {
	// kinds are those that calls of move name outright. strings are all in the file, and so hold most others.
	kinds, strings                       []string
	options                              []string
	hasComputedKinds, hasComputedOptions bool
	// cells are those that the file says a grid may have, or nil.
	cells []string
	// withoutReturn are the functions that have no such statement.
	withoutReturn []string
	// definitions has the place at which each global name is last given a value.
	definitions map[string]syntax.Position
}

func outlineOf(file *syntax.File) outline {
	o := outline{cells: declaredCells(file), definitions: map[string]syntax.Position{}}
	for _, statement := range file.Stmts {
		syntax.Walk(statement, func(node syntax.Node) bool {
			switch node := node.(type) {
			case *syntax.DefStmt:
				o.definitions[node.Name.Name] = node.Def
				if !hasReturn(node) {
					o.withoutReturn = append(o.withoutReturn, node.Name.Name)
				}
				return false
			case *syntax.AssignStmt:
				if name, isName := node.LHS.(*syntax.Ident); isName {
					o.definitions[name.Name] = name.NamePos
				}
			}
			return true
		})
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		if text, isString := stringOf(node); isString {
			o.strings = append(o.strings, text)
		}
		if call, isCall := node.(*syntax.CallExpr); isCall && len(call.Args) > 0 {
			o.addCall(call)
		}
		return true
	})
	return o
}

func (o *outline) addCall(call *syntax.CallExpr) {
	function, isName := call.Fn.(*syntax.Ident)
	first, isString := stringOf(call.Args[0])
	if named, isNamed := call.Args[0].(*syntax.BinaryExpr); isNamed && named.Op == syntax.EQ && named.X.(*syntax.Ident).Name == "name" {
		first, isString = stringOf(named.Y)
	}
	switch {
	case !isName:
	case function.Name == "move" && !isString:
		o.hasComputedKinds = true
	case function.Name == "move" && first != "" && !slices.Contains(o.kinds, first) && len(o.kinds) < mostKinds:
		o.kinds = append(o.kinds, first)
	case function.Name == "option" && !isString:
		o.hasComputedOptions = true
	case function.Name == "option" && !slices.Contains(o.options, first):
		o.options = append(o.options, first)
	}
}

func hasReturn(function *syntax.DefStmt) (found bool) {
	syntax.Walk(function, func(node syntax.Node) bool {
		_, isReturn := node.(*syntax.ReturnStmt)
		found = found || isReturn
		return !found
	})
	return found
}

func stringOf(node syntax.Node) (text string, isString bool) {
	if literal, isLiteral := node.(*syntax.Literal); isLiteral {
		text, isString = literal.Value.(string)
	}
	return text, isString
}
