package batch

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Source is a file, standard input, or numbers from the command line.
type Source struct {
	// Name is its path, or what messages call it.
	Name string
	// Stream is nil for a file, which is opened only when its turn comes.
	Stream io.Reader
	// Folder is the argument under which it was found, if any.
	Folder string

	// isOptional reports that it may well contain something else.
	isOptional bool
}

func (s Source) open() (io.ReadCloser, error) {
	if file, ok := s.Stream.(*os.File); ok {
		return file, nil // A reader can ask a file for its size.
	}
	if s.Stream != nil {
		return io.NopCloser(s.Stream), nil
	}
	file, err := os.Open(s.Name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, pathErr.Err // The name is printed before the error anyway.
	}
	return file, err
}

// Is reports whether the source is the regular file at a path.
func (s Source) Is(path string) bool {
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() {
		return false
	}
	var own fs.FileInfo
	if file, redirected := s.Stream.(*os.File); redirected {
		own, _ = file.Stat()
	} else if s.Stream == nil {
		own, _ = os.Stat(s.Name)
	}
	return os.SameFile(own, target)
}

// Named returns the file at a path, or standard input for "-".
func Named(c *console.Console, name string) Source {
	if name == "-" {
		return Source{Name: "stdin", Stream: c.Stdin}
	}
	return Source{Name: name}
}

// A Finder turns the arguments of a command into sources.
type Finder struct {
	*console.Console
	Kind *kind.About
	// Skip are files that lie beside the puzzles and are something else, such as a legend.
	Skip []Source
}

// Find resolves the arguments. A folder stands for the files in it, at any depth.
func (f Finder) Find(args []string) (sources []Source, hasFolder bool, err error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	if f.Kind.Numbers != "" && areNumbers(args) {
		if len(args) == 1 && Exists(args[0]) {
			f.Notef("", "%s is read as a number; for the file, write ./%[1]s", args[0])
		}
		return []Source{{Name: "arguments", Stream: strings.NewReader(strings.Join(args, " "))}}, false, nil
	}
	if i := slices.Index(args, "-"); i >= 0 {
		if slices.Contains(args[i+1:], "-") {
			return nil, false, errors.New("standard input can be read only once")
		}
		f.NoteTyping()
	}

	for _, arg := range args {
		if !IsFolder(arg) {
			sources = append(sources, Named(f.Console, arg))
			continue
		}
		found, err := f.filesIn(arg)
		if err != nil {
			return nil, false, err
		}
		sources = append(sources, found...)
		hasFolder = true
	}
	return sources, hasFolder, nil
}

var (
	onlyNumbers      = regexp.MustCompile(`^[^A-Za-z/\\]*\d[^A-Za-z/\\]*$|^[\s,;\[\]{}()]+$`)
	beginsLikeNumber = regexp.MustCompile(`^\s*([\[{(]|[-+]?\d[^A-Za-z/\\]*([\s,;]|$))`)
)

// areNumbers reports whether the arguments are a puzzle, and not the names of files. Numbers
// with a typing error count too, so that the error is reported, and not a missing file.
func areNumbers(args []string) bool {
	if !slices.ContainsFunc(args, func(arg string) bool { return !onlyNumbers.MatchString(arg) }) {
		return true
	}
	return beginsLikeNumber.MatchString(args[0]) && !slices.ContainsFunc(args, Exists)
}

// Exists reports whether anything is at a path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// IsFolder follows links.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// filesIn returns the files below a folder that could hold this kind of puzzle, in the order of their names.
func (f Finder) filesIn(folder string) (sources []Source, err error) {
	var skipped, special []string
	// The final separator makes WalkDir enter a folder that is named by a link.
	root := folder + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		hidden := path != root && strings.HasPrefix(filepath.Base(path), ".")
		switch {
		case err != nil: // Opening it will fail in the same way, and be reported in its turn.
			sources = append(sources, Source{Name: path, Folder: folder})
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case hidden || entry.IsDir():
		case slices.ContainsFunc(f.Skip, func(s Source) bool { return s.Is(path) }):
		case IsSpecial(path, entry): // Reading a pipe would wait for ever.
			special = append(special, entry.Name())
		case filepath.Ext(path) == "" || slices.Contains(f.Kind.Extensions, strings.ToLower(filepath.Ext(path))):
			sources = append(sources, Source{Name: path, Folder: folder})
		case slices.Contains(f.Kind.OptionalExtensions, strings.ToLower(filepath.Ext(path))):
			sources = append(sources, Source{Name: path, Folder: folder, isOptional: true})
		default:
			skipped = append(skipped, entry.Name())
		}
		return nil
	})
	wanted := strings.Join(f.Kind.Extensions, " ")
	if len(sources) == 0 {
		return nil, fmt.Errorf("the folder %s contains no file that ends in one of %s", folder, wanted)
	}
	if len(skipped) > 0 {
		f.Notef(folder, "skipped %s, such as %s; only these endings are read: %s", words.Count(len(skipped), "file"), skipped[0], wanted)
	}
	if len(special) > 0 {
		what := "1 pipe, device or linked folder"
		if len(special) > 1 {
			what = fmt.Sprint(len(special), " pipes, devices or linked folders")
		}
		f.Notef(folder, "skipped %s, such as %s", what, special[0])
	}
	return sources, err
}

// IsSpecial reports whether an entry, or what it links to, is there but is no regular file.
func IsSpecial(path string, entry fs.DirEntry) bool {
	if entry.Type().IsRegular() {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

// ReadAll returns the text of a file that a flag names.
func (s Source) ReadAll() (string, error) {
	const limit = 1 << 30 // the most that any of the library's readers takes
	if info, err := os.Stat(s.Name); err == nil && info.Size() > limit {
		return "", fmt.Errorf("the input is larger than the limit of %d MiB", limit>>20)
	}
	r, err := s.open()
	if err != nil {
		return "", err
	}
	defer r.Close()
	// A pipe has no size. One byte past the limit makes the reader reject it, so it is never cut short in silence.
	text, err := io.ReadAll(io.LimitReader(r, limit+1))
	return string(text), err
}
