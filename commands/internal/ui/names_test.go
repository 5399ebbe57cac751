package ui

import (
	"slices"
	"testing"

	"github.com/pokebot/pokebot/store"
)

func TestCastTellsEveryoneApart(t *testing.T) {
	cast := NewCast(
		store.Person{ID: "71234", Name: "Ash"}, store.Person{ID: "81234", Name: "Ash"}, store.Person{ID: "95555", Name: "Misty"},
		store.Person{ID: "96666", Name: "\u3164"}, store.Person{}, store.Person{},
	)
	want := []string{"Ash #71234", "Ash #81234", "Misty", "Trainer #6666", "A former member #5", "A former member #6"}
	if !slices.Equal(cast.names, want) {
		t.Errorf("got %q, want %q", cast.names, want)
	}
	if got := []string{cast.Who(0), cast.Who(2), cast.Who(4)}; !slices.Equal(got, []string{"<@71234>", "", ""}) {
		t.Errorf("the mentions are %q", got)
	}
}
