package dex_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/reference"
)

func TestEveryPageIsWithinDiscordsLimits(t *testing.T) {
	t.Parallel()
	crawl(t, pokedex.Embedded(), 30_000)
}

func TestEveryPageOfAUsersFile(t *testing.T) {
	t.Parallel()
	file, err := os.Open(reference.Path(t, "pokedex/data.json"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	dex, err := pokedex.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	crawl(t, dex, 1_500)
}

// samplePages is how many pages a short run draws.
const samplePages = 600

// crawl opens every entry, and then presses every button and chooses every menu entry that it meets.
// It checks each reply as the handler made it, before the sender could clip it. Under -short it stops after a seeded sample.
func crawl(t *testing.T, dex *pokedex.Dex, leastPages int) {
	var queue []string
	seen := map[string]bool{}
	visit := func(route string) {
		if !seen[route] {
			seen[route], queue = true, append(queue, route)
		}
	}
	const overview = "1/pokedex/show/overview/"
	for _, p := range dex.All() {
		visit(overview + pokedex.Entry{Pokemon: p}.Query())
	}
	for _, m := range dex.Moves() {
		visit(overview + pokedex.Entry{Move: m}.Query())
	}
	for _, a := range dex.Abilities() {
		visit(overview + pokedex.Entry{Ability: a}.Query())
	}
	for _, i := range dex.Items() {
		visit(overview + pokedex.Entry{Item: i}.Query())
	}
	for _, n := range dex.Natures() {
		visit(overview + pokedex.Entry{Nature: n}.Query())
	}
	for _, term := range dex.Terms() {
		visit(overview + pokedex.Entry{Term: term}.Query())
	}
	for _, first := range pokedex.Types() {
		visit(overview + first.String())
		for _, second := range pokedex.Types()[first+1:] {
			visit(overview + first.String() + "," + second.String())
		}
	}

	router := commands.New(commands.Config{Dex: func() *pokedex.Dex { return dex }})
	random := rand.New(rand.NewPCG(1, 2))
	drawn := 0
	for ; len(queue) > 0; drawn++ {
		if testing.Short() && drawn == samplePages {
			return
		}
		i := random.IntN(len(queue))
		route := queue[i]
		queue[i] = queue[0]
		queue = queue[1:]
		reply := router.Handle(t.Context(), commands.Interaction{Interaction: &discordgo.Interaction{
			Type: discordgo.InteractionMessageComponent, User: &discordgo.User{ID: "1"}, Locale: discordgo.German,
			Data: discordgo.MessageComponentInteractionData{CustomID: route},
		}})
		if reply.Content != "" || len(reply.Embeds) != 1 {
			t.Fatalf("%s leads to no exact entry: %s", route, reply.Content)
		}
		checkPage(t, route, reply)
		for _, route := range routesOf(reply) {
			visit(route)
		}
	}
	if t.Log(drawn, "pages"); drawn < leastPages {
		t.Errorf("only %d pages were reached", drawn)
	}
}

func checkPage(t *testing.T, route string, reply commands.Reply) {
	data, err := json.Marshal(map[string]any{"embeds": reply.Embeds, "components": reply.Rows})
	if err == nil {
		err = fakediscord.CheckMessage(data, nil)
	}
	if err != nil {
		t.Errorf("%s: %v", route, err)
	}
	for _, field := range reply.Embeds[0].Fields {
		_, table, _ := strings.Cut(field.Value, "```")
		table, _, _ = strings.Cut(table, "```")
		for line := range strings.SplitSeq(table, "\n") {
			if utf8.RuneCountInString(line) > 26 {
				t.Errorf("%s: this would wrap beside the artwork on a phone: %s", route, line)
			}
		}
	}
}

func routesOf(reply commands.Reply) (routes []string) {
	for _, row := range reply.Rows {
		for _, control := range row.Components {
			switch c := control.(type) {
			case discordgo.Button:
				if !c.Disabled {
					routes = append(routes, c.CustomID)
				}
			case discordgo.SelectMenu:
				for _, entry := range c.Options {
					routes = append(routes, c.CustomID+"/"+entry.Value)
				}
			}
		}
	}
	return routes
}
