// Gendex writes the Pokédex's data file from four pinned npm packages and a folder of PokeAPI's tables.
// It needs npm and Node:
//
//	POKEAPI_TABLES=/path/to/csv go generate ./engine/pokedex
package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "gendex:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, arguments []string) error {
	if len(arguments) != 2 || arguments[0] == "" {
		return errors.New("name the folder of PokeAPI's tables and the file to write, as in: gendex csv pokedex.gob")
	}
	folder, err := os.MkdirTemp("", "gendex")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	from, err := readSources(ctx, arguments[0], folder)
	if err != nil {
		return err
	}
	file, err := merge(from)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(file); err != nil {
		return err
	}
	return os.WriteFile(arguments[1], encoded.Bytes(), 0o644)
}

// expect guards against a source that has changed its shape and is no longer read whole.
func expect(what string, got, want int) error {
	if got != want {
		return fmt.Errorf("found %d %s, not %d", got, what, want)
	}
	return nil
}
