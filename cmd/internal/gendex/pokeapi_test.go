package main

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func TestRefusesTablesOtherThanThePinned(t *testing.T) {
	_, err := readPokeAPI(fstest.MapFS{"abilities.csv": {Data: []byte("id,identifier\n1,stench\n")}})
	if err == nil || !strings.Contains(err.Error(), "SHA-256 of abilities.csv") {
		t.Errorf("with a changed table: %v", err)
	}
	if _, err := readPokeAPI(fstest.MapFS{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with no tables: %v", err)
	}
}
