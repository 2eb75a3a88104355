//go:build js

// Wasm answers the editor's requests inside a Web Worker. cmd/site compiles it.
package main

import (
	"context"
	"runtime/debug"
	"strings"
	"syscall/js"

	"github.com/jumpgraph/jumpgraph/cmd/internal/editor/api"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

func main() {
	// The heap is small, so by default it would be collected on every second stroke.
	debug.SetGCPercent(600)
	debug.SetMemoryLimit(512 << 20)
	requests := make(chan string, 1) // The page sends one at a time.
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0].Get("data").String()
		return nil
	}))
	js.Global().Call("postMessage", "ready")
	for request := range requests {
		var reply strings.Builder
		// This cannot fail: nothing cancels it. The page ends the whole worker instead.
		api.Handle(context.Background(), []byte(request), &reply, verb.FrontEnd{})
		js.Global().Call("postMessage", reply.String())
	}
}
