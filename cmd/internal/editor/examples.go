package editor

import (
	"embed"

	"github.com/jumpgraph/jumpgraph/build/custom"
)

// An example is a puzzle of the page's menu. The first of each kind is what that kind opens on.
type example struct {
	Puzzle string `json:"puzzle"`
	Title  string `json:"title"`
	Text   string `json:"text"`
	Rules  string `json:"rules"`
	// Goal is for a graph file that marks none.
	Goal string `json:"goal"`
}

//go:embed examples
var exampleFiles embed.FS

func examples() []example {
	read := func(file string) string {
		text, _ := exampleFiles.ReadFile("examples/" + file) // It is part of the program.
		return string(text)
	}
	world := func(title, file string) example { return example{Puzzle: "mario", Title: title, Text: read(file)} }
	all := []example{
		world("Two routes", "routes.txt"),
		world("No path, and its repair", "blocked.txt"),
		world("A game level", "level.txt"),
		world("An empty world", "empty.txt"),
		{Puzzle: "river", Title: "A river to cross", Text: "0 1 3 5 6 8 12 17\n"},
		{Puzzle: "river", Title: "A gap too wide", Text: "0 1 2 3 4 8 9 11\n"},
		{Puzzle: "slide", Title: "Six cells", Text: "0 5 75 7 43 11\n"},
		{Puzzle: "slide", Title: "The greedy choice fails", Text: "0 3 2 1 40 30 2 9 8 4\n"},
		{Puzzle: "graph", Title: "A town, in DOT", Text: read("town.dot")},
		{Puzzle: "graph", Title: "An edge list", Text: read("list.txt"), Goal: "e"},
	}
	var others []example
	for _, file := range custom.BuiltIn() {
		rules := example{Puzzle: "custom", Title: file.Name, Text: file.Sample, Rules: file.Source}
		if file.Name == "maze" { // It is the easiest to change.
			all = append(all, rules)
		} else {
			others = append(others, rules)
		}
	}
	return append(all, others...)
}
