package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

// writeTo writes to a file, or to standard output if the path is "" or "-".
func (c *Console) writeTo(ctx context.Context, path string, write func(*bufio.Writer) error) error {
	buffered := func(w io.Writer) error {
		out := bufio.NewWriterSize(w, 64<<10)
		err := write(out)
		return cmp.Or(err, out.Flush())
	}
	if path == "" || path == "-" {
		return buffered(c.Stdout)
	}
	err := c.writeFile(ctx, path, buffered)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, pathErr.Err)
	}
	return err
}

// writeResult is writeTo for one result.
func (c *call) writeResult(path string, result answer.Result) error {
	return c.writeTo(c.command.Context(), path, func(w *bufio.Writer) error { return result.Write(w) })
}

// extensionOf returns a file's extension as the name of a format.
func extensionOf(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

func (c *call) refuseToReplace(s source) error {
	if c.output != "" && s.is(c.output) {
		return fmt.Errorf("-o would replace the input %s; choose another file", s.name)
	}
	return nil
}
