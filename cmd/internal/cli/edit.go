package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/editor/api"
	"github.com/jumpgraph/jumpgraph/cmd/internal/editor/server"
)

func editCommand(process Process) *cobra.Command {
	options := server.Options{}
	noBrowser, drafts := false, ""
	command := &cobra.Command{
		Use:   "edit [FILE]",
		Short: "Draw a puzzle in your browser, and watch its graph",
		Long: `Draw a puzzle in your browser, and watch its graph.

It prints an address on 127.0.0.1, opens it, and serves the editor until you press
Ctrl+C. It needs no network. FILE is a world, a level, a river, a board, a graph file
or a rule file, and need not exist yet. The editor can save to that file, and to no
other. What you do not save is kept as a draft, and is offered at the next start.`,
		Example: `  jumpgraph edit
  jumpgraph edit world.txt
  jumpgraph edit costs.txt --puzzle slide`,
		RunE: func(command *cobra.Command, args []string) error {
			if err := process.completeEditOptions(command.Context(), &options, args); err != nil {
				return err
			}
			options.Drafts = process.draftsIn(command.Context(), drafts)
			return process.serveEditor(command.Context(), options, !noBrowser)
		},
	}
	command.Flags().BoolVar(&noBrowser, "no-browser", false, "only print the address")
	command.Flags().IntVar(&options.Port, "port", 0, "listen on this `port`, instead of any free one")
	command.Flags().StringVar(&options.Puzzle, "puzzle", "", "the `kind` of puzzle in FILE, if that is not clear from its text")
	command.Flags().StringVar(&drafts, "drafts", "", "keep unsaved puzzles in this `folder`, instead of with your other settings")
	return command
}

func (c *Process) completeEditOptions(ctx context.Context, options *server.Options, args []string) (err error) {
	if options.Port < 0 || options.Port > 65535 {
		return fmt.Errorf("--port is %d, but must be from 1 to 65535", options.Port)
	}
	options.Puzzle = strings.ToLower(options.Puzzle)
	if options.Puzzle != "" && !slices.Contains(api.Kinds(), options.Puzzle) {
		return fmt.Errorf("--puzzle is %q, but it must be one of %s", options.Puzzle, strings.Join(api.Kinds(), ", "))
	}
	if len(args) > 1 {
		return fmt.Errorf("edit takes one FILE, but got %d", len(args))
	}
	if len(args) == 1 {
		options.File, err = c.fileToEdit(ctx, args[0])
	}
	return err
}

func (c *Process) fileToEdit(ctx context.Context, path string) (*server.File, error) {
	if info, err := os.Stat(path); path == "-" || err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file that can be edited and saved", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("%s could not be saved: %w", path, errors.Unwrap(err))
	}
	file := &server.File{
		Name:    filepath.Base(path),
		Open:    func() (io.ReadCloser, error) { return os.Open(path) },
		Replace: func(content []byte) error { return c.replaceFile(ctx, path, content) },
	}
	return file, file.Check()
}

func (c *Process) replaceFile(ctx context.Context, path string, content []byte) error {
	return batch.WriteFile(ctx, &c.Console, path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// draftsIn uses the user's folder for settings, unless it is given another. It returns nil if there is neither.
func (c *Process) draftsIn(ctx context.Context, folder string) *server.Drafts {
	if folder == "" {
		settings, err := os.UserConfigDir()
		if err != nil {
			c.Notef("", "drafts cannot be kept, because %v; give --drafts a folder", err)
			return nil
		}
		folder = filepath.Join(settings, "jumpgraph", "drafts")
	}
	return &server.Drafts{
		Folder: os.DirFS(folder),
		Remove: func(name string) error { return os.Remove(filepath.Join(folder, name)) },
		Replace: func(name string, content []byte) error {
			if err := os.MkdirAll(folder, 0o700); err != nil {
				return err
			}
			return c.replaceFile(ctx, filepath.Join(folder, name), content)
		},
	}
}

func (c *Process) serveEditor(ctx context.Context, options server.Options, opensBrowser bool) error {
	const children = 2 // The page asks about the puzzle and about the edit under the pointer at once.
	frontEnd, done := c.delegating(children, "stream", "--for-editor")
	defer done()
	options.FrontEnd = frontEnd
	editor, err := server.Listen(options)
	if err != nil {
		return fmt.Errorf("%w; give another --port, or none", err)
	}
	fmt.Fprintln(c.Stdout, editor.Address())
	if c.StderrIsTerminal {
		fmt.Fprintln(c.Stderr, "The editor runs at that address until you press Ctrl+C.")
	}
	if opensBrowser {
		go c.openBrowser(editor.Address()) // On some systems that waits until the browser is closed.
	}
	return editor.Serve(ctx)
}

func (c *Process) openBrowser(address string) {
	browser.Stdout, browser.Stderr = nil, nil
	if browser.OpenURL(address) != nil {
		c.Notef("", "no browser could be started; open the address in one")
	}
}
