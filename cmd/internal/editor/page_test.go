package editor_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/cli"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

var siteFolder string

func TestMain(m *testing.M) {
	m.Run()
	os.RemoveAll(siteFolder)
}

// writeSite does as the manual says, once for all tests.
var writeSite = sync.OnceValue(func() (err error) {
	siteFolder, err = os.MkdirTemp("", "jumpgraph-site-test-")
	if err != nil {
		return err
	}
	command := exec.Command("go", "run", "./cmd/site", "-o", siteFolder)
	command.Dir = testkit.Path()
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
})

// serveSite puts the static site in a subfolder, on a server that does not know the type of WebAssembly.
func serveSite(t testing.TB, _ ...string) (address string) {
	if err := writeSite(); err != nil {
		t.Fatal(err)
	}
	const folder = "/~teacher/week-3/"
	files := http.StripPrefix(folder, http.FileServer(http.Dir(siteFolder)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, folder) || r.Method != http.MethodGet {
			t.Errorf("the site asks for %s %s", r.Method, r.URL)
		}
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL + folder
}

// serveCommand runs jumpgraph edit.
func serveCommand(t testing.TB, args ...string) (address string) {
	ctx, stop := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	var stderr strings.Builder
	drafts := t.TempDir()
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer stdout.Close()
		cli.Run(ctx, append([]string{"edit", "--no-browser", "--drafts", drafts}, args...), cli.Process{Console: console.Console{Stdout: stdout, Stderr: &stderr}})
	}()
	t.Cleanup(func() {
		stop()
		<-done
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(stderr.String())
	}
	return strings.TrimSpace(line)
}

var transports = []struct {
	name  string
	serve func(testing.TB, ...string) string
}{{"server", serveCommand}, {"site", serveSite}}

// A page is the editor in a browser.
type page struct {
	*browser.Browser
	address string
}

func openPage(t testing.TB, serve func(testing.TB, ...string) string, args ...string) page {
	testkit.Program(t, "chromium")
	address := serve(t, args...)
	p := page{browser.New(t), address}
	p.Open(address)
	p.settle()
	return p
}

func onBothTransports(t *testing.T, test func(page)) {
	for _, transport := range transports {
		t.Run(transport.name, func(t *testing.T) {
			t.Parallel()
			test(openPage(t, transport.serve))
		})
	}
}

// settle waits for the answer to all that was done.
func (p page) settle() {
	p.Helper()
	if !p.Eventually(func() bool { return browser.Evaluate[bool](p.Browser, `document.body.ariaBusy === "false"`) }) {
		p.Fatalf("no answer comes, and the heading is %q", p.Text("h1"))
	}
}

func (p page) click(selector string) {
	p.Helper()
	p.Click(selector)
	p.settle()
}

func (p page) choose(value string) {
	p.Helper()
	p.click(fmt.Sprintf("[value=%s]", value))
}

func (p page) load(puzzle, text string) {
	p.Open(p.address + "#" + url.Values{"puzzle": {puzzle}, "text": {text}, "v": {"1"}}.Encode())
	p.settle()
}

func (p page) expectText(want string) {
	p.Helper()
	p.settle() // An edit of the cells reaches the text with its answer.
	if got := p.Text("#text"); got != want {
		p.Fatalf("the text is\n%s\nwant\n%s", got, want)
	}
}

// cells returns where each field is in the window. It asks as a user would: by pointing, and reading the name of the place.
func (p page) cells() func(x, y int) browser.Point {
	p.Helper()
	p.Hover(p.Box("#stage").Middle())
	frame := p.Box("#cursor")
	column, row, isGrid := strings.Cut(p.Text("#place"), ",")
	x0, err := strconv.Atoi(column)
	y0, _ := strconv.Atoi(row)
	if err != nil {
		p.Fatal("no cell is in the middle of the stage")
	}
	return func(x, y int) browser.Point {
		at := frame.Middle()
		at.X += float64(x-x0) * frame.Width
		if isGrid {
			at.Y -= float64(y-y0) * frame.Height
		}
		return at
	}
}

// command returns what the command line prints for an input.
func command(t testing.TB, input string, args ...string) string {
	var out, errs strings.Builder
	if cli.Run(context.Background(), args, cli.Process{Console: console.Console{Stdin: strings.NewReader(input), Stdout: &out, Stderr: &errs}}) != 0 {
		t.Fatal(errs.String())
	}
	return out.String()
}

func sample(t testing.TB, name string) string {
	return string(testkit.Read(t, testkit.Path("testdata", name)))
}

func fileWith(t testing.TB, name, content string) (path string) {
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}
