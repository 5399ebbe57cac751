package bot

import (
	"encoding/json"
	"strconv"
	"testing"

	"github.com/bwmarrin/discordgo"
)

// BenchmarkRows encodes the controls of a Pokédex card as the bot does, and as discordgo would.
func BenchmarkRows(b *testing.B) {
	var buttons discordgo.ActionsRow
	menu := discordgo.SelectMenu{CustomID: "1/pokedex/show/overview"}
	for i := range 5 {
		id := "1/pokedex/show/overview/" + strconv.Itoa(i)
		buttons.Components = append(buttons.Components, discordgo.Button{Label: "Overview", CustomID: id})
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{Label: "Pikachu", Value: id})
	}
	rows := []discordgo.ActionsRow{buttons, {Components: []discordgo.MessageComponent{menu}}}
	run := func(name string, convert func() any) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := json.Marshal(convert()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("plain", func() any { return plainRows(rows) })
	run("discordgo", func() any { return rows })
}
