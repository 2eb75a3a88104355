package main

import (
	"bufio"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

const harmless = "start = 0\ndef moves(n):\n    if n < 2: move('on', n + 1)\n"

// hostileRules would each end or block a process that ran them. The values are parts of their errors.
var hostileRules = map[string]string{
	"big = [0] * (1 << 29)":                                    "more memory than the limit of 1024 MiB",
	"t = ()\nfor i in range(60): t = (t, t)\nd = {t: 1}":       "has run for many seconds",
	"t = ()\nfor i in range(6000000): t = (t,)\ntext = str(t)": "(nested too deep|has run for many seconds)", // A slow machine may not get that far.
}

func request(rules string, keys map[string]any) string {
	object := map[string]any{"id": 7, "puzzle": "custom", "verb": "stats", "rules_text": rules + "\n" + harmless}
	maps.Copy(object, keys)
	line, _ := json.Marshal(object)
	return string(line) + "\n"
}

// TestRuleFilesRunInAProcessOfTheirOwn needs the real program, which starts itself again.
func TestRuleFilesRunInAProcessOfTheirOwn(t *testing.T) {
	bash, home := testkit.Program(t, "bash"), t.TempDir()
	program := filepath.Join(home, "jumpgraph")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	expect := func(t *testing.T, script, stdin, want string) {
		t.Helper()
		command := exec.Command(bash, "-c", script)
		command.Dir, command.Stdin = t.TempDir(), strings.NewReader(stdin)
		command.Env = append(os.Environ(), "PATH="+home+":"+os.Getenv("PATH"))
		if got, _ := command.CombinedOutput(); !regexp.MustCompile("^" + want + "$").Match(got) {
			t.Errorf("%s gives\n%.2000s", script, got)
		}
	}

	for rules, cause := range hostileRules {
		t.Run("command: "+cause, func(t *testing.T) {
			t.Parallel()
			const script = "cat > r.star; echo old > out; jumpgraph custom stats --rules r.star -o out; echo $?; cat out; ls -A"
			expect(t, script, rules+"\n"+harmless, "r.star:.*"+cause+".*\n2\nold\nout\nr.star\n")
		})
		t.Run("stream: "+cause, func(t *testing.T) {
			t.Parallel()
			expect(t, "jumpgraph stream", request(rules, nil)+request("", nil), `{"id":7,"notes":\[\],"error":"rules_text:.*`+cause+`.*\n{"id":7,.*"n":3,.*\n`)
		})
	}
	t.Run("the limit is each request's own", func(t *testing.T) {
		const list = "big = [0] * 5000000" // 80 MB
		requests := request(list, nil) + request("", map[string]any{"max_memory": 32}) + request(list, map[string]any{"max_memory": 32}) + request(list, nil)
		expect(t, "jumpgraph stream", requests, `.*"n":3,.*\n.*"n":3,.*\n.*limit of 32 MiB.*\n.*"n":3,.*\n`)
	})
	t.Run("the child is not noticed", func(t *testing.T) {
		const solve = "jumpgraph custom solve --rules maze --brief "
		expect(t, solve+"--check; echo $?", "Title\nS#G", "stdin: note: skipped .*\nNo path\n1\n")
		expect(t, solve+"<(echo SG) -o /dev/fd/3 3>out; cat out", "", "Path found\n")
		expect(t, solve+"-o /dev/stderr >/dev/null", "SG", "Path found\n")
		expect(t, "jumpgraph stream >/dev/null", request("print('hello')", nil), "hello\n")
	})
	t.Run("with little address space", func(t *testing.T) {
		expect(t, "ulimit -v 4000000; jumpgraph slide solve 1 2 --brief; jumpgraph custom solve --rules maze --brief", "SG", "3\nPath found\n")
	})
	t.Run("editor", func(t *testing.T) {
		editor := exec.CommandContext(t.Context(), program, "edit", "--no-browser")
		stdout, _ := editor.StdoutPipe()
		if err := editor.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { editor.Wait() })
		address, _ := bufio.NewReader(stdout).ReadString('\n')
		for _, c := range [][2]string{{"big = [0] * (1 << 29)", "more memory"}, {"", `"n":3,`}, {"", `"n":3,`}} {
			response, err := http.Post(strings.TrimSpace(address)+"ask", "", strings.NewReader(request(c[0], map[string]any{"verb": "view"})))
			if err != nil {
				t.Fatal(err)
			}
			reply, _ := io.ReadAll(response.Body)
			response.Body.Close()
			if !strings.Contains(string(reply), c[1]) {
				t.Errorf("%q gives %.500s", c[0], reply)
			}
		}
	})
}
