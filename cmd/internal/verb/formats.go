package verb

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/export"
)

// These are the formats that the code names. Most formats are named after their usual extension.
const (
	// JSONLines is the format of all results except files such as pictures.
	JSONLines = "jsonl"
	PlainText = "txt"
	// Tiles is a level in the characters that it was read in.
	Tiles = "tiles"

	dotFormat       = string(export.DOT)
	tikzFormat      = string(export.TikZ)
	mermaidFormat   = string(export.Mermaid)
	adjacencyFormat = string(export.Adjacency)
	matrixFormat    = string(export.Matrix)
)

var (
	// DataFormats can be read by other programs.
	DataFormats = []string{dotFormat, string(export.GraphML), string(export.JSON), string(export.CSV), adjacencyFormat, matrixFormat}
	// PictureFormats are ready to look at.
	PictureFormats = []string{"svg", "png", "pdf", "html"}
	// ExportFormats are those that every kind of puzzle has.
	ExportFormats = slices.Concat(DataFormats, PictureFormats, []string{tikzFormat, mermaidFormat})
)

// extensions lists those that are not just a format's name. The first of each is the usual one.
var extensions = map[string][]string{
	dotFormat: {"dot", "gv"}, tikzFormat: {"tex", "tikz"}, mermaidFormat: {"mmd", "mermaid"}, Tiles: {PlainText},
	adjacencyFormat: {"adj"}, matrixFormat: {"csv"},
}

// Extension returns the usual one for a format, without its dot.
func Extension(format string) string {
	if listed := extensions[format]; listed != nil {
		return listed[0]
	}
	return format
}

// FormatOf returns the one of some formats that has this extension.
func FormatOf(extension string, formats []string) (format string, known bool) {
	for _, format := range formats {
		if format == extension || slices.Contains(extensions[format], extension) {
			return format, true
		}
	}
	return "", false
}

// IsBinary reports whether a format is not text. The front end draws those, since they need fonts.
func IsBinary(format string) bool { return format == "png" || format == "pdf" || format == "gif" }

// IsPicture reports whether a format is ready to look at.
func IsPicture(format string) bool {
	return slices.Contains(PictureFormats, format) || IsBinary(format)
}

// IsData reports whether a format has a graph and no figure.
func IsData(format string) bool { return slices.Contains(DataFormats, format) && format != dotFormat }

func canShowRoute(format string) bool {
	return format != string(export.CSV) && format != adjacencyFormat && format != matrixFormat
}

// HoldsSeveral reports whether the results of several puzzles can follow one another in one file.
func HoldsSeveral(format string) bool { return format == JSONLines || format == dotFormat }
