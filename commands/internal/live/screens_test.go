package live_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/gyms"
)

const longTeam = "landorus therian, rotom wash, urshifu rapid strike, crabominable, corviknight, pichu"

func longNamed(w *commandtest.World) (first, second member) {
	return w.Ash.Nicknamed(strings.Repeat("虎", 32)), w.Misty.Nicknamed(strings.Repeat("龍", 32))
}

// tallest keeps the tallest message of each name.
type tallest map[string]*message

func (seen tallest) note(name string, m *message) {
	if seen[name] == nil || expect.Height(m) > expect.Height(seen[name]) {
		seen[name] = m
	}
}

func rowHeight(buttons []fakediscord.Component) int {
	return expect.Height(&message{Rows: []fakediscord.Component{{Components: buttons}}})
}

func TestEveryTurnOfSixASideFitsAPhone(t *testing.T) {
	w := commandtest.Config{Pictures: true}.New(t)
	seen := tallest{}
	var pairs, wrapped, panels, clipped int
	for n := range fewerIfShort(3) {
		first, second := longNamed(w)
		d := begin(w, first, second, options{"size": 6})
		d.replaceTeams(live.Deal(6, uint64(2*n)), live.Deal(6, uint64(2*n+1)))
		w.Restart()
		d.playOut(seeded(n), func() {
			w.Settle()
			if d.over() {
				return
			}
			seen.note("card", d.Current(d.card))
			seen.note("panel", d.panel(ash))
			seen.note("panel", d.panel(misty))
			panels++
			clipped += strings.Count(d.panel(ash).Text(), "has the rest")
			for _, row := range d.panel(ash).Rows {
				if len(row.Components) == 2 {
					pairs++
					if rowHeight(row.Components) > rowHeight(row.Components[:1]) {
						wrapped++
					}
				}
			}
			if d.room().Step%4 == 0 {
				seen.note("info", d.tap(ash, "Info"))
				seen.note("team", d.tap(ash, "Team"))
				seen.note("foes-team", d.tap(ash, "Foe"))
				d.tap(ash, "Back")
			}
		})
		seen.note("result", d.panel(ash))
	}
	t.Logf("%d of %d pairs of moves wrap, and %d of %d panels cut the last turn short", wrapped, pairs, clipped, panels)
	if wrapped*10 > pairs {
		t.Error("more than a tenth of the pairs of moves do not fit side by side")
	}
	// Nobody here uses Tera, so its row takes room in every panel.
	if clipped*7 > panels {
		t.Error("more than a seventh of the panels cut the last turn short")
	}
	for name, m := range seen {
		expect.FitsAPhone(t, "live-tallest-"+name, m)
	}
}

func TestTheScreensAroundABattleFitAPhone(t *testing.T) {
	w := commandtest.New(t)
	first, second := longNamed(w)
	expect.FitsAPhone(t, "live-introduction", first.Press(first.Run("help", nil), "Try a live battle"))
	expect.FitsAPhone(t, "live-saved-team", saveTeam(first, longTeam))
	exchange := first.Must(first.Command("battle", options{"format": "live", "lineup": "mine", "opponent": second.Member}))
	expect.FitsAPhone(t, "live-secret-pick", exchange.Message)
	card := first.Following(exchange)
	expect.FitsAPhone(t, "live-challenge", card)
	d := join(w, first, second, second.Press(card, "Deal me a team"))
	expect.FitsAPhone(t, "live-forfeit", d.tap(ash, "Forfeit"))

	for place := range gyms.Count {
		giveLiveBadges(w, first, place)
		if place == 0 || place == gyms.Count-1 {
			expect.FitsAPhone(t, fmt.Sprint("live-gym-", place), gymCard(first))
		} else if height := expect.Height(gymCard(first)); height > expect.PhoneHeight {
			t.Errorf("gym %d is %d px tall", place, height)
		}
	}
	expect.FitsAPhone(t, "live-gym-result", challengeLeader(w, first).beatLeader())
}

func TestAnOrdinaryTurnFitsAPhone(t *testing.T) {
	w := commandtest.New(t)
	d := begin(w, w.Ash, w.Misty, options{"lineup": "garchomp, feraligatr, clefable"})
	d.turn(choices(d.panel(ash))[0], choices(d.panel(misty))[0])
	expect.FitsAPhone(t, "live-card", d.Current(d.card))
	expect.FitsAPhone(t, "live-panel", d.panel(ash))
	expect.FitsAPhone(t, "live-panel-tera", d.tap(misty, "Tera"))
	expect.FitsAPhone(t, "live-info", d.tap(ash, "Info"))
	expect.FitsAPhone(t, "live-spectators-info", w.Brock.Press(d.Current(d.card), "Info"))
}

func TestNoNotePushesAPanelOffAPhone(t *testing.T) {
	w := commandtest.New(t)
	const starters = "pikachu, charmander, bulbasaur, squirtle, eevee, jigglypuff"
	for name, test := range map[string]struct{ lineup, note string }{
		"starters": {starters, "Pikachu, Charmander, Bulbasaur, Squirtle, Eevee and Jigglypuff are not fully evolved"},
		"misspelt": {"pikachuu, charmandr, bulbasar, squirtel, zoroarc, unown", "to mean **Squirtle**"},
	} {
		m := w.Member(name)
		exchange := m.Must(m.Command("battle", options{"format": "live", "lineup": test.lineup, "opponent": w.Discord.Bot()}))
		expect.FitsAPhone(t, "live-first-panel-"+name, exchange.Message)
		noted := exchange.Message
		if noted.Content == "" {
			noted = m.Following(exchange)
		}
		expect.Whispers(t, noted, test.note)
	}
}

func TestEveryTapUnderOtherRulesFitsAPhone(t *testing.T) {
	t.Parallel()
	for n, rules := range ruleset.All()[1:] {
		t.Run(rules.Name, func(t *testing.T) {
			w := commandtest.Config{Pictures: true}.New(t)
			first, second := longNamed(w)
			exchange := first.Must(first.Command("battle", options{"rules": rules.Name}))
			seen, card := tallest{"response": exchange.Message}, exchange.Message
			if card.Private {
				card = first.Following(exchange)
			}
			seen.note("challenge", card)
			d := join(w, first, second, second.Press(card, "Accept"))
			seen.note("preview", d.panel(ash))
			taps := 0
			d.playOut(seeded(n), func() {
				w.Settle()
				if d.over() {
					return
				}
				seen.note("card", d.Current(d.card))
				seen.note("panel", d.panel(ash))
				seen.note("panel", d.panel(misty))
				if taps++; taps%8 == 1 {
					seen.note("info", d.tap(ash, "Info"))
					seen.note("team", d.tap(ash, "Team"))
					seen.note("foes-team", d.tap(ash, "Foe"))
					d.tap(ash, "Back")
				}
			})
			seen.note("result", d.panel(ash))
			for name, m := range seen {
				expect.FitsAPhone(t, "live-"+rules.Name+"-"+name, m)
			}
		})
	}
}
