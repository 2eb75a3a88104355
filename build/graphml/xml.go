package graphml

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// A walker goes through the elements of an XML file, and knows where each is.
type walker struct {
	file    *draft.File
	decoder *xml.Decoder
	depth   int
}

// An element is an opening tag.
type element struct {
	name       string
	attributes []xml.Attr
	offset     int
}

func newWalker(file *draft.File) walker {
	decoder := xml.NewDecoder(strings.NewReader(file.Text))
	// The text is UTF-8 by now, whatever its first line says.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	return walker{file: file, decoder: decoder}
}

// get returns an attribute of the tag.
func (e element) get(name string) (value string, found bool) {
	for _, a := range e.attributes {
		if a.Name.Local == name {
			return a.Value, true
		}
	}
	return "", false
}

// value is like get, and returns "" for an attribute that is missing.
func (e element) value(name string) string {
	value, _ := e.get(name)
	return value
}

func (w *walker) offset() int { return int(w.decoder.InputOffset()) }

// content reads to the end of the current element, or of the file, and returns the text that is directly
// in it. It calls visit for each child, and visit must read that child to its end.
func (w *walker) content(visit func(element) error) (string, error) {
	var text []byte
	for {
		offset := w.offset()
		token, err := w.decoder.Token()
		if err == io.EOF {
			return string(text), nil
		}
		if err != nil {
			return "", w.explain(err)
		}
		switch token := token.(type) {
		case xml.EndElement:
			return string(text), nil
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			if err := w.enter(element{token.Name.Local, token.Attr, offset}, visit); err != nil {
				return "", err
			}
		}
	}
}

func (w *walker) enter(e element, visit func(element) error) error {
	if w.depth == scan.MaxNesting {
		return w.file.ErrorAt(e.offset, "the elements are nested deeper than the limit of %d levels", scan.MaxNesting)
	}
	w.depth++
	err := visit(e)
	w.depth--
	return err
}

// children is content for an element whose text does not matter.
func (w *walker) children(visit func(element) error) error {
	_, err := w.content(visit)
	return err
}

// skip reads an element that has no meaning here.
func (w *walker) skip(element) error { return w.children(w.skip) }

func (w *walker) explain(err error) error {
	cause := strings.TrimPrefix(err.Error(), "xml: ")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
	}
	if strings.HasPrefix(cause, "unexpected EOF") {
		return w.file.ErrorAt(len(strings.TrimRight(w.file.Text, " \t\n")), "the file ends too soon; is a closing tag such as </graphml> missing?")
	}
	return w.file.ErrorAt(max(w.offset()-1, 0), "this is not valid XML: %.200s", cause)
}
