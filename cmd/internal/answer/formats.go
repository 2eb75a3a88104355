package answer

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/export"
)

// Formats are named as their usual extensions.
const (
	// JSONLines is the format of all results but files such as pictures.
	JSONLines = "jsonl"
	PlainText = "txt"
)

var (
	// DataFormats are written by package export, and PictureFormats by the front end.
	DataFormats    = []string{string(export.DOT), string(export.GraphML), string(export.JSON), string(export.CSV)}
	PictureFormats = []string{"svg", "png", "pdf", "html"}

	// The values that [Request.Format] may have.
	ExportFormats = slices.Concat(DataFormats, PictureFormats)
	StudyFormats  = []string{PlainText, JSONLines, "csv", "svg", "png", "pdf"}
)

// IsBinary reports whether a format is not text.
func IsBinary(format string) bool { return format == "png" || format == "pdf" }

// HoldsSeveral reports whether the results of several puzzles can follow one another in one file.
func HoldsSeveral(format string) bool { return format == JSONLines || format == string(export.DOT) }
