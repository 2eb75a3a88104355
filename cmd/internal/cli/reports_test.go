package cli

import (
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// TestReportedProblems runs small inputs for kinds of problem that people have reported in other programs.
func TestReportedProblems(t *testing.T) {
	type report struct {
		Name, Stdin string
		Encoding    string `json:"stdin_encoding"`
		Args        []string
		Files       map[string]string
		Want        map[string]any
		WantLines   []map[string]any `json:"want_lines"`
	}
	for _, c := range testkit.JSONLines[report](t, testkit.Read(t, testkit.Path("testdata", "reports", "reports.jsonl"))) {
		if c.Encoding == "latin-1" {
			c.Stdin, _ = charmap.ISO8859_1.NewEncoder().String(c.Stdin)
		}
		if c.Files != nil {
			inScratch(t, c.Files)
		}
		got := testkit.JSONLines[map[string]any](t, []byte(ok(t, c.Stdin, "", c.Args...)))
		if !hasFields(got[0], c.Want) || c.WantLines != nil && !slices.EqualFunc(got, c.WantLines, hasFields) {
			t.Errorf("%s: got %v, want %v %v", c.Name, got, c.Want, c.WantLines)
		}
	}
}

func hasFields(object, fields map[string]any) bool {
	for key, want := range fields {
		if !reflect.DeepEqual(object[key], want) {
			return false
		}
	}
	return true
}

// graphvizSamples returns the sample graphs of Debian's package graphviz-doc, by their paths.
func graphvizSamples(t *testing.T) map[string]string {
	folder := os.Getenv("GRAPHVIZ_DOC")
	if folder == "" {
		testkit.Missing(t, "GRAPHVIZ_DOC, a folder with the files of Debian's package graphviz-doc")
	}
	samples := map[string]string{}
	isSample := regexp.MustCompile(`\.(gv|dot)(\.gz)?$`).MatchString
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !isSample(path) {
			return err
		}
		samples[path] = string(testkit.Read(t, path))
		if zipped, err := gzip.NewReader(strings.NewReader(samples[path])); err == nil {
			text, err := io.ReadAll(zipped)
			samples[path] = string(text)
			return err
		}
		return nil
	})
	if err != nil || len(samples) < 50 {
		t.Fatalf("%d samples, and %v", len(samples), err)
	}
	return samples
}

func TestGraphvizSamplesGiveGraphvizsNodesAndEdges(t *testing.T) {
	// Our graphs have no loops or parallel edges, and an undirected edge is two.
	const list = `
		N { printf("%s|", $.name); }
		E [tail != head] { printf("%s>%s|", tail.name, head.name); if (!isDirect($G)) printf("%s>%s|", head.name, tail.name); }`
	for path, text := range graphvizSamples(t) {
		listing := strings.TrimSuffix(string(testkit.Pipe(t, []byte(text), "gvpr", list)), "|")
		want := slices.Compact(slices.Sorted(strings.SplitSeq(listing, "|")))

		exported := testkit.JSONLines[struct {
			Nodes []struct{ ID string }
			Edges []struct{ Source, Target string }
		}](t, []byte(ok(t, text, "dot export --all --keep-invisible --format json")))[0]
		var got []string
		for _, node := range exported.Nodes {
			got = append(got, node.ID)
		}
		for _, e := range exported.Edges {
			got = append(got, e.Source+">"+e.Target)
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("%s has\n%q\nwant\n%q", path, got, want)
		}
		ok(t, text, "dot export --all --format svg")
	}
}
