// Package battle is /team, /battle and /coach: the classic and open formats, between members or against the bot.
package battle

import (
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// terms are the state of a challenge. Its result is a battle, which is stored apart.
type terms struct {
	Format    battle.Format `json:"format"`
	Mode      battle.Mode   `json:"mode"`
	NoFatigue bool          `json:"no_fatigue,omitempty"`

	// fought is the battle, once it has been fought or read.
	fought *autobattle.Fought
}

// These are more than members ask for. In a flood the rest go without a picture, and stay quick.
const (
	teamPicturesPerSecond   = 5
	resultPicturesPerSecond = 20
)

type feature struct {
	kind           *game.Kind[terms]
	artist         *picture.Artist
	resultPictures *rate.Limiter
	now            func() time.Time
}

var fatigueOption = route.Bool("fatigue", "False: no HP is lost when both fighters outlast a round. Unrated")

var (
	acceptRoute    = route.New[game.Ref]("battle/accept/{game}")
	pickRoute      = route.New[game.Ref]("battle/pick/{game}")
	pickedRoute    = route.New[game.Ref]("battle/picked/{game}")
	changeRoute    = route.New[game.Ref]("battle/change/{game}")
	changedRoute   = route.New[game.Ref]("battle/changed/{game}")
	rematchedRoute = route.New[autobattle.Ref]("battle/rematched/{battle}")
)

// New registers the game, and returns its commands.
func New(host *game.Host) route.Feature {
	f := feature{
		kind: game.Register(host, definition), artist: host.Artist(), now: host.Now,
		resultPictures: rate.NewLimiter(resultPicturesPerSecond, resultPicturesPerSecond),
	}
	f.kind.Views.Card = f.resultCard
	f.kind.Lobby.Meanwhile = f.practiseMeanwhile
	teams := newSavedTeams()
	return route.Feature{
		Commands: []route.Command{teams.command(), f.battleCommand(), coachCommand()},
		Routes: slices.Concat(f.kind.Routes(), teams.routes(), []route.Binding{
			links.BattleRoute.Handle(route.StartsGame, route.WithoutArguments(f.challenge)),
			startRoute.Handle(route.StartsGame, f.startProposed),
			readyRoute.Handle(route.StartsGame, f.startWithReadyTeam),
			askRoute.Handle(route.StartsGame, askForFirstTeam),
			acceptRoute.Handle(route.JoinsGame, f.accept),
			pickRoute.Handle(route.JoinsGame, f.askForPick),
			pickedRoute.Handle(route.JoinsGame, f.acceptPicked),
			changeRoute.Handle(route.Open, f.askToChangePick),
			changedRoute.Handle(route.Open, f.changePick),
			autobattle.LogRoute.Handle(route.Open, showLog),
			autobattle.OpenLogRoute.Handle(route.Open, openLog),
			explainRoute.Handle(route.Open, explain),
			autobattle.RematchRoute.Handle(route.StartsGame, askForRematch),
			rematchedRoute.Handle(route.StartsGame, f.rematch),
		}),
		Topics: topics,
	}
}

func (f feature) battleCommand() route.Command {
	return route.Command{
		Name:    "battle",
		Summary: "Challenge a member, anyone, or me for practice",
		Help: "Your pick is fixed when you challenge, and stays secret until the battle is over. " +
			"The other side can **Accept** with their saved team, **Pick a team** for this battle alone, or **Decline**. " +
			"A challenge lasts an hour, and **Play the bot** fills the wait.\n" +
			"Alone, it follows the format that you last saved or played.\n" +
			"Practice against me is private. It does not count, and nor does a battle without fatigue.",
		Examples: []string{"/battle", "/battle @pokebot", "/battle mode:rotating lineup:3 3 0", "/battle format:open lineup:random"},
		Policy:   route.StartsGame,
		Options: []route.AnyOption{
			game.OpponentOption,
			lineup.ModeOption,
			lineup.FormatOption,
			lineup.Option("A team for this battle alone, like 2 3 1 or pikachu, gengar"),
			lineup.OrderOption,
			fatigueOption,
		},
		Run:         f.challenge,
		UsualFormat: usualFormat,
		Suggest:     lineup.Suggest,
		Shortcut:    route.Shortcut{Label: "Challenge to a battle", Option: game.OpponentOption},
	}
}

var definition = game.Definition[terms]{
	Name:  "battle",
	Noun:  "battle",
	Usage: "/battle",
	New:   links.BattleRoute.ID(route.None{}),
	// The stored battle is what history keeps. The challenge stays only to explain a late press.
	Retention: time.Hour,
	Ladders: []game.Ladder{
		{Name: store.Classic, Title: "⚔️ Classic battles"},
		{Name: store.OpenFormat, Title: "🌍 Open battles"},
	},
	Lobby: game.Lobby[terms]{Title: "⚔️ Battle challenge", Terms: describeTerms, Life: game.ChallengeLife, Picks: true},
	Rules: game.Rules[terms]{Start: fight},
	Views: game.Views[terms]{Prepare: readBattle, Export: game.ExportAll[terms]},
}

// fight plays the whole battle as soon as it is accepted. Storing the battle is what counts it.
func fight(g *game.Game[terms], env game.Env) error {
	entries, err := game.Picks[battle.Entry](g.Seats)
	if err != nil {
		return err
	}
	occasion := store.Rated
	if g.State.NoFatigue {
		occasion = store.Friendly
	}
	fought, err := autobattle.Fight(env.Tx, store.Battle{
		Server: g.Server, Played: env.Now, Occasion: occasion,
		Players: [2]store.Person(g.Players()),
		Setup:   g.State.setup([2]battle.Entry(entries), env.Dice),
	})
	g.Result = fought.ID
	g.State.fought = &fought
	g.Finish(game.Outcome{})
	return err
}

func (t terms) setup(entries [2]battle.Entry, dice *rand.Rand) battle.Setup {
	return battle.Setup{Entries: entries, Mode: t.Mode, NoFatigue: t.NoFatigue, Seed: dice.Uint64()}
}

func showLog(req *route.Request, page autobattle.LogPage) (ui.Reply, error) {
	b, err := autobattle.Find(req, page.Battle)
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(b.LogView(page.Page)), nil
}

// openLog sends a new message, so that the result stays, with its buttons.
func openLog(req *route.Request, ref autobattle.Ref) (ui.Reply, error) {
	b, err := autobattle.Find(req, ref.Battle)
	if err != nil {
		return ui.Reply{}, err
	}
	return b.LogView(1).AsPrivate(), nil
}
