package option_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

type walk struct {
	Steps int           `key:"steps" default:"5" min:"1" max:"9" help:"take this <number> of steps"`
	Pace  string        `key:"pace" choices:"slow,fast" help:"the <pace>"`
	Via   *option.Place `key:"via" not:"pace" help:"pass this <place>"`
	Skip  option.Names  `key:"skip_days" choices:"sat,sun" help:"rest on these <days>"`
}

func Example() {
	var w walk
	options := option.Of(&w)
	options.For(&w.Pace).Set("FAST")
	fmt.Println(w.Steps, w.Pace, options.Check())

	options.For(&w.Via).SetJSON([]byte("[3, 4]"))
	fmt.Println(*w.Via, options.Check())
	// Output:
	// 5 fast <nil>
	// 3,4 --pace and --via cannot be used together
}

func TestFlagsAndKeysGiveTheSameValues(t *testing.T) {
	for _, c := range []struct{ key, typed, encoded, want string }{
		{"steps", "010", "10", "--steps is 10, but must be from 1 to 9"},
		{"steps", "0x9", "9", "{9  <nil> []}"},
		{"steps", "1.5", "1.5", "number"},
		{"pace", "Slow", `"Slow"`, "{5 slow <nil> []}"},
		{"pace", "medium", `"medium"`, "it must be one of slow, fast"},
		{"skip_days", "sat, SUN", `["sat", "SUN"]`, "{5  <nil> [sat sun]}"},
		{"skip_days", "sat,mon", `"sat,mon"`, "it must be one of sat, sun"},
	} {
		for _, set := range []func(*option.Option) error{
			func(o *option.Option) error { return o.Set(c.typed) },
			func(o *option.Option) error { return o.SetJSON([]byte(c.encoded)) },
		} {
			var w walk
			options := option.Of(&w)
			err := set(options[slices.IndexFunc(options, func(o *option.Option) bool { return o.Matches(c.key) })])
			got := fmt.Sprint(w)
			if err := cmp.Or(err, options.Check()); err != nil {
				got = err.Error()
			}
			if !strings.Contains(got, c.want) {
				t.Errorf("%s %s: got %s, want %s", c.key, c.typed, got, c.want)
			}
		}
	}
}

func TestLimitsThatWouldBeIgnoredAreRejected(t *testing.T) {
	type onlyMax struct {
		Steps int `key:"steps" max:"9"`
	}
	type notWhole struct {
		Share float64 `key:"share" min:"0" max:"1"`
	}
	for _, declaration := range []any{new(onlyMax), new(notWhole)} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%T is accepted", declaration)
				}
			}()
			option.Of(declaration)
		}()
	}
}
