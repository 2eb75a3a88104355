// Package option lets a verb or a kind of puzzle declare each of its options once, as a field with tags:
//
//	K int `key:"k" default:"5" min:"1" help:"list at most this <number> of routes"`
//
// The command line's flag, the stream's key and the row in docs/commands.md all come from that.
// The options of an embedded struct are included.
//
//	key       the stream's key; the flag is the same with - for _, and without a final _text
//	help      one phrase, in which <word> names the value
//	default   as it would be typed; a pointer stays nil, so that it tells whether the option was given
//	choices   the allowed values, with commas; either letter case is accepted
//	min, max  the limits of a whole number; max needs min
//	unit      what that number counts, if its error should say so
//	not       the keys of the options that cannot be given with it, with commas
//	flag      the long flag of a key that is one letter
//	only      "flag" or "key", if only one front end has the option
package option

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// An Option is one field of a struct.
type Option struct {
	Key string
	// Choices are the allowed values. If it is empty, any value is allowed.
	Choices []string
	// Suggestions are offered by the shell, though other values are allowed too.
	Suggestions []string
	// Help is one phrase.
	Help string
	// Default is written as it would be typed.
	Default string

	field    reflect.Value
	declared *declaration
}

// A List is the options of one request.
type List []*Option

// Of returns the options of a pointer to a struct, and sets their defaults.
func Of(pointer any) (list List) {
	value := reflect.ValueOf(pointer).Elem()
	for i := range value.NumField() {
		field, about := value.Field(i), value.Type().Field(i)
		if about.Anonymous && field.Kind() == reflect.Struct {
			list = append(list, Of(field.Addr().Interface())...)
		} else if about.Tag != "" {
			list = append(list, newOption(field, about.Tag))
		}
	}
	return list
}

func newOption(field reflect.Value, tags reflect.StructTag) *Option {
	d := declarationOf(tags)
	o := &Option{Key: d.key, Choices: d.choices, Help: d.help, Default: d.preset, field: field, declared: d}
	// These panics mean that the declaration is wrong, so every test fails.
	if d.min+d.max != "" && (d.min == "" || !isWhole(field.Type())) {
		panic("the limits of " + o.Key + " need a min, and a field of type int or int64")
	}
	if o.Default != "" && field.Kind() != reflect.Pointer {
		if err := o.Set(o.Default); err != nil {
			panic("the default of " + o.Key + ": " + err.Error())
		}
	}
	return o
}

func isWhole(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Kind() == reflect.Int || t.Kind() == reflect.Int64
}

// For returns the option of a field, which is given by its address.
func (l List) For(field any) *Option {
	return l[slices.IndexFunc(l, func(o *Option) bool { return o.Field() == field })]
}

// Without returns the list without the options of some fields, which are given by their addresses.
func (l List) Without(fields ...any) List {
	return slices.DeleteFunc(l, func(o *Option) bool { return slices.Contains(fields, o.Field()) })
}

// Field returns the address of the option's field.
func (o *Option) Field() any { return o.field.Addr().Interface() }

// File returns nil unless the option names a file and was given.
func (o *Option) File() *File {
	file, _ := o.field.Interface().(*File)
	return file
}

// HasFlag reports whether the command line has the option.
func (o *Option) HasFlag() bool { return o.declared.only != "key" }

// HasKey reports whether the stream has the option.
func (o *Option) HasKey() bool { return o.declared.only != "flag" }

// Matches reports whether the stream accepts a key for this option. "count" is accepted for "k".
func (o *Option) Matches(key string) bool {
	return o.HasKey() && (key == o.Key || key != "" && key == o.declared.flag)
}

// Names returns the option's flags without their dashes. short may be "".
func (o *Option) Names() (long, short string) {
	if long := o.declared.flag; long != "" {
		return long, o.Key
	}
	return strings.TrimPrefix(Flag(o.Key), "--"), ""
}

// Flag returns the flag for a key. Messages name options in this way.
func Flag(key string) string {
	if len(key) <= 1 {
		return strings.Repeat("-", len(key)) + key
	}
	return "--" + strings.ReplaceAll(strings.TrimSuffix(key, "_text"), "_", "-")
}

// Check returns an error for a number that is out of range, or for two options that cannot be used together.
func (l List) Check() error {
	for _, o := range l {
		if err := o.checkRange(); err != nil {
			return err
		}
		if o.field.IsZero() {
			continue
		}
		for _, other := range l {
			if slices.Contains(o.declared.not, other.Key) && !other.field.IsZero() {
				return Conflict(Flag(o.Key), Flag(other.Key))
			}
		}
	}
	return nil
}

// Conflict returns the error for two flags that cannot both be given.
func Conflict(flag, other string) error {
	return fmt.Errorf("%s and %s cannot be used together", min(flag, other), max(flag, other))
}

func (o *Option) checkRange() error {
	field := reflect.Indirect(o.field)
	if !field.CanInt() || o.declared.min == "" {
		return nil
	}
	least, _ := strconv.ParseInt(o.declared.min, 10, 64)
	most, err := strconv.ParseInt(o.declared.max, 10, 64)
	hasMax := err == nil
	value := field.Int()
	if value >= least && (!hasMax || value <= most) {
		return nil
	}
	given := strings.TrimSpace(fmt.Sprintln(Flag(o.Key), "is", value, o.declared.unit))
	if hasMax {
		return fmt.Errorf("%s, but must be from %d to %d", given, least, most)
	}
	return fmt.Errorf("%s, but must be %d or more", given, least)
}
