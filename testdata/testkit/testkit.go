// Package testkit holds what the tests of several packages share.
package testkit

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// Path returns a path below the project's root.
func Path(parts ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", filepath.Join(parts...))
}

// Shared returns a path in the folder of other people's data beside the project, or skips the test.
func Shared(t testing.TB, parts ...string) string {
	t.Helper()
	path := Path("..", "shared", filepath.Join(parts...))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("needs ../shared/%s, which is not part of this project", filepath.Join(parts...))
	}
	return path
}

// Slow skips a test under -short.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

// Program finds a program. Without it the test is skipped, but in CI it fails. It is also skipped under -short.
func Program(t testing.TB, name string) string {
	t.Helper()
	Slow(t)
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name)
	}
	return path
}

// Missing skips a test for want of something that is not installed, but in CI fails it.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s", what)
	}
	t.Skipf("needs %s, which is not installed", what)
}

// Pipe runs a program on some input, and fails the test if it so much as warns.
func Pipe(t testing.TB, input []byte, name string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.Command(Program(t, name), args...)
	command.Stdin = bytes.NewReader(input)
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil || stderr.Len() > 0 {
		t.Fatalf("%s %v: %v\n%s", name, args, err, &stderr)
	}
	return output
}

// CountByGraphviz returns the nodes and edges that Graphviz finds in DOT.
func CountByGraphviz(t testing.TB, dot []byte) (n, m int) {
	t.Helper()
	if _, err := fmt.Sscan(string(Pipe(t, dot, "gc", "-n", "-e")), &n, &m); err != nil {
		t.Fatal(err)
	}
	return n, m
}

// Read returns a file's bytes.
func Read(t testing.TB, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// JSONLines decodes one or more values.
func JSONLines[T any](t testing.TB, text []byte) (values []T) {
	t.Helper()
	for decoder := json.NewDecoder(bytes.NewReader(text)); decoder.More() || values == nil; {
		var value T
		if err := decoder.Decode(&value); err != nil {
			t.Fatalf("%v in %.200s", err, text)
		}
		values = append(values, value)
	}
	return values
}

// Golden compares output with a file in testdata/golden, or with -update rewrites that file.
func Golden(t testing.TB, name string, got []byte) {
	t.Helper()
	path := Path("testdata", "golden", name)
	if *update {
		if err := os.WriteFile(path, got, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(got, Read(t, path)) {
		t.Errorf("the output differs from testdata/golden/%s; if that is intended, run this test with -update", name)
	}
}

// TextsInXML parses XML, and returns the text of its elements and attributes.
func TextsInXML(t testing.TB, document []byte) (texts []string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(document)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			texts = append(texts, string(token))
		case xml.StartElement:
			for _, attr := range token.Attr {
				texts = append(texts, attr.Value)
			}
		}
	}
}
