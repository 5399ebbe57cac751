package dexapi

import "github.com/pokebot/pokebot/engine/pokedex"

// abilityDoc is an ability. A list leaves out who has it.
type abilityDoc struct {
	heading
	Effect      string   `json:"effect"`
	InChampions string   `json:"in_champions,omitempty"`
	Holders     []string `json:"holders,omitzero"`
}

func (d abilityDoc) writeText(t *text) {
	d.writeNotes(t)
	t.line(0, "Ability: "+d.Name)
	t.paragraph(d.Effect)
	t.inChampions(d.InChampions)
	t.field("Pokémon", d.Holders...)
}

type itemDoc struct {
	heading
	Effect   string   `json:"effect"`
	Category string   `json:"category"`
	For      []string `json:"for"`
}

func newItemDoc(h heading, item *pokedex.Item) itemDoc {
	return itemDoc{heading: h, Effect: item.Effect, Category: item.Category, For: pokemonNames(item.For)}
}

func (d itemDoc) writeText(t *text) {
	d.writeNotes(t)
	t.line(0, d.Category+": "+d.Name)
	t.paragraph(d.Effect)
	t.field("For", d.For...)
}

type natureDoc struct {
	heading
	Effect string `json:"effect"`
	Raises string `json:"raises,omitempty"`
	Lowers string `json:"lowers,omitempty"`
}

func newNatureDoc(h heading, nature *pokedex.Nature) natureDoc {
	return natureDoc{heading: h, Effect: nature.Effect, Raises: nature.Raises, Lowers: nature.Lowers}
}

func (d natureDoc) writeText(t *text) {
	d.writeNotes(t)
	t.line(0, "Nature: "+d.Name)
	t.paragraph(d.Effect)
}

type termDoc struct {
	heading
	Category    string `json:"category"`
	Effect      string `json:"effect"`
	InChampions string `json:"in_champions,omitempty"`
}

func newTermDoc(h heading, term *pokedex.Term) termDoc {
	return termDoc{heading: h, Category: term.Category, Effect: term.Effect, InChampions: term.InChampions}
}

func (d termDoc) writeText(t *text) {
	d.writeNotes(t)
	t.line(0, d.Category+": "+d.Name)
	t.paragraph(d.Effect)
	t.inChampions(d.InChampions)
}

func (t *text) inChampions(difference string) {
	if difference != "" {
		t.paragraph("In Champions: " + difference)
	}
}
