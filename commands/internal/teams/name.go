package teams

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/internal/plaintext"
	"github.com/pokebot/pokebot/store"
)

const nameField = "name"

var (
	renameRoute  = route.New[teamRef]("teams/rename/{team}")
	renamedRoute = route.New[teamRef]("teams/renamed/{team}")
)

// isUsable refuses a name that shows nothing, and the words that already mean something as a line-up.
func isUsable(name string) bool {
	return plaintext.Visible(name) && !slices.Contains([]string{"mine", "random"}, strings.ToLower(plaintext.Inked(name)))
}

// asAddition names a new team. One that the member has already is saved again, so that pasting it twice takes one place.
func asAddition(team store.BuiltTeam, others store.BuiltTeams) store.BuiltTeam {
	for _, other := range others {
		same := reflect.DeepEqual(other.Sets, team.Sets) && other.Nicknames == team.Nicknames && other.Rules == team.Rules
		if same && cmp.Or(team.Name, other.Name) == other.Name {
			return other
		}
	}
	wanted := cmp.Or(team.Name, family(team.Sets[0].Species)+" team")
	team.Name = wanted
	for n := 2; ; n++ {
		if _, taken := others.Named(team.Name); !taken {
			return team
		}
		number := fmt.Sprint(" ", n)
		team.Name = ui.Clip(wanted, paste.MaxName-len(number)) + number
	}
}

func askForName(_ *route.Request, team store.BuiltTeam) (ui.Reply, error) {
	return form("Rename your team", renamedRoute.ID(teamRef{team.ID}), discordgo.TextInput{
		CustomID: nameField, Label: "Name", Value: team.Name, Style: discordgo.TextInputShort, MaxLength: paste.MaxName,
	}), nil
}

func rename(req *route.Request, team store.BuiltTeam) (ui.Reply, error) {
	team.Name = ui.Clip(ui.Plain(req.Text(nameField)), paste.MaxName)
	if !isUsable(team.Name) {
		return ui.Reply{}, route.Refuse("A team needs a name that can be seen, other than `mine` and `random`.").
			With(ui.Primary("Rename", renameRoute.ID(teamRef{team.ID})))
	}
	team, err := save(req, team)
	if err != nil {
		return ui.Reply{}, err
	}
	return show(req, team)
}
