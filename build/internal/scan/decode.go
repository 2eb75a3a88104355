package scan

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxInput is the most bytes that numbers, a grid or a list of lines may have.
	MaxInput = 1 << 30
	// MaxNesting is the most brackets that may be open at once.
	MaxNesting = 1000
)

// Decode reads at most limit bytes of UTF-8, or of UTF-16 with a byte order mark.
func Decode(r io.Reader, limit int64) (string, error) {
	text, _, err := decode(r, limit)
	return text, cmp.Or(err, checkUTF8(text))
}

// DecodeUnchecked is like [Decode], but lets bytes pass that are not UTF-8. It is for
// a format whose files declare their own character set.
func DecodeUnchecked(r io.Reader, limit int64) (string, error) {
	text, _, err := decode(r, limit)
	return text, err
}

func decode(r io.Reader, limit int64) (text string, hadOrderMark bool, err error) {
	raw, err := readAtMost(r, limit)
	if err != nil {
		return "", false, err
	}
	text, _, err = transform.String(unicode.BOMOverride(transform.Nop), raw)
	if i := strings.IndexByte(text, 0); i >= 0 {
		err = ErrorAt(text, i, "a NUL byte is not text; save the file as plain text in UTF-8")
	}
	return text, text != raw, err
}

func checkUTF8(text string) error {
	if utf8.ValidString(text) {
		return nil
	}
	text = UnifyLineEnds(text)
	return ErrorAt(text, strings.IndexRune(text, utf8.RuneError), "the text is not UTF-8; save the file as UTF-8")
}

func readAtMost(r io.Reader, limit int64) (string, error) {
	tooLarge := fmt.Errorf("the input is larger than the limit of %d MiB", limit>>20)
	expected := sizeOf(r)
	if expected > limit {
		return "", tooLarge
	}
	var all strings.Builder
	all.Grow(int(expected))
	size, err := io.Copy(&all, io.LimitReader(r, limit+1))
	if size > limit {
		return "", tooLarge
	}
	return all.String(), err
}

// sizeOf returns the bytes in a file or a text, and 0 for other readers.
func sizeOf(r io.Reader) int64 {
	switch r := r.(type) {
	case *strings.Reader:
		return int64(r.Len())
	case fs.File:
		if info, err := r.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

// UnifyLineEnds makes every line end in "\n" alone.
func UnifyLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}
