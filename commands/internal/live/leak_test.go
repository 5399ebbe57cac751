package live_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// tokenPrefix starts each of the fake's tokens.
const tokenPrefix = "interaction-token"

// everythingIn has a message's pictures and its menus and ids, as well as its words.
func everythingIn(m *message) string {
	parts := []string{m.Text()}
	for _, embed := range m.Embeds {
		if embed.Thumbnail != nil {
			parts = append(parts, embed.Thumbnail.URL)
		}
		if embed.Image != nil {
			parts = append(parts, embed.Image.URL)
		}
	}
	for _, file := range m.Files {
		parts = append(parts, file.Name, file.Description)
	}
	for _, row := range m.Rows {
		for _, button := range row.Components {
			parts = append(parts, button.Label, button.CustomID, fmt.Sprintf("style%d %t", button.Style, button.Disabled))
			if button.Emoji != nil {
				parts = append(parts, button.Emoji.Name)
			}
			for _, entry := range button.Options {
				parts = append(parts, entry.Label, entry.Description, entry.Value, fmt.Sprint(entry.Default, entry.Emoji))
			}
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
			s.names = slices.Concat(s.names, namesIn(set), teraNames(set.Tera))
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

// teraNames is a Tera type as the panels, the pictures and an export would have it.
func teraNames(tera string) []string {
	if tera == "" {
		return nil
	}
	return []string{"Tera\u00a0" + tera, "Tera " + tera, `tera":"` + tera, `tera": "` + tera}
}

func knownTo(viewer live.Side, b *live.Battle) []string {
	known := []string{"Psychic"} // It is a type too.
	for _, set := range b.Team(viewer) {
		known = slices.Concat(known, namesIn(set), teraNames(set.Tera))
	}
	for _, set := range slices.Concat(b.Team(0), b.Team(1)) {
		if b.Rules().OpenSheets {
			known = slices.Concat(known, namesIn(set), teraNames(set.Tera))
		} else if b.Rules().Preview {
			known = append(known, set.Species)
		}
	}
	known = append(known, workedOutBy(viewer, b)...)
	for _, e := range b.Events() {
		known = append(known, e.Pokemon, e.Name, e.Condition.String(), e.Cause.Move, e.Cause.Ability, e.Cause.Item, e.Cause.Condition.String())
		if e.Kind == live.Unmasked {
			known = append(known, "Illusion")
		}
		if e.Kind == live.Terastallized {
			known = append(known, teraNames(live.TypeName(e.Type))...)
		}
		for _, set := range b.Team(e.Side.Foe()) {
			if e.Kind == live.Transformed && e.Side == viewer && set.Species == e.Name {
				known = append(append(known, set.Ability), set.Moves...)
			}
		}
	}
	slices.SortFunc(known, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.DeleteFunc(slices.Compact(known), func(name string) bool { return name == "" })
}

// workedOutBy lists the names that a viewer's hints may give, though no event has.
func workedOutBy(viewer live.Side, b *live.Battle) []string {
	var known []string
	hints := b.Hints(viewer)
	for _, foe := range hints.Foes {
		if len(foe.Abilities) == 1 { // The foe's species has no other.
			known = append(known, foe.Abilities[0])
		}
	}
	if hasMovedSecond(viewer, b) { // Moving first can give a Choice Scarf away, and the hint then says so.
		for _, own := range hints.Own {
			for _, speed := range own.Speed {
				for _, change := range speed.Changes {
					known = append(known, change.Name)
				}
			}
		}
	}
	return known
}

// hasMovedSecond reports whether a side's move has ever followed the other's, or it has fainted before it could move.
func hasMovedSecond(side live.Side, b *live.Battle) bool {
	last := live.Nobody
	for _, e := range b.Events() {
		switch {
		case e.Kind == live.Fainted && e.Side == side && last == side.Foe():
			return true
		case e.Kind != live.UsedMove:
		case e.Side == side && last == side.Foe():
			return true
		default:
			last = e.Side
		}
	}
	return false
}

// otherFigures are the numbers that are plainly not HP.
var otherFigures = regexp.MustCompile(`(\d+[–/])?\d+(%| PP| s in| turns?)|(Lv[ \x{a0}]|[Tt]urn |(power|Speed) (\d+–)?|"level": |"number": |Porygon|Zygarde )\d+|(https:|1/live/)\S+|"[ei]vs": ?\[[^\]]*`)

// wordInID finds a button's id with more than numbers after its route and game, which could be a name in any spelling.
var wordInID = regexp.MustCompile(`(?m)^1/live/[a-z]+/\w+/.*[^\d/\n].*`)

var gameInID = regexp.MustCompile(`\b[0-9a-z]{10}\b`)

// possibilities are where a page names what the foe's species may have. TestNoPageDependsOnWhatTheFoeHides covers those.
var possibilities = regexp.MustCompile(`(unless it has|foe may have|-# Ability:) .*`)

// switchValue is the number of a choice in the Switch menu, which a foe's last few HP may equal by chance.
var switchValue = regexp.MustCompile(`(?m)^\d+\n(true|false) `)

func (s secrets) findIn(text string) (secret string, found bool) {
	text = possibilities.ReplaceAllString(text, "")
	if id := wordInID.FindString(text); id != "" {
		return id, true
	}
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
		if hasWord(text, figure) && hasWord(otherFigures.ReplaceAllString(switchValue.ReplaceAllString(text, " "), " "), figure) {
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
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }
	for from := 0; ; from++ {
		at := strings.Index(text[from:], word)
		if at < 0 {
			return false
		}
		from += at
		before, _ := utf8.DecodeLastRuneInString(text[:from])
		after, _ := utf8.DecodeRuneInString(text[from+len(word):])
		if !inWord(before) && !inWord(after) {
			return true
		}
	}
}

func TestTheSearchForLeaksFindsEachKind(t *testing.T) {
	w := commandtest.New(t)
	lead := live.Set{Species: "Toxapex", Level: 100, Ability: "Regenerator", Item: "Rocky Helmet", Moves: []string{"Toxic Spikes", "Toxic"}, Tera: "Fairy"}
	d := staged(w, team(lead, set("Garchomp", "Earthquake")), team(set("Kakuna", "Harden"), set("Weedle", "Harden")))
	d.turn("Toxic Spikes", "Harden")
	const seed = "8364019275530112"
	hp := strconv.Itoa(d.battle().View(ash).Sides[ash].Team[0].HP)
	sprite := pokedex.Embedded().Find("Garchomp", pokedex.KindPokemon).Pokemon.Pictures.Sprite()

	button := func(b fakediscord.Component) message {
		return message{Rows: []fakediscord.Component{{Components: []fakediscord.Component{b}}}}
	}
	embed := func(e discordgo.MessageEmbed) message { return message{Embeds: []*discordgo.MessageEmbed{&e}} }
	for secret, leak := range map[string]message{
		"Garchomp":                  embed(discordgo.MessageEmbed{Description: "Next is **Garchomp**."}),
		"Regenerator":               embed(discordgo.MessageEmbed{Footer: &discordgo.MessageEmbedFooter{Text: "Regenerator"}}),
		sprite:                      embed(discordgo.MessageEmbed{Thumbnail: &discordgo.MessageEmbedThumbnail{URL: sprite}}),
		"Rocky Helmet":              {Files: []fakediscord.File{{Description: "It holds a Rocky Helmet."}}},
		"Tera Fairy":                {Content: "Toxapex · Tera Fairy"},
		"Toxic":                     {Content: "Toxic Spikes, Toxic"},
		hp:                          {Content: "100% (" + hp + " HP)"},
		tokenPrefix:                 {Content: tokenPrefix + "-1"},
		"Rocky Helmet ":             button(fakediscord.Component{Label: "Rocky Helmet"}),
		"Earthquake":                button(fakediscord.Component{Options: []discordgo.SelectMenuOption{{Description: "Earthquake"}}}),
		seed:                        button(fakediscord.Component{CustomID: "1/live/log/" + seed}),
		"1/live/log/1/rocky-helmet": button(fakediscord.Component{CustomID: "1/live/log/1/rocky-helmet"}),
	} {
		for viewer, shown := range map[live.Side]*message{misty: d.panel(misty), live.Nobody: d.Current(d.card)} {
			found, _ := secretsFrom(viewer, d.battle(), seed).findIn(everythingIn(shown) + "\n" + everythingIn(&leak))
			expect.Equal(t, "the secret found", found, strings.TrimSpace(secret))
		}
	}

	// A panel gives nothing away to its owner, and would to anyone else.
	for viewer, want := range map[live.Side]bool{ash: false, misty: true, live.Nobody: true} {
		_, found := secretsFrom(viewer, d.battle(), seed).findIn(everythingIn(d.panel(ash)))
		expect.Equal(t, fmt.Sprint("a leak to side ", viewer), found, want)
	}
}
