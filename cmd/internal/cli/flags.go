package cli

import (
	"errors"
	"maps"
	"slices"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

// These are the flags that several verbs have.

func (c *call) addJSONFlag() {
	c.command.Flags().BoolVar(&c.json, "json", false, "print JSON Lines")
}

// addBriefFlag refuses --brief with --json, so addJSONFlag must have been called.
func (c *call) addBriefFlag(usage string) {
	c.command.Flags().BoolVar(&c.request.Brief, "brief", false, usage)
	c.command.MarkFlagsMutuallyExclusive("json", "brief")
}

func (c *call) addCheckFlag(usage string) {
	c.command.Flags().BoolVar(&c.check, "check", false, "exit with 1 "+usage)
}

func (c *call) addAllFlag() {
	c.command.Flags().BoolVar(&c.request.All, "all", false, "take every place, whether or not the start reaches it")
}

func (c *call) addViaFlag() {
	c.addPlaceFlag(&c.request.Via, "via", "keep to the routes through this `vertex`")
}

func (c *call) addOutputFlag(usage string) {
	c.command.Flags().StringVarP(&c.output, "output", "o", "", usage)
}

// addTextOutputFlag is addOutputFlag for a verb that draws nothing.
func (c *call) addTextOutputFlag(what string) {
	c.command.Flags().FuncP("output", "o", "write "+what+" to this `file`", func(path string) error {
		if answer.IsPicture(extensionOf(path)) {
			return errors.New("this verb writes text; export draws pictures")
		}
		c.output = path
		return nil
	})
}

// addInputFlags adds the flags that say how to read a puzzle. They come last in the help.
func (c *call) addInputFlags() {
	flags, r := c.command.Flags(), &c.request
	c.addRuleFileFlags()
	if c.takes("start") {
		usage := "start at this `vertex`, in place of the one marked"
		if c.kind.HasLevels() {
			usage += "; top is the highest foothold of column 1"
		}
		c.addPlaceFlag(&r.Start, "start", usage)
	}
	if c.takes("goal") {
		flags.StringArrayVar((*[]string)(&r.Goals), "goal", nil,
			"make this `vertex` a goal, in place of those marked; may be repeated")
	}
	if c.takes("cost") {
		flags.Func("cost", "give kinds of move these `prices`, as in jump=3,fall=0; the rest cost 1", r.Cost.Set)
	}
	if c.takes("input_format") {
		c.addChoiceFlag(&r.InputFormat, "input-format",
			"read the grid in this `form`, and do not tell it by its characters", answer.InputFormats)
	}
	if c.takes("rules") && !c.takes("rules_text") {
		c.addChoiceFlag(&r.Rules, "rules",
			"use these `rules`, not classic for a world and platformer for tiles", answer.RuleSets)
	}
	if c.takes("jump_height") {
		addOptionalFlag(c, flags.Int, &r.JumpHeight, "jump-height", answer.DefaultJumpHeight,
			"platformer: the most up `steps` in a flight")
	}
	if c.takes("glide") {
		addOptionalFlag(c, flags.Int, &r.Glide, "glide", answer.DefaultGlide,
			"platformer: the most sideways `steps` in a row")
	}
	if c.takes("tile_order") {
		flags.StringVar(&r.TileOrder, "tile-order", "", "read numbers as indexes into these `tiles`, or as mariogan or mariodiffusion does")
		c.complete("tile-order", slices.Sorted(maps.Keys(answer.TileOrders)))
		flags.String("legend", "", "take the alphabet from this JSON `file`, in the form of the Video Game Level Corpus")
		flags.IntVar(&r.Pad, "pad", 0, "add this many `columns` with a floor at each end, and start on the first")
	}
	if c.takes("cost_attr") {
		flags.StringVar(&r.CostAttribute, "cost-attr", "", "take each edge's cost from the attribute of this `name`")
	}
	if c.takes("keep_invisible") {
		flags.BoolVar(&r.KeepInvisible, "keep-invisible", false, "keep the edges with style=invis, which are otherwise left out")
	}
	if c.takes("engine") {
		c.addChoiceFlag(&r.Engine, "engine", "the `engine` for cheapest routes; sweep gives the same output faster", answer.Engines)
	}
	c.addLimitFlags()
}

func (c *call) addLimitFlags() {
	flags, r := c.command.Flags(), &c.request
	flags.IntVar(&r.MaxNodes, "max-nodes", r.MaxNodes, "refuse a graph of more `vertices`, or five times as many edges")
	flags.Int64Var(&r.MaxOperations, "max-operations", r.MaxOperations, "refuse a textbook method, flights, a rule file or a long search of more `steps`")
}
