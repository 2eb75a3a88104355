package option

import (
	"reflect"
	"strings"
	"sync"
)

// A declaration has the tags of one field. Many requests share it, so it must not be changed.
type declaration struct {
	key, help, preset, min, max, unit, flag, only string
	choices, not                                  []string
}

// declarations has the tags that were already read. Reading them for each request took a quarter of BenchmarkRequest.
var declarations sync.Map

func declarationOf(tags reflect.StructTag) *declaration {
	if known, ok := declarations.Load(tags); ok {
		return known.(*declaration)
	}
	d := &declaration{
		key:     tags.Get("key"),
		help:    tags.Get("help"),
		preset:  tags.Get("default"),
		min:     tags.Get("min"),
		max:     tags.Get("max"),
		unit:    tags.Get("unit"),
		flag:    tags.Get("flag"),
		only:    tags.Get("only"),
		choices: splitAtCommas(tags.Get("choices")),
		not:     splitAtCommas(tags.Get("not")),
	}
	declarations.Store(tags, d)
	return d
}

func splitAtCommas(list string) []string {
	if list == "" {
		return nil
	}
	return strings.Split(list, ",")
}
