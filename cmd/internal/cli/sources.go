package cli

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

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A source is a file, standard input, or numbers from the command line.
type source struct {
	name       string
	stream     io.Reader // nil for a file, which is opened only when its turn comes
	isOptional bool      // it may well hold something else
	folder     string    // the argument under which it was found, if any
}

func (s source) open() (io.ReadCloser, error) {
	if file, ok := s.stream.(*os.File); ok {
		return file, nil // A reader can ask a file for its size.
	}
	if s.stream != nil {
		return io.NopCloser(s.stream), nil
	}
	file, err := os.Open(s.name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, pathErr.Err // The name is printed before the error anyway.
	}
	return file, err
}

// is reports whether the source is the regular file at a path.
func (s source) is(path string) bool {
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() {
		return false
	}
	var own fs.FileInfo
	if file, redirected := s.stream.(*os.File); redirected {
		own, _ = file.Stat()
	} else if s.stream == nil {
		own, _ = os.Stat(s.name)
	}
	return os.SameFile(own, target)
}

func (c *call) sourceNamed(name string) source {
	if name == "-" {
		return source{name: "stdin", stream: c.Stdin}
	}
	return source{name: name}
}

// findSources resolves the arguments. A folder stands for the files in it, at any depth.
func (c *call) findSources(args []string) (sources []source, hasFolder bool, err error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	if c.kind.Numbers != "" && areNumbers(args) {
		if len(args) == 1 && exists(args[0]) {
			writeNote(c.Stderr, "jumpgraph", fmt.Sprintf("%s is read as a number; for the file, write ./%[1]s", args[0]))
		}
		return []source{{name: "arguments", stream: strings.NewReader(strings.Join(args, " "))}}, false, nil
	}
	if i := slices.Index(args, "-"); i >= 0 {
		if slices.Contains(args[i+1:], "-") {
			return nil, false, errors.New("standard input can be read only once")
		}
		c.noteTyping()
	}

	for _, arg := range args {
		if !isFolder(arg) {
			sources = append(sources, c.sourceNamed(arg))
			continue
		}
		found, err := c.filesIn(arg)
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
	return beginsLikeNumber.MatchString(args[0]) && !slices.ContainsFunc(args, exists)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// filesIn returns the files below a folder that could hold this kind of puzzle, in the order of their names.
func (c *call) filesIn(folder string) (sources []source, err error) {
	var skipped, special []string
	// The final separator makes WalkDir enter a folder that is named by a link.
	root := folder + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		hidden := path != root && strings.HasPrefix(filepath.Base(path), ".")
		switch {
		case err != nil: // Opening it will fail in the same way, and be reported in its turn.
			sources = append(sources, source{name: path, folder: folder})
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case hidden || entry.IsDir():
		case slices.ContainsFunc(c.flagFiles, source{name: path}.is): // A legend or the answers may lie beside the puzzles.
		case isSpecial(path, entry): // Reading a pipe would wait for ever.
			special = append(special, entry.Name())
		case filepath.Ext(path) == "" || slices.Contains(c.kind.Extensions, strings.ToLower(filepath.Ext(path))):
			sources = append(sources, source{name: path, folder: folder})
		case slices.Contains(c.kind.OptionalExtensions, strings.ToLower(filepath.Ext(path))):
			sources = append(sources, source{name: path, folder: folder, isOptional: true})
		default:
			skipped = append(skipped, entry.Name())
		}
		return nil
	})
	wanted := strings.Join(c.kind.Extensions, " ")
	if len(sources) == 0 {
		return nil, fmt.Errorf("the folder %s holds no file that ends in one of %s", folder, wanted)
	}
	if len(skipped) > 0 {
		writeNote(c.Stderr, folder, fmt.Sprintf("skipped %s, such as %s, for not ending in one of %s",
			words.Count(len(skipped), "file"), skipped[0], wanted))
	}
	if len(special) > 0 {
		what := "1 pipe, device or linked folder"
		if len(special) > 1 {
			what = fmt.Sprint(len(special), " pipes, devices or linked folders")
		}
		writeNote(c.Stderr, folder, fmt.Sprintf("skipped %s, such as %s", what, special[0]))
	}
	return sources, err
}

// isSpecial reports whether an entry, or what it links to, is there but is no regular file.
func isSpecial(path string, entry fs.DirEntry) bool {
	if entry.Type().IsRegular() {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

// readFileOfFlag reads the file that a flag names. It returns nil if the flag is not given.
func (c *call) readFileOfFlag(flag string, args []string) (*answer.File, error) {
	if !c.given(flag) {
		return nil, nil
	}
	path := c.command.Flag(flag).Value.String()
	if path == "-" && (len(args) == 0 || slices.Contains(args, "-")) {
		return nil, fmt.Errorf("--%s and the puzzle cannot both come from standard input", flag)
	}
	s := c.sourceNamed(path)
	c.flagFiles = append(c.flagFiles, path)
	if err := c.refuseToReplace(s); err != nil {
		return nil, err
	}
	const limit = 1 << 30 // the most that any of the library's readers takes
	if info, err := os.Stat(path); err == nil && info.Size() > limit {
		return nil, fmt.Errorf("--%s: %s: the input is larger than the limit of %d MiB", flag, s.name, limit>>20)
	}
	r, err := s.open()
	if err != nil {
		return nil, fmt.Errorf("--%s: %s: %w", flag, s.name, err)
	}
	defer r.Close()
	// A pipe has no size. One byte past the limit makes the reader refuse it, so it is never cut short in silence.
	text, err := io.ReadAll(io.LimitReader(r, limit+1))
	return &answer.File{Name: s.name, Text: string(text)}, err
}
