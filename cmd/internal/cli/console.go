package cli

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

	"github.com/jumpgraph/jumpgraph/cmd/internal/child"
)

// A Console is the command's streams. Unless it is the [SystemConsole], none of them is a terminal,
// and rule files run in this process.
type Console struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	// columns is the width of Stdout if that is a terminal, and otherwise 0.
	columns          int
	color            bool
	stdinIsTerminal  bool
	stderrIsTerminal bool

	// A child process has a guard. Any other with the system's console starts children for rule files.
	guard          *child.Guard
	startsChildren bool
}

// SystemConsole returns the streams of this process.
func SystemConsole() Console {
	isTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	stderr := os.Stderr
	guard := child.StartGuard()
	if guard != nil {
		stderr = guard.Stderr
	}
	c := Console{
		guard:            guard,
		startsChildren:   guard == nil,
		Stdin:            os.Stdin,
		Stdout:           os.Stdout,
		Stderr:           stderr,
		stdinIsTerminal:  isTerminal(os.Stdin),
		stderrIsTerminal: isTerminal(stderr),
	}
	if isTerminal(os.Stdout) {
		width, _, _ := term.GetSize(int(os.Stdout.Fd()))
		c.columns = cmp.Or(width, 80)
		c.color = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColor(os.Stdout)
	}
	return c
}

func (c *Console) stdoutIsTerminal() bool { return c.columns > 0 }

// noteTyping tells someone who forgot the input why nothing happens.
func (c *Console) noteTyping() {
	if c.stdinIsTerminal {
		writeNote(c.Stderr, "jumpgraph", "reading what you type; end it with "+endOfInputKeys+", or see --help")
	}
}

// linePrinter returns a function that writes a line to standard error, from any goroutine.
func (c *Console) linePrinter() func(line string) {
	var lock sync.Mutex
	return func(line string) {
		lock.Lock()
		defer lock.Unlock()
		fmt.Fprintln(c.Stderr, printable(line))
	}
}

// writeNote writes a note about a file, or about the whole command.
func writeNote(w io.Writer, about, text string) {
	fmt.Fprintln(w, printable(noteOn(about, text).text))
}

func noteOn(about, text string) message { return message{text: about + ": note: " + text} }

// Colours of a terminal, as SGR codes.
const (
	bold   = "1"
	dim    = "2"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
	brown  = "38;5;137"
	blue   = "1;36"
)

func (c *Console) paint(color, text string) string {
	if !c.color || color == "" {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[0m"
}

// printable keeps the control codes in a name or a file from reaching the terminal.
func printable(text string) string { return strings.Map(printableRune, text) }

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

// writeData writes what is meant for programs, as it is. Only a terminal gets it [printable].
func (c *Console) writeData(out io.Writer, write func(io.Writer) error) error {
	if !c.stdoutIsTerminal() {
		return write(out)
	}
	filter := transform.NewWriter(out, runes.Map(printableRune))
	err := write(filter)
	return cmp.Or(err, filter.Close())
}

// newProgress returns a bar that shows only on a terminal.
func (c *Console) newProgress(steps int) *progressbar.ProgressBar {
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(c.Stderr),
		progressbar.OptionSetVisibility(c.stderrIsTerminal),
		progressbar.OptionThrottle(80*time.Millisecond),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish())
}
