package tournament_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/store"
)

func TestALiveTournament(t *testing.T) {
	t.Parallel()
	for name, cfg := range map[string]commandtest.Config{"gateway": {}, "http": {OverHTTP: true}} {
		t.Run(name, func(t *testing.T) { playKnockoutOfFive(t, cfg.New(t)) })
	}
}

func playKnockoutOfFive(t *testing.T, w *commandtest.World) {
	tr := startTournament(w, 5)
	var last *duel
	for _, round := range []string{"Quarter-final", "Semi-final", "Final"} {
		pairs := tr.pairs()
		expect.Announces(t, tr.lastPing(), round)
		expect.Equal(t, "pinged", len(tr.lastPing().Pinged), 2*len(pairs))
		for i, pair := range pairs {
			expect.Says(t, w.Current(tr.card), pair[0].Name+" vs ⏳")
			last = tr.meet(pair)
			last.panels[0] = tr.come(pair[0])
			expect.Whispers(t, last.panels[0], "Turn 1")
			w.Restart()
			last.forfeit(0)
			expect.Says(t, w.Current(last.card), "tournament, unrated")
			if i+1 < len(pairs) {
				expect.Says(t, w.Current(tr.card), pair[1].Name+" is through")
			}
		}
	}
	champion, runnerUp := last.players[1], last.players[0]
	result := w.Current(tr.card)
	expect.Announces(t, result, champion.Name+" wins the tournament")
	tr.expectChampion(champion)
	export, _ := champion.Export()
	expect.Equal(t, "records", len(export.Records), 0)
	expect.Equal(t, "points", []int{tr.points(champion), tr.points(runnerUp)}, []int{10, 6})
	expect.Whispers(t, runnerUp.Press(w.Current(last.card), "Next battle"), "You finished 2nd of 5, for 6 season points")
	expect.Says(t, w.Current(last.card), "tournament, unrated")

	bouts := result.Rows[0].Components[0].Options
	expect.Equal(t, "battles", len(bouts), 4)
	expect.Whispers(t, w.Brock.Choose(result, bouts[0].Value), champion.Name+" wins")
}

func TestANoShowForfeits(t *testing.T) {
	tr := startTournament(commandtest.New(t), 4)
	pairs := tr.pairs()
	expect.Whispers(t, tr.Brock.Press(tr.card, "Play my match"), "is between")
	expect.Whispers(t, pairs[0][1].Press(tr.lastPing(), "Play my match"), "You are ready")
	expect.Says(t, tr.Current(tr.card), "✅")

	tr.RestartAfter(time.Hour) // That counts against nobody.
	tr.Wait(timeToCome - time.Second)
	expect.Equal(t, "pairs", len(tr.pairs()), 2)
	tr.Wait(time.Second)
	tr.expectChampion(pairs[0][1])
	expect.Says(t, tr.Current(tr.card), "no runner-up")
}

func (tr *tournamentRun) expectNoChampion() {
	tr.T.Helper()
	expect.Announces(tr.T, tr.Current(tr.card), "abandoned")
	for _, entrant := range tr.entrants {
		export, _ := entrant.Export()
		expect.Equal(tr.T, entrant.Name+"'s trophies", len(export.Trophies), 0)
	}
}

func TestAPairOfNoShowsLeavesABye(t *testing.T) {
	tr := startTournament(commandtest.New(t), 8)
	pairs := tr.pairs()
	for _, pair := range pairs[1:] {
		pair[0].Press(tr.card, "Play my match")
	}
	tr.Wait(timeToCome)
	expect.Says(t, tr.Current(tr.card), "Semi-final", pairs[1][0].Name+" has a bye")
	for _, noShow := range pairs[0] {
		expect.Equal(t, "points", tr.points(noShow), 0)
		expect.Whispers(t, tr.come(noShow), "You are out")
		expect.Equal(t, "listed as out", strings.Contains(expect.LineWith(t, tr.Current(tr.card), "Out:"), noShow.Name), true)
	}

	tr.meet(tr.pairs()[0]).forfeit(0)
	final := tr.pairs()[0]
	tr.meet(final).forfeit(0)
	tr.expectChampion(final[1])
	expect.Says(t, tr.Current(tr.card), "**"+pairs[1][0].Name+"** is the runner-up")
}

func TestByesAloneMakeNoChampion(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	tr.Wait(timeToCome)
	tr.expectNoChampion()
}

