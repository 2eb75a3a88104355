// Package web holds what runs in a browser: the stage, which draws a figure on a canvas
// and pans and zooms it, and the explorer, which is a page made of the stage.
//
// Go lays the figure out and hands it to the scripts as a [Model].
package web

import (
	"bufio"
	"embed"
	"encoding/json"
	"html"
	"regexp"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
)

// Files are the scripts of the stage, and the explorer's page.
//
//go:embed stage explorer
var Files embed.FS

// explorerScripts are in an order in which each needs only those before it.
var explorerScripts = []string{
	"stage/shapes.js", "stage/axes.js", "stage/surface.js", "stage/stage.js", "stage/gestures.js", "stage/network.js", "stage/painter.js",
	"stage/samples.js", "stage/selection.js", "stage/replay.js", "stage/player.js", "stage/dom.js",
	"explorer/costs.js", "explorer/dijkstra.js", "explorer/depthfirst.js", "explorer/solution.js", "explorer/search.js",
	"explorer/places.js", "explorer/route.js", "explorer/reach.js", "explorer/legend.js", "explorer/explorer.js", "explorer/controls.js",
}

// WriteExplorer writes one page that needs no other file.
func WriteExplorer(out *bufio.Writer, view *layout.View) error {
	model, err := NewModel(view, layout.Explorer)
	if err != nil {
		return err
	}
	// Marshal escapes < and >, so no name can end the script element that holds it.
	data, err := json.Marshal(model)
	if err != nil {
		return err
	}
	page := strings.NewReplacer(
		"{{title}}", html.EscapeString(view.Heading()),
		"{{style}}", read("explorer/style.css"),
		"{{model}}", string(data),
		"{{script}}", joinModules(explorerScripts))
	_, err = page.WriteString(out, read("explorer/page.html"))
	return err
}

// joinModules makes one module of several that import only one another.
func joinModules(names []string) string {
	imports := regexp.MustCompile(`(?m)^(import .*|/\*\* @import .*)\n`)
	var script strings.Builder
	for _, name := range names {
		script.WriteString(imports.ReplaceAllString(read(name), ""))
	}
	return script.String()
}

func read(name string) string {
	content, _ := Files.ReadFile(name) // It is part of the program.
	return string(content)
}
