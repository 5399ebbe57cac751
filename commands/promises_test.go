package commands

import (
	"flag"
	"fmt"
	"testing"

	"github.com/pokebot/pokebot/internal/promises"
)

var updateListing = flag.Bool("update", false, "add to the listing of commands")

func TestCommandsKeepTheirPromises(t *testing.T) {
	var offered []string
	var list func(path string, options []option)
	list = func(path string, options []option) {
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
	for _, c := range New(Config{}).commands {
		list("/"+c.name, c.definition().Options)
		for action := range c.actions {
			offered = append(offered, "1/"+c.name+"/"+action)
		}
	}
	promises.Check(t, "testdata/promised/commands.txt", offered, *updateListing)
}
