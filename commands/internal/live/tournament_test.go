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

// cup is a live tournament that has started.
type cup struct {
	*commandtest.World
	card     *message
	entrants []member
}

func startCup(w *commandtest.World, entrants int) *cup {
	c := &cup{World: w, card: w.Ash.Run("tournament", options{"format": "live", "size": 1})}
	for n := range entrants {
		c.entrants = append(c.entrants, w.Member(fmt.Sprintf("trainer%02d", n)))
		c.entrants[n].Press(c.card, "Join")
	}
	c.card = w.Ash.Press(c.card, "Start")
	return c
}

// pairs reads the undecided bouts off the card, as a member would.
func (c *cup) pairs() (pairs [][2]member) {
	for line := range strings.Lines(c.Current(c.card).Embeds[0].Description) {
		if left, right, isPair := strings.Cut(line, " vs "); isPair {
			pairs = append(pairs, [2]member{c.named(left), c.named(right)})
		}
	}
	return pairs
}

func (c *cup) named(text string) member {
	return c.entrants[slices.IndexFunc(c.entrants, func(m member) bool { return strings.Contains(text, m.Name) })]
}

// meet has both of a pair come to their match.
func (c *cup) meet(pair [2]member) *duel {
	c.T.Helper()
	_, note := pair[0].FollowUp(c.card, "Play my match")
	expect.Whispers(c.T, note, "You are ready", pair[1].Name)
	_, card := pair[1].FollowUp(c.card, "Play my match")
	expect.Equal(c.T, "pinged", card.Pinged, []string{pair[0].ID})
	return join(c.World, pair[0], pair[1], card)
}

// lastPing is the newest public message that has no embed.
func (c *cup) lastPing() *message {
	c.Settle()
	pings := slices.DeleteFunc(c.Brock.Messages(), func(m *message) bool { return m.Private || len(m.Embeds) > 0 })
	return pings[len(pings)-1]
}

func (c *cup) expectChampion(champion member) {
	c.T.Helper()
	expect.Announces(c.T, c.lastPing(), "is the champion")
	expect.Equal(c.T, "pinged", c.lastPing().Pinged, []string{champion.ID})
	export, _ := champion.Export()
	expect.Equal(c.T, "trophies", len(export.Trophies), 1)
}

func TestALiveTournament(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		c := startCup(w, 5)
		var last *duel
		for _, round := range []string{"Quarter-final", "Semi-final", "Final"} {
			pairs := c.pairs()
			expect.Announces(t, c.lastPing(), round)
			expect.Equal(t, "pinged", len(c.lastPing().Pinged), 2*len(pairs))
			for i, pair := range pairs {
				last = c.meet(pair)
				expect.Whispers(t, pair[0].Press(c.card, "Play my match"), "has begun")
				w.Restart()
				last.playOut(seeded(i), func() {})
				expect.Says(t, w.Current(last.card), "tournament, unrated")
				if i+1 < len(pairs) {
					expect.Says(t, w.Current(c.card), "is through", "**Out:**")
				}
			}
		}
		champion := last.players[slices.IndexFunc(last.room().Seats, func(s store.Seat) bool { return s.Place == 1 })]
		result := w.Current(c.card)
		expect.Announces(t, result, champion.Name+" wins the tournament")
		c.expectChampion(champion)
		expect.Equal(t, "record", tally(w, champion), store.Tally{})

		bouts := result.Rows[0].Components[0].Options
		expect.Equal(t, "battles", len(bouts), 4)
		expect.Whispers(t, w.Brock.Choose(result, bouts[0].Value), champion.Name+" wins")
	})
}

func TestANoShowForfeits(t *testing.T) {
	c := startCup(commandtest.New(t), 4)
	pairs := c.pairs()
	expect.Whispers(t, c.Brock.Press(c.card, "Play my match"), "is between")
	expect.Whispers(t, pairs[0][1].Press(c.lastPing(), "Play my match"), "You are ready")
	expect.Says(t, c.Current(c.card), "✅")

	c.RestartAfter(time.Hour) // That counts against nobody.
	c.Wait(timeToCome - time.Second)
	expect.Equal(t, "pairs", len(c.pairs()), 2)
	c.Wait(time.Second)
	c.expectChampion(pairs[0][1])
	expect.Says(t, c.Current(c.card), "no runner-up")
}

func (c *cup) expectNoChampion() {
	c.T.Helper()
	expect.Announces(c.T, c.Current(c.card), "abandoned")
	for _, entrant := range c.entrants {
		export, _ := entrant.Export()
		expect.Equal(c.T, entrant.Name+"'s trophies", len(export.Trophies), 0)
	}
}

