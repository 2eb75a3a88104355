// Package editor holds the page on which puzzles are drawn.
//
// Package api answers the page's requests. They reach it by one of two transports: over HTTP
// through package server, or inside the browser through the program in wasm, for a static site.
package editor

import (
	"embed"
	"encoding/json"
	"io/fs"
	"path"

	"github.com/jumpgraph/jumpgraph/export/stage"
)

//go:embed page
var page embed.FS

// Files returns the page's files by their paths. The page itself is index.html.
func Files(setup Setup) (map[string][]byte, error) {
	files := map[string][]byte{}
	own, _ := fs.Sub(page, "page") // That is a valid name.
	for folder, source := range map[string]fs.FS{".": own, "stage": stage.Scripts()} {
		names, err := fs.Glob(source, "*.*")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			files[path.Join(folder, name)], err = fs.ReadFile(source, name)
			if err != nil {
				return nil, err
			}
		}
	}
	var err error
	files["setup.json"], err = json.Marshal(struct {
		Setup
		Examples []example `json:"examples"`
	}{setup, examples()})
	return files, err
}

// A Setup tells the page where it runs.
type Setup struct {
	// HasServer is false on a static site. That has no fonts, and so no PNG, PDF or GIF.
	HasServer bool `json:"has_server"`
	// File is the name of the file to open and save, if any. Puzzle is its kind, unless the page is to tell that.
	File   string `json:"file"`
	Puzzle string `json:"puzzle"`
}
