package verb

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Rules lists the built-in rule files, or gives one of them.
type Rules struct {
	Name   string `key:"rules" only:"key" help:"give the rule file of this <name>"`
	Sample bool   `key:"sample" help:"print only its sample input"`
}

func (*Rules) About() About {
	return About{Name: "rules", Job: kind.Describe, Needs: kind.Is[kind.RuleRunner]}
}

// OutputFormat implements [Formatter].
func (*Rules) OutputFormat() string { return PlainText }

// Answer returns a [Text].
func (v *Rules) Answer(context.Context, *Task) (Result, error) {
	if v.Name == "" && v.Sample {
		return nil, errors.New("--sample needs the name of a rule file")
	}
	if v.Name == "" {
		lines := words.Map(custom.BuiltIn(), func(file custom.File) string { return fmt.Sprintf("%-18s %s\n", file.Name, file.Summary) })
		return Text{Text: strings.Join(lines, "")}, nil
	}
	file, err := kind.FindBuiltIn(v.Name)
	switch {
	case err != nil || !v.Sample:
		return Text{Text: file.Source}, err
	case file.Sample == "":
		return nil, fmt.Errorf("%s takes no input", file.Name)
	}
	return Text{Text: file.Sample}, nil
}
