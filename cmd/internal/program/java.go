package program

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
)

// Java compiles and judges the class of the assignment Slide or Jump.
type Java struct {
	// file is the student's source, or its name inside each submission that is a folder.
	file        string
	javac, java string
	// harness is the folder of the compiled [judge.Harness]. Each submission gets a folder inside it.
	harness   string
	timeLimit time.Duration
}

// quickStart saves a quarter of the time that javac takes.
var quickStart = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx1g"}

// NewJava compiles the harness. That also shows that the compiler works, so that its failures can then be blamed on the students.
func NewJava(ctx context.Context, file string, timeLimit time.Duration) (_ *Java, err error) {
	j := &Java{file: strings.TrimPrefix(filepath.ToSlash(file), placeholder+"/"), timeLimit: timeLimit}
	j.javac, err = exec.LookPath("javac")
	if err == nil {
		j.java, err = exec.LookPath("java")
	}
	if err != nil {
		return nil, fmt.Errorf("--java needs the commands javac and java; install a JDK: %w", err)
	}
	j.harness, err = os.MkdirTemp("", "jumpgraph-java-")
	if err != nil {
		return nil, err
	}
	j.harness = absolute(j.harness)
	var r runner
	defer r.close()
	run, err := j.compile(ctx, &r, j.harness, "Harness.java", judge.Harness, j.harness)
	if err == nil && run.Verdict != "" {
		err = fmt.Errorf("the Java compiler does not work: it %s\n%s", run.Cause, strings.TrimSpace(run.Errors))
	}
	if err != nil {
		j.Close()
		return nil, err
	}
	return j, nil
}

// Close implements [Judge].
func (j *Java) Close() { os.RemoveAll(j.harness) }

// compile saves a source in a folder, and puts its classes there. It looks for other sources in helpers.
func (j *Java) compile(ctx context.Context, r *runner, folder, name, source, helpers string) (judge.Run, error) {
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
		return judge.Run{}, err
	}
	args := []string{j.javac, "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "3", "-cp", folder, "-sourcepath", helpers, "-d", folder, path}
	for _, flag := range quickStart {
		args = append(args, "-J"+flag)
	}
	run, err := r.program(args, time.Minute)(ctx, "")
	for _, known := range []string{folder, helpers} {
		run.Errors = strings.ReplaceAll(run.Errors, known+string(filepath.Separator), "")
	}
	return run, err
}

// Lacks implements [Judge].
func (j *Java) Lacks(submission string) string {
	if j.sourceOf(submission) == "" {
		return j.file
	}
	return ""
}

// sourceOf returns "" if there is none.
func (j *Java) sourceOf(submission string) string {
	if isFile(submission) {
		return submission
	}
	if path := filepath.Join(submission, j.file); isFile(path) {
		return path
	}
	// Students hand in whole projects, and files that their browser has renamed.
	for _, pattern := range []string{filepath.Base(j.file), "*.java"} {
		if found := filesLike(pattern, submission); len(found) == 1 {
			return filepath.Join(submission, found[0])
		}
	}
	return ""
}

// filesLike searches a folder and those inside it, in either letter case. The paths that it returns begin in that folder.
func filesLike(pattern, folder string) (paths []string) {
	fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if isLike, _ := filepath.Match(strings.ToLower(pattern), strings.ToLower(filepath.Base(path))); isLike && err == nil && entry.Type().IsRegular() {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

// Judge implements [Judge].
func (j *Java) Judge(ctx context.Context, suite *judge.Suite, submission string, progress func(done int)) (*judge.Report, error) {
	path := j.sourceOf(submission)
	if path == "" {
		return suite.RejectClass("The submission must have exactly one file "+j.file+".", ""), nil
	}
	source, err := readSource(path)
	if err != nil {
		return suite.RejectClass("The source cannot be read.", err.Error()), nil
	}
	folder, err := os.MkdirTemp(j.harness, "")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	helpers := absolute(filepath.Dir(path))
	if path == submission { // The files beside it are those of other students.
		helpers = folder
	}

	var r runner
	defer r.close()
	// The copy has the name that javac demands, whatever a download has made of it.
	run, err := j.compile(ctx, &r, folder, judge.ClassName+".java", source, helpers)
	if err != nil {
		return nil, err
	}
	if run.Verdict != "" {
		return suite.RejectClass("The class does not compile.", strings.TrimSpace(run.Errors)), nil
	}
	classes := filesLike(judge.ClassName+".class", folder)
	if len(classes) == 0 {
		return suite.RejectClass("The file has no class "+judge.ClassName+".", ""), nil
	}
	withPackage := strings.ReplaceAll(strings.TrimSuffix(classes[0], ".class"), "/", ".")
	classPath := j.harness + string(filepath.ListSeparator) + folder
	args := slices.Concat([]string{j.java}, quickStart, []string{"-cp", classPath, "JumpgraphHarness", withPackage})

	// Without boards, the harness only checks that the methods are there.
	run, err = r.program(args, time.Minute)(ctx, "0\n")
	switch {
	case err != nil:
		return nil, err
	case strings.HasPrefix(run.Output, "The class has no "):
		return suite.RejectClass(strings.TrimSpace(run.Output), ""), nil
	case run.Verdict != "":
		return nil, fmt.Errorf("java cannot run what javac has compiled: it %s\n%s", run.Cause, strings.TrimSpace(run.Output+run.Errors))
	}
	return suite.JudgeClass(ctx, r.program(args, j.timeLimit), progress)
}

// readSource returns UTF-8, since javac rejects a byte-order mark, and other encodings even in comments.
func readSource(path string) (string, error) {
	const largest = 1 << 20
	if info, err := os.Stat(path); err == nil && info.Size() > largest {
		return "", fmt.Errorf("it is larger than the limit of %d MiB", largest>>20)
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(source))
	return text, err
}
