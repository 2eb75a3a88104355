package server

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFile is the most bytes in a file that the editor opens. Its text area would crawl with more.
const MaxFile = 2 << 20

// A File is the one that the editor may open and save. The server can reach no other, since it never sees a path.
type File struct {
	Name string
	// Open fails with [fs.ErrNotExist] if the file is yet to be made.
	Open    func() (io.ReadCloser, error)
	Replace func(content []byte) error

	saving sync.Mutex
}

// A content is a file's text, as the page gets and sends it.
type content struct {
	Text string `json:"text"`
	// Version stands for the bytes that were read. It is "" if there is no file.
	Version string `json:"version"`
	// Conflict reports that nothing was saved, since the file has become this.
	Conflict bool `json:"conflict"`
}

// Check returns why the editor cannot open the file, if it cannot.
func (f *File) Check() error {
	_, err := f.read()
	return err
}

func (f *File) read() (content, error) {
	file, err := f.Open()
	if errors.Is(err, fs.ErrNotExist) {
		return content{}, nil
	}
	if err != nil {
		return content{}, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, MaxFile+1))
	if err != nil {
		return content{}, err
	}
	if len(raw) > MaxFile {
		return content{}, fmt.Errorf("%s is larger than the editor's limit of %d MiB", f.Name, MaxFile>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return content{}, fmt.Errorf("%s is not UTF-8 text; save it as UTF-8", f.Name)
	}
	return content{Text: string(text), Version: versionOf(raw)}, nil
}

func versionOf(raw []byte) string { return fmt.Sprintf("%x", sha256.Sum256(raw)) }

func (f *File) open(w http.ResponseWriter, _ *http.Request) {
	current, err := f.read()
	if err != nil {
		replyWith(w, failure{err.Error()})
		return
	}
	replyWith(w, current)
}

func (f *File) save(w http.ResponseWriter, r *http.Request) {
	body, isRead := readBody(w, r)
	if !isRead {
		return
	}
	var sent content
	if err := json.Unmarshal(body, &sent); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	saved, err := f.replaceIfUnchanged(sent)
	if err != nil {
		replyWith(w, failure{err.Error()})
		return
	}
	replyWith(w, saved)
}

func (f *File) replaceIfUnchanged(sent content) (content, error) {
	f.saving.Lock()
	defer f.saving.Unlock()
	current, err := f.read()
	if err != nil {
		return content{}, err
	}
	if current.Version != sent.Version {
		current.Conflict = true
		return current, nil
	}
	text := sent.Text
	if strings.Contains(current.Text, "\r\n") { // A text area ends every line with \n alone.
		text = strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(text)
	}
	if len(text) > MaxFile {
		return content{}, fmt.Errorf("the text is larger than the editor's limit of %d MiB", MaxFile>>20)
	}
	return content{Text: text, Version: versionOf([]byte(text))}, f.Replace([]byte(text))
}
