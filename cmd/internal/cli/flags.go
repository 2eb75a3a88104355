package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These turn the options of a request into flags.

var valueName = strings.NewReplacer("<", "`", ">", "`")

// addOptions adds a flag for each.
func (c *call) addOptions(options option.List) {
	for _, o := range options {
		if !o.HasFlag() {
			continue
		}
		usage := valueName.Replace(o.Help)
		if o.Choices != nil {
			usage += "; choose from " + strings.Join(o.Choices, ", ")
		}
		long, short := o.Names()
		flag := c.command.Flags().VarPF(optionValue{o}, long, short, usage)
		if flag.Value.Type() == "bool" {
			flag.NoOptDefVal = "true"
		}
		if values := slices.Concat(o.Choices, o.Suggestions); len(values) > 0 {
			c.command.RegisterFlagCompletionFunc(long, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
		}
	}
}

// An optionValue implements pflag's Value.
type optionValue struct{ *option.Option }

func (v optionValue) String() string { return v.Default }

func (v optionValue) Type() string {
	if _, isBool := v.Field().(*bool); isBool {
		return "bool"
	}
	return "value"
}

// finishRequest does what needs all the flags: it checks that they go together, and reads the files that they name.
func (c *call) finishRequest(args []string) error {
	for _, pair := range c.conflicts {
		if c.given(pair[0]) && c.given(pair[1]) {
			return option.Conflict("--"+pair[0], "--"+pair[1])
		}
	}
	if rules := c.request.RuleFile(); rules != nil {
		c.findRuleFile(rules)
	}
	puzzleIsPiped := slices.Contains(args, "-") || len(args) == 0 && c.request.ReadsInput()
	for _, o := range c.request.Options() {
		file := o.File()
		if file == nil {
			continue
		}
		// Only the rule file itself can tell whether its puzzle needs standard input.
		if file.Name == "-" && puzzleIsPiped && (o.HasFlag() || len(args) > 0) {
			return fmt.Errorf("%s and the puzzle cannot both come from standard input", option.Flag(o.Key))
		}
		if err := c.readFile(o.Key, file); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) readFile(key string, file *option.File) (err error) {
	source := batch.Named(&c.Console, file.Name)
	if err := c.checkNotOutput(source); err != nil {
		return err
	}
	c.flagFiles = append(c.flagFiles, source)
	file.Name = source.Name
	file.Text, err = source.ReadAll()
	if err != nil {
		return message.InOption(key, message.InFile(file.Name, err))
	}
	return nil
}

// findRuleFile decides whether --rules names a file or a built-in one.
func (c *call) findRuleFile(rules *kind.RuleFile) {
	name := rules.BuiltIn
	isFile := batch.Exists(name) && !batch.IsFolder(name)
	isBuiltIn := slices.Contains(kind.BuiltInNames(), strings.ToLower(name))
	if isBuiltIn && isFile {
		c.Notef("", "%s is read as the built-in rules; to use your file, write ./%[1]s", name)
	}
	if !isBuiltIn && (isFile || strings.ContainsAny(name, `./\`) || name == "-") {
		rules.BuiltIn, rules.File = "", &option.File{Name: name}
	}
}

// formatOfOutput returns the format that -o's extension names. field is the option that lists the formats.
func (c *call) formatOfOutput(field *string) (string, error) {
	formats := c.request.VerbOptions.For(field).Choices
	extension := batch.ExtensionOf(c.output)
	format, known := verb.FormatOf(extension, formats)
	if !known {
		extensions := words.Map(formats, verb.Extension)
		slices.Sort(extensions)
		return "", fmt.Errorf("there is no format %q; end the file in one of %s, or give --format",
			extension, strings.Join(slices.Compact(extensions), ", "))
	}
	return format, nil
}

// These are the flags that say where an answer goes and in what form. The stream has no keys for them.

// addJSONFlag takes the flags that do not go with it.
func (c *call) addJSONFlag(conflicts ...string) {
	c.command.Flags().BoolVar(&c.json, "json", false, "print JSON, one object on each line")
	for _, other := range conflicts {
		c.conflicts = append(c.conflicts, [2]string{"json", other})
	}
}

func (c *call) addCheckFlag(usage string) {
	c.command.Flags().BoolVar(&c.check, "check", false, "exit with code 1 "+usage)
}

func (c *call) addOutputFlag(usage string) {
	c.command.Flags().StringVarP(&c.output, "output", "o", "", usage)
}

// addTextOutputFlag is addOutputFlag for a verb that draws nothing.
func (c *call) addTextOutputFlag(what string) {
	c.command.Flags().FuncP("output", "o", "write "+what+" to this `file`", func(path string) error {
		if verb.IsPicture(batch.ExtensionOf(path)) {
			return errors.New("this verb writes only text; to draw a picture, use export")
		}
		if slices.Contains([]string{"xlsx", "xls", "ods"}, batch.ExtensionOf(path)) {
			return errors.New("jumpgraph does not write that format; spreadsheets can open a file that ends in .csv")
		}
		c.output = path
		return nil
	})
}
