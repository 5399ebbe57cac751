package live_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// tokenPrefix starts each of the fake's tokens.
const tokenPrefix = "interaction-token"

// everythingIn has a message's pictures and its buttons' ids, as well as its words.
func everythingIn(m *message) string {
	parts := []string{m.Text()}
	for _, embed := range m.Embeds {
		if embed.Thumbnail != nil {
			parts = append(parts, embed.Thumbnail.URL)
		}
	}
	for _, file := range m.Files {
		parts = append(parts, file.Name, file.Description)
	}
	for _, row := range m.Rows {
		for _, button := range row.Components {
			parts = append(parts, button.Label, button.CustomID, fmt.Sprintf("style%d %t", button.Style, button.Disabled))
		}
	}
	return strings.Join(parts, "\n")
}

// secrets are what one viewer must not be shown.
type secrets struct {
	seed string
	// texts may not stand anywhere, and names not as whole words.
	texts, names []string
	// known are the names that the viewer may see, some of which hold a secret one: "Toxic Spikes" holds "Toxic".
	known []string
	// hp has the exact figures of the Pokémon that are not the viewer's.
	hp []string
}

// secretsFrom goes by the events, and not by Battle.View, which is what the messages are drawn from.
func secretsFrom(viewer live.Side, b *live.Battle, seed string) secrets {
	s := secrets{seed: seed, texts: []string{seed, tokenPrefix}, known: knownTo(viewer, b)}
	var ownHP []string
	for side := range live.Nobody {
		for _, p := range b.View(side).Sides[side].Team {
			figures := []string{strconv.Itoa(p.HP), strconv.Itoa(p.Stats[live.HP])}
			if side == viewer {
				ownHP = append(ownHP, figures...)
			} else {
				s.hp = append(s.hp, figures...)
			}
		}
		for _, set := range b.Team(side) {
			s.names = append(s.names, namesIn(set)...)
			if !slices.Contains(s.known, set.Species) {
				s.texts = append(s.texts, pokedex.Embedded().Find(set.Species, pokedex.KindPokemon).Pokemon.Pictures.Sprite())
			}
		}
	}
	s.names = slices.DeleteFunc(s.names, func(name string) bool { return name == "" || slices.Contains(s.known, name) })
	// A figure of one digit could count anything.
	s.hp = slices.DeleteFunc(s.hp, func(figure string) bool { return len(figure) < 2 || slices.Contains(ownHP, figure) })
	return s
}

func namesIn(set live.Set) []string {
	return append([]string{set.Species, set.Ability, set.Item}, set.Moves...)
}

func knownTo(viewer live.Side, b *live.Battle) []string {
	known := []string{"Psychic"} // It is a type too.
	for _, set := range b.Team(viewer) {
		known = append(known, namesIn(set)...)
	}
	for _, e := range b.Events() {
		known = append(known, e.Pokemon, e.Name, e.Condition.String(), e.Cause.Move, e.Cause.Ability, e.Cause.Item, e.Cause.Condition.String())
		for _, set := range b.Team(e.Side.Foe()) {
			if e.Kind == live.Transformed && e.Side == viewer && set.Species == e.Name {
				known = append(append(known, set.Ability), set.Moves...)
			}
		}
	}
	slices.SortFunc(known, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.DeleteFunc(slices.Compact(known), func(name string) bool { return name == "" })
}

// otherFigures are the numbers that are plainly not HP.
var otherFigures = regexp.MustCompile(`\d+(%| PP)|(Lv\x{a0}|Turn |"level": |"number": |Porygon|Zygarde )\d+|(https:|1/live/)\S+`)

func (s secrets) findIn(text string) (secret string, found bool) {
	for _, secret := range s.texts {
		if strings.Contains(text, secret) {
			return secret, true
		}
	}
	for _, name := range s.names {
		if hasWord(text, name) && hasWord(s.withoutNamesHolding(name, text), name) {
			return name, true
		}
	}
	for _, figure := range s.hp {
		if hasWord(text, figure) && hasWord(otherFigures.ReplaceAllString(text, " "), figure) {
			return figure, true
		}
	}
	return "", false
}

func (s secrets) withoutNamesHolding(secret, text string) string {
	for _, name := range s.known {
		if strings.Contains(name, secret) {
			text = strings.ReplaceAll(text, name, " ")
		}
	}
	return text
}

func hasWord(text, word string) bool {
	if !strings.Contains(text, word) {
		return false
	}
	return regexp.MustCompile(`(^|[^\pL\d_])` + regexp.QuoteMeta(word) + `($|[^\pL\d_])`).MatchString(text)
}
