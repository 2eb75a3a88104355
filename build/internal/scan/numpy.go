package scan

import (
	"regexp"
	"strings"
)

// numpyWords matches what numpy and PyTorch print round the numbers of an array. The
// group that matches is what to keep.
var numpyWords = regexp.MustCompile(
	`\b(?:np\.|numpy\.|torch\.)?(?:array|tensor)(\(\[)|\bnp\.\w+\(([\d.]+)\)|(?:,\s*(?:dtype=[\w.'"<]+|shape=\([\d, ]*\)))+(\))`)

// blankNumpyWords turns array([np.int64(1), 2], dtype=int8) into ([1, 2]). It
// writes spaces for the rest, so that all else stays on its line and in its column.
func blankNumpyWords(text string) string {
	if strings.IndexByte(text, '(') < 0 {
		return text
	}
	matches := numpyWords.FindAllStringSubmatchIndex(text, -1)
	if matches == nil {
		return text
	}
	blanked := []byte(text)
	for _, match := range matches {
		// Only one of the three groups takes part in a match, and the others have -1 for both ends.
		keptFrom, keptTo := max(match[2], match[4], match[6]), max(match[3], match[5], match[7])
		for i := match[0]; i < match[1]; i++ {
			if (i < keptFrom || i >= keptTo) && blanked[i] != '\n' {
				blanked[i] = ' '
			}
		}
	}
	return string(blanked)
}

var scientific = regexp.MustCompile(`^(\d)(?:\.(\d*))?([eE])\+(\d\d)$`)

// digitsOfFloat returns the digits of a whole number that a program wrote as a float, or
// else the cell as it is. A list may have 5. in it. Elsewhere that could number a line.
func digitsOfFloat(cell string, inList bool) (string, error) {
	if whole, zeros, found := strings.Cut(cell, "."); found && strings.Trim(zeros, "0") == "" {
		// 1.000 could be a thousand.
		if len(zeros) != 3 && (zeros != "" || inList) {
			return whole, nil
		}
		return cell, nil
	}
	match := scientific.FindStringSubmatch(cell)
	if match == nil {
		return cell, nil
	}
	digits, letter := match[1]+match[2], match[3]
	length := 1 + 10*int(match[4][0]-'0') + int(match[4][1]-'0')
	if len(digits) >= length {
		if strings.Trim(digits[length:], "0") != "" {
			return "", notANumber
		}
		return digits[:length], nil
	}
	// In its lists numpy prints up to nine digits, and leaves out only zeros. Spreadsheets and printf round.
	if !inList || letter == "E" || length > 9 {
		return "", cellFault("may have lost its last digits; save the numbers in full")
	}
	return digits + strings.Repeat("0", length-len(digits)), nil
}
