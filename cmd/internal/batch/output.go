package batch

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// WriteTo writes to a file, or to standard output if the path is "" or "-".
func WriteTo(ctx context.Context, c *console.Console, path string, write func(*bufio.Writer) error) error {
	buffered := func(w io.Writer) error {
		out := bufio.NewWriterSize(w, 64<<10)
		err := write(out)
		return cmp.Or(err, out.Flush())
	}
	if path == "" || path == "-" {
		return buffered(c.Stdout)
	}
	err := WriteFile(ctx, c, path, buffered)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, pathErr.Err)
	}
	return err
}

// WriteResult is [WriteTo] for one result.
func WriteResult(ctx context.Context, c *console.Console, path string, result verb.Result) error {
	return WriteTo(ctx, c, path, func(w *bufio.Writer) error { return result.Write(w) })
}

// ExtensionOf returns a file's extension as the name of a format.
func ExtensionOf(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// RemoveUnfinished removes the temporary files that a process has left, in an output folder or beside an output file.
func RemoveUnfinished(output string, process int) {
	folder := output
	if !IsFolder(output) {
		target, _, _ := followLinks(output)
		folder = filepath.Dir(target)
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), unfinishedPrefix(process)) {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
