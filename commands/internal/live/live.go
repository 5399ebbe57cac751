// Package live is the live format of /battle, /team and /gym, and of a tournament's matches: battles in which both players choose every move.
//
// A battle is one public card, and a private panel for each player. Against the bot it is only the panel.
// The rules of battle are in engine/live. This package adds the clock, absence and forfeits.
package live

import (
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

const (
	format = "live"
	ladder = store.Game(format)

	// challengeLife is short, since the clock starts as soon as a challenge is accepted.
	challengeLife = 10 * time.Minute
	// maxBattles is how many a member may be playing at once.
	maxBattles = 5
)

// battle is a live battle, from its challenge to its result.
type battle = game.Game[state]

var definition = game.Definition[state]{
	Name:       format,
	Noun:       "live battle",
	Usage:      "/battle format:live",
	New:        newRoute.ID(proposal{}),
	Version:    live.RulesVersion,
	Ladders:    []game.Ladder{{Name: ladder, Title: "🎯 Live battles"}},
	MaxRunning: maxBattles,
	// With its card and its one ping, a battle then never adds more than three messages to a channel.
	MaxNewCards: 1,
	Lobby: game.Lobby[state]{
		Title: "🎯 Live battle challenge", Terms: describeTerms, Life: challengeLife, Picks: true, OtherWaysIn: otherWaysIn,
	},
	Rules: game.Rules[state]{TimeOut: timeOut, Leave: forfeit, Rematch: sameTerms, NeedsThought: needsThought, Thought: afterStep},
	Views: game.Views[state]{PanelLabel: "Fight", Export: export},
}

type feature struct {
	kind  *game.Kind[state]
	views views
	crowd *crowd
	// reviews holds the latest, so that turning a review's pages costs nothing.
	reviews *reviewCache
}

// views draws the screens that have Pokémon in their pictures.
type views struct{ artist *picture.Artist }

// New registers the games, and returns what they add to the commands of the other formats.
func New(host *game.Host) route.Feature {
	f := feature{kind: game.Register(host, definition), views: views{host.Artist()}, crowd: newCrowd(), reviews: &reviewCache{}}
	f.kind.Views.Card = f.views.card
	f.kind.Views.Panel = f.views.panel
	f.kind.Lobby.Meanwhile = f.practiseMeanwhile
	f.kind.Lobby.Again = f.offerRematch
	f.kind.Rules.Start = f.start
	f.kind.Rules.Think = f.crowd.think
	return route.Feature{
		Variants: []route.Variant{f.battleVariant(), f.teamVariant(), f.gymVariant()},
		Routes: slices.Concat(
			f.kind.Routes(),
			f.challengeRoutes(),
			f.panelRoutes(),
			f.watchRoutes(),
			f.reviewRoutes(),
			f.teamRoutes(),
			f.gymRoutes(),
			[]route.Binding{links.LiveRoute.Handle(route.Open, route.WithoutArguments(introduce))},
		),
		Topics: []route.Topic{introduction},
	}
}

var introduction = route.Topic{
	Name: format, Title: "Live battles", Summary: "Choose every move, as in the games",
	Text: "**1.** Type `/battle format:live`. You need no team: each side is dealt three Pokémon.\n" +
		"**2.** Once someone accepts, press **Fight**. Only you see the panel that opens.\n" +
		"**3.** Each turn, tap a move, or open **Switch**. ×2 means double damage, and **Info** has the figures. Once a battle, **Tera** changes your type.\n" +
		fmt.Sprintf("**4.** You have %.0f seconds a turn, and %.0f more in reserve for the whole battle. Then I choose for you, and %d misses in a row forfeit.\n",
			timeToChoose.Seconds(), fullReserve.Seconds(), maxMisses) +
		"**5.** Knock out the other team to win. **Team** says what your moves do. Add `rules` for doubles, or for your own team.",
	Buttons: []discordgo.MessageComponent{
		ui.Primary("Challenge anyone", newRoute.ID(proposal{})),
		ui.Button("Practise with me", practiseRoute.ID(route.None{})),
	},
}

// introduce sends a new message, so that the result or the page that led here stays.
func introduce(*route.Request) (ui.Reply, error) {
	embed := &discordgo.MessageEmbed{Title: introduction.Title, Description: introduction.Text, Color: ui.Blue}
	return ui.Card(embed, ui.Row(introduction.Buttons...)).AsPrivate(), nil
}
