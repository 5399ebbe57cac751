package commands_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
)

// openToTheBanned lists the commands and routes that start and join nothing. A name also covers all that is under it.
var openToTheBanned = strings.Fields(`
	calc coach help history leaderboard moderate pokedex pokelist privacy profile settings team teams
	poker/compare poker/odds poker/deal poker/rules
	battle/log battle/rounds battle/change battle/changed daily/share
	tournament/log tournament/standings tournament/entrants tournament/pairings tournament/battles tournament/rulings tournament/draw
	tournament/fight tournament/quit tournament/dropout tournament/calloff
	live/intro live/edit live/save live/log live/page live/choose live/arm live/sets live/quit live/forfeit
	live/info live/turns live/watch live/teams live/rentals live/picked live/pin live/pinned live/pins live/review
	cup/watch
	poker/hand poker/draw
	holdem/addbot holdem/removebot holdem/act holdem/amount holdem/raise holdem/next holdem/back holdem/quit holdem/resign holdem/hand holdem/hands
	holdem/advance holdem/takeback holdem/info
`)

func isOpenToTheBanned(name string) bool {
	first, second, _ := strings.Cut(name, "/")
	// Any game has these. A gym or a puzzle is shown only in order to be played.
	shared := slices.Contains([]string{"show", "panel", "resume", "decline", "withdraw", "leave", "cancel"}, second) && first != "gym" && first != "daily"
	return shared || slices.Contains(openToTheBanned, first) || slices.Contains(openToTheBanned, name)
}

func commandData(path string) discordgo.ApplicationCommandInteractionData {
	name, sub, hasSub := strings.Cut(path, " ")
	data := discordgo.ApplicationCommandInteractionData{Name: name}
	if hasSub {
		data.Options = []*discordgo.ApplicationCommandInteractionDataOption{{Name: sub, Type: discordgo.ApplicationCommandOptionSubCommand}}
	}
	return data
}

// Policy comes before a route's arguments are read, so none are needed.
func TestEveryWayIntoAGameRefusesTheBanned(t *testing.T) {
	w := worldWithNim(t, 0)
	w.Brock.AsManager().Run("moderate ban", options{"member": w.Ash})

	ways := map[string]discordgo.InteractionData{}
	for _, path := range w.Router.CommandPaths() {
		ways["/"+strings.ReplaceAll(path, " ", "/")] = commandData(path)
	}
	for _, id := range w.Router.RouteIDs() {
		ways[id] = discordgo.MessageComponentInteractionData{CustomID: id}
	}
	for _, definition := range w.Router.Definitions() {
		if definition.Type == discordgo.UserApplicationCommand {
			ways["/"+definition.Name] = discordgo.ApplicationCommandInteractionData{Name: definition.Name, TargetID: w.Misty.ID}
		}
	}
	sent := 0
	for way, data := range ways {
		sent++
		reply := w.HandleUnsent(t.Context(), &discordgo.Interaction{
			ID: strconv.Itoa(sent), Type: data.Type(), Data: data, GuildID: w.Ash.GuildID, User: &discordgo.User{ID: w.Ash.ID},
		})
		_, name, _ := strings.Cut(way, "/")
		open := isOpenToTheBanned(name) || name == "nim/take"
		switch refused := strings.Contains(reply.Content, "You are banned"); {
		case !refused && !open:
			t.Errorf("%s lets a banned member in: give it route.StartsGame or route.JoinsGame, or list it in openToTheBanned", way)
		case refused && open:
			t.Errorf("%s refuses a banned member, and starts no game", way)
		}
	}
}

func TestAGameThatForgetsItsPolicyStillSeatsNobodyBanned(t *testing.T) {
	careless := func(host *game.Host) route.Feature {
		feature := newNim(0)(host)
		feature.Commands[0].Policy = route.Open
		return feature
	}
	w := commandtest.Config{NewRouter: func(cfg commands.Config) *commands.Router { return commands.NewWithGame(cfg, careless) }}.New(t)
	w.Brock.AsManager().Run("moderate ban", options{"member": w.Ash})
	expect.Whispers(t, w.Ash.Run("nim", nil), "You are banned")
}

func TestAToyGameCanBeEndedAndVoided(t *testing.T) {
	w := worldWithNim(t, 0)
	manager := w.Brock.AsManager()
	card := startNim(w)
	manager.Press(manager.Run("moderate end", options{"game": "nim"}), "End it")
	expect.Says(t, w.Current(card), "Game of nim ended", "A manager ended it")

	card = startNim(w)
	w.Wait(nimClock)
	manager.Press(manager.Run("moderate void", options{"battle": "nim"}), "Void it")
	expect.Says(t, w.Current(card), "Voided by a manager", "misty wins")
	expect.Hides(t, w.Misty.Run("profile", nil), "Nim")
	expect.Says(t, w.Misty.Run("leaderboard", options{"game": "nim"}), "Nobody is ranked")
}
