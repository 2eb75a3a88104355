package draft

import (
	"strconv"

	"github.com/jumpgraph/jumpgraph/build/internal/chunked"
	"github.com/jumpgraph/jumpgraph/build/internal/intern"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Names holds the names of the nodes in file order, and finds their numbers. The zero value is ready to use.
// A name that is a small whole number needs neither a text nor a hash.
type Names struct {
	// list has for each node its name if that is a small number, and otherwise ^i for text i.
	list   chunked.List[int32]
	texts  intern.Table
	byText chunked.List[graph.Vertex]

	smallBelow int32
	byNumber   []int32 // 1 + the node that has this number as its name, or 0
}

// Len returns the number of nodes.
func (n *Names) Len() int { return int(n.list.Len()) }

// Of returns the name of a node.
func (n *Names) Of(v graph.Vertex) string {
	entry := *n.list.At(int32(v))
	if entry >= 0 {
		return strconv.Itoa(int(entry))
	}
	return n.texts.Text(^entry)
}

func (n *Names) smallNumber(name string) (number int32, ok bool) {
	number, end := NumberAt(name, 0)
	return number, end == len(name) && 0 <= number && number < n.smallBelow
}

// Find returns the node that has a name.
func (n *Names) Find(name string) (v graph.Vertex, found bool) {
	if number, isSmall := n.smallNumber(name); isSmall {
		return n.findSmall(number)
	}
	if i, found := n.texts.Find(name); found {
		return *n.byText.At(i), true
	}
	return 0, false
}

// Add appends a node whose name is new.
func (n *Names) Add(name string) graph.Vertex {
	if number, isSmall := n.smallNumber(name); isSmall {
		return n.addSmall(number)
	}
	v := graph.Vertex(n.Len())
	i := n.texts.Number(name)
	n.list.Append(^i)
	if i == n.byText.Len() { // Replace may make two names equal. The first is then found.
		n.byText.Append(v)
	}
	return v
}

// Replace changes every name.
func (n *Names) Replace(change func(string) string) {
	old := *n
	*n = Names{smallBelow: old.smallBelow}
	for v := range graph.Vertex(old.Len()) {
		n.Add(change(old.Of(v)))
	}
}
