package custom

import (
	"slices"

	"go.starlark.net/starlark"
)

// An Option is a name that [Settings.Options] can give a value.
type Option struct {
	Name string
	// Default is written as a user would type it. It is "" if the file asks for the option only inside a function.
	Default string
}

// Options returns those that the rule file asks for.
func (p *Puzzle) Options() []Option {
	options := slices.Clone(p.options)
	for _, name := range p.rules.outline.options {
		if !p.hasOption(name) {
			options = append(options, Option{Name: name})
		}
	}
	return options
}

func (p *Puzzle) hasOption(name string) bool {
	return slices.ContainsFunc(p.options, func(o Option) bool { return o.Name == name })
}

func (p *Puzzle) addOption(name string, usual starlark.Value) {
	const most = 100
	if len(p.options) == most || p.hasOption(name) {
		return
	}
	text, isString := starlark.AsString(usual)
	if !isString {
		text = brief(usual)
	}
	p.options = append(p.options, Option{name, text})
}
