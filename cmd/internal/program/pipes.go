package program

import (
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// pipes feed a program and collect what it prints. Those that exec makes
// would wait for a process that the program has left running, before we can end that.
type pipes struct {
	// ours and theirs are the two ends of each.
	ours, theirs   []*os.File
	copying        sync.WaitGroup
	output, errors []byte
	// isFlooded is closed when the output passes its limit.
	isFlooded chan struct{}
}

func connect(command *exec.Cmd, input string) (*pipes, error) {
	var readers, writers [3]*os.File
	for i := range 3 {
		reader, writer, err := os.Pipe()
		if err != nil {
			return nil, err
		}
		readers[i], writers[i] = reader, writer
	}
	command.Stdin, command.Stdout, command.Stderr = readers[0], writers[1], writers[2]
	p := &pipes{ours: readers[1:], theirs: []*os.File{readers[0], writers[1], writers[2]}, isFlooded: make(chan struct{})}
	go func() { // If the program never reads, this ends when the other end is closed.
		io.WriteString(writers[0], input)
		writers[0].Close()
	}()
	p.copying.Go(func() { p.readOutput(readers[1]) })
	p.copying.Go(func() { p.readErrors(readers[2]) })
	return p, nil
}

func (p *pipes) readOutput(from io.Reader) {
	p.output, _ = io.ReadAll(io.LimitReader(from, mostOutput+1))
	if len(p.output) > mostOutput {
		close(p.isFlooded)
	}
}

// readErrors keeps only the end, which is where a crash is reported.
func (p *pipes) readErrors(from io.Reader) {
	const kept = 8 << 10
	buffer := make([]byte, 64<<10)
	for {
		count, err := from.Read(buffer)
		p.errors = append(p.errors, buffer[:count]...)
		p.errors = p.errors[max(len(p.errors)-kept, 0):]
		if err != nil {
			return
		}
	}
}

// finish is called when the processes have ended. Only one that got away can make it wait, and then not for long.
func (p *pipes) finish() (output, errors string) {
	for _, end := range p.theirs {
		end.Close()
	}
	for _, end := range p.ours {
		end.SetReadDeadline(time.Now().Add(2 * time.Second))
		defer end.Close()
	}
	p.copying.Wait()
	return string(p.output), string(p.errors)
}
