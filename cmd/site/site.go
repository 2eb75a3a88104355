package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/editor"
	"github.com/jumpgraph/jumpgraph/cmd/internal/licenses"
)

const (
	project     = "github.com/jumpgraph/jumpgraph/"
	wasmProgram = project + "cmd/internal/editor/wasm"
)

// Inlining everywhere would make the site a tenth larger, and nowhere would make a stroke
// take up to three times as long. So it is kept to the packages that a stroke spends its time in.
var inlinedPackages = []string{
	"runtime", "internal/...", "math", "math/bits", "strconv", "bytes", "reflect", "encoding/json",
	project + "graph", project + "build/mario", project + "export/internal/...",
}

// writeSite makes every file before it touches the folder. It leaves other files there alone.
func writeSite(folder string) error {
	if err := checkFolder(folder); err != nil {
		return err
	}
	files, err := editor.Files(editor.Setup{})
	if err != nil {
		return err
	}
	files["licenses.txt"] = []byte(licenses.Site)
	files["jumpgraph.wasm"], err = compileToWasm()
	if err != nil {
		return err
	}
	files["wasm_exec.js"], err = readGoRuntime()
	if err != nil {
		return err
	}
	for name, content := range files {
		if err := replaceFile(filepath.Join(folder, name), content); err != nil {
			return err
		}
	}
	return nil
}

// checkFolder keeps the editor from replacing a course's own home page.
func checkFolder(folder string) error {
	index := filepath.Join(folder, "index.html")
	page, err := os.ReadFile(index)
	if err == nil && !bytes.Contains(page, []byte(`<meta name="generator" content="jumpgraph">`)) {
		return fmt.Errorf("%s was not written by this program, and would be lost; give another folder, such as %s", index, filepath.Join(folder, "editor"))
	}
	return nil
}

func compileToWasm() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "jumpgraph-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	module := filepath.Join(scratch, "jumpgraph.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", module, "-gcflags=all=-l"}
	for _, name := range inlinedPackages {
		args = append(args, "-gcflags="+name+"=")
	}
	if _, err := runGo(append(args, wasmProgram)...); err != nil {
		return nil, err
	}
	return os.ReadFile(module)
}

// readGoRuntime returns the script that starts a Go program in a browser. It must be that of the same compiler.
func readGoRuntime() ([]byte, error) {
	root, err := runGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(root), "lib", "wasm", "wasm_exec.js"))
}

func runGo(args ...string) (output string, err error) {
	var stdout, stderr strings.Builder
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); err != nil {
		return "", fmt.Errorf("go %s: %w; run this in a checkout of jumpgraph\n%s", args[0], err, &stderr)
	}
	return stdout.String(), nil
}

// replaceFile never leaves half a file for a visitor to load.
func replaceFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	unfinished := path + ".unfinished"
	defer os.Remove(unfinished)
	if err := os.WriteFile(unfinished, content, 0o666); err != nil {
		return err
	}
	return os.Rename(unfinished, path)
}
