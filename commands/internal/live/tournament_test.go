package live_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/store"
)

const timeToCome = 5 * time.Minute

// tournamentRun is a live tournament that has started.
type tournamentRun struct {
	*commandtest.World
	card     *message
	entrants []member
}

func startTournament(w *commandtest.World, entrants int) *tournamentRun {
	tr := &tournamentRun{World: w, card: w.Ash.Run("tournament", options{"format": "live", "size": 1})}
	for n := range entrants {
		tr.entrants = append(tr.entrants, w.Member(fmt.Sprintf("trainer%02d", n)))
		tr.entrants[n].Press(tr.card, "Join")
	}
	tr.card = w.Ash.Press(tr.card, "Start")
	return tr
}

// pairs reads the undecided bouts off the card, as a member would.
func (tr *tournamentRun) pairs() (pairs [][2]member) {
	for line := range strings.Lines(tr.Current(tr.card).Embeds[0].Description) {
		if left, right, isPair := strings.Cut(line, " vs "); isPair {
			pairs = append(pairs, [2]member{tr.named(left), tr.named(right)})
		}
	}
	return pairs
}

func (tr *tournamentRun) named(text string) member {
	return tr.entrants[slices.IndexFunc(tr.entrants, func(m member) bool { return strings.Contains(text, m.Name) })]
}

// meet has both of a pair come to their match.
func (tr *tournamentRun) meet(pair [2]member) *duel {
	tr.T.Helper()
	_, note := pair[0].FollowUp(tr.card, "Play my match")
	expect.Whispers(tr.T, note, "You are ready", pair[1].Name)
	_, card := pair[1].FollowUp(tr.card, "Play my match")
	expect.Equal(tr.T, "pinged", card.Pinged, []string{pair[0].ID})
	return join(tr.World, pair[0], pair[1], card)
}

// lastPing is the newest public message that has no embed.
func (tr *tournamentRun) lastPing() *message {
	tr.Settle()
	pings := slices.DeleteFunc(tr.Brock.Messages(), func(m *message) bool { return m.Private || len(m.Embeds) > 0 })
	return pings[len(pings)-1]
}

func (tr *tournamentRun) expectChampion(champion member) {
	tr.T.Helper()
	expect.Announces(tr.T, tr.lastPing(), "is the champion")
	expect.Equal(tr.T, "pinged", tr.lastPing().Pinged, []string{champion.ID})
	export, _ := champion.Export()
	expect.Equal(tr.T, "trophies", len(export.Trophies), 1)
}

func TestALiveTournament(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		tr := startTournament(w, 5)
		var last *duel
		for _, round := range []string{"Quarter-final", "Semi-final", "Final"} {
			pairs := tr.pairs()
			expect.Announces(t, tr.lastPing(), round)
			expect.Equal(t, "pinged", len(tr.lastPing().Pinged), 2*len(pairs))
			for i, pair := range pairs {
				last = tr.meet(pair)
				expect.Whispers(t, pair[0].Press(tr.card, "Play my match"), "has begun")
				w.Restart()
				last.playOut(seeded(i), func() {})
				expect.Says(t, w.Current(last.card), "tournament, unrated")
				if i+1 < len(pairs) {
					expect.Says(t, w.Current(tr.card), "is through", "**Out:**")
				}
			}
		}
		champion := last.players[slices.IndexFunc(last.room().Seats, func(s store.Seat) bool { return s.Place == 1 })]
		result := w.Current(tr.card)
		expect.Announces(t, result, champion.Name+" wins the tournament")
		tr.expectChampion(champion)
		expect.Equal(t, "record", tally(w, champion), store.Tally{})

		bouts := result.Rows[0].Components[0].Options
		expect.Equal(t, "battles", len(bouts), 4)
		expect.Whispers(t, w.Brock.Choose(result, bouts[0].Value), champion.Name+" wins")
	})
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
		expect.Whispers(t, noShow.Press(tr.card, "Play my match"), "You are out")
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
	expect.Whispers(t, pair[1].Press(tr.card, "Play my match"), "You are through")
	expect.Equal(t, "versions of the ping", len(ping.Versions()), 1)
}

func TestATournamentThatNobodyPlaysHasNoChampion(t *testing.T) {
	tr := startTournament(commandtest.New(t), 32)
	expect.Equal(t, "pinged", len(tr.lastPing().Pinged), 32)
	expect.Whispers(t, tr.Brock.Press(tr.card, "Play my match"), "You are not in that live tournament")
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
	_, note := pairs[1][0].FollowUp(tr.card, "Play my match")
	expect.Whispers(t, note, "you go through")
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

func scheduleTournament(w *commandtest.World) *tournamentRun {
	tr := &tournamentRun{World: w, entrants: []member{w.Ash, w.Misty, w.Brock}}
	tr.card = w.Ash.Run("tournament", options{"format": "live", "size": 1, "start": "30m"})
	for _, entrant := range tr.entrants {
		entrant.Press(tr.card, "Join")
	}
	w.Settle()
	return tr
}

func TestAScheduledTournamentOutlastsAnOutage(t *testing.T) {
	tr := scheduleTournament(commandtest.New(t))
	must(t, tr.Store.DeleteExpired(tr.Now().Add(3*time.Hour)))
	tr.RestartAfter(3 * time.Hour)
	expect.Announces(t, tr.lastPing(), "your match is waiting")
}

func TestNobodyForfeitsAMatchThatTheyWereNotCalledTo(t *testing.T) {
	tr := scheduleTournament(commandtest.New(t))
	tr.Discord.SetPermissions(tr.card.ChannelID, 0)
	tr.Wait(30 * time.Minute)
	tr.Wait(timeToCome)
	tr.Wait(timeToCome)
	tr.Wait(timeToCome - time.Second)

	tr.Ash.Press(tr.card, "Join")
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

func (tr *tournamentRun) ban(m member) *message {
	return tr.Brock.AsManager().Run("moderate ban", options{"member": m})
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
			tr.Wait(timeToCome)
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
