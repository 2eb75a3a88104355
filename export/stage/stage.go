// Package stage lets a web page of your own draw a graph on its puzzle, as jumpgraph's editor does.
//
// [Model] lays a figure out, and the modules of [Scripts] draw it on a canvas, where it can
// be panned and zoomed. The two must come from the same release, since the form of a model is theirs alone.
package stage

import (
	"encoding/json"
	"io/fs"

	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/web"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Scripts returns plain ES modules, to be served from one folder. Begin reading at stage.js.
func Scripts() fs.FS {
	scripts, _ := fs.Sub(web.Files, "stage") // That is a valid name.
	return scripts
}

// Model returns a figure as JSON for the scripts. It shows every cell that could be edited: all the
// sky of a level, and the open water of a river. It fails with [export.ErrTooLarge] where HTML would.
//
// Of a crowded graph it draws the edges of the route or the search, and those that leave the inspected vertices.
func Model(g *graph.Graph, options export.Options, inspected ...graph.Vertex) (json.RawMessage, error) {
	view, err := layout.NewView(g, layout.Options(options), nil)
	if err != nil {
		return nil, err
	}
	model, err := web.NewModel(view, layout.Editor, inspected...)
	if err != nil {
		return nil, err
	}
	return json.Marshal(model)
}
