package kind

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A RuleFile has the options that choose and limit a rule file.
type RuleFile struct {
	// BuiltIn is a name. The command line moves a path from here to File.
	BuiltIn   string          `key:"rules" help:"the rule <file>, or the name of a built-in one"`
	File      *option.File    `key:"rules_text" only:"key" help:"the rule <file>"`
	Set       option.Settings `key:"set" help:"set an <option> of the rule file, as in jump_height=3; can be repeated"`
	MaxMemory int64           `key:"max_memory" default:"1024" min:"32" unit:"MiB" help:"stop a rule file that needs more than this many <MiB> of memory"`

	compiled *custom.Rules
	settings custom.Settings
}

// A Host is the process in which rule files run.
type Host struct {
	// Print, which may be nil, receives the output of a rule file's print calls, from any goroutine.
	Print func(line string)
	// Guard is nil unless this process may be ended when a rule file passes a limit.
	Guard Guard
}

// A Guard enforces the limits that only the end of a process can.
type Guard interface {
	LimitMemory(mebibytes int64)
	// StopStuck ends the process, because one operation of a rule file does not return.
	StopStuck()
}

// Rules implements [RuleRunner].
func (r *RuleFile) Rules() *RuleFile { return r }

// Name is what messages call the rule file.
func (r *RuleFile) Name() string {
	if r.File != nil {
		return r.File.Name
	}
	return strings.ToLower(r.BuiltIn) + ".star"
}

// TakesInput reports whether the rules read numbers or a grid. The kind must be prepared.
func (r *RuleFile) TakesInput() bool { return r.compiled.Input() != custom.NoInput }

func (r *RuleFile) compile(use Use) error {
	source, err := r.source()
	if err != nil {
		return err
	}
	r.settings = custom.Settings{Options: r.Set, Print: use.Host.Print, Limits: use.Limits}
	if guard := use.Host.Guard; guard != nil {
		guard.LimitMemory(r.MaxMemory)
		r.settings.Stuck = guard.StopStuck
	}
	r.compiled, err = custom.Compile(r.Name(), strings.NewReader(source))
	if err != nil {
		return message.InFile(r.Name(), err)
	}
	return r.compiled.CheckOptions(r.Set)
}

func (r *RuleFile) source() (string, error) {
	switch {
	case r.File == nil && r.BuiltIn == "":
		return "", errors.New(`give --rules a rule file, or the name of a built-in one; "jumpgraph custom rules" lists those`)
	case r.File != nil && r.BuiltIn != "":
		return "", errors.New("rules and rules_text cannot be used together")
	case r.File != nil:
		return r.File.Text, nil
	}
	file, err := FindBuiltIn(r.BuiltIn)
	return file.Source, err
}

// BuiltInNames lists the rule files that come with jumpgraph.
func BuiltInNames() []string {
	return words.Map(custom.BuiltIn(), func(f custom.File) string { return f.Name })
}

// FindBuiltIn accepts a name in either letter case.
func FindBuiltIn(name string) (custom.File, error) {
	names := BuiltInNames()
	i := slices.Index(names, strings.ToLower(name))
	if i < 0 {
		return custom.File{}, fmt.Errorf("there is no built-in rule file %q; the built-in files are %s", name, strings.Join(names, ", "))
	}
	return custom.BuiltIn()[i], nil
}
