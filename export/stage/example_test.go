package stage_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"log"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/stage"
)

func Example() {
	g, err := slide.Board{0, 5, 75}.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	model, err := stage.Model(g, export.Options{})
	if err != nil {
		log.Fatal(err)
	}
	_, err = fs.Stat(stage.Scripts(), "stage.js")
	fmt.Println(json.Valid(model), err)
	// Output: true <nil>
}
