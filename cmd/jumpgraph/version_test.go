package main

import (
	"bytes"
	"os"
	"os/exec"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestVersionNamesTheCommit(t *testing.T) {
	git := exec.Command(testkit.Program(t, "git"), "rev-parse", "HEAD")
	commit, err := git.Output()
	if info, _ := os.Stat(testkit.Path(".git")); err != nil || info == nil || !info.IsDir() {
		t.Skip("needs a clone of the repository, from which Go can take the commit")
	}
	output, err := exec.Command("go", "run", "-buildvcs=true", ".", "--version").CombinedOutput()
	if err != nil || !bytes.HasSuffix(output, append([]byte("commit "), commit...)) {
		t.Errorf("got %s, %v; want the commit %s", output, err, commit)
	}
}
