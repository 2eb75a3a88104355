package scan

import (
	"fmt"
	"strings"
	"sync"
	"unicode"
)

// maxNumbers bounds memory: a number takes 8 bytes, and may be written in 2.
const maxNumbers = 100_000_000

// appendNumbers appends the numbers of one line, or of one line's part of a list.
func (s *scanner) appendNumbers(numbers []int64, line span) ([]int64, error) {
	line = rowOfNumbers(line)
	whole := line
	separator := separatorOf(line.text)
	cells := strings.Count(line.text, string(separator)) + 1
	if s.numbersRead+cells > maxNumbers {
		return nil, s.errorAt(line.offset, "the input contains more than the limit of %d numbers", maxNumbers)
	}
	if len(numbers)+cells > cap(numbers) { // Make room once, and not again and again along a long line.
		numbers = append(make([]int64, 0, 2*len(numbers)+cells), numbers...)
	}
	before := len(numbers)
	numbers, line = appendPlainHalves(numbers, line, separator)

	emptyAt := -1 // the offset of the first empty cell, which is harmless only at the end
	for cell := range line.cells(separator) {
		cell = cell.unquote()
		if cell.text == "" {
			if emptyAt < 0 {
				emptyAt = cell.offset
			}
			continue
		}
		number, err := s.parseCell(cell.text)
		if err != nil {
			err = withLikelyCause(err, cell.text, separator, s.numbersRead == 0)
			return nil, s.errorAt(cell.offset, "%s %v", Quote(cell.text), err)
		}
		if emptyAt >= 0 {
			return nil, s.errorAt(emptyAt, "an empty cell comes before the line's last number; fill it or remove it")
		}
		numbers = append(numbers, number)
	}
	s.numbersRead += len(numbers) - before
	if separator == ',' {
		return numbers, s.checkCommas(whole)
	}
	return numbers, s.checkNoBreakSpaces(whole)
}

// rowOfNumbers returns a line without what may stand around its cells.
func rowOfNumbers(line span) span {
	if hasBar(line.text) {
		line = withTabsForBars(line)
	}
	line.text = strings.TrimRight(line.text, " \t")
	return line
}

// appendPlainHalves is appendPlain on two cores, for a line that is long enough to gain
// from that. It saves a twelfth of solving a board of a million cells. numbers must have room for all cells.
func appendPlainHalves(numbers []int64, line span, separator byte) ([]int64, span) {
	const long = 100_000
	if len(line.text) < long {
		return appendPlain(numbers, line, separator)
	}
	middle := 1 + strings.LastIndexByte(line.text[:len(line.text)/2], separator)
	border := len(numbers) + strings.Count(line.text[:middle], string(separator))
	var second []int64
	var rest span
	var reading sync.WaitGroup
	reading.Go(func() { second, rest = appendPlain(numbers[border:border], line.from(middle), separator) })
	first, unread := appendPlain(numbers, line.slice(0, middle), separator)
	reading.Wait()
	if unread.text != "" {
		return first, line.from(middle - len(unread.text))
	}
	return numbers[:border+len(second)], rest
}

// appendPlain reads cells that are only a few digits, as nearly all are, five times
// as fast as parseNumber does in BenchmarkNumbers. It stops at the first cell that is
// anything else, and returns the line from there on.
func appendPlain(numbers []int64, line span, separator byte) ([]int64, span) {
	const digitsThatFit = 18
	text := line.text
	start := 0
	for start < len(text) {
		end, number := start, int64(0)
		for ; end < len(text) && isDigit(text[end]); end++ {
			number = number*10 + int64(text[end]-'0')
		}
		digits := end - start
		endsCell := end == len(text) || text[end] == separator
		if !endsCell || digits == 0 || digits > digitsThatFit || text[start] == '0' && digits > 1 {
			break
		}
		numbers = append(numbers, number)
		start = end + 1
	}
	return numbers, line.from(min(start, len(text)))
}

var separatorNames = map[byte]string{'\t': "tabs or bars", ';': "semicolons", ',': "commas"}

// withLikelyCause adds the likely cause to the error of a cell that is no number at all.
func withLikelyCause(err error, cell string, separator byte, firstLine bool) error {
	switch {
	case err != notANumber:
		return err
	case separator != ' ' && (strings.ContainsAny(cell, separators) || strings.Count(cell, `"`) == 1):
		return fmt.Errorf("%w; this line is split at its %s, so use one separator, and no thousands separators or decimals",
			err, separatorNames[separator])
	case firstLine && strings.IndexFunc(cell, unicode.IsLetter) == 0:
		return fmt.Errorf("%w; if it is a label or a header, remove it", err)
	}
	return err
}
