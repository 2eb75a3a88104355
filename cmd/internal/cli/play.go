package cli

import (
	"fmt"
	"io"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

func playCommand(c *call) *cobra.Command {
	command := c.newCommand("Find buttons that get Mario across a level's terrain, or prove that none do",
		`It moves small Mario frame by frame as the Mario AI Framework does, with momentum and
hidden blocks. The verdict is on the terrain alone. Enemies, cannon fire and power-ups
are left out, so the same buttons may lose in the full game. It is one of:

  finished     the buttons have been replayed, and reach the exit
  impossible   proved: even a Mario who is always at top speed cannot get there
  not found    neither; a higher --effort may still find a play

"verify --buttons" replays buttons, and "export --play" draws the play.`,
		"level.txt", "levels/ --check", "samples.json --tile-order mariogan --pad 3 --json")
	c.addJSONFlag()
	c.addBriefFlag("print only the verdict, a line for each level")
	c.addCheckFlag("unless every level is finished")
	c.addEffortFlag()
	c.addTextOutputFlag("the answers")
	c.addInputFlags()
	command.RunE = func(_ *cobra.Command, args []string) error {
		b, err := c.newBatch(args, jsonOr(printPlay))
		if err != nil {
			return err
		}
		if !c.json && !c.request.Brief {
			showAsLevelTable(b, new(playTable))
		}
		return b.run(c.output)
	}
	return command
}

func (c *call) addEffortFlag() {
	c.command.Flags().IntVar(&c.request.Effort, "effort", c.request.Effort,
		fmt.Sprintf("search harder for a play that is not found, with an `effort` up to %d", answer.MaxEffort))
}

// addPlayFlags is for a verb that can use a play.
func (c *call) addPlayFlags(usage, example string) {
	if c.takes("play") {
		c.command.Flags().BoolVar(&c.request.Play, "play", false, usage)
		c.addEffortFlag()
		c.addExample(example)
	}
}

func printPlay(p *printer) {
	play := p.Result.(*answer.Play)
	if p.request.Brief {
		fmt.Fprintln(p.out, play.Verdict)
		return
	}
	p.headline(play.Headline())
	inWords, typed, next := "", "", ""
	if play.Verdict == answer.Finished {
		inWords, typed = play.InWords(), play.AsTyped()
	}
	if play.Verdict == answer.NotFound && p.request.Effort < answer.MaxEffort {
		next = fmt.Sprintf("--effort %d searches harder", min(2*p.request.Effort, answer.MaxEffort))
	}
	level := play.Motion
	p.details(
		detail{"play", inWords},
		detail{"buttons", typed},
		detail{"how far", play.Progress()},
		detail{"next", next},
		detail{"level", fmt.Sprintf("%d×%d, from %v to the exit in column %d", level.Width(), level.Height(), level.Start(), level.Exit().X)})
}

// pointerToPlay is for a "No path" that a play may contradict.
const pointerToPlay = `the platformer rules know no momentum; "jumpgraph mario play" checks the terrain with the game's own motion`

// playDetail returns that pointer if it is due, and otherwise a detail without a text.
func playDetail(s *answer.Solution) detail {
	if !s.NeedsPlay() {
		return detail{}
	}
	return detail{"next", pointerToPlay}
}

// A playTable has the columns of play.
type playTable struct{ notFound atomic.Int64 }

func (*playTable) format(verdict, frames, farthest, enemies string) string {
	return fmt.Sprintf("%-10s  %6s  %11s  %16s", verdict, frames, farthest, enemies)
}

func (t *playTable) header() string {
	return t.format("terrain", "frames", "farthest", "enemies left out")
}

func (t *playTable) row(p *printer) string {
	play := p.Result.(*answer.Play)
	frames := "-"
	if play.Verdict == answer.Finished {
		frames = fmt.Sprint(len(play.Buttons))
	}
	if play.Verdict == answer.NotFound {
		t.notFound.Add(1)
	}
	farthest := fmt.Sprintf("%d of %d", play.FarthestColumn, play.Motion.Width())
	row := t.format(p.verdictCell(string(play.Verdict)), frames, farthest, fmt.Sprint(play.Motion.EnemiesIgnored()))
	if play.UnlessWallClip {
		row += "  (without a wall clip)"
	}
	return row
}

func (t *playTable) printAdvice(w io.Writer, total tally) {
	fmt.Fprintln(w, "These verdicts are on the terrain alone, without enemies")
	if notFound := int(t.notFound.Load()); notFound > 0 {
		fmt.Fprintf(w, "Of the rest, %d impossible and %d not found; a higher --effort searches harder\n", total.no-notFound, notFound)
	}
}
