package dex_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// everyQuery names every entry, and a seeded sample of pairs, by kind.
func everyQuery(dex *pokedex.Dex) map[string][]string {
	queries := map[string][]string{}
	put := func(kind string, entry pokedex.Entry) { queries[kind] = append(queries[kind], entry.Query()) }
	for _, p := range dex.All() {
		put("pokemon", pokedex.Entry{Pokemon: p})
	}
	for _, name := range []string{"Charizard", "Mewtwo", "Raichu", "Zamazenta", "Wormadam", "Ogerpon (Cornerstone Tera)", "Galarian Darmanitan (Zen)"} {
		for _, topic := range []string{"speed", "tier", "sets"} {
			queries[topic] = append(queries[topic], name+" "+topic)
		}
	}
	for _, term := range dex.Terms() {
		put("term", pokedex.Entry{Term: term})
	}
	for _, m := range dex.Moves() {
		put("move", pokedex.Entry{Move: m})
	}
	for _, a := range dex.Abilities() {
		put("ability", pokedex.Entry{Ability: a})
	}
	for _, i := range dex.Items() {
		put("item", pokedex.Entry{Item: i})
	}
	for _, n := range dex.Natures() {
		put("nature", pokedex.Entry{Nature: n})
	}
	for _, first := range pokedex.Types() {
		put("type", pokedex.Entry{Types: []pokedex.Type{first}})
		for _, second := range pokedex.Types()[first+1:] {
			put("type", pokedex.Entry{Types: []pokedex.Type{first, second}})
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	one := func(kind string) string { return queries[kind][random.IntN(len(queries[kind]))] }
	for range 300 {
		queries["versus"] = append(queries["versus"], one("pokemon")+" vs "+one("pokemon"))
		queries["move-versus"] = append(queries["move-versus"], one("move")+" vs "+one("pokemon"))
	}
	for _, m := range dex.Moves() {
		if m.Varying != nil {
			for _, target := range []string{"Bronzong", "Lanturn", "Dragonite", "Lugia", "Frosmoth", "Bewear", "Terapagos (Terastal)", "Eiscue"} {
				queries["varying"] = append(queries["varying"], m.Name+" vs "+target)
			}
		}
	}
	return queries
}

// lookUp goes straight to the router, which is quick enough for thousands of cards. Its card is private, and so taller.
func lookUp(t *testing.T, router *commands.Router, query string) *fakediscord.Message {
	reply := router.Handle(t.Context(), commands.Interaction{Interaction: &discordgo.Interaction{
		Type: discordgo.InteractionApplicationCommand, User: &discordgo.User{ID: "1"}, Locale: discordgo.EnglishUS,
		Data: discordgo.ApplicationCommandInteractionData{Name: "pokedex", Options: []*discordgo.ApplicationCommandInteractionDataOption{
			{Name: "query", Type: discordgo.ApplicationCommandOptionString, Value: query},
		}},
	}})
	if len(reply.Embeds) == 0 {
		t.Fatalf("%s has no card: %s", query, reply.Content)
	}
	card := &fakediscord.Message{Content: reply.Content, Embeds: reply.Embeds, Private: true}
	rows, err := json.Marshal(reply.Rows)
	if err == nil {
		err = json.Unmarshal(rows, &card.Rows)
	}
	if err != nil {
		t.Fatal(err)
	}
	return card
}

func TestEveryCardFitsAPhone(t *testing.T) {
	t.Parallel()
	router := commands.New(commands.Config{})
	for kind, queries := range everyQuery(pokedex.Embedded()) {
		tallest := &fakediscord.Message{}
		for _, query := range queries {
			card := lookUp(t, router, query)
			if expect.Height(card) > expect.Height(tallest) {
				tallest = card
			}
		}
		expect.FitsAPhone(t, "dex-tallest-"+kind, tallest)
	}
}

func TestOtherFirstScreensFitAPhone(t *testing.T) {
	w := commandtest.New(t)
	for name, query := range map[string]string{"corrected": "garchmp", "unsure": "nidoran", "missingno": "missingno", "shiny": "shiny eevee"} {
		expect.FitsAPhone(t, "dex-"+name, w.Ash.LookUp(query))
	}
	expect.FitsAPhone(t, "dex-list", w.Ash.Run("pokelist", options{"move": "toxic, protect", "ability": "intimidate", "forms": true}))
}

func TestTabsKeepTheirPlaces(t *testing.T) {
	w := commandtest.New(t)
	tabs := []string{"Overview", "Matchups", "Moves", "Evolutions", "Forms", "Pokémon GO"}
	card := w.Ash.LookUp("garchomp")
	for _, tab := range append([]string{"Shiny"}, tabs...) {
		card = w.Ash.Press(card, tab)
		var last []string
		for _, row := range card.Rows[len(card.Rows)-2:] {
			for _, button := range row.Components {
				last = append(last, button.Label)
			}
		}
		expect.Equal(t, "the last rows of "+tab, last, tabs)
	}
}
