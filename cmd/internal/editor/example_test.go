package editor_test

import (
	"fmt"
	"log"

	"github.com/jumpgraph/jumpgraph/cmd/internal/editor"
)

func ExampleFiles() {
	files, err := editor.Files(editor.Setup{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.15s\n", files["index.html"])
	// Output: <!doctype html>
}
