package style_test

import (
	"context"
	"log"
	"os"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/style"
	"github.com/jumpgraph/jumpgraph/graph"
)

func Example() {
	g, err := slide.Board{0, 5}.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	options := export.Options{HideTitle: true}
	options.VertexStyle = func(v graph.Vertex) style.Style {
		if g.IsGoal(v) {
			return style.Style{Color: "#7FD6B5", Label: "home"}
		}
		return style.Style{}
	}
	if err := export.Write(os.Stdout, export.Mermaid, g, options); err != nil {
		log.Fatal(err)
	}
	// Output:
	// flowchart LR
	//   v0(["0"])
	//   v1((("home")))
	//   classDef start fill:#222222,stroke:#222222,stroke-width:1px,color:#FFFFFF
	//   class v0 start
	//   classDef shade_7FD6B5 fill:#7FD6B5,stroke:#222222,stroke-width:1px,color:#000000
	//   class v1 shade_7FD6B5
	//   v0 -->|"slide 5"| v1
	//   linkStyle 0 stroke:#0072B2
}
