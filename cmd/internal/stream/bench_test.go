package stream_test

import (
	"io"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/stream"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// BenchmarkRequest times the fixed cost of a request, since the puzzle is tiny.
func BenchmarkRequest(b *testing.B) {
	request := []byte(`{"puzzle": "mario", "verb": "solve", "text": "S..G\n####"}`)
	b.ReportAllocs()
	for b.Loop() {
		stream.Handle(b.Context(), request, io.Discard, verb.FrontEnd{})
	}
}