func TestAFinalistWhoDoesNotComeIsNoRunnerUp(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	pair := tr.pairs()[0]
	tr.meet(pair).forfeit(0)
	tr.Settle()
	pair[1].Press(tr.card, "Play my match")
	tr.Wait(timeToCome)
	tr.expectChampion(pair[1])
	expect.Says(t, tr.Current(tr.card), "no runner-up")
}

func TestAMatchStartsFromThePing(t *testing.T) {
	tr := startTournament(commandtest.New(t), 4)
	pair, ping := tr.pairs()[0], tr.lastPing()
	pair[0].Press(ping, "Play my match")
	_, card := pair[1].FollowUp(ping, "Play my match")
	d := join(tr.World, pair[0], pair[1], card)
	d.forfeit(0)
	expect.Announces(t, tr.Current(card), pair[1].Name+" wins")
	expect.Says(t, tr.Current(tr.card), pair[1].Name+" is through")
	expect.Whispers(t, tr.come(pair[1]), "You are through")
	expect.Equal(t, "versions of the ping", len(ping.Versions()), 1)
}

func TestATournamentThatNobodyPlaysHasNoChampion(t *testing.T) {
	tr := startTournament(commandtest.New(t), 32)
	expect.Equal(t, "pinged", len(tr.lastPing().Pinged), 32)
	expect.Whispers(t, tr.Brock.Press(tr.card, "Play my match"), "You are not in that tournament")
	tr.Wait(timeToCome)
	expect.Announces(t, tr.Current(tr.card), "abandoned")
	expect.Announces(t, tr.lastPing(), "Round of 32")
	expect.Hides(t, tr.Brock.AsManager().Run("moderate void", options{"battle": "trainer00"}), "Void this")
}

func TestErasureInALiveTournament(t *testing.T) {
	tr := startTournament(commandtest.New(t), 4)
	pairs := tr.pairs()
	tr.meet(pairs[0])
	tr.Erase(pairs[0][0])
	tr.Erase(pairs[1][1])
	final := tr.pairs()[0]
	expect.Equal(t, "finalists", []string{final[0].Name, final[1].Name}, []string{pairs[0][1].Name, pairs[1][0].Name})
	final[1].Press(tr.card, "Play my match")
	tr.Erase(final[0])
	tr.expectChampion(final[1])
}

func TestAStoppedBoutIsPlayedAgain(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	pair := tr.pairs()[0]
	room := tr.meet(pair).room()
	room.Rules--
	must(t, tr.Store.Update(func(tx *store.Tx) error {
		tx.PutRoom(room, tr.Now())
		return nil
	}))
	tr.Wait(time.Minute)
	tr.Settle()
	expect.Equal(t, "pinged again", tr.lastPing().Pinged, []string{pair[0].ID, pair[1].ID})
	tr.meet(pair).forfeit(0)
	expect.Says(t, tr.Current(tr.card), "Final")
}

// With the channel hidden and the bracket's token dead, only a token of the battle can say anything.
func TestATournamentOutlastsItsToken(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	tr.Discord.SetPermissions(tr.card.ChannelID, 0)
	pair := tr.pairs()[0]
	d := tr.meet(pair)
	tr.RestartAfter(16 * time.Minute)
	d.panels[0] = pair[0].Press(d.card, "Fight")
	d.forfeit(0)
	tr.Wait(15 * time.Second)
	expect.Announces(t, tr.lastPing(), "Final")
	brackets := slices.DeleteFunc(tr.Brock.Messages(), func(m *message) bool { return !strings.Contains(m.Text(), "Tournament · Final") })
	expect.Equal(t, "new brackets", len(brackets), 1)
	tr.ExpectedRejections = len(tr.Discord.Rejected()) // They are the edits through the hidden channel.
}

func TestNobodyForfeitsAMatchThatTheyWereNotCalledTo(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 3, options{"start": "30m"})
	tr.Discord.SetPermissions(tr.card.ChannelID, 0)
	tr.Wait(15 * time.Minute) // Nor is anyone left out for a reminder that could not be posted.
	tr.Wait(15 * time.Minute)
	tr.Wait(timeToCome)
	tr.Wait(timeToCome)
	tr.Wait(timeToCome - time.Second)

	tr.entrants[0].Press(tr.card, "Join")
	expect.Announces(t, tr.lastPing(), "your match is waiting")
	tr.pairs()[0][0].Press(tr.lastPing(), "Play my match")
	tr.Wait(timeToCome - time.Second)
	expect.Equal(t, "pairs", len(tr.pairs()), 1)
	tr.Wait(time.Second)
	expect.Says(t, tr.Current(tr.card), "Final")
	tr.ExpectedRejections = len(tr.Discord.Rejected()) // They went through the hidden channel.
}

