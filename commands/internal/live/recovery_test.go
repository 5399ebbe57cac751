package live_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// screens is the words and buttons of the battle's three messages.
func (d *duel) screens() (screens []string) {
	for _, m := range []*message{d.Current(d.card), d.panel(0), d.panel(1)} {
		screens = append(screens, fmt.Sprint(m.Text(), m.Buttons(), choices(m)))
	}
	return screens
}

func TestARestartAfterEveryTapChangesNothing(t *testing.T) {
	for name, given := range map[string]options{"singles": {"size": 2}, "preview and doubles": {"rules": "champions-doubles"}} {
		t.Run(name, func(t *testing.T) {
			onBothTransports(t, func(t *testing.T, w *commandtest.World) {
				card := challenge(w.Ash, given)
				w.Restart()
				card = w.Misty.Press(card, "Accept")
				w.Restart()
				d := join(w, w.Ash, w.Misty, card)
				d.playOut(seeded(1), func() {
					before := d.screens()
					w.Restart()
					expect.Equal(t, "the messages", d.screens(), before)
				})
				d.expectOneResult()
				expect.Equal(t, "public messages", len(d.publicMessages()), 2)
			})
		})
	}
}

// dyingMessenger sends no edit once it is dead, like a bot that was killed just after a commit.
type dyingMessenger struct {
	commands.Messenger
	dead *atomic.Bool
}

func (m dyingMessenger) Edit(ctx context.Context, to commands.Address, reply commands.Reply) error {
	if m.dead.Load() {
		return nil
	}
	return m.Messenger.Edit(ctx, to, reply)
}

func TestEditsThatAKillLostAreMadeAtTheNextStart(t *testing.T) {
	var dead atomic.Bool
	w := commandtest.Config{WrapMessenger: func(m commands.Messenger) commands.Messenger {
		dead.Store(false)
		return dyingMessenger{m, &dead}
	}}.New(t)
	d := begin(w, w.Ash, w.Misty, options{"size": 2})
	dead.Store(true)
	d.playOut(seeded(2), func() {
		stale := d.Current(d.card)
		w.Restart()
		if d.Current(d.card).Text() == stale.Text() {
			t.Fatalf("the card still reads:\n%s", stale.Text())
		}
		if battle := d.battle(); battle != nil {
			for side := range live.Nobody {
				expect.Equal(t, "choices on the panel", len(choices(d.panel(side))), len(slices.DeleteFunc(battle.Offered(side), live.Choice.IsTera)))
			}
		}
		dead.Store(true)
	})
	for side := range live.Nobody {
		expect.Equal(t, "the panel's buttons", d.panel(side).Buttons(), []string{"Review", "Info", "Team", "Log", "Rematch"})
	}
	d.expectOneResult()
}

func TestAKillAtAnyTapOfPreviewOrDoublesLosesNothing(t *testing.T) {
	var dead atomic.Bool
	w := commandtest.Config{WrapMessenger: func(m commands.Messenger) commands.Messenger {
		dead.Store(false)
		return dyingMessenger{m, &dead}
	}}.New(t)
	d := begin(w, w.Ash, w.Misty, options{"rules": "vgc"})
	dead.Store(true)
	d.playOut(seeded(3), func() {
		w.Restart()
		mended := d.screens()
		for side := range live.Nobody {
			if !d.over() {
				d.panels[side] = d.players[side].Press(d.Current(d.card), "Fight")
			}
		}
		expect.Equal(t, "the panels when they are opened afresh", d.screens(), mended)
		dead.Store(true)
	})
	d.expectOneResult()
}

func TestAPressThatWasCommittedAndNeverAnsweredCountsOnce(t *testing.T) {
	// The press goes to a router that is thrown away with its reply.
	var unanswered *discordgo.Interaction
	w := commandtest.Config{NewRouter: func(cfg commands.Config) *commands.Router {
		if unanswered != nil {
			commands.New(cfg).Handle(t.Context(), commands.Interaction{Interaction: unanswered})
		}
		return commands.New(cfg)
	}}.New(t)
	d := stalemate(w)
	d.tap(ash, "Harden")
	panel := d.panel(misty)
	label := labelOf(t, panel, "String Shot")
	payload, err := w.Misty.Must(w.Misty.Missed().Press(panel, label)).Payload()
	must(t, err)
	must(t, json.Unmarshal(payload, &unanswered))
	w.Restart()

	expect.Says(t, d.Current(d.card), "Turn 2", "String Shot")
	expect.Says(t, d.panel(ash), "Turn 2")
	expect.Says(t, w.Misty.Press(panel, label), "Turn 2") // Discord has told her that it failed.
	expect.Hides(t, d.Current(d.card), "has chosen")
	d.tap(misty, "Harden")
	d.tap(ash, "Harden")
	expect.Says(t, d.panel(misty), "Turn 3")
}

func TestADismissedPanelOpensAgainWithItsChoice(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := stalemate(w)
		d.tap(ash, "Iron Defense")
		must(t, w.Ash.Dismiss(d.panel(ash)))
		d.panels[ash] = w.Ash.Press(d.card.Latest(), "Fight")
		expect.Whispers(t, d.panel(ash), "chose **Iron Defense**")

		must(t, w.Ash.Dismiss(d.panel(ash)))
		w.ExpectedRejections = 1 // The bot learns of it from one edit, and tries no more.
		d.tap(misty, "Harden")
		d.tap(misty, "Harden")
		d.panels[ash] = w.Ash.Press(d.Current(d.card), "Fight")
		d.tap(ash, "Harden")
		d.tap(misty, "Harden")
		d.tap(ash, "Harden")
		expect.Says(t, d.panel(misty), "Turn 4")
	})
}

