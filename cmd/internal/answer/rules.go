package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

var rulesVerb = &Verb{
	Name:    "rules",
	keys:    []string{"rules", "sample"},
	needs:   func(k *Kind) bool { return k.ruleFiles != nil },
	prepare: prepareRules,
}

// A RuleFile is one that comes built in.
type RuleFile struct{ Name, Source, Summary, Sample string }

// RuleNames lists the built-in rule files of a kind that has any.
func (k *Kind) RuleNames() []string { return ruleNames(k.ruleFiles()) }

func ruleNames(files []RuleFile) []string {
	return words.Map(files, func(f RuleFile) string { return f.Name })
}

func findRuleFile(files []RuleFile, name string) (RuleFile, error) {
	i := slices.Index(ruleNames(files), strings.ToLower(name))
	if i < 0 {
		return RuleFile{}, fmt.Errorf("there are no built-in rules %q; they are %s", name, strings.Join(ruleNames(files), ", "))
	}
	return files[i], nil
}

// RulesName is what messages call the request's rule file.
func (r *Request) RulesName() string {
	if r.RulesText != nil {
		return cmp.Or(r.RulesText.Name, "rules_text")
	}
	return strings.ToLower(r.Rules) + ".star"
}

func prepareRules(q *Question) (solver, error) {
	q.format = PlainText
	text, err := describeRules(q.kind.ruleFiles(), q.request.Rules, q.request.Sample)
	return func(context.Context, *task) (Result, error) { return Generated(text), nil }, err
}

// describeRules returns the list of all files, or one of them, or its sample input.
func describeRules(files []RuleFile, name string, wantsSample bool) (text string, err error) {
	if name == "" && wantsSample {
		return "", errors.New("--sample needs the name of a rule file")
	}
	if name == "" {
		for _, file := range files {
			text += fmt.Sprintf("%-18s %s\n", file.Name, file.Summary)
		}
		return text, nil
	}
	file, err := findRuleFile(files, name)
	switch {
	case err != nil || !wantsSample:
		return file.Source, err
	case file.Sample == "":
		return "", fmt.Errorf("%s takes no input", file.Name)
	}
	return file.Sample, nil
}