func TestAPressOnAPingKeepsAWayIntoTheChannel(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	tr.Discord.SetPermissions(tr.card.ChannelID, 0)
	pair, ping := tr.pairs()[0], tr.lastPing()
	tr.RestartAfter(16 * time.Minute)
	pair[0].Press(ping, "Play my match")
	tr.Settle()
	tr.Wait(timeToCome)
	expect.Announces(t, tr.lastPing(), "**Final**")
	tr.ExpectedRejections = len(tr.Discord.Rejected()) // They went through the hidden channel.
}

func TestABannedEntrantGoesNoFurther(t *testing.T) {
	t.Parallel()
	for stage, play := range map[string]func(tr *tournamentRun, banned, other member){
		"before they come": func(tr *tournamentRun, banned, other member) {
			expect.Whispers(tr.T, tr.ban(banned), "1 game", "they forfeit")
			expect.Whispers(tr.T, banned.Press(tr.card, "Play my match"), "You are banned")
			other.Press(tr.card, "Play my match")
		},
		"once they are ready": func(tr *tournamentRun, banned, other member) {
			banned.Press(tr.card, "Play my match")
			tr.ban(banned)
			other.Press(tr.card, "Play my match")
		},
		"while the other waits": func(tr *tournamentRun, banned, other member) {
			other.Press(tr.card, "Play my match")
			tr.ban(banned)
		},
		"in mid-battle": func(tr *tournamentRun, banned, other member) {
			d := tr.meet([2]member{banned, other})
			tr.ban(banned)
			expect.Equal(tr.T, "the battle is over", d.over(), true)
		},
	} {
		t.Run(stage, func(t *testing.T) {
			tr := startTournament(commandtest.New(t), 3)
			pair := tr.pairs()[0]
			play(tr, pair[0], pair[1])
			expect.Says(t, tr.Current(tr.card), "Final")
			final := tr.pairs()[0]
			expect.Equal(t, "the other is a finalist", final[0].ID == pair[1].ID || final[1].ID == pair[1].ID, true)
			expect.Equal(t, "buttons of one who is out", pair[0].Run("profile", nil).Buttons(), []string{"Share"})
		})
	}
}

func TestABannedEntrantWinsNoWalkover(t *testing.T) {
	for stage, play := range map[string]func(tr *tournamentRun, pair [2]member){
		"ready":   func(tr *tournamentRun, pair [2]member) { pair[0].Press(tr.card, "Play my match") },
		"through": func(tr *tournamentRun, pair [2]member) { tr.meet(pair).forfeit(1) },
	} {
		t.Run(stage, func(t *testing.T) {
			tr := startTournament(commandtest.New(t), 4)
			pair := tr.pairs()[0]
			play(tr, pair)
			tr.ban(pair[0])
			tr.Wait(timeToCome)
			tr.expectNoChampion()
		})
	}
}

func TestPointsStandWhenTheTitleDoesNot(t *testing.T) {
	tr := startTournament(commandtest.New(t), 4)
	pair := tr.pairs()[0]
	tr.meet(pair).forfeit(1)
	tr.ban(pair[0])
	tr.Wait(timeToCome)
	tr.expectNoChampion()
	expect.Equal(t, "points", []int{tr.points(pair[0]), tr.points(pair[1])}, []int{0, 1})

	manager := tr.Brock.AsManager()
	manager.Press(manager.Run("moderate void", options{"battle": tr.id.String()}), "Void it")
	expect.Equal(t, "points once it is voided", tr.points(pair[1]), 0)
}

func TestTheLatestChampionHoldsTheRole(t *testing.T) {
	w := commandtest.New(t)
	w.LetBotManageRoles()
	role := w.Role("Champion")
	w.Owner().Run("settings", options{"champion_role": role})
	for _, winner := range []int{0, 1} {
		tr := startTournament(w, 3)
		champion := tr.entrants[winner]
		tr.come(champion)
		for tr.room().Phase == store.PhaseRunning {
			for _, pair := range tr.pairs() {
				tr.order(w.Ash, pair[max(slices.IndexFunc(pair[:], func(m member) bool { return m.ID == champion.ID }), 0)], "Award the match", "Award the match")
			}
		}
		w.Wait(time.Second)
		expect.Equal(t, "holders", w.Discord.Holders(role), []string{champion.ID})
	}
}

