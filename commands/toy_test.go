package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

// Nim is a game that exists only here: two players take one or two stones in turn, and the last stone wins.
// Its rules and views are below, and nothing else in the bot knows of it.

type nim struct {
	Stones int `json:"stones"`
	Turn   int `json:"turn"`
}

type takeRef struct {
	Game         store.ID
	Step, Stones int
}

const nimClock = time.Minute

var takeRoute = route.New[takeRef]("nim/take/{game}/{step}/{stones}")

func loseNim(g *game.Game[nim], loser int, _ game.Env) error {
	places := []int{1, 1}
	places[loser] = 2
	g.Finish(game.Outcome{Places: places, Ladder: "nim", Mode: "heap"})
	return nil
}

func nimCard(g *game.Game[nim]) ui.Reply {
	if !g.Running() {
		winner := g.Seats[0].Place - 1
		return ui.Card(&discordgo.MessageEmbed{Title: g.Cast().Name(winner) + " wins"}, ui.Row(g.RematchButton()))
	}
	take := func(stones int) discordgo.Button {
		return ui.Button(fmt.Sprint("Take ", stones), takeRoute.ID(takeRef{g.ID, g.Step, stones}))
	}
	return ui.Card(&discordgo.MessageEmbed{Title: fmt.Sprint(g.State.Stones, " stones")}, ui.Row(take(1), take(2)))
}

func newNim(retention time.Duration, variations ...func(*game.Rules[nim])) func(*game.Host) route.Feature {
	definition := game.Definition[nim]{
		Name: "nim", Noun: "game of nim", Usage: "/nim", New: "1/nim/new",
		Ladders:   []game.Ladder{{Name: "nim", Title: "🪨 Nim"}},
		Switch:    route.Switch{Name: "nim", Title: "Nim"},
		Retention: retention,
		Lobby: game.Lobby[nim]{
			Title: "Nim challenge", Life: game.ChallengeLife,
			Terms: func(g *game.Game[nim]) string { return fmt.Sprint(g.State.Stones, " stones.") },
		},
		Rules: game.Rules[nim]{
			Start: func(g *game.Game[nim], env game.Env) error {
				g.NextStep(env.Now, nimClock)
				return nil
			},
			TimeOut: func(g *game.Game[nim], env game.Env) error { return loseNim(g, g.State.Turn, env) },
			Leave:   loseNim,
			Rematch: func(*game.Game[nim], int) (nim, any) { return nim{Stones: 4}, nil },
		},
		Views: game.Views[nim]{Card: nimCard, Export: game.ExportAll[nim]},
	}
	for _, vary := range variations {
		vary(&definition.Rules)
	}
	return func(host *game.Host) route.Feature {
		kind := game.Register(host, definition)
		challenge := func(req *route.Request) (ui.Reply, error) {
			return kind.Challenge(req, game.Challenge[nim]{Terms: nim{Stones: 4}})
		}
		take := func(req *route.Request, ref takeRef) (ui.Reply, error) {
			return kind.Act(req, ref.Game, ref.Step, ref.take)
		}
		return route.Feature{
			Commands: []route.Command{{Name: "nim", Summary: "Take the last stone", Policy: kind.Policy(), Run: challenge}},
			Routes:   append(kind.Routes(), takeRoute.Handle(route.Open, take)),
		}
	}
}

func (ref takeRef) take(g *game.Game[nim], seat int, env game.Env) error {
	if seat != g.State.Turn {
		return route.Refuse("It is not your turn.")
	}
	g.State.Stones -= ref.Stones
	g.State.Turn = 1 - seat
	if g.State.Stones <= 0 {
		return loseNim(g, 1-seat, env)
	}
	g.NextStep(env.Now, nimClock)
	return nil
}

// worldWithNim registers the game, in one line.
func worldWithNim(t *testing.T, retention time.Duration) *commandtest.World {
	newRouter := func(cfg commands.Config) *commands.Router { return commands.NewWithGame(cfg, newNim(retention)) }
	return commandtest.Config{NewRouter: newRouter}.New(t)
}

