package licenses_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/licenses"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func ExampleCommand() {
	fmt.Println(strings.Contains(licenses.Command(), "SIL OPEN FONT LICENSE"))
	// Output: true
}

// modulesOf returns the folder of each module that a program links on some systems.
func modulesOf(t *testing.T, program string, systems ...string) map[string]string {
	folders := map[string]string{}
	for _, system := range systems {
		name, processor, _ := strings.Cut(system, "/")
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}\n{{end}}{{end}}", program)
		list.Dir = testkit.Path()
		list.Env = append(os.Environ(), "GOOS="+name, "GOARCH="+processor)
		output, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(output)) {
			if path, folder, isModule := strings.Cut(strings.TrimSpace(line), " "); isModule {
				folders[path] = folder
			}
		}
	}
	return folders
}

// noticeFiles are where the modules keep their notices. The last two are for FreeType and the Go fonts.
var noticeFiles = []string{"LICENSE*", "NOTICE*", "THIRD_PARTY_LICENSES/*", "licenses/ftl.txt", "font/gofont/ttfs/README"}

func noticesOf(t *testing.T, folders map[string]string) []byte {
	var notices bytes.Buffer
	for _, path := range slices.Sorted(maps.Keys(folders)) {
		before := notices.Len()
		for _, pattern := range noticeFiles {
			files, _ := fs.Glob(os.DirFS(folders[path]), pattern)
			for _, file := range files {
				text := strings.ReplaceAll(string(testkit.Read(t, filepath.Join(folders[path], file))), "\r", "")
				text = strings.ToValidUTF8(text, "©") // FreeType has that one sign in Latin-1.
				fmt.Fprintf(&notices, "==== %s: %s\n\n%s\n\n", path, file, strings.TrimSpace(text))
			}
		}
		if notices.Len() == before {
			t.Errorf("no licence was found for %s", path)
		}
	}
	return notices.Bytes()
}

func TestEveryLinkedModuleHasItsNotice(t *testing.T) {
	testkit.Slow(t)
	site := modulesOf(t, "./cmd/internal/editor/wasm", "js/wasm")
	command := modulesOf(t, "./cmd/jumpgraph", "linux/amd64", "darwin/arm64", "windows/amd64")
	maps.DeleteFunc(command, func(path, _ string) bool { return site[path] != "" })
	const top = "Jumpgraph contains the works below. Go's runtime and standard library have the same notice as golang.org/x/text.\n\n"
	testkit.Golden(t, "../../cmd/internal/licenses/site.txt", append([]byte(top), noticesOf(t, site)...))
	testkit.Golden(t, "../../cmd/internal/licenses/command.txt", noticesOf(t, command))
}
