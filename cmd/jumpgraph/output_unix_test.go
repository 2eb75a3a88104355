//go:build unix

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// TestOutputFilesInAShell needs the real process, for its descriptors, signals and user.
func TestOutputFilesInAShell(t *testing.T) {
	bash := testkit.Program(t, "bash")
	// Under nohup the command would inherit an ignored SIGHUP, and never end. A signal that is caught is not inherited.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	defer signal.Reset(syscall.SIGHUP)

	home, err := os.MkdirTemp("", "jumpgraph") // Another user cannot enter t.TempDir.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(home) })
	if output, err := exec.Command("go", "build", "-o", home, ".").CombinedOutput(); err != nil || os.Chmod(home, 0o755) != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	const nobody = 65534
	isRoot := os.Getuid() == 0
	run := func(name, prepare, script, want string, asRoot bool) {
		folder := filepath.Join(home, name)
		if os.Mkdir(folder, 0o777) != nil || os.Chmod(folder, 0o777) != nil {
			t.Fatal("cannot make", folder)
		}
		for i, script := range []string{prepare, script + "\nls -A | grep jumpgraph-"} {
			command := exec.Command(bash, "-c", strings.ReplaceAll(script, "SOLVE", "jumpgraph slide solve 0 5 --brief"))
			command.Dir = folder
			command.Env = append(os.Environ(), "PATH="+home+":"+os.Getenv("PATH"))
			if i == 1 && isRoot && !asRoot {
				command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
			}
			if output, _ := command.CombinedOutput(); i == 1 && string(output) != want {
				t.Errorf("%s: got\n%swant\n%s", name, output, want)
			}
		}
	}

	// The input is a pipe that stays open, so the temporary file is there until the test goes on.
	const waiting = `mkfifo in; jumpgraph slide solve --brief -o out < in & exec 5> in
		until ls -A | grep -q jumpgraph-; do sleep 0.01; done; `
	for name, c := range map[string]struct{ script, want string }{
		"stdout":     {"echo keep > log; SOLVE -o /dev/stdout >> log; cat log", "keep\n5\n"},
		"in between": {"{ echo a; SOLVE -o /dev/stdout; echo b; } > log; cat log", "a\n5\nb\n"},
		"stderr":     {"echo keep > log; ln -s /dev/stderr link; SOLVE -o link 2>> log; cat log", "keep\n5\n"},
		"descriptor": {"echo keep > log; SOLVE -o /dev/fd/7 7>> log; cat log", "keep\n5\n"},
		"protected":  {"echo keep > f; chmod 444 f; SOLVE -o f; echo $?; cat f", "jumpgraph: cannot write f: permission denied\n2\nkeep\n"},
		"dangling":   {"mkdir d; ln -s ../target d/link; ln -s d/link link; SOLVE -o link; cat target; readlink link", "5\nd/link\n"},
		"link loop":  {"ln -s loop loop; SOLVE -o loop; readlink loop", "jumpgraph: cannot write loop: too many levels of symbolic links\nloop\n"},
		"hangup":     {"echo keep > out; " + waiting + "kill -HUP $!; wait $!; echo $?; cat out", "130\nkeep\n"},
		"nohup":      {"trap '' HUP; " + waiting + "kill -HUP $!; echo 0 5 >&5; exec 5>&-; wait $!; cat out", "5\n"},
		"closed stderr": {`mkfifo errs; { exec 5< errs; exec 5<&-; printf 'Title\n0 5'; } | jumpgraph slide solve --brief -o out 2> errs
			cat out`, "5\n"},
		"fifo in a folder": {"mkdir d; mkfifo d/a.txt; echo 0 5 > d/b.txt; jumpgraph slide solve --brief d",
			"d: note: skipped 1 pipe, device or linked folder, such as a.txt\n5\n"},
	} {
		run(name, "", c.script, c.want, false)
	}
	if !isRoot {
		t.Log("the files of other users are tested only as root")
		return
	}
	run("as root", "echo old > f; chown 65534:65534 f", "SOLVE -o f; cat f; ls -n f | awk '{print $3, $4}'", "5\n65534 65534\n", true)
	run("shared", "echo old and long > f; chmod 666 f", "SOLVE -o f; cat f; ls -n f | awk '{print $3}'", "5\n0\n", false)
}
