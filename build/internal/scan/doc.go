// Package scan reads text as people save it, and remembers where each cell is.
//
// It knows shapes of input, but no puzzle. All of them go through the same steps:
//
//  1. Decode the bytes, and make line ends and spaces plain (decode.go, source.go).
//  2. Skip what is not data: comments, titles, borders and headers (lines.go, titles.go, bars.go, headers.go).
//  3. Split the lines, or the lists in brackets, into cells (span.go, lists.go, json*.go).
//  4. Read the cells as one of two views. [Numbers] gives a [NumberFile], which has a series of whole numbers for each
//     puzzle. [Levels] and [Cells] give a [Grid], whose cells are single tiles or any text.
//
// Either view can give a puzzle as a table of cells with positions (table.go).
// [Source.Rewrite] uses that to change some cells and leave the rest of the file alone.
package scan
