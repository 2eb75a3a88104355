package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"regexp"
)

// Drafts are the puzzles that were changed and not saved. A browser keeps its storage apart for each port, and the
// port changes from run to run. So they are files, with one for each draft. Only the page knows what is in them.
type Drafts struct {
	// Folder need not exist yet. The two functions take the name of a file in it.
	Folder  fs.FS
	Replace func(name string, content []byte) error
	Remove  func(name string) error
}

// kept is the reply to each request about drafts.
type kept struct {
	Drafts map[string]json.RawMessage `json:"drafts,omitzero"`
}

// A draft's name cannot lead out of the folder, or to a file that the editor has not written.
var draftName = regexp.MustCompile(`^draft-[0-9a-z-]{1,80}\.json$`)

var errNoDrafts = errors.New("there is no folder for drafts")

func (d *Drafts) nameIn(r *http.Request) (string, error) {
	name := r.PathValue("name")
	switch {
	case d == nil:
		return "", errNoDrafts
	case !draftName.MatchString(name):
		return "", fmt.Errorf("%q is not the name of a draft", name)
	}
	return name, nil
}

func (d *Drafts) list(w http.ResponseWriter, _ *http.Request) {
	all := kept{map[string]json.RawMessage{}}
	if d == nil {
		replyWith(w, all)
		return
	}
	entries, err := fs.ReadDir(d.Folder, ".")
	for _, entry := range entries {
		if !draftName.MatchString(entry.Name()) {
			continue
		}
		// Another editor may have removed it just now.
		if content, err := fs.ReadFile(d.Folder, entry.Name()); err == nil && json.Valid(content) {
			all.Drafts[entry.Name()] = content
		}
	}
	finish(w, all, unlessMissing(err))
}

func (d *Drafts) keep(w http.ResponseWriter, r *http.Request) {
	content, isRead := readBody(w, r)
	if !isRead {
		return
	}
	name, err := d.nameIn(r)
	if err == nil {
		err = d.Replace(name, content)
	}
	finish(w, kept{}, err)
}

func (d *Drafts) remove(w http.ResponseWriter, r *http.Request) {
	name, err := d.nameIn(r)
	if err == nil {
		err = unlessMissing(d.Remove(name))
	}
	finish(w, kept{}, err)
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func finish(w http.ResponseWriter, reply kept, err error) {
	if err != nil {
		replyWith(w, failure{err.Error()})
		return
	}
	replyWith(w, reply)
}
