//go:build js

// Wasm answers the editor's requests inside a Web Worker. cmd/site compiles it.
package main

import (
	"context"
	"io"
	"runtime/debug"
	"strings"
	"syscall/js"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/stream"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

var withoutFonts = answer.FrontEnd{
	IsEditor: true,
	DrawFigure: func(w io.Writer, format string, g *graph.Graph, options export.Options) error {
		return export.Write(w, export.Format(format), g, options)
	},
}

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
		stream.Reply(context.Background(), []byte(request), &reply, withoutFonts)
		js.Global().Call("postMessage", reply.String())
	}
}
