package commands_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/promises"
)

var updateListing = flag.Bool("update", false, "rewrite the listing of commands")

func TestCommandsKeepTheirPromises(t *testing.T) {
	var offered []string
	var list func(path string, options []*discordgo.ApplicationCommandOption)
	list = func(path string, options []*discordgo.ApplicationCommandOption) {
		offered = append(offered, path)
		for _, o := range options {
			name := fmt.Sprintf("%s %s:%s", path, o.Name, o.Type)
			if list(name, o.Options); !o.Required {
				offered = append(offered, name+" may be left out")
			}
			for _, c := range o.Choices {
				offered = append(offered, fmt.Sprint(name, " = ", c.Value))
			}
		}
	}
	router := commands.New(commands.Config{})
	for _, definition := range router.Definitions() {
		prefix := "/"
		if definition.Type == discordgo.UserApplicationCommand {
			prefix = "member's menu: "
		}
		list(prefix+definition.Name, definition.Options)
	}
	offered = append(offered, router.RouteIDs()...)
	promises.Check(t, "testdata/promised/commands.txt", offered, *updateListing)
}
