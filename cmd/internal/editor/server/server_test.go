package server_test

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jumpgraph/jumpgraph/cmd/internal/editor/server"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func ExampleListen() {
	editor, err := server.Listen(server.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.HasPrefix(editor.Address(), "http://127.0.0.1:"))
	ctx, stop := context.WithCancel(context.Background())
	stop()
	fmt.Println(editor.Serve(ctx))
	// Output:
	// true
	// <nil>
}

func serve(t *testing.T, options server.Options) (address string) {
	editor, err := server.Listen(options)
	if err != nil {
		t.Fatal(err)
	}
	go editor.Serve(t.Context())
	return editor.Address()
}

// send takes headers as a name and a value in turn.
func send(t *testing.T, method, address, body string, headers ...string) (status int, reply string) {
	request, err := http.NewRequest(method, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}

// A memory is a file that counts its writes.
type memory struct {
	content *string
	writes  int
}

func (m *memory) file() *server.File {
	return &server.File{
		Name: "world.txt",
		Open: func() (io.ReadCloser, error) {
			if m.content == nil {
				return nil, fs.ErrNotExist
			}
			return io.NopCloser(strings.NewReader(*m.content)), nil
		},
		Replace: func(content []byte) error {
			m.content = new(string(content))
			m.writes++
			return nil
		},
	}
}

const question = `{"puzzle": "slide", "verb": "solve", "text": "0 5 7"}`

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	var saved memory
	address := serve(t, server.Options{File: saved.file()})
	own, _ := url.Parse(address)
	origin := "http://" + own.Host
	for _, route := range [][3]string{{"GET", "", ""}, {"POST", "ask", question}, {"GET", "file", ""}, {"PUT", "file", `{"text": "x"}`}} {
		method, path, body := route[0], route[1], route[2]
		for _, c := range [][]string{
			{origin + "/"}, {origin + "/WRONGTOKEN/"}, {strings.TrimSuffix(address, "/") + "x/"},
			{address, "Host", "example.com"}, {address, "Host", "example.com:" + own.Port()},
			{address, "Origin", "http://example.com"}, {address, "Origin", "null"}, {address, "Origin", "http://127.0.0.1:1"},
		} {
			if status, reply := send(t, method, c[0]+path, body, c[1:]...); status != http.StatusForbidden || strings.Contains(reply, own.Path) || saved.writes > 0 {
				t.Fatalf("%s %s with %q: %d %s", method, path, c, status, reply)
			}
		}
		if status, reply := send(t, method, address+path, body, "Origin", origin); status != http.StatusOK {
			t.Errorf("%s %s: %d %s", method, path, status, reply)
		}
	}
	if _, page := send(t, "GET", strings.TrimSuffix(address, "/"), ""); !strings.Contains(page, "<title>jumpgraph") || address == serve(t, server.Options{}) {
		t.Error("the address needs its last slash, or is the same twice")
	}
}

func TestNoOtherFileIsServed(t *testing.T) {
	address := serve(t, server.Options{})
	for _, path := range []string{"file", "server.go", "../server.go", "%2e%2e/server.go", "stage/"} {
		if status, reply := send(t, "GET", address+path, ""); status == http.StatusOK {
			t.Errorf("%s: %.80s", path, reply)
		}
	}
}

func TestARequestHasALimitInSizeAndInTime(t *testing.T) {
	testkit.Slow(t)
	address := serve(t, server.Options{})
	if status, _ := send(t, "POST", address+"ask", question+strings.Repeat(" ", server.MaxRequest)); status != http.StatusRequestEntityTooLarge {
		t.Errorf("a large request gets %d", status)
	}
	address = serve(t, server.Options{Patience: time.Second})
	endless := `{"puzzle": "custom", "verb": "view", "max_operations": 9000000000000, "rules_text": "start = 0\ndef moves(n):\n  while True: pass"}`
	if _, reply := send(t, "POST", address+"ask", endless); !strings.Contains(reply, "longer than the editor's limit of 1s") {
		t.Errorf("an endless request gets %s", reply)
	}
}

func TestAFileIsSavedOnlyOverTheVersionThatWasRead(t *testing.T) {
	saved := memory{content: new("\xFF\xFEa\x00\r\x00\n\x00")} // UTF-16
	address := serve(t, server.Options{File: saved.file()}) + "file"
	_, read := send(t, "GET", address, "")
	changed := strings.Replace(read, `"a\r\n"`, `"b\nc\n"`, 1)
	send(t, "PUT", address, changed)
	if _, again := send(t, "PUT", address, changed); *saved.content != "b\r\nc\r\n" || saved.writes != 1 || !strings.Contains(again, `"conflict":true`) {
		t.Errorf("after %d writes the file holds %q, and the last reply is %s", saved.writes, *saved.content, again)
	}
	for _, content := range []string{"Gr\xF6\xDFe", "a\x00", strings.Repeat(".", server.MaxFile+1)} {
		if (&memory{content: &content}).file().Check() == nil {
			t.Errorf("%.10q is opened, and would be damaged by saving", content)
		}
	}
}

func TestDraftsStayInTheirFolder(t *testing.T) {
	folder := t.TempDir()
	drafts := &server.Drafts{
		Folder: os.DirFS(folder),
		Replace: func(name string, content []byte) error {
			return os.WriteFile(filepath.Join(folder, name), content, 0o600)
		},
		Remove: func(name string) error { return os.Remove(filepath.Join(folder, name)) },
	}
	address := serve(t, server.Options{Drafts: drafts}) + "drafts"
	for _, c := range [][3]string{
		{"GET", "", `{"drafts":{}}`},
		{"PUT", "/draft-a-1.json", "{}"},
		{"PUT", "/..%2Fdraft-b.json", "not the name of a draft"},
		{"DELETE", "/notes.txt", "not the name of a draft"},
		{"GET", "", `{"drafts":{"draft-a-1.json":[1]}}`},
		{"DELETE", "/draft-a-1.json", "{}"},
		{"GET", "", `{"drafts":{}}`},
	} {
		if _, reply := send(t, c[0], address+c[1], "[1]"); !strings.Contains(reply, c[2]) {
			t.Errorf("%s %s gets %s, want %s", c[0], c[1], reply, c[2])
		}
	}
	if status, _ := send(t, "GET", address, "", "Origin", "http://example.test"); status != http.StatusForbidden {
		t.Errorf("another page gets the drafts, with %d", status)
	}
}
