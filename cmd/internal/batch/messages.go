package batch

import (
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A line is a note or an error for standard error.
type line struct {
	text string
	// cause is set for an error that failed a whole file. It is the text without the file's name.
	cause string
}

// A messenger prints the messages of a batch in order.
//
// A bad flag fails every file in the same way. So as long as that is all that has happened, it
// holds back the errors after the first. It prints them if they turn out to say more than their number.
type messenger struct {
	out      io.Writer
	cause    string
	held     []line
	released bool
}

func (m *messenger) tell(next line) {
	if next.cause != "" && !m.released {
		if next.cause == m.cause {
			m.held = append(m.held, next)
			return
		}
		if m.cause != "" {
			m.release()
		}
		m.cause = next.cause
	}
	m.print(next)
}

func (m *messenger) print(next line) { fmt.Fprintln(m.out, console.Printable(next.text)) }

// release prints what is held, and holds no more. It is for when the errors turn out to be about their files.
func (m *messenger) release() {
	for _, held := range m.held {
		m.print(held)
	}
	m.held, m.released = nil, true
}

func (m *messenger) finish() {
	if len(m.held) > 1 {
		fmt.Fprintf(m.out, "jumpgraph: the other %s fail in the same way\n", words.Count(len(m.held), "file"))
		m.held = nil
	}
	m.release()
}
