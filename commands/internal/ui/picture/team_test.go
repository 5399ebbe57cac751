package picture

import (
	"bytes"
	"strings"
	"testing"
)

func TestNoNameIsClippedSixAcross(t *testing.T) {
	s := newSheet(1, 1, night)
	for name := range entries() {
		layout := newTiling(Team{Members: []Member{{Species: name}}}, 6, 100)
		var drawn []string
		for _, line := range layout.names[name] {
			text, _ := s.squeeze(line, layout.width(), tinyText)
			drawn = append(drawn, text)
		}
		if strings.Join(drawn, " ") != name {
			t.Errorf("%s is drawn as %q", name, drawn)
		}
	}
}

func TestMissingNoHasAFigureOfItsOwn(t *testing.T) {
	draw := func(species string) []byte {
		s := newSheet(100, 100, night)
		s.figure(gallery{}.figure(pose{species: species}, false), s.bounds(), 75)
		return s.finish()
	}
	if bytes.Equal(draw("MissingNo"), draw("")) {
		t.Error("MissingNo is drawn as a Pokémon that has not been seen")
	}
}
