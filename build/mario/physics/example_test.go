package physics_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
)

func ExampleLevel_Replay() {
	worlds, err := mario.Read(strings.NewReader("--------\nM------F\nXXX---XX"))
	if err != nil {
		log.Fatal(err)
	}
	level, err := physics.NewLevel(worlds[0].Puzzle)
	if err != nil {
		log.Fatal(err)
	}
	for _, typed := range []string{"Rx60", "RBx8,RJBx3,RBx60"} {
		buttons, err := physics.ParseButtons(typed)
		if err != nil {
			log.Fatal(err)
		}
		states := level.Replay(buttons)
		fmt.Println(states[len(states)-1].Status, "after", len(states)-1, "frames")
	}
	// Output:
	// lose after 22 frames
	// win after 17 frames
}
