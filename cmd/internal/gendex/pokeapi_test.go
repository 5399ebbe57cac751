package main

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pokebot/pokebot/internal/dexdata"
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

func TestPicturesAreCheckedByTheirContent(t *testing.T) {
	const header = "pokemon_id,identifier,artwork,shiny_artwork,front,back,animated\n"
	for text, wantError := range map[string]string{
		header + "1,bulbasaur,1,1,1,1,1\n":                                            "",
		"\uFEFF" + header + "10001,bulbasaur-pink,1,0,0,0,0\r\n1,bulbasaur,1,1,1,1,1": "",
		"":                                   "empty",
		strings.ReplaceAll(header, ",", ";"): "lacks the column pokemon_id",
		header + "1,bulbasaur,0,1,1,1,1\n":   "needs a row for Bulbasaur",
		header + "9999,new-one,1,1,1,1,1\n":  `has "new-one"`,
	} {
		m := merger{file: dexdata.File{Pokemon: []dexdata.Pokemon{{Number: 1, Naming: dexdata.Naming{Name: "Bulbasaur"}}}}}
		bulbasaur := &m.file.Pokemon[0]
		m.records = map[string]*dexdata.Pokemon{"bulbasaur": bulbasaur}
		pictures, err := readPictures(fstest.MapFS{"pictures.csv": {Data: []byte(text)}})
		if err == nil {
			m.api = pokeAPI{"pictures": pictures}
			err = m.addPictures()
		}
		if wantError == "" && (err != nil || bulbasaur.Pictures.ID != 1) {
			t.Errorf("%q gives picture %d and %v", text, bulbasaur.Pictures.ID, err)
		}
		if wantError != "" && (err == nil || !strings.Contains(err.Error(), wantError)) {
			t.Errorf("%q gives %v, want an error with %q", text, err, wantError)
		}
	}
}
