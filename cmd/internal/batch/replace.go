package batch

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"syscall"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
)

// WriteFile writes where the shell's > would, and rejects what that would. But a regular
// file is touched only once the new content is complete.
func WriteFile(ctx context.Context, c *console.Console, path string, write func(io.Writer) error) error {
	target, isDescriptor, err := followLinks(path)
	if err != nil {
		return err
	}
	if stream := streamAt(c, path); isDescriptor && stream != nil {
		return write(stream)
	}
	old, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) && !isDescriptor {
		return replaceFile(ctx, target, nil, write)
	}
	if err != nil {
		return err
	}

	// Opening the file tells whether it may be written, which renaming would not ask.
	// What is written to a descriptor's file goes after what it holds.
	flags := os.O_WRONLY
	if isDescriptor {
		flags |= os.O_APPEND
	}
	file, err := os.OpenFile(path, flags, 0)
	if err != nil {
		return err
	}
	if isDescriptor || !old.Mode().IsRegular() { // A device or a pipe must be written to, not replaced.
		err := write(file)
		return cmp.Or(err, file.Close())
	}
	file.Close()
	return replaceFile(ctx, target, old, write)
}

var descriptorFolder = regexp.MustCompile(`^/(dev|proc/\d+(/task/\d+)?)/fd$`)

// followLinks returns the path to which a link leads, even if no file is there yet. It stops
// at a name for an open descriptor, to which /dev/stdout leads.
func followLinks(path string) (target string, isDescriptor bool, err error) {
	const mostLinks = 255
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err = filepath.EvalSymlinks(cmp.Or(folder, "."))
		if err != nil {
			return "", false, err
		}
		path = filepath.Join(folder, name)
		if descriptorFolder.MatchString(folder) {
			return path, true, nil
		}
		link, notALink := os.Readlink(path)
		if notALink != nil {
			return path, false, nil
		}
		path = link
		if !filepath.IsAbs(link) {
			path = folder + string(filepath.Separator) + link // Join would undo a ".." that follows another link.
		}
	}
	return "", false, &fs.PathError{Op: "open", Path: path, Err: syscall.ELOOP}
}

// streamAt returns standard output or standard error, if that is the file at a path.
func streamAt(c *console.Console, path string) io.Writer {
	for _, stream := range []io.Writer{c.Stdout, c.Stderr} {
		if file, ok := stream.(*os.File); ok && isFileAt(file, path) {
			return stream
		}
	}
	return nil
}

func isFileAt(file *os.File, path string) bool {
	own, _ := file.Stat()
	other, _ := os.Stat(path)
	return os.SameFile(own, other)
}

// unfinishedPrefix begins the name of each temporary file of a process.
func unfinishedPrefix(process int) string { return fmt.Sprintf(".jumpgraph-%d-", process) }

// replaceFile writes a temporary file and renames it. old is nil if there is no file yet.
// google/renameio would do a part of this, but it has no functions on Windows.
func replaceFile(ctx context.Context, path string, old fs.FileInfo, write func(io.Writer) error) error {
	// A note to a closed pipe would end the process at once, and leave the temporary file behind.
	brokenPipes := make(chan os.Signal, 1)
	signal.Notify(brokenPipes, syscall.SIGPIPE)
	defer signal.Stop(brokenPipes)

	mode := fs.FileMode(0o666)
	if old != nil {
		mode = 0o600 // until it gets the old file's
	}
	name := filepath.Join(filepath.Dir(path), unfinishedPrefix(os.Getpid())+rand.Text())
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	discard := func() {
		file.Close() // Windows cannot remove a file that is open.
		os.Remove(name)
	}
	defer discard()
	// After an interrupt the process may exit before this function returns.
	defer context.AfterFunc(ctx, discard)()

	writeErr := write(file)
	if err := cmp.Or(ctx.Err(), writeErr); err != nil {
		return err
	}
	if old != nil {
		if copyOwner(file, old) != nil { // Only root may give a file away.
			return copyInto(path, file)
		}
		file.Chmod(old.Mode().Perm()) // Some file systems have no modes, and that is no reason to fail.
	}
	syncErr := file.Sync()
	closeErr := file.Close()
	if err := cmp.Or(ctx.Err(), syncErr, closeErr); err != nil {
		return err
	}
	return os.Rename(name, path)
}

// copyInto overwrites a file with a finished one, for where renaming would change its owner.
func copyInto(path string, finished *os.File) error {
	size, err := finished.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, io.NewSectionReader(finished, 0, size))
	return cmp.Or(err, file.Close())
}
