package build

// A Note tells what a reader skipped or assumed, or what may not mean what its author thought.
type Note struct {
	// Topic is what the note is about.
	Topic Topic
	// Text is the whole message. It names the line itself, where that helps.
	Text string
	// Line is the line that the note is about, from 1. It is 0 if there is no such line.
	Line int
}

// String returns the note's text.
func (n Note) String() string { return n.Text }

// A Topic is what a note is about, so that a program can pick the notes that matter to it.
type Topic uint8

const (
	// Other is any topic not named here. Later releases may name more.
	Other Topic = iota
	// SplitName is for a word that looks like one name, but that DOT reads as two things.
	SplitName
	// NumericLabels is for edges in DOT that have no cost, but a label that looks like one.
	// The option CostAttribute can make the label the cost.
	NumericLabels
	// Layout is for a DOT attribute that is often there only to shape a drawing: weight
	// or dir. Only the first graph of a file that needs the note has it.
	Layout
	// Invisible is for edges in DOT that have style=invis and are left out. The option KeepInvisible keeps them.
	Invisible
	// UnusedNumbers is for edges that have no cost, but a number under another name, such as length.
	// The option CostAttribute can make that the cost.
	UnusedNumbers
)
