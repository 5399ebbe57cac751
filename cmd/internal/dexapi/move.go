package dexapi

import (
	"fmt"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// moveDoc is a move. A list leaves out who learns it.
type moveDoc struct {
	heading
	Type       string            `json:"type"`
	Effect     string            `json:"effect"`
	Main       *mainMoveDoc      `json:"main"`
	Go         *goMoveDoc        `json:"go"`
	Champions  *championsMoveDoc `json:"champions,omitempty"`
	Learners   []string          `json:"learners,omitzero"`
	GoLearners []string          `json:"go_learners,omitzero"`
}

type mainMoveDoc struct {
	Category string `json:"category"`
	Power    int    `json:"power"`
	Accuracy int    `json:"accuracy"`
	PP       int    `json:"pp"`
	Priority int    `json:"priority"`
}

type championsMoveDoc struct {
	Type     string `json:"type"`
	Power    int    `json:"power"`
	Accuracy int    `json:"accuracy"`
	PP       int    `json:"pp"`
	Effect   string `json:"effect,omitempty"`
}

type goMoveDoc struct {
	ID         int     `json:"id"`
	Fast       bool    `json:"fast"`
	Damage     int     `json:"damage"`
	Energy     int     `json:"energy"`
	DurationMS int     `json:"duration"`
	DPS        float64 `json:"dps"`
}

func newMoveDoc(h heading, m *pokedex.Move) moveDoc {
	doc := moveDoc{heading: h, Type: m.Type.String(), Effect: m.Effect, Main: (*mainMoveDoc)(m.Main), Go: (*goMoveDoc)(m.Go)}
	if c := m.Champions; c != nil {
		doc.Champions = &championsMoveDoc{Type: c.Type.String(), Power: c.Power, Accuracy: c.Accuracy, PP: c.PP, Effect: c.Effect}
	}
	return doc
}

func (d moveDoc) writeText(t *text) {
	d.writeNotes(t)
	t.line(0, "Move: "+d.Name)
	t.field("Type", d.Type)
	t.paragraph(d.Effect)
	if g := d.Go; g != nil {
		heading := "Charged attack in GO"
		if g.Fast {
			heading = "Fast attack in GO"
		}
		t.block(heading, []string{
			fmt.Sprint("ID: ", g.ID), fmt.Sprint("Damage: ", g.Damage), fmt.Sprint("Energy: ", g.Energy),
			"DPS: " + decimal(g.DPS), fmt.Sprint("Duration: ", g.DurationMS, " ms"),
		})
	}
	if m := d.Main; m != nil {
		t.block("Main series", append(figureLines("Category: "+m.Category, m.Power, m.Accuracy, m.PP), fmt.Sprint("Priority: ", m.Priority)))
	}
	if c := d.Champions; c != nil {
		t.block("Champions", figureLines("Type: "+c.Type, c.Power, c.Accuracy, c.PP))
		t.inChampions(c.Effect)
	}
	t.field("Learned in GO by", d.GoLearners...)
	t.field("Learned in the main series by", d.Learners...)
}

func figureLines(first string, power, accuracy, pp int) []string {
	lines := []string{first}
	if power > 0 {
		lines = append(lines, fmt.Sprint("Power: ", power))
	}
	if accuracy > 0 {
		lines = append(lines, fmt.Sprint("Accuracy: ", accuracy, "%"))
	}
	return append(lines, fmt.Sprint("PP: ", pp))
}
