package main

import (
	"context"
	"io"
	"testing"
)

func BenchmarkTmp(b *testing.B) {
	for _, e := range []string{"sweep", "gonum"} {
		for _, p := range []string{"slide", "river", "mario"} {
			b.Run(e+"-"+p, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					run(context.Background(), []string{p, "solve", "--brief", "--engine", e, "/tmp/w/" + p + ".txt"}, console{stdout: io.Discard, stderr: io.Discard})
				}
			})
		}
	}
}
