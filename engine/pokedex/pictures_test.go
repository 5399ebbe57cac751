package pokedex

import (
	"strconv"
	"testing"

	"github.com/pokebot/pokebot/internal/reference"
)

func TestEveryPictureExistsAndIsTheFormsOwn(t *testing.T) {
	rows := map[string][]string{}
	for _, row := range reference.CSV(t, "pokedex/pokeapi/pictures.csv")[1:] {
		rows[row[0]] = row
	}
	owners := map[int]string{}
	for _, p := range Embedded().All() {
		row := rows[strconv.Itoa(p.Pictures.id)]
		if row[2] != "1" || p.Pictures.Shiny != (row[3] == "1") {
			t.Errorf("%s has %+v, but PokeAPI has %v", p.Name, p.Pictures, row)
		}
		if other, isTaken := owners[p.Pictures.id]; isTaken != p.Pictures.OfSpecies {
			t.Errorf("%s has %+v, which belongs to %q", p.Name, p.Pictures, other)
		}
		owners[p.Pictures.id] = p.Name
	}
}
