package live_test

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// finished is a battle that Ash has won.
func finished(w *commandtest.World) *duel {
	d := walkover(w)
	d.turn("Tackle", "Harden")
	return d
}

func TestTheResultLeadsWithTheWinnerAndShowsBothTeams(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := begin(w, w.Ash, w.Misty, options{"size": 6})
		sets := slices.Concat(d.battle().Team(ash), d.battle().Team(misty))
		d.turn(choices(d.panel(ash))[0], choices(d.panel(misty))[0])
		d.forfeit(misty)

		card := d.Current(d.card)
		for _, m := range []*message{card, d.panel(ash), d.panel(misty)} {
			expect.Says(t, m, "ash wins", "1016 (+16)", "984 (-16)")
			expect.Equal(t, "the headline", m.Embeds[0].Title, "🏆 ash wins")
			expect.Equal(t, "buttons", m.Buttons(), []string{"Review", "Info", "Team", "Log", "Rematch"})
		}
		teams := w.Brock.Press(card, "Team")
		for _, set := range sets {
			expect.Says(t, pictured(card), set.Species)
			expect.Whispers(t, teams, append(namesIn(set), "Tera\u00a0"+set.Tera)...)
		}
		_, err := png.Decode(bytes.NewReader(card.Files[0].Data))
		must(t, err)
	})
}

func TestTheChartEndsWhereTheBattleDid(t *testing.T) {
	d := finished(commandtest.New(t))
	card := d.Current(d.card)
	expect.Says(t, pictured(card), "ash wins", "1 turn", "Metapod (fainted)")
	if words := d.Brock.Press(card, "Info").Files[0].Description; !strings.Contains(words, " 100%") || !strings.Contains(words, " 0%") {
		t.Errorf("the chart is described as %q", words)
	}
}

func TestTheLastTurnEndsABattleAsARatedDrawWithALogOfManyPages(t *testing.T) {
	const maxTurns = 200
	w := commandtest.New(t)
	first, second := team(set("Metapod", "Harden"), set("Silcoon", "Harden")), team(set("Kakuna", "Harden"), set("Cascoon", "Harden"))
	d := begin(w, w.Ash, w.Misty, options{"size": 2})
	battle, err := live.New([2][]live.Set{first, second}, 1)
	must(t, err)
	for turn := 1; turn < maxTurns; turn++ {
		_, err := battle.Step([2]live.Choice{live.SwitchTo(turn % 2), live.SwitchTo(turn % 2)})
		must(t, err)
	}
	d.replaceBattle(battle)
	w.Restart()
	expect.Equal(t, "the turn at which a running log opens", turnShown(w.Brock.Press(d.Current(d.card), "Log")), maxTurns-1)

	d.turn("Harden", "Harden")
	expect.Announces(t, d.Current(d.card), "draw", "200 turns")
	expect.Equal(t, "Ash's record", tally(w, w.Ash), store.Tally{Draws: 1})

	page := w.Brock.Press(d.card.Latest(), "Log")
	text := page.Text()
	for turnShown(page) < maxTurns {
		page = w.Brock.Press(page, "Next ▶")
		text += page.Text()
	}
	expect.Whispers(t, page)
	expect.Equal(t, "turns in the log", len(turnNumber.FindAllString(text, -1)), maxTurns)
}

func TestAResultIsInProfileHistoryLeaderboardAndExport(t *testing.T) {
	w := commandtest.New(t)
	d := finished(w)
	result := d.Current(d.card)
	w.Wait(400 * 24 * time.Hour)
	must(t, w.Store.DeleteExpired(w.Now()))
	w.Restart()

	expect.Says(t, w.Ash.Run("profile", nil), "Live battles\n**1W 0L 0D", "1016")
	expect.Says(t, w.Brock.Run("profile", options{"member": w.Misty}), "Live battles\n**0W 1L 0D", "984")
	expect.Says(t, w.Brock.Run("leaderboard", options{"game": "live"}), "Live", "ash", "1016", "misty", "984")
	expect.Hides(t, w.Brock.Run("leaderboard", options{"game": "classic"}), "1016")
	expect.Hides(t, w.Brock.In("7").Run("leaderboard", options{"game": "live"}), "1016")

	history := w.Misty.Run("history", nil)
	expect.Says(t, history, "Lost to **ash**", "Live battle")
	reopened := w.Misty.Choose(history, d.id.String())
	expect.Equal(t, "the result", reopened.Text(), result.Text())
	expect.Whispers(t, w.Misty.Press(reopened, "Log"), "Tackle")

	export, _ := w.Misty.Export()
	for _, part := range []string{"Tauros", "Metapod", "Tackle"} {
		expect.Equal(t, "the export has "+part, bytes.Contains(export.Games[0].State, []byte(part)), true)
	}
}

func TestARematchKeepsTheTermsAndLeavesTheResult(t *testing.T) {
	w := commandtest.New(t)
	d := begin(w, w.Ash, w.Misty, options{"size": 4})
	dealt := d.species(misty)
	d.forfeit(misty)
	result := d.Current(d.card)
	expect.Whispers(t, w.Brock.Press(result, "Rematch"), "between **ash** and **misty**")

	offer := w.Misty.Press(d.panel(misty), "Rematch")
	expect.Announces(t, offer, "**misty** challenges **ash**", "4 against 4")
	again := join(w, w.Misty, w.Ash, w.Ash.Press(offer, "Accept"))
	expect.Equal(t, "the same deal", slices.Equal(again.species(0), dealt), false)
	expect.Equal(t, "the result", d.Current(d.card).Text(), result.Text())
}

func TestARematchOfOwnTeamsBringsTheSamePokemon(t *testing.T) {
	w := commandtest.New(t)
	card := w.Misty.Fill(challenge(w.Ash, options{"lineup": "rotom wash, mew"}), "Pick a team", fields{"lineup": "starmie, psyduck"})
	d := join(w, w.Ash, w.Misty, card)
	d.forfeit(misty)
	offer := w.Misty.Press(d.Current(d.card), "Rematch")
	again := join(w, w.Misty, w.Ash, w.Ash.Press(offer, "Accept"))
	expect.Equal(t, "Misty's team", again.species(0), []string{"Starmie", "Psyduck"})
}

func TestTwoRematchesThatCrossMakeOneBattle(t *testing.T) {
	w := commandtest.New(t)
	d := finished(w)
	offer := w.Ash.Press(d.panel(ash), "Rematch")
	crossed := w.Misty.Press(d.panel(misty), "Rematch")
	expect.Whispers(t, crossed, "already challenged you")

	panel := w.Misty.Press(crossed, "Accept")
	expect.Announces(t, w.Current(offer), "Turn 1")
	again := &duel{World: w, players: d.players, panels: [2]*message{w.Ash.Press(offer.Latest(), "Fight"), panel}}
	again.turn(choices(again.panel(ash))[0], choices(again.panel(misty))[0])
	expect.Hides(t, again.panel(misty), "You chose")
	expect.Equal(t, "public messages of both battles", len(d.publicMessages()), 4)
}

func TestRematchPressedByBothAtOnceAndTwiceMakesOneChallenge(t *testing.T) {
	w := commandtest.New(t)
	d := finished(w)
	first, second := press{w.Ash, d.panel(ash), "Rematch"}, press{w.Misty, d.panel(misty), "Rematch"}
	atOnce(w, first, second, first, second)
	expect.Equal(t, "challenges", len(openRooms(w, w.Ash)), 1)
}
