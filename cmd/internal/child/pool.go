package child

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
)

// A Pool hands the stream's requests to children, which it keeps for later ones. Any number of goroutines may use it.
type Pool struct {
	args []string
	// idle has an entry for each child that may work at a time. A nil entry is one that is not running.
	idle chan *worker
}

type worker struct {
	*process
	requests io.WriteCloser
	replies  *bufio.Reader
}

// NewPool starts no child yet. args is a command line that speaks the stream's protocol.
func NewPool(size int, args ...string) *Pool {
	p := &Pool{args, make(chan *worker, size)}
	for range size {
		p.idle <- nil
	}
	return p
}

// Ask returns the line that answers a request. If the child has to be given up, the error says why,
// and the next request gets a new one. mebibytes is the limit on memory that the request sets.
func (p *Pool) Ask(ctx context.Context, request []byte, mebibytes int64) (reply []byte, err error) {
	var line bytes.Buffer
	if err := json.Compact(&line, request); err != nil {
		return nil, err
	}
	line.WriteByte('\n')

	var w *worker
	select {
	case w = <-p.idle:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if w == nil {
		w, err = p.start()
	}
	if err == nil {
		reply, err = w.ask(ctx, line.Bytes(), mebibytes)
	}
	if err != nil {
		w = nil
	}
	p.idle <- w
	return reply, err
}

func (p *Pool) start() (*worker, error) {
	process, err := newProcess(context.Background(), p.args)
	if err != nil {
		return nil, err
	}
	requests, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &worker{process, requests, bufio.NewReader(replies)}, process.Start()
}

// ask leaves no process behind if it fails.
func (w *worker) ask(ctx context.Context, line []byte, mebibytes int64) (reply []byte, err error) {
	spare := context.AfterFunc(ctx, func() { w.Process.Kill() })
	w.requests.Write(line) // If the child has ended, reading fails too.
	reply, err = w.replies.ReadBytes('\n')
	if isAlive := spare(); isAlive && err == nil {
		return reply, nil
	}
	w.Wait()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if abort := w.abort(mebibytes); abort != nil {
		return nil, abort.Message
	}
	return nil, errors.New("the process that ran the rules has ended: " + w.ProcessState.String())
}

// Close waits for the requests that are under way, and ends the children.
func (p *Pool) Close() {
	for range cap(p.idle) {
		if w := <-p.idle; w != nil {
			w.requests.Close()
			w.Wait()
		}
	}
}
