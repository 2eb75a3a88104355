package draft

import (
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Most large files have whole numbers as names, and often as costs. This file has the short cuts for those.

// NumberAt reads the digits that begin at an offset, and returns where they end. The number is -1 if
// there are none or too many, and also for 07, because that is another name than 7.
func NumberAt(text string, start int) (number int32, end int) {
	const mostDigits = 9 // These fit, and no file can have that many nodes or edges.
	for end = start; end < len(text) && text[end]-'0' <= 9; end++ {
		number = 10*number + int32(text[end]-'0')
	}
	if digits := end - start; digits == 0 || digits > mostDigits || digits > 1 && text[start] == '0' {
		return -1, end
	}
	return number, end
}

// WholeNumber is like [NumberAt], for a text that has nothing else.
func WholeNumber(text string) (number int, ok bool) {
	digits, end := NumberAt(text, 0)
	return int(digits), digits >= 0 && end == len(text)
}

// IndexNumbers makes the names that are small numbers faster to find. Call it before any node is added.
func (d *Draft) IndexNumbers() {
	d.Names.smallBelow = int32(len(d.file.Text) / 4) // So the index takes no more memory than the text.
}

// A PlainEdge has nothing but numbers as the names of its ends, and a whole cost or [NoCost].
type PlainEdge struct{ From, To, Cost int32 }

// NoCost is for an edge to which the file gives none.
const NoCost int32 = -1

// HasRoomFor reports whether [Draft.AddPlainEdges] can take this many. It cannot near the limits, or before an edge of the [PlainKind].
func (d *Draft) HasRoomFor(edges int) bool {
	return len(d.Kinds) > 0 && d.Kinds[0] == PlainKind &&
		d.file.edges+d.edgeCount()+edges <= MaxEdges && d.file.nodes+d.Names.Len()+2*edges <= MaxNodes
}

// AddPlainEdges is a faster [Draft.Node] and [Draft.AddEdgeOfKind].
func (d *Draft) AddPlainEdges(edges []PlainEdge) {
	for _, e := range edges {
		if e.Cost == NoCost {
			d.withoutCost++
		} else {
			d.withCost++
		}
		if e.Cost == NoCost || d.file.Options.IgnoreCosts {
			e.Cost = 1
		}
		from, isKnown := d.Names.findSmall(e.From)
		if !isKnown {
			from = d.Names.numbered(e.From)
		}
		to, isKnown := d.Names.findSmall(e.To)
		if !isKnown {
			to = d.Names.numbered(e.To)
		}
		d.edges.Append(packedEdge{from, to, code(e.Cost)})
	}
}

// numbered returns the node whose name is a number, which it adds if it is new.
func (n *Names) numbered(number int32) graph.Vertex {
	if number < n.smallBelow {
		return n.addSmall(number)
	}
	name := strconv.Itoa(int(number))
	if v, isKnown := n.Find(name); isKnown {
		return v
	}
	return n.Add(name)
}

func (n *Names) findSmall(number int32) (v graph.Vertex, found bool) {
	if int(number) >= len(n.byNumber) || n.byNumber[number] == 0 {
		return 0, false
	}
	return graph.Vertex(n.byNumber[number] - 1), true
}

func (n *Names) addSmall(number int32) graph.Vertex {
	if n.byNumber == nil {
		n.byNumber = make([]int32, n.smallBelow) // The system provides only the memory that is written to.
	}
	n.list.Append(number)
	n.byNumber[number] = n.list.Len()
	return graph.Vertex(n.list.Len() - 1)
}
