package scan

import (
	"regexp"
	"strings"
)

// numpyWords matches what numpy and PyTorch print around the numbers of an array. The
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
