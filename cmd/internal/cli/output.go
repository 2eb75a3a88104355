package cli

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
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
	err := replaceFile(ctx, path, buffered)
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

// replaceFile writes a temporary file and renames it, so that whatever goes wrong, the old file stays whole.
func replaceFile(ctx context.Context, path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() { // A device or a pipe must be written to, not replaced.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		err = write(file)
		return cmp.Or(err, file.Close())
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}

	name := filepath.Join(filepath.Dir(path), ".jumpgraph-"+rand.Text())
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(name)
	// After an interrupt the process may exit before this function returns.
	stop := context.AfterFunc(ctx, func() { os.Remove(name) })
	defer stop()
	if old != nil {
		file.Chmod(old.Mode().Perm()) // Some file systems have no modes, and that is no reason to fail.
	}
	writeErr := write(file)
	syncErr := file.Sync()
	closeErr := file.Close()
	if err := cmp.Or(writeErr, syncErr, closeErr, ctx.Err()); err != nil {
		return err
	}
	return os.Rename(name, path)
}
