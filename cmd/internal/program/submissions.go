package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
)

// A Judge is a way to run submissions: a [*Command] or a [*Java]. Several goroutines may use it at once.
type Judge interface {
	// Lacks names a file that a submission needs and does not have, or returns "".
	Lacks(submission string) string
	// Judge takes the path of a submission, or "" if there is only one program. It calls progress after each test.
	Judge(ctx context.Context, suite *judge.Suite, submission string, progress func(done int)) (*judge.Report, error)
	Close()
}

// A Submission is one student's file or folder.
type Submission struct{ ID, Path string }

// clutter is what systems and tools leave in a folder.
var clutter = []string{"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}

// noProgram matches what else a download has: documents, the text boxes of Moodle, and the files of Canvas's test student.
var noProgram = regexp.MustCompile(`(?i)\.(pdf|docx?|odt|png|jpe?g)$|_assignsubmission_(onlinetext|comments)|^studenttest_(late_)?\d+_\d+_`)

// List returns the submissions in a folder, in the order of their names. isOurs reports the files that are none.
// skipped has the names that the teacher should hear of.
func List(folder string, isOurs func(path string) bool) (submissions []Submission, skipped []string, err error) {
	info, err := os.Stat(folder)
	if err != nil || !info.IsDir() {
		return nil, nil, fmt.Errorf("%s is not a folder; if the submissions are in an archive, unpack it first", folder)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, nil, err
	}
	nameOf := map[string]string{}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		if strings.HasPrefix(name, ".") || slices.Contains(clutter, strings.ToLower(name)) || isOurs(path) {
			continue
		}
		if noProgram.MatchString(name) {
			skipped = append(skipped, name)
			continue
		}
		id := name
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			id = strings.TrimSuffix(name, filepath.Ext(name))
		}
		if other, isTaken := nameOf[strings.ToLower(id)]; isTaken {
			return nil, nil, fmt.Errorf("%s and %s both have the id %s; keep one, or give each student a folder", other, name, id)
		}
		nameOf[strings.ToLower(id)] = name
		submissions = append(submissions, Submission{id, path})
	}
	switch {
	case len(submissions) == 0:
		return nil, nil, errors.New("there are no submissions in " + folder)
	case len(submissions) > class.MaxStudents:
		return nil, nil, fmt.Errorf("%s has more than the limit of %d submissions", folder, class.MaxStudents)
	}
	return submissions, skipped, nil
}

// JudgeAll gives each core one submission at a time. It calls progress with the number of tests that are done in all.
func JudgeAll(ctx context.Context, j Judge, suite *judge.Suite, submissions []Submission, progress func(done int)) ([]*judge.Report, error) {
	if !slices.ContainsFunc(submissions, func(s Submission) bool { return j.Lacks(s.Path) == "" }) {
		missing := j.Lacks(submissions[0].Path)
		if submissions[0].Path == "" {
			return nil, fmt.Errorf("there is no file %s", missing)
		}
		return nil, fmt.Errorf("no submission is a folder with the file %s", missing)
	}
	reports := make([]*judge.Report, len(submissions))
	var counting sync.Mutex
	doneOf, doneInAll := make([]int, len(submissions)), 0
	group, untilFailure := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(submissions) && untilFailure.Err() == nil; i++ {
		count := func(done int) {
			counting.Lock()
			defer counting.Unlock()
			doneInAll += done - doneOf[i]
			doneOf[i] = done
			progress(doneInAll)
		}
		group.Go(func() (err error) {
			reports[i], err = j.Judge(untilFailure, suite, submissions[i].Path, count)
			count(len(suite.Tests))
			return err
		})
	}
	return reports, cmp.Or(group.Wait(), ctx.Err())
}