func TestTheNextHostHearsOfARoleThatCouldNotBeGiven(t *testing.T) {
	w := commandtest.New(t)
	w.Owner().Run("settings", options{"champion_role": w.Role("Champion")})
	playOut(w, w.Ash.Press(signUp(w, 2, nil), "Start"))
	expect.Whispers(t, w.Misty.Following(w.Misty.Must(w.Misty.Command("tournament", nil))), "could not move the champion's role")
	expect.Says(t, w.Owner().Run("settings", nil), "Manage Roles")
	w.ExpectedRejections = len(w.Discord.Rejected())
}

func TestComingTooLateEarnsNothing(t *testing.T) {
	t.Parallel()
	for _, system := range []string{"knockout", "swiss"} {
		t.Run(system, func(t *testing.T) {
			tr := openSignUps(commandtest.New(t), 4, options{"system": system}).start()
			pairs := tr.pairs()
			late := pairs[0][1]
			tr.come(pairs[0][0])
			tr.order(tr.Ash, pairs[1][0], "More time")
			tr.Wait(timeToCome)
			expect.Hides(t, tr.come(late), "Your points")
			tr.meet(pairs[1]).forfeit(0)
			for tr.room().Phase == store.PhaseRunning {
				tr.Wait(timeToCome)
			}
			expect.Equal(t, "who has points", []bool{tr.points(pairs[0][0]) > 0, tr.points(late) > 0}, []bool{true, false})
		})
	}
}

func TestABanDecidesTheMatchAtOnce(t *testing.T) {
	tr := startTournament(commandtest.New(t), 4)
	pairs := tr.pairs()
	waiting := tr.come(pairs[0][0])
	question := tr.order(tr.Ash, pairs[0][1], "Award the match")
	tr.ban(pairs[0][1])
	expect.Whispers(t, tr.Ash.Press(question, "Award the match"), "has moved on")
	expect.Says(t, tr.Current(waiting), "You are through")

	d := tr.meet(pairs[1])
	tr.ban(pairs[1][0])
	expect.Says(t, tr.Current(d.card), "has been decided without it")
}

// If the bot is killed in the middle of an erasure, the store finishes it at the next start, and runs no game's rules.
func TestAnErasureThatTheEventWasNotToldOf(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Press(signUp(w, 3, nil), "Start")
	must(t, w.Store.Update(func(tx *store.Tx) error {
		tx.Erase(w.Ash.ID, w.Now())
		return nil
	}))
	expect.Equal(t, "entrants to manage", len(w.Brock.AsManager().Press(card, "Manage").Rows[0].Components[0].Options), 3)
	expect.Announces(t, playOut(w, card), "🏆 trainer")
}

func TestABattleBegunFromAnotherChannelIsShownInTheEvents(t *testing.T) {
	tr := startTournament(commandtest.New(t), 4)
	pair := tr.pairs()[0]
	tr.come(pair[0])
	elsewhere := pair[1].InChannel("77")
	profile := elsewhere.Run("profile", nil)
	_, battle := elsewhere.FollowUp(elsewhere.Press(profile, "Resume tournament"), "Play my match")
	expect.Whispers(t, battle, "Turn 1")
	expect.Announces(t, tr.lastPing(), "battle has begun")
	expect.Whispers(t, pair[0].Press(tr.lastPing(), "Fight"), "Turn 1")
	expect.Equal(t, "cards of the battle", len(tr.publicMessagesWith("Players, press **Fight**")), 1)
}

func TestAVoidedEventsStandingsSaySo(t *testing.T) {
	w := commandtest.New(t)
	card := signUp(w, 2, nil)
	id := newestRoom(w, w.Ash)
	playOut(w, w.Ash.Press(card, "Start"))
	manager := w.Brock.AsManager()
	manager.Press(manager.Run("moderate void", options{"battle": id.String()}), "Void it")
	standings := w.Ash.Press(w.Current(card), "Standings")
	expect.Whispers(t, standings, "Voided by a manager")
	expect.Hides(t, standings, "+6", "6 season points")
	expect.Equal(t, "the first's points in the file", readCSV(t, standings, ',')[1][7], "0")
}

func TestNeitherOfAPairWhoLeaveTheirBattleGoesThrough(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	pair := tr.pairs()[0]
	for d := tr.meet(pair); !d.over(); {
		tr.Wait(time.Minute)
	}
	tr.Wait(time.Second)
	expect.Equal(t, "pinged to play again", tr.lastPing().Pinged, []string{pair[0].ID, pair[1].ID})
	tr.Wait(timeToCome)
	tr.expectNoChampion()
}
