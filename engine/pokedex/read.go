package pokedex

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxFile is the size of the largest data file, in bytes: some fifty times the real one.
const maxFile = 16 << 20

// Read loads a user's data file, in the format of the 2018 data.json that docs/pokedex.md describes.
// An error names the line or the record at fault.
func Read(r io.Reader) (*Dex, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxFile+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxFile {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxFile>>20)
	}
	var file userFile
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, locate(text, err)
	}
	converted, err := file.convert()
	if err != nil {
		return nil, err
	}
	return build(converted, nil), nil
}

// locate rewords a JSON error for someone with the file open in an editor.
func locate(text []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(text[:max(offset-1, 0)], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not JSON in UTF-8: %w", line(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		want := map[string]string{"slice": "list", "struct": "object", "int": "whole number", "float64": "number"}[wrong.Type.Kind().String()]
		return fmt.Errorf("line %d: %s must be a JSON %s; found: %s", line(wrong.Offset), cmp.Or(wrong.Field, "the file"), cmp.Or(want, "string"), wrong.Value)
	}
	return err
}

type userFile struct {
	Types []struct {
		Name                          string
		EffectiveAgainst, WeakAgainst []string
	}
	Pokemons []userPokemon
	Moves    []struct {
		ID, Damage, Energy, Duration int
		Name, Type                   string
		DPS                          float64
	}
}

type userPokemon struct {
	Number                               looseNumber
	Name, Weight, Height                 string
	BaseAttack, BaseDefense, BaseStamina int

	TypeI        []string                       `json:"Type I"`
	TypeII       []string                       `json:"Type II"`
	Fast         []string                       `json:"Fast Attack(s)"`
	Special      []string                       `json:"Special Attack(s)"`
	Next         []struct{ Number looseNumber } `json:"Next evolution(s)"`
	Previous     []struct{ Number looseNumber } `json:"Previous evolution(s)"`
	Requirements struct{ Amount int }           `json:"Next Evolution Requirements"`
}

// looseNumber is written as 1, "1" or "001". Anything else reads as zero.
type looseNumber int

func (n *looseNumber) UnmarshalJSON(text []byte) error {
	number, _ := strconv.Atoi(strings.Trim(string(text), `" `))
	*n = looseNumber(number)
	return nil
}
