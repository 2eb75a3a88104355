package cli

import (
	"fmt"
	"io"
	"sync/atomic"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

func playCommand(c *call) runner {
	c.describe("Find button presses that get Mario across a level's terrain, or prove that there are none",
		`It moves small Mario frame by frame, as the Mario AI Framework does, with momentum and
hidden blocks. It checks only the terrain. Enemies, cannon fire and power-ups are left
out, so the same buttons may lose in the full game. There are three verdicts:

  finished     it found buttons that reach the exit, and replayed them to be sure
  impossible   it proved that Mario cannot get there, even if he is always at top speed
  not found    it found no buttons and no proof; a higher --effort may still find buttons

"verify --buttons" replays buttons, and "export --play" draws the play.`,
		"level.txt", "levels/ --check", "samples.json --tile-order mariogan --pad 3 --json")
	isBrief := c.command.Flags().Bool("brief", false, "print only the verdict, on one line for each level")
	c.addJSONFlag("brief")
	c.addCheckFlag("unless every level is finished")
	c.addTextOutputFlag("the answers")
	return func(args []string) error {
		b, err := c.newBatch(args, jsonOr(func(p *printer) { p.printPlay(*isBrief) }))
		if err != nil {
			return err
		}
		if !c.json && !*isBrief {
			c.showAsLevelTable(b, new(playTable))
		}
		return c.run(b)
	}
}

func (p *printer) printPlay(isBrief bool) {
	played := p.Result.(*verb.Played)
	if isBrief {
		fmt.Fprintln(p.Out, played.Verdict)
		return
	}
	p.headline(played.Headline())
	inWords, typed, next := "", "", ""
	if played.Verdict == play.Finished {
		inWords, typed = played.InWords(), played.AsTyped()
	}
	if effort := p.request.Verb.(*verb.Play).Effort; played.Verdict == play.NotFound && effort < play.MaxEffort {
		next = fmt.Sprintf("--effort %d searches harder", min(2*effort, play.MaxEffort))
	}
	level := played.Motion
	p.details(
		detail{"play", inWords},
		detail{"buttons", typed},
		detail{"how far", played.Progress()},
		detail{"next", next},
		detail{"level", fmt.Sprintf("%d×%d, from %v to the exit in column %d", level.Width(), level.Height(), level.Start(), level.Exit().X)})
}

// pointerToPlay is for a "No path" that a play may contradict.
const pointerToPlay = `the platformer rules ignore momentum; "jumpgraph mario play" checks the terrain with the game's own motion`

// playDetail returns that pointer if it is due, and otherwise a detail without a text.
func playDetail(s *verb.Solution) detail {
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
	played := p.Result.(*verb.Played)
	frames := "-"
	if played.Verdict == play.Finished {
		frames = fmt.Sprint(len(played.Buttons))
	}
	if played.Verdict == play.NotFound {
		t.notFound.Add(1)
	}
	farthest := fmt.Sprintf("%d of %d", played.FarthestColumn, played.Motion.Width())
	row := t.format(p.verdictCell(string(played.Verdict)), frames, farthest, fmt.Sprint(played.Motion.EnemiesIgnored()))
	if played.UnlessWallClip {
		row += "  (without a wall clip)"
	}
	return row
}

func (t *playTable) printAdvice(w io.Writer, total batch.Tally) {
	fmt.Fprintln(w, "These verdicts cover only the terrain, without enemies")
	if notFound := int(t.notFound.Load()); notFound > 0 {
		fmt.Fprintf(w, "Of the rest, %d impossible and %d not found; a higher --effort searches harder\n", total.No-notFound, notFound)
	}
}