func TestAPairOfNoShowsLeavesABye(t *testing.T) {
	c := startCup(commandtest.New(t), 8)
	pairs := c.pairs()
	for _, pair := range pairs[1:] {
		pair[0].Press(c.card, "Play my match")
	}
	c.Wait(timeToCome)
	expect.Says(t, c.Current(c.card), "Semi-final", pairs[1][0].Name+" has a bye")
	for _, noShow := range pairs[0] {
		expect.Whispers(t, noShow.Press(c.card, "Play my match"), "You are out")
		expect.Equal(t, "listed as out", strings.Contains(expect.LineWith(t, c.Current(c.card), "Out:"), noShow.Name), true)
	}

	c.meet(c.pairs()[0]).forfeit(0)
	final := c.pairs()[0]
	c.meet(final).forfeit(0)
	c.expectChampion(final[1])
	expect.Says(t, c.Current(c.card), "**"+pairs[1][0].Name+"** is the runner-up")
}

func TestByesAloneMakeNoChampion(t *testing.T) {
	c := startCup(commandtest.New(t), 3)
	c.Wait(timeToCome)
	c.expectNoChampion()
}

func TestAFinalistWhoDoesNotComeIsNoRunnerUp(t *testing.T) {
	c := startCup(commandtest.New(t), 3)
	pair := c.pairs()[0]
	c.meet(pair).forfeit(0)
	c.Settle()
	pair[1].Press(c.card, "Play my match")
	c.Wait(timeToCome)
	c.expectChampion(pair[1])
	expect.Says(t, c.Current(c.card), "no runner-up")
}

func TestAMatchStartsFromThePing(t *testing.T) {
	c := startCup(commandtest.New(t), 4)
	pair, ping := c.pairs()[0], c.lastPing()
	pair[0].Press(ping, "Play my match")
	_, card := pair[1].FollowUp(ping, "Play my match")
	d := join(c.World, pair[0], pair[1], card)
	d.forfeit(0)
	expect.Announces(t, c.Current(card), pair[1].Name+" wins")
	expect.Says(t, c.Current(c.card), pair[1].Name+" is through")
	expect.Whispers(t, pair[1].Press(c.card, "Play my match"), "You are through")
	expect.Equal(t, "versions of the ping", len(ping.Versions()), 1)
}

func TestATournamentThatNobodyPlaysHasNoChampion(t *testing.T) {
	c := startCup(commandtest.New(t), 32)
	expect.Equal(t, "pinged", len(c.lastPing().Pinged), 32)
	expect.Whispers(t, c.Brock.Press(c.card, "Play my match"), "You are not in that live tournament")
	c.Wait(timeToCome)
	expect.Announces(t, c.Current(c.card), "abandoned")
	expect.Announces(t, c.lastPing(), "Round of 32")
	expect.Hides(t, c.Brock.AsManager().Run("moderate void", options{"battle": "trainer00"}), "Void this")
}

func TestErasureInALiveTournament(t *testing.T) {
	c := startCup(commandtest.New(t), 4)
	pairs := c.pairs()
	c.meet(pairs[0])
	c.Erase(pairs[0][0])
	c.Erase(pairs[1][1])
	_, note := pairs[1][0].FollowUp(c.card, "Play my match")
	expect.Whispers(t, note, "you go through")
	final := c.pairs()[0]
	expect.Equal(t, "finalists", []string{final[0].Name, final[1].Name}, []string{pairs[0][1].Name, pairs[1][0].Name})
	final[1].Press(c.card, "Play my match")
	c.Erase(final[0])
	c.expectChampion(final[1])
}

func TestAStoppedBoutIsPlayedAgain(t *testing.T) {
	c := startCup(commandtest.New(t), 3)
	pair := c.pairs()[0]
	room := c.meet(pair).room()
	room.Rules--
	must(t, c.Store.Update(func(tx *store.Tx) error {
		tx.PutRoom(room, c.Now())
		return nil
	}))
	c.Wait(time.Minute)
	c.Settle()
	expect.Equal(t, "pinged again", c.lastPing().Pinged, []string{pair[0].ID, pair[1].ID})
	c.meet(pair).forfeit(0)
	expect.Says(t, c.Current(c.card), "Final")
}

// With the channel hidden and the bracket's token dead, only a token of the battle can say anything.
func TestATournamentOutlastsItsToken(t *testing.T) {
	c := startCup(commandtest.New(t), 3)
	c.Discord.SetPermissions(c.card.ChannelID, 0)
	pair := c.pairs()[0]
	d := c.meet(pair)
	c.RestartAfter(16 * time.Minute)
	d.panels[0] = pair[0].Press(d.card, "Fight")
	d.forfeit(0)
	c.Wait(15 * time.Second)
	expect.Announces(t, c.lastPing(), "Final")
	brackets := slices.DeleteFunc(c.Brock.Messages(), func(m *message) bool { return !strings.Contains(m.Text(), "Tournament · Final") })
	expect.Equal(t, "new brackets", len(brackets), 1)
	c.ExpectedRejections = len(c.Discord.Rejected()) // They are the edits through the hidden channel.
}

