package scan

import (
	"regexp"
	"strings"
	"unicode"
)

const (
	openers = "[{("
	closers = "]})"
)

// A bracketed is a list that holds no other list. It has a part for each of its lines.
type bracketed struct {
	opener span
	parts  []span
	nested bool
	parent int // the offset of the bracket around it
}

// cells returns the items of the list, without their quotes.
func (list bracketed) cells() (cells []span) {
	for _, part := range list.parts {
		part.text = strings.TrimSuffix(part.text, ",")
		cells = append(cells, part.bareCells(separatorOf(part.text))...)
	}
	return cells
}

var listOfSeveral = regexp.MustCompile(`[\[{(]\s*\d+\.?\s*,`)

// lists reads the remaining lines as source code or JSON, and calls use on each
// innermost list. Declarations and other words around the lists are skipped,
// but a number there is an error, since it may be data.
func (s *scanner) lists(use func(bracketed) error) error {
	p := listParser{scanner: s, use: use}
	for line := range s.lines() {
		// Skip a declaration such as "int board[6] =", whose brackets hold no data.
		if name, _, found := strings.Cut(line.text, "="); found && len(p.open) == 0 && !listOfSeveral.MatchString(name) {
			line = line.from(len(name) + 1)
		}
		if err := p.parseLine(line); err != nil {
			return err
		}
	}
	if len(p.open) > 0 {
		unclosed := p.open[len(p.open)-1]
		return s.errorAt(unclosed.offset, "this %s is never closed", unclosed.text)
	}
	return p.skipPending()
}

// A listParser matches brackets with a stack.
type listParser struct {
	*scanner
	use       func(bracketed) error
	open      []span // the brackets that are not yet closed
	pending   []span // the text since the last bracket
	innermost bool   // the last bracket opened a list
	noted     bool   // words outside the lists have had their note
}

// parseLine opens or closes a list at each bracket, and keeps the text between them.
func (p *listParser) parseLine(line span) error {
	start, quoted := 0, false
	for i, c := range []byte(line.text) {
		if c == '"' && len(p.open) > 0 {
			quoted = !quoted // The rows of a tile map have brackets in them.
		}
		if quoted || !isBracket[c] {
			continue
		}
		p.keep(line.slice(start, i))
		start = i + 1
		handle := p.closeList
		if strings.IndexByte(openers, c) >= 0 {
			handle = p.openList
		}
		if err := handle(line.slice(i, i+1)); err != nil {
			return err
		}
	}
	p.keep(line.from(start))
	return nil
}

var isBracket = [256]bool{'[': true, ']': true, '{': true, '}': true, '(': true, ')': true}

func (p *listParser) keep(text span) {
	text = text.trim(" \t")
	if text.text != "" {
		p.pending = append(p.pending, text)
	}
}

func (p *listParser) openList(opener span) error {
	if len(p.open) == MaxNesting {
		return p.errorAt(opener.offset, "the lists are nested deeper than the limit of %d levels", MaxNesting)
	}
	p.open = append(p.open, opener)
	p.innermost = true
	return p.skipPending()
}

// closeList hands on the list that ends here, if it holds data and no other list.
func (p *listParser) closeList(closer span) error {
	if len(p.open) == 0 {
		return p.errorAt(closer.offset, "this %s closes no list", closer.text)
	}
	opener := p.open[len(p.open)-1]
	if strings.Index(openers, opener.text) != strings.Index(closers, closer.text) {
		return p.errorAt(closer.offset, "this %s does not match the %s on line %d", closer.text, opener.text, opener.line)
	}
	innermost := p.innermost
	p.open = p.open[:len(p.open)-1]
	p.innermost = false
	if !innermost {
		return p.skipPending()
	}

	list := bracketed{opener: opener, parts: p.pending, nested: len(p.open) > 0}
	if list.nested {
		list.parent = p.open[len(p.open)-1].offset
	}
	p.pending = nil
	switch {
	case p.isTypeSyntax(list, closer):
		return nil
	case closer.text == ")" && isWordPart(p.byteAt(opener.offset-1)) && list.isOneWord():
		return p.errorAt(opener.offset, "this could be a list of one number, or an argument such as a size; write a list in [ ], or remove it")
	case len(list.parts) == 0:
		return p.errorAt(opener.offset, "the list is empty")
	}
	return p.use(list)
}

// isTypeSyntax recognises the brackets of int[], int[6], [6]int, main() and a prompt's In [3]:.
func (p *listParser) isTypeSyntax(list bracketed, closer span) bool {
	before := p.byteAt(list.opener.offset - 1)
	after := p.byteAt(closer.offset + 1)
	inType := isWordPart(before) || unicode.IsLetter(after)
	if len(list.parts) == 0 {
		return inType || before == ']' || after == '['
	}
	return (inType || after == ':') && closer.text == "]" && list.isOneWord()
}

func (list bracketed) isOneWord() bool {
	return len(list.parts) == 1 && !strings.ContainsAny(list.parts[0].text, separators+`"`)
}

func (p *listParser) byteAt(offset int) rune {
	if offset < 0 || offset >= len(p.text) {
		return ' '
	}
	return rune(p.text[offset])
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

// skipPending drops the pending text, which has turned out to lie outside the lists.
func (p *listParser) skipPending() error {
	for _, text := range p.pending {
		inWord := false
		declared := strings.LastIndexByte(text.text, '=')
		for i, r := range text.text {
			switch {
			case unicode.IsDigit(r) && !inWord:
				return p.errorAt(text.offset+i, "this number is outside the lists; move it into one, or remove it")
			case unicode.IsLetter(r) && i > declared && !p.noted:
				p.noted = true
				p.notes.Add(text.line, "skipped the words outside the lists, starting with %s on line %d", Quote(text.text[i:]), text.line)
			}
			inWord = isWordPart(r)
		}
	}
	p.pending = p.pending[:0]
	return nil
}
