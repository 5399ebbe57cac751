package calc_test

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

const team = `=== [gen9ou] *Sand* @everyone ===

Chompy (Garchomp) @ Life Orb
Ability: Rough Skin
Tera Type: Steel
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Earthquake
- Outrage`

func ask(m commandtest.Member, query string) *fakediscord.Message {
	return m.Run("calc", options{"query": query})
}

func TestAnAnswerAndItsChanges(t *testing.T) {
	w := commandtest.New(t)
	card := ask(w.Ash, "garchmp earthquake vs heatran")
	expect.Announces(t, card, "Garchomp's Earthquake vs Heatran", "624–736 of 386 HP", "×4", "Guaranteed OHKO", "252 Atk", "garchmp")
	expect.FitsAPhone(t, "calc", card)

	// Anyone may press, and gets a copy of their own. Nothing is stored.
	w.Restart()
	card = w.Misty.Press(card, "Screen")
	expect.Whispers(t, card, "312–368", "with Reflect")
	card = w.Misty.Press(w.Misty.Press(card, "✓ Screen"), "+1")
	expect.Says(t, card, "+1 Atk Garchomp", "936–1104")
	expect.Says(t, w.Misty.Choose(card, "Grassy Terrain"), "in Grassy Terrain", "472–556")
	expect.Says(t, w.Misty.Press(card, "Swap"), "Heatran's", "vs Garchomp", "No move was named")
}

func TestTypesThatExistOnlyInBattleHaveACard(t *testing.T) {
	w := commandtest.New(t)
	expect.Says(t, ask(w.Ash, "tera stellar mew tera blast vs tera fire mew"), "×2", "the move's type Stellar")
	expect.Says(t, ask(w.Ash, "mew struggle vs gengar"), "the move's type typeless")
}

func TestAChangeUndoesWhatWasAssumed(t *testing.T) {
	w := commandtest.New(t)
	expect.Says(t, w.Ash.Choose(ask(w.Ash, "torkoal eruption vs mew"), "✓ Sun"), "in no weather")
	card := w.Ash.Press(ask(w.Ash, "mew body slam vs incineroar"), "+1")
	expect.Says(t, card, "+0 Mew")
	expect.Hides(t, card, "from coming out")
	expect.Hides(t, w.Ash.Choose(ask(w.Ash, "guts ursaluna facade vs mew"), "✓ Attacker: burned"), "140 BP")
}

func TestEveryControlWorksAndFits(t *testing.T) {
	w := commandtest.New(t)
	for _, query := range []string{
		"charizard heat wave vs venusaur",
		"umbreon foul play vs +2 garchomp, champions",
		"+1 252+ Atk Choice Band Sword of Ruin Tera Water Urshifu-Rapid-Strike Helping Hand Surging Strikes (3 hits) vs. 252 HP / 4 Def " +
			"Tera Grass Ogerpon-Cornerstone in Rain with an ally's Friend Guard on a critical hit: 30-45 (16 - 24%) -- " +
			"guaranteed 5HKO after Stealth Rock and Leech Seed damage",
	} {
		card := ask(w.Ash, query)
		expect.FitsAPhone(t, "calc-"+strings.Fields(query)[1], card)
		for _, label := range controlsOf(card) {
			act := w.Ash.Press
			if label.inMenu {
				act = func(on *fakediscord.Message, entry string) *fakediscord.Message { return w.Ash.Choose(on, entry) }
			}
			changed := act(card, label.text)
			if len(changed.Embeds) == 0 || changed.Embeds[0].Footer.Text == card.Embeds[0].Footer.Text {
				t.Errorf("%s: %s changes nothing: %s", query, label.text, changed.Content)
			}
		}
	}
}

type control struct {
	text   string
	inMenu bool
}

func controlsOf(m *fakediscord.Message) (all []control) {
	for _, row := range m.Rows {
		for _, c := range row.Components {
			if c.Label != "" && c.Label != "Edit" && !c.Disabled {
				all = append(all, control{text: c.Label})
			}
			for _, entry := range c.Options {
				all = append(all, control{entry.Label, true})
			}
		}
	}
	return all
}

func TestASavedSetStaysPrivate(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Fill(w.Ash.Run("teams", nil), "Paste a team", fakediscord.Fields{"text": team})

	card := ask(w.Ash, "my chompy vs heatran")
	expect.Whispers(t, card, "Life Orb", "Garchomp's Earthquake", `\*Sand\*`)
	expect.Whispers(t, w.Ash.Press(card, "Tera"), "Tera Steel", "Life Orb")
	expect.Announces(t, w.Ash.Run("calc", options{"query": "my garchomp outrage vs mew", "private": false}), "Life Orb")
	expect.Whispers(t, ask(w.Misty, "my garchomp vs heatran"), "I have none")

	public := ask(w.Ash, "garchomp outrage vs heatran")
	expect.Hides(t, public, "Life Orb Rough Skin")
	expect.Whispers(t, w.Ash.Fill(public, "Edit", fakediscord.Fields{"query": "my chompy\nvs mew"}), "Life Orb Rough Skin")
	expect.Hides(t, w.Current(public), "Life Orb Rough Skin")

	w.Erase(w.Ash)
	expect.Whispers(t, ask(w.Ash, "my garchomp vs heatran"), "I have none")
}

func TestARefusalQuotesSafely(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, ask(w.Ash, "garchomp earthquake vs heatran <x~~y~~z>"), `x\~\~y\~\~z`)
	card := ask(w.Ash, "garchomp earthquake vs heatran")
	expect.Whispers(t, w.Ash.Fill(card, "Edit", fakediscord.Fields{"query": "mew surf vs blorp"}), `"blorp"`, "You wrote: mew surf vs blorp")
}
