package layout_test

import (
	"context"
	"fmt"
	"log"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
)

func Example() {
	g, err := slide.Board{0, 5, 75, 7, 43}.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	view, err := layout.NewView(g, layout.Options{Wrap: 3}, nil)
	if err != nil {
		log.Fatal(err)
	}
	strip, err := layout.NewStrip(view, layout.Picture)
	if err != nil {
		log.Fatal(err)
	}
	page, err := layout.NewPage(strip, 0, 0)
	if err != nil {
		log.Fatal(err)
	}
	for _, panel := range page.Panels {
		fmt.Println("columns", panel.First, "to", panel.Last)
	}
	// Output:
	// columns 0 to 2
	// columns 3 to 4
}
