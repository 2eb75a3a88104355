package option

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A setter is a value that parses the text of its own flag.
type setter interface{ Set(text string) error }

var leadingZeros = regexp.MustCompile(`^([-+]?)0[0_]*(\d[\d_]*)$`)

// Set gives the option a value as it is typed after a flag.
func (o *Option) Set(text string) error {
	field := o.field
	if field.Kind() == reflect.Pointer {
		// People may repeat such a flag, as they can --goal. Only the last one would count.
		if field.Type() == reflect.TypeFor[*Place]() && !field.IsNil() {
			return errors.New("it can be given only once")
		}
		field.Set(reflect.New(field.Type().Elem()))
		field = field.Elem()
	}
	if err := parse(field, text); err != nil {
		return err
	}
	_, err := o.choose()
	return err
}

func parse(field reflect.Value, text string) (err error) {
	decimal := func() string { return leadingZeros.ReplaceAllString(text, "$1$2") } // People mean ten by 010.
	switch pointer := field.Addr().Interface().(type) {
	case setter:
		return pointer.Set(text)
	case *bool:
		*pointer, err = strconv.ParseBool(text)
	case *float64:
		*pointer, err = strconv.ParseFloat(text, 64)
	case *uint64:
		*pointer, err = strconv.ParseUint(decimal(), 0, 64)
	case *int, *int64:
		var number int64
		number, err = strconv.ParseInt(decimal(), 0, field.Type().Bits())
		field.SetInt(number)
	default:
		field.SetString(text)
	}
	switch {
	case errors.Is(err, strconv.ErrRange):
		return errors.New("it is too large")
	case err != nil && field.Kind() == reflect.Bool:
		return errors.New("it must be true or false")
	case err != nil:
		return errors.New("it is not a valid number for this flag")
	}
	return nil
}

// SetJSON gives the option a value from the stream. null keeps the default, and so does "" for a choice that may be left open.
func (o *Option) SetJSON(value json.RawMessage) error {
	if string(value) == "null" || string(value) == `""` && o.Choices != nil && o.Default == "" {
		return nil
	}
	if err := Unmarshal(o.Key, value, o.Field()); err != nil {
		return err
	}
	if file := o.File(); file != nil {
		file.Name = o.Key
	}
	if wrong, err := o.choose(); err != nil {
		return fmt.Errorf("%s is %q, but %w", Flag(o.Key), wrong, err)
	}
	return nil
}

// choose puts a value into lower case, and checks that it is one of the choices.
func (o *Option) choose() (wrong string, err error) {
	if o.Choices == nil {
		return "", nil
	}
	values := []reflect.Value{o.field}
	if o.field.Kind() == reflect.Slice {
		values = nil
		for _, item := range o.field.Seq2() {
			values = append(values, item)
		}
	}
	for _, value := range values {
		lower := strings.ToLower(value.String())
		if !slices.Contains(o.Choices, lower) {
			return value.String(), errors.New("it must be one of " + strings.Join(o.Choices, ", "))
		}
		value.SetString(lower)
	}
	return "", nil
}

// Unmarshal decodes the value of a key. Its error says in plain words what the value must be.
func Unmarshal(key string, value json.RawMessage, pointer any) error {
	err := json.Unmarshal(value, pointer)
	if err == nil {
		return nil
	}
	wanted := err.Error() // The types of this package say what they want.
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted = cmp.Or(inPlainWords[mismatch.Type.Kind()], "a value of another type")
	}
	return fmt.Errorf("%q must be %s", key, wanted)
}

var inPlainWords = map[reflect.Kind]string{
	reflect.Bool:    "true or false",
	reflect.String:  "a string",
	reflect.Float64: "a number",
	reflect.Int:     "a whole number below 2^63, without quotes or a point",
	reflect.Int64:   "a whole number below 2^63, without quotes or a point",
	reflect.Uint64:  "a whole number from 0 to 2^64-1, without quotes or a point",
}
