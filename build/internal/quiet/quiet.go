// Package quiet keeps Starlark from logging a line while it is initialized.
//
// It logs that line where it cannot reserve 4 GB of addresses, as under "ulimit -v", and then works
// without them. Go initializes packages in the order of their paths, as far as their imports allow.
// So this one comes before go.starlark.net, as long as it imports nothing that Starlark does not.
package quiet

import (
	"bytes"
	"io"
	"log"
)

type filter struct{ next io.Writer }

func (f filter) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("Starlark failed to allocate")) {
		return len(line), nil
	}
	return f.next.Write(line)
}

func init() { log.SetOutput(filter{log.Writer()}) }

// End gives the standard logger its own writer back.
func End() {
	if f, isOurs := log.Writer().(filter); isOurs {
		log.SetOutput(f.next)
	}
}
