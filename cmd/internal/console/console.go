// Package console wraps the command's three streams, and knows what a terminal needs: colours,
// progress bars, and text without control codes.
package console

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
)

// A Console is the command's streams. Its zero fields describe streams that are not terminals.
type Console struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	// Columns is the width of Stdout if that is a terminal, and otherwise 0.
	Columns          int
	HasColor         bool
	StdinIsTerminal  bool
	StderrIsTerminal bool
}

// System returns the streams of this process. stderr is the user's standard error.
func System(stderr *os.File) Console {
	isTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	c := Console{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: stderr, StdinIsTerminal: isTerminal(os.Stdin), StderrIsTerminal: isTerminal(stderr)}
	if isTerminal(os.Stdout) {
		width, _, _ := term.GetSize(int(os.Stdout.Fd()))
		c.Columns = cmp.Or(width, 80)
		c.HasColor = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColor(os.Stdout)
	}
	return c
}

// StdoutIsTerminal reports whether people will read the output directly.
func (c *Console) StdoutIsTerminal() bool { return c.Columns > 0 }

// NoteTyping tells someone who forgot the input why nothing happens.
func (c *Console) NoteTyping() {
	if c.StdinIsTerminal {
		c.Notef("", "reading the puzzle from the keyboard; press %s when you are done, or see --help", endOfInputKeys)
	}
}

// LinePrinter returns a function that writes a line to standard error, from any goroutine.
func (c *Console) LinePrinter() func(line string) {
	var lock sync.Mutex
	return func(line string) {
		lock.Lock()
		defer lock.Unlock()
		fmt.Fprintln(c.Stderr, Printable(line))
	}
}

// Notef writes a note about a file, or about the whole command if that is "".
func (c *Console) Notef(about, format string, args ...any) {
	fmt.Fprintln(c.Stderr, Printable(NoteOn(about, message.New(format, args...))))
}

// NoteOn returns the line for a note. about is used unless the note names a file itself.
func NoteOn(about string, note message.Message) string {
	return cmp.Or(note.File, about, "jumpgraph") + ": note: " + note.Body()
}

// Colours of a terminal, as SGR codes.
const (
	Bold   = "1"
	Dim    = "2"
	Red    = "1;31"
	Green  = "1;32"
	Yellow = "1;33"
	Brown  = "38;5;137"
	Blue   = "1;36"
)

// Paint gives a text a colour, if the console has any.
func (c *Console) Paint(color, text string) string {
	if !c.HasColor || color == "" {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[0m"
}

// Printable keeps the control codes in a name or a file from reaching the terminal.
func Printable(text string) string { return strings.Map(printableRune, text) }

// printableRune also replaces the marks that turn the direction of text, with which one name can pass for another.
func printableRune(r rune) rune {
	if ' ' <= r && r <= '~' { // This spares nearly all text the tables.
		return r
	}
	if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
		return utf8.RuneError
	}
	return r
}

// WriteData writes what is meant for programs, as it is. Only a terminal gets it [Printable].
func (c *Console) WriteData(out io.Writer, write func(io.Writer) error) error {
	if !c.StdoutIsTerminal() {
		return write(out)
	}
	filter := transform.NewWriter(out, runes.Map(printableRune))
	err := write(filter)
	return cmp.Or(err, filter.Close())
}

// NewProgress returns a bar that shows only on a terminal.
func (c *Console) NewProgress(steps int) *progressbar.ProgressBar {
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(c.Stderr),
		progressbar.OptionSetVisibility(c.StderrIsTerminal),
		progressbar.OptionThrottle(80*time.Millisecond),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish())
}
