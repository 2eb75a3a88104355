// Package message keeps an error or a note as data until a front end prints it.
//
// The command line and the stream print a [Message] as a compiler would. The editor sends
// its parts to the page, which marks the line and words the rest in its own way.
package message

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// A Message is an error or a note. Only Text is required.
type Message struct {
	// Input names the puzzle that it is about, as in "levels.json:1#3".
	Input string `json:"-"`
	// Option is the key of the option whose value is wrong.
	Option string `json:"option,omitzero"`
	// File has the mistake. It is the input's own file, or one that an option names.
	File string `json:"file,omitzero"`
	// Line counts from 1.
	Line int `json:"line,omitzero"`
	// Column counts from 1.
	Column int `json:"column,omitzero"`
	// Text says what is wrong, or what was assumed.
	Text string `json:"text"`
	// Advice says which flag helps.
	Advice string `json:"advice,omitzero"`
	// Excerpt is the line of the file, and a second line with a caret under the column.
	Excerpt string `json:"-"`

	// cause is the error that the message was made from, if any.
	cause error
}

// New returns a message that has only a text.
func New(format string, args ...any) Message { return Message{Text: fmt.Sprintf(format, args...)} }

// Advise returns the message with advice.
func (m Message) Advise(advice string) Message {
	m.Advice = advice
	return m
}

// From returns the parts of any error.
func From(err error) Message {
	m := Message{Text: err.Error(), cause: err}
	switch err := err.(type) {
	case Message:
		return err
	case *custom.RuleError:
		m.File, m.Line, m.Text = err.File, err.Line, err.Err.Error()
		if err.State != "" {
			m.Text = "at the state " + err.State + ": " + m.Text
		}
	}
	if syntax, ok := errors.AsType[*build.SyntaxError](err); ok {
		m.Line, m.Column, m.Text, m.Excerpt = syntax.Line, syntax.Column, syntax.Cause, syntax.Excerpt()
	}
	return m
}

// Unwrap returns the error that the message was made from, or nil.
func (m Message) Unwrap() error { return m.cause }

// InFile returns an error from reading a file, with the file's name.
func InFile(name string, err error) Message {
	m := From(err)
	m.File = name
	return m
}

// InOption returns an error in the value of an option, with the option's key.
func InOption(key string, err error) Message {
	m := From(err)
	m.Option = key
	return m
}

// Body returns the text and the advice.
func (m Message) Body() string {
	if m.Advice == "" {
		return m.Text
	}
	return m.Text + "; " + m.Advice
}

// InOneLine returns the message without its excerpt, and with only the first line of its text.
func (m Message) InOneLine() Message {
	m.Text, _, _ = strings.Cut(m.Text, "\n")
	m.Excerpt = ""
	return m
}

// Error returns the whole message, as in "world.txt:3:7: text; advice", with the excerpt below it.
func (m Message) Error() string {
	place := m.File
	for _, number := range []int{m.Line, m.Column} {
		if number > 0 {
			place += fmt.Sprint(":", number)
		}
	}
	parts := []string{m.Input, option.Flag(m.Option), place, m.Body()}
	text := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
	for line := range strings.Lines(m.Excerpt) {
		text += "\n    " + strings.TrimSuffix(line, "\n")
	}
	return text
}

// A List collects notes, and keeps each only once.
type List []Message

// Add adds a note.
func (l *List) Add(note Message) {
	if !slices.Contains(*l, note) {
		*l = append(*l, note)
	}
}

// Addf adds a note that has only a text.
func (l *List) Addf(format string, args ...any) { l.Add(New(format, args...)) }

// AddFrom adds a reader's notes. file is "" for those on the input itself.
func (l *List) AddFrom(file string, notes []build.Note) {
	for _, note := range notes {
		l.Add(Message{File: file, Text: note.Text})
	}
}
