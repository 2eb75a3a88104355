package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/editor/api"
	"github.com/jumpgraph/jumpgraph/cmd/internal/stream"
)

func streamCommand(process Process) *cobra.Command {
	isEditor := false
	command := &cobra.Command{
		Use:   "stream",
		Short: "Answer JSON requests from another program",
		Long: fmt.Sprintf(`Answer JSON requests from another program.

Write each request as a JSON object on one line of standard input. Its reply is printed
at once, also as one line. A request has these keys:

  puzzle, verb  as on the command line
  text          the puzzle, written as in a file
  id            optional; the reply repeats it
  other keys    the verb's flags, with _ for -: "jump_height": 3, "goal": ["10,8"],
                "cost": {"jump": 3}. For a flag that names a file, send the file's
                content under that key with _text added, as in queries_text

A reply has "answers", the objects that --json prints, and "notes". For export and
gen it has "output" instead, or "output_base64" for PNG, GIF and PDF. A request that
fails gets "error", and the stream continues. It exits with code 0 when the input ends.
A request can have up to %d MiB, and the answers or the file in a reply up to %d MiB.`, stream.MaxRequest>>20, stream.MaxReply>>20),
		Example: `  echo '{"puzzle": "slide", "verb": "solve", "text": "0 5 75 7"}' | jumpgraph stream
  jumpgraph stream < requests.jsonl > replies.jsonl`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("stream reads only standard input; for a file of requests, write jumpgraph stream < %s", args[0])
			}
			process.NoteTyping()
			frontEnd, done := process.delegating(1, "stream")
			defer done()
			handle := stream.Handle
			if isEditor && process.guard != nil {
				handle = api.Handle
			}
			return stream.Serve(command.Context(), process.Stdin, process.Stdout, handle, frontEnd)
		},
	}
	command.Flags().BoolVar(&isEditor, "for-editor", false, "in the editor's child process, answer the editor's requests")
	command.Flags().MarkHidden("for-editor")
	return command
}
