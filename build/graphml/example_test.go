package graphml_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/graphml"
)

func Example() {
	inputs, err := graphml.Read(strings.NewReader(`<graphml>
	  <key id="d0" for="edge" attr.name="weight"><default>2</default></key>
	  <graph edgedefault="directed">
	    <node id="a"/> <node id="b"/> <node id="c"/>
	    <edge source="a" target="b"/>
	    <edge source="b" target="c" directed="false"><data key="d0">0.5</data></edge>
	  </graph>
	</graphml>`))
	if err != nil {
		log.Fatal(err)
	}
	digraph := inputs[0].Puzzle
	digraph.Start = "a"
	g, err := digraph.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for e := range g.Edges() {
		fmt.Println(g.Name(e.From), g.Name(e.To), g.FormatCost(e.Cost))
	}
	// Output:
	// a b 2
	// b c 0.5
	// c b 0.5
}