func TestOfTwoPanelsTheOneLastUsedIsKeptUpToDate(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	second := w.Ash.Press(d.Current(d.card), "Fight")
	d.turn("Harden", "Harden")
	expect.Says(t, d.panel(ash), "Turn 2")
	expect.Says(t, w.Ash.Press(second, labelOf(t, second, "Harden")), "Turn 2")
}

func TestADeletedCardIsPostedAgainOnce(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := stalemate(w)
		must(t, d.Current(d.card).Delete())
		d.turn("Harden", "Harden")
		public := d.publicMessages()
		expect.Equal(t, "the ping and the new card", len(public), 2)
		expect.Announces(t, public[1], "Turn 2")

		must(t, public[1].Delete())
		for range 3 {
			d.turn("Harden", "Harden")
		}
		expect.Equal(t, "public messages", len(d.publicMessages()), 1)
		expect.Whispers(t, w.Ash.Press(public[0], "Fight"), "Turn 5")
		expect.Says(t, d.forfeit(misty), "ash wins")
		w.ExpectedRejections = 4 // For each card, one edit by token and one through the channel.
	})
}

// dawdle plays turns of 50 seconds, for longer than a token lasts.
func (d *duel) dawdle() {
	for range 20 {
		d.Wait(50 * time.Second)
		d.turn("Harden", "Harden")
	}
}

func TestABattleOutlastsEveryTokenThatItBeganWith(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := stalemate(w)
		d.dawdle()
		for _, m := range []*message{d.Current(d.card), d.panel(ash), d.panel(misty)} {
			expect.Says(t, m, "Turn 21")
		}
		d.forfeit(misty)
		expect.Says(t, d.Current(d.card), "ash wins")
		expect.Equal(t, "pictures", len(d.Current(d.card).Files), 1)
		expect.Equal(t, "public messages", len(d.publicMessages()), 2)
	})
}

func TestALongBattleInAChannelThatTheBotCannotSeeAddsThreeMessages(t *testing.T) {
	w := commandtest.New(t)
	w.Discord.SetPermissions(w.Ash.ChannelID, 0)
	d := stalemate(w)
	d.dawdle()
	public := d.publicMessages()
	expect.Equal(t, "public messages", len(public), 3)
	expect.Announces(t, public[2], "Turn 21")

	d.dawdle()
	d.forfeit(misty)
	expect.Says(t, d.panel(ash), "ash wins")
	expect.Equal(t, "public messages at the end", len(d.publicMessages()), 3)
}

func TestABattleGoesOnAfterAllItsTokensExpireWhileTheBotIsDown(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := stalemate(w)
		w.RestartAfter(time.Hour)
		expect.Says(t, d.Current(d.card), aMinuteFromNow(w))
		d.turn("Harden", "Harden")
		for _, m := range []*message{d.Current(d.card), d.panel(ash), d.panel(misty)} {
			expect.Says(t, m, "Turn 2")
		}
	})
}

func TestErasingMidwayLosesTheBattleAndLeavesNoTrace(t *testing.T) {
	t.Parallel()
	for leaver := range live.Nobody {
		t.Run(fmt.Sprint("side ", leaver), func(t *testing.T) {
			w := commandtest.New(t)
			d := stalemate(w)
			gone, stayer := d.players[leaver], d.players[leaver.Foe()]
			gone.Run("team", options{"lineup": "garchomp", "format": "live"})
			against := practise(w, gone, nil)
			waiting := challenge(gone, options{"lineup": "mine"})
			d.turn("Harden", "Harden")
			old := d.tap(leaver, "Harden")
			w.Settle()

			w.Erase(gone)
			for _, m := range []*message{d.Current(d.card), d.panel(leaver.Foe())} {
				expect.Says(t, m, stayer.Name+" wins", "A former member")
				expect.Hides(t, m, gone.Name, gone.ID)
			}
			expect.Equal(t, "the other's record", tally(w, stayer), store.Tally{Wins: 1})
			expect.Equal(t, "the buttons of their challenge", w.Current(waiting).Buttons(), nil)
			expect.Says(t, stayer.Press(d.card.Latest(), "Rematch"), "erased")
			expect.Says(t, stayer.Press(d.card.Latest(), "Log"), "A former member", "Harden")

			// The buttons that they still have bring nothing back.
			expect.Whispers(t, gone.Press(old, labelOf(t, old, "Harden")))
			expect.Whispers(t, gone.Press(against.panels[0], "Team"))
			w.Wait(25 * time.Hour)
			export, _ := gone.Export()
			expect.Equal(t, "what is left", export, store.Export{UserID: gone.ID})
		})
	}
}

func TestABattleBegunUnderOtherRulesIsStopped(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	card, panel := d.Current(d.card), d.panel(ash)
	room := d.room()
	room.Rules--
	must(t, w.Store.Update(func(tx *store.Tx) error {
		tx.PutRoom(room, w.Now())
		return nil
	}))
	w.Restart()
	expect.Announces(t, d.Current(d.card), "stopped")
	expect.Whispers(t, w.Brock.Press(card, "Log"), "stopped")
	for _, label := range panel.Buttons() {
		expect.Whispers(t, w.Ash.Press(panel, label), "stopped")
	}
	expect.Equal(t, "Ash's record", tally(w, w.Ash), store.Tally{})
}
