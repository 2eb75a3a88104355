// Package server serves the editor to one user, on this computer alone.
//
// Any web page that the user has open can send requests to 127.0.0.1, so none is trusted
// by its address. A request must name this host, come from this origin, and know the token.
package server

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/jumpgraph/jumpgraph/cmd/internal/editor"
	"github.com/jumpgraph/jumpgraph/cmd/internal/editor/api"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// MaxRequest is the most bytes in a request. It leaves room for a file of [MaxFile] bytes, written as JSON.
const MaxRequest = 8 * MaxFile

// Options say what to serve.
type Options struct {
	// Port is 0 for any that is free.
	Port int
	// File is nil if there is none to open and save. Puzzle names its kind, or is "".
	File   *File
	Puzzle string
	// Drafts is nil if there is no folder to keep them in.
	Drafts   *Drafts
	FrontEnd verb.FrontEnd
	// Patience is the longest time that a request may take. It is 30 seconds unless it is set.
	Patience time.Duration
}

// A Server listens from when it is made.
type Server struct {
	options  Options
	listener net.Listener
	token    string
	files    map[string][]byte
}

// Listen opens a port on 127.0.0.1.
func Listen(options Options) (*Server, error) {
	options.Patience = cmp.Or(options.Patience, 30*time.Second)
	setup := editor.Setup{HasServer: true, Puzzle: options.Puzzle}
	if options.File != nil {
		setup.File = options.File.Name
	}
	files, err := editor.Files(setup)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(options.Port)))
	if err != nil {
		return nil, err
	}
	return &Server{options, listener, rand.Text(), files}, nil
}

// Address returns the page's, which holds the token.
func (s *Server) Address() string { return fmt.Sprintf("http://%s/%s/", s.listener.Addr(), s.token) }

// Serve answers requests until ctx is done.
func (s *Server) Serve(ctx context.Context) error {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{path...}", s.serveFile)
	routes.HandleFunc("POST /ask", s.ask)
	if file := s.options.File; file != nil {
		routes.HandleFunc("GET /file", file.open)
		routes.HandleFunc("PUT /file", file.save)
	}
	routes.HandleFunc("GET /drafts", s.options.Drafts.list)
	routes.HandleFunc("PUT /drafts/{name}", s.options.Drafts.keep)
	routes.HandleFunc("DELETE /drafts/{name}", s.options.Drafts.remove)
	server := &http.Server{
		Handler:      s.guard(http.StripPrefix("/"+s.token, http.MaxBytesHandler(routes, MaxRequest))),
		ReadTimeout:  2 * s.options.Patience,
		WriteTimeout: 3 * s.options.Patience,
		BaseContext:  func(net.Listener) context.Context { return ctx },
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) guard(next http.Handler) http.Handler {
	// A browser leaves port 80 out of both headers.
	host := strings.TrimSuffix(s.listener.Addr().String(), ":80")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("X-Frame-Options", "DENY")
		token, _, isFolder := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin := r.Header.Get("Origin")
		switch {
		case r.Host != host || origin != "" && origin != "http://"+host:
			http.Error(w, "The editor answers only its own page, at "+host+".", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) == 0:
			http.Error(w, "Open the whole address that jumpgraph edit printed. The address changes each time you start the editor. Your drafts are offered there.", http.StatusForbidden)
		case !isFolder:
			http.Redirect(w, r, s.Address(), http.StatusFound)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// contentTypes are not left to package mime, which on Windows asks the registry, and is often told that a script is plain text.
var contentTypes = map[string]string{"html": "text/html", "css": "text/css", "js": "text/javascript", "json": "application/json"}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.PathValue("path"), "index.html")
	content, exists := s.files[name]
	if !exists {
		http.NotFound(w, r)
		return
	}
	_, extension, _ := strings.Cut(name, ".")
	w.Header().Set("Content-Type", contentTypes[extension]+"; charset=utf-8")
	w.Write(content)
}

func (s *Server) ask(w http.ResponseWriter, r *http.Request) {
	request, isRead := readBody(w, r)
	if !isRead {
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.options.Patience)
	defer cancel()
	var reply bytes.Buffer
	if api.Handle(ctx, request, &reply, s.options.FrontEnd) != nil {
		replyWith(w, failure{Error: fmt.Sprintf("this takes longer than the editor's limit of %v", s.options.Patience)})
		return
	}
	w.Header().Set("Content-Type", contentTypes["json"])
	reply.WriteTo(w)
}

// readBody answers the request itself if it cannot.
func readBody(w http.ResponseWriter, r *http.Request) (body []byte, isRead bool) {
	body, err := io.ReadAll(r.Body)
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		http.Error(w, fmt.Sprintf("the request is larger than the limit of %d MiB", MaxRequest>>20), http.StatusRequestEntityTooLarge)
	} else if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
	return body, err == nil
}

// A failure is a reply in the stream's form.
type failure struct {
	Error string `json:"error"`
}

func replyWith[Reply failure | content | kept](w http.ResponseWriter, reply Reply) {
	w.Header().Set("Content-Type", contentTypes["json"])
	json.NewEncoder(w).Encode(reply)
}
