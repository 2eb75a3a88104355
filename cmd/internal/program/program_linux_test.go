package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestMain(m *testing.M) {
	SuperviseIfAsked()
	m.Run()
}

func shell(script string, args ...string) []string {
	return append([]string{"/bin/sh", "-c", script, "sh"}, args...)
}

// leavesBehind starts a child, one in a session of its own, and an orphan. Each writes its id to the file $1.
const leavesBehind = `
	sleep 600 & echo $! >> "$1"
	setsid sleep 600 & echo $! >> "$1"
	(setsid env -i sleep 600 & echo $! >> "$1")
	echo $$ >> "$1"
`

func checkAllHaveEnded(t *testing.T, file string) {
	t.Helper()
	ids := strings.Fields(string(testkit.Read(t, file)))
	if len(ids) != 4 {
		t.Errorf("the script started %v", ids)
	}
	for _, id := range ids {
		if exists("/proc/" + id) {
			t.Errorf("the process %s is still there", id)
		}
	}
}

func TestEveryWayToEndLeavesNoProcess(t *testing.T) {
	var r runner
	defer r.close()
	for _, c := range []struct {
		ending  string
		limit   time.Duration
		verdict judge.Verdict
		cause   string
	}{
		{"true", time.Minute, "", "^$"},
		{"exit 3", time.Minute, judge.Crash, "exited with code 3"},
		{"kill -SEGV $$", time.Minute, judge.Crash, "segmentation fault"},
		{"yes", time.Minute, judge.WrongAnswer, "printed more than 1 MiB"},
		{"trap '' TERM; yes >&2", 2 * time.Second, judge.TimeLimit, "took longer than 2s"},
		{"for i in $(seq 120); do sleep 600 & done; wait", time.Minute, judge.Crash, "more than 100 processes"},
		{"head -c 100000000 /dev/zero > large", time.Minute, judge.Crash, "exited with code"},
	} {
		ids := filepath.Join(t.TempDir(), "ids")
		neverRead := strings.Repeat("x", 1<<20)
		run, err := r.program(shell(leavesBehind+c.ending, ids), c.limit)(t.Context(), neverRead)
		if err != nil || run.Verdict != c.verdict || !regexp.MustCompile(c.cause).MatchString(run.Cause) || len(run.Errors) > 8<<10 {
			t.Errorf("%s: got %q, %q and %v", c.ending, run.Verdict, run.Cause, err)
		}
		checkAllHaveEnded(t, ids)
	}
}

func TestCancellingLeavesNoProcess(t *testing.T) {
	ids := filepath.Join(t.TempDir(), "ids")
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for ctx.Err() == nil && !exists(ids+".ready") {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	var r runner
	if _, err := r.program(shell(leavesBehind+`touch "$1.ready"; wait`, ids), time.Minute)(ctx, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	checkAllHaveEnded(t, ids)
}

func TestEachRunHasAnEmptyFolderAndNoSecrets(t *testing.T) {
	t.Setenv("SECRET", "s3cret")
	var r runner
	defer r.close()
	for range 2 {
		run, err := r.program(shell(`pwd; echo "[$(ls -A)$SECRET]"; cat; touch left-over`), time.Minute)(t.Context(), "input")
		folder, rest, _ := strings.Cut(run.Output, "\n")
		if here, _ := os.Getwd(); err != nil || rest != "[]\ninput" || folder == here || exists(folder) {
			t.Errorf("got %+v and %v", run, err)
		}
	}
}

func TestMemoryIsLimited(t *testing.T) {
	testkit.Slow(t)
	var r runner
	defer r.close()
	const script = "import time; kept = [b'x' * 2**20 for _ in range(2300)]; time.sleep(600)"
	run, err := r.program([]string{testkit.Program(t, "python3"), "-c", script}, time.Minute)(t.Context(), "")
	if err != nil || run.Cause != "used more than 2 GiB of memory" {
		t.Errorf("got %+v and %v", run, err)
	}
}
