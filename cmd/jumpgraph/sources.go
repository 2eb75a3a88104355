package main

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
)

// A source is a file, standard input, or numbers from the command line.
type source struct {
	name   string
	stream io.Reader // nil for a file, which is opened only when its turn comes
}

func (s source) open() (io.ReadCloser, error) {
	if file, ok := s.stream.(*os.File); ok {
		return file, nil // A reader can ask a file for its size.
	} else if s.stream != nil {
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
		return source{"stdin", c.stdin}
	}
	return source{name: name}
}

// sources resolves the arguments. A folder stands for the files in it, at any depth.
func (c *call) sources(args []string) (sources []source, folder bool, err error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	if c.kind.takesNumbers && areNumbers(args) {
		if len(args) == 1 && exists(args[0]) {
			fmt.Fprintf(c.stderr, "jumpgraph: note: %s is read as a number; for the file, write ./%[1]s\n", args[0])
		}
		return []source{{"arguments", strings.NewReader(strings.Join(args, " "))}}, false, nil
	}
	if i := slices.Index(args, "-"); i >= 0 && slices.Contains(args[i+1:], "-") {
		return nil, false, errors.New("standard input can be read only once")
	} else if i >= 0 && c.stdinIsTerminal {
		fmt.Fprintln(c.stderr, "jumpgraph: note: reading what you type; end it with Ctrl-D, or see --help")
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
		sources, folder = append(sources, found...), true
	}
	return sources, folder, nil
}

var (
	onlyNumbers      = regexp.MustCompile(`^[^A-Za-z/\\]*\d[^A-Za-z/\\]*$|^[\s,;\[\]{}()]+$`)
	beginsLikeNumber = regexp.MustCompile(`^\s*([\[{(]|[-+]?\d[^A-Za-z/\\]*([\s,;]|$))`)
)

// areNumbers also accepts numbers with a slip in them, so that the slip is what gets reported.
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

func (c *call) filesIn(folder string) (sources []source, err error) {
	var skipped []string
	// The final separator makes WalkDir enter a folder that is named by a link.
	root := folder + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch hidden := path != root && strings.HasPrefix(filepath.Base(path), "."); {
		case err != nil: // Opening it will fail in the same way, and be reported in its turn.
			sources = append(sources, source{name: path})
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case hidden || entry.IsDir():
		case filepath.Ext(path) == "" || slices.Contains(c.kind.extensions, strings.ToLower(filepath.Ext(path))):
			sources = append(sources, source{name: path})
		default:
			skipped = append(skipped, entry.Name())
		}
		return nil
	})
	wanted := strings.Join(c.kind.extensions, " ")
	if len(sources) == 0 {
		return nil, fmt.Errorf("the folder %s holds no file that ends in one of %s", folder, wanted)
	}
	if len(skipped) > 0 {
		fmt.Fprintf(c.stderr, "%s: note: skipped %s, such as %s, for not ending in one of %s\n",
			folder, count(len(skipped), "file"), printable(skipped[0]), wanted)
	}
	return sources, err
}

// A secondInput is a file that a flag names. It is read once, and used for every puzzle.
type secondInput struct {
	name string
	text []byte
}

func (c *call) readSecondInput(flag, path string, args []string) (secondInput, error) {
	if path == "-" && (len(args) == 0 || slices.Contains(args, "-")) {
		return secondInput{}, fmt.Errorf("%s and the puzzle cannot both come from standard input", flag)
	}
	s := c.sourceNamed(path)
	if err := c.refuseToReplace(s); err != nil {
		return secondInput{}, err
	}
	r, err := s.open()
	if err != nil {
		return secondInput{}, fmt.Errorf("%s: %s: %w", flag, s.name, err)
	}
	defer r.Close()
	// One byte more than any reader takes, so that the reader is what refuses it.
	text, err := io.ReadAll(io.LimitReader(r, 1<<30+1))
	return secondInput{s.name, text}, err
}
