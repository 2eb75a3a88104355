package cli

import (
	"net"
	"strings"
	"testing"
)

func TestEditRejectsWhatItCannotServe(t *testing.T) {
	inScratch(t, map[string]string{"picture.png": "\x89PNG\x00", "folder/a.txt": ""})
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	_, port, _ := net.SplitHostPort(taken.Addr().String())
	for line, want := range map[string]string{
		"world.txt river.txt": "one FILE",
		"folder":              "not a file",
		"-":                   "not a file",
		"absent/world.txt":    "could not be saved",
		"picture.png":         "not UTF-8 text",
		"--puzzle chess":      "river, slide, mario, custom, dot, edges, graphml",
		"--port 70000":        "from 1 to 65535",
		"--port " + port:      "another --port",
	} {
		if r := jumpgraph("", strings.Fields("edit --no-browser "+line)...); r.code != ExitError || !strings.Contains(r.errs, want) || r.out != "" {
			t.Errorf("edit %s: %+v", line, r)
		}
	}
}
