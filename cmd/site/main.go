// Site writes the editor as a static site, for a course's page.
//
// Usage, in a checkout of jumpgraph:
//
//	go run ./cmd/site -o FOLDER
//
// Any web server can serve the folder, under any path. The puzzles are solved in the
// visitor's browser, by package answer compiled to WebAssembly.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

func main() {
	folder := flag.String("o", "", "the `folder` to write the site to")
	flag.Parse()
	err := errors.New("give the folder to write to, as in: go run ./cmd/site -o public")
	if *folder != "" && flag.NArg() == 0 {
		err = writeSite(*folder)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(2)
	}
}