func startNim(w *commandtest.World) *fakediscord.Message {
	return w.Misty.Press(w.Ash.Run("nim", nil), "Accept")
}

func TestAToyGameIsRatedRankedAndListed(t *testing.T) {
	w := worldWithNim(t, 0)
	first := startNim(w)
	expect.Whispers(t, w.Misty.Press(first, "Take 1"), "not your turn")
	expect.Whispers(t, w.Brock.Press(first, "Take 1"), "between **ash** and **misty**")
	card := w.Ash.Press(first, "Take 1")
	expect.Says(t, w.Misty.Press(first, "Take 2"), "3 stones") // The button was drawn for the step before.
	w.Restart()
	card = w.Ash.Press(w.Misty.Press(card, "Take 1"), "Take 2")
	expect.Announces(t, card, "ash wins")

	expect.Says(t, w.Ash.Run("profile", nil), "Nim\n**1W 0L 0D", "Heap")
	expect.Says(t, w.Brock.Run("leaderboard", options{"game": "nim"}), "Nim", "ash", "1016", "misty", "984")
	expect.Says(t, w.Misty.Run("history", nil), "ash", "nim")
	expect.Says(t, w.Ash.Run("help", options{"topic": "nim"}), "Take the last stone")
	export, _ := w.Misty.Export()
	expect.Equal(t, "the exported state", strings.Join(strings.Fields(string(export.Games[0].State)), ""), `{"stones":0,"turn":1}`)

	expect.Announces(t, w.Misty.Press(card, "Rematch"), "Nim challenge")
	w.Brock.AsManager().Run("settings", options{"nim": false})
	expect.Whispers(t, w.Ash.Run("nim", nil), "Nim", "off")
}

func TestAToyGameHasAClockAndIsSwept(t *testing.T) {
	w := worldWithNim(t, 24*time.Hour)
	card := startNim(w)
	// Each move puts the deadline off, until the game has outlived its challenge.
	w.Wait(nimClock - time.Second)
	card = w.Ash.Press(card, "Take 1")
	w.Wait(nimClock - time.Second)
	expect.Says(t, card.Latest(), "3 stones")
	w.Wait(time.Second)
	expect.Says(t, card.Latest(), "ash wins")

	gamesAfter := func(d time.Duration) int {
		w.Wait(d)
		expect.Equal(t, "error", w.Store.DeleteExpired(w.Now()), nil)
		export, _ := w.Ash.Export()
		return len(export.Games)
	}
	expect.Equal(t, "games within their retention", gamesAfter(23*time.Hour), 1)
	expect.Equal(t, "games after it", gamesAfter(2*time.Hour), 0)
	expect.Says(t, w.Ash.Run("profile", nil), "Nim\n**1W 0L 0D")
}

func TestErasingEndsAToyGameWhoseDeadlineHasMoved(t *testing.T) {
	w := worldWithNim(t, 0)
	card := startNim(w)
	w.RestartAfter(30 * 24 * time.Hour)
	expect.Equal(t, "error", w.Store.DeleteExpired(w.Now()), nil)
	w.Erase(w.Ash)
	expect.Says(t, w.Current(card), "misty wins")
	expect.Says(t, w.Misty.Run("profile", nil), "Nim\n**1W 0L 0D")
	expect.Says(t, w.Misty.Run("history", nil), "A former member")
}

func TestAGameBegunUnderOtherRulesIsStopped(t *testing.T) {
	registered := true
	w := commandtest.Config{NewRouter: func(cfg commands.Config) *commands.Router {
		if registered {
			return commands.NewWithGame(cfg, newNim(0))
		}
		return commands.New(cfg)
	}}.New(t)
	card := startNim(w)
	registered = false
	w.Restart()
	w.Wait(nimClock)
	expect.Announces(t, card.Latest(), "stopped", "counts for nobody")
	export, _ := w.Ash.Export()
	expect.Equal(t, "records", len(export.Records), 0)
}
