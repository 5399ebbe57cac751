package route

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"github.com/pokebot/pokebot/store"
)

// An argument is a string, a bool, an integer, a [store.ID], a type that reads itself from text, or a
// pointer to one of those. A pointer tells an optional argument that is left out from one that is zero.

var errNotAnID = errors.New("not an id")

func isArgumentType(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	value := reflect.New(t)
	_, readsText := reflect.TypeAssert[encoding.TextUnmarshaler](value)
	return readsText || t.Kind() == reflect.String || t.Kind() == reflect.Bool || value.Elem().CanInt() || value.Elem().CanUint()
}

func formatArgument(value reflect.Value) string {
	return fmt.Sprint(reflect.Indirect(value).Interface())
}

func parseArgument(text string, value reflect.Value) error {
	if value.Kind() == reflect.Pointer {
		value.Set(reflect.New(value.Type().Elem()))
		value = value.Elem()
	}
	switch target := value.Addr().Interface().(type) {
	case *store.ID:
		*target = store.ParseID(text)
		if target.String() != text {
			return errNotAnID
		}
		return nil
	case encoding.TextUnmarshaler:
		return target.UnmarshalText([]byte(text))
	}

	switch {
	case value.CanInt():
		n, err := strconv.ParseInt(text, 10, value.Type().Bits())
		value.SetInt(n)
		return err
	case value.CanUint():
		n, err := strconv.ParseUint(text, 10, value.Type().Bits())
		value.SetUint(n)
		return err
	case value.Kind() == reflect.Bool:
		yes, err := strconv.ParseBool(text)
		value.SetBool(yes)
		return err
	default:
		value.SetString(text)
		return nil
	}
}