func scheduleCup(w *commandtest.World) *cup {
	c := &cup{World: w, entrants: []member{w.Ash, w.Misty, w.Brock}}
	c.card = w.Ash.Run("tournament", options{"format": "live", "size": 1, "start": "30m"})
	for _, entrant := range c.entrants {
		entrant.Press(c.card, "Join")
	}
	w.Settle()
	return c
}

func TestAScheduledTournamentOutlastsAnOutage(t *testing.T) {
	c := scheduleCup(commandtest.New(t))
	must(t, c.Store.DeleteExpired(c.Now().Add(3*time.Hour)))
	c.RestartAfter(3 * time.Hour)
	expect.Announces(t, c.lastPing(), "your match is waiting")
}

func TestNobodyForfeitsAMatchThatTheyWereNotCalledTo(t *testing.T) {
	c := scheduleCup(commandtest.New(t))
	c.Discord.SetPermissions(c.card.ChannelID, 0)
	c.Wait(30 * time.Minute)
	c.Wait(timeToCome)
	c.Wait(timeToCome)
	c.Wait(timeToCome - time.Second)

	c.Ash.Press(c.card, "Join")
	expect.Announces(t, c.lastPing(), "your match is waiting")
	c.pairs()[0][0].Press(c.lastPing(), "Play my match")
	c.Wait(timeToCome - time.Second)
	expect.Equal(t, "pairs", len(c.pairs()), 1)
	c.Wait(time.Second)
	expect.Says(t, c.Current(c.card), "Final")
	c.ExpectedRejections = len(c.Discord.Rejected()) // They went through the hidden channel.
}

func TestAPressOnAPingKeepsAWayIntoTheChannel(t *testing.T) {
	c := startCup(commandtest.New(t), 3)
	c.Discord.SetPermissions(c.card.ChannelID, 0)
	pair, ping := c.pairs()[0], c.lastPing()
	c.RestartAfter(16 * time.Minute)
	pair[0].Press(ping, "Play my match")
	c.Settle()
	c.Wait(timeToCome)
	expect.Announces(t, c.lastPing(), "**Final**")
	c.ExpectedRejections = len(c.Discord.Rejected()) // They went through the hidden channel.
}

func (c *cup) ban(m member) *message {
	return c.Brock.AsManager().Run("moderate ban", options{"member": m})
}

func TestABannedEntrantGoesNoFurther(t *testing.T) {
	t.Parallel()
	for stage, play := range map[string]func(c *cup, banned, other member){
		"before they come": func(c *cup, banned, other member) {
			expect.Whispers(c.T, c.ban(banned), "1 game", "they forfeit")
			expect.Whispers(c.T, banned.Press(c.card, "Play my match"), "You are banned")
			other.Press(c.card, "Play my match")
		},
		"once they are ready": func(c *cup, banned, other member) {
			banned.Press(c.card, "Play my match")
			c.ban(banned)
			other.Press(c.card, "Play my match")
		},
		"while the other waits": func(c *cup, banned, other member) {
			other.Press(c.card, "Play my match")
			c.ban(banned)
			c.Wait(timeToCome)
		},
		"in mid-battle": func(c *cup, banned, other member) {
			d := c.meet([2]member{banned, other})
			c.ban(banned)
			expect.Equal(c.T, "the battle is over", d.over(), true)
		},
	} {
		t.Run(stage, func(t *testing.T) {
			c := startCup(commandtest.New(t), 3)
			pair := c.pairs()[0]
			play(c, pair[0], pair[1])
			expect.Says(t, c.Current(c.card), "Final")
			final := c.pairs()[0]
			expect.Equal(t, "the other is a finalist", final[0].ID == pair[1].ID || final[1].ID == pair[1].ID, true)
			expect.Equal(t, "buttons of one who is out", pair[0].Run("profile", nil).Buttons(), []string{"Share"})
		})
	}
}

func TestABannedEntrantWinsNoWalkover(t *testing.T) {
	for stage, play := range map[string]func(c *cup, pair [2]member){
		"ready":   func(c *cup, pair [2]member) { pair[0].Press(c.card, "Play my match") },
		"through": func(c *cup, pair [2]member) { c.meet(pair).forfeit(1) },
	} {
		t.Run(stage, func(t *testing.T) {
			c := startCup(commandtest.New(t), 4)
			pair := c.pairs()[0]
			play(c, pair)
			c.ban(pair[0])
			c.Wait(timeToCome)
			c.expectNoChampion()
		})
	}
}
