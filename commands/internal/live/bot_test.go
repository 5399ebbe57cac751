package live_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// stagedPractice begins a battle of Ash's against the bot, with teams that no deal would give.
func stagedPractice(w *commandtest.World, difficulty string, own, bots []live.Set) *duel {
	d := practise(w, w.Ash, options{"difficulty": difficulty})
	d.replaceTeams(own, bots)
	w.Restart()
	return d
}

func TestABattleAgainstTheBotIsPrivateAndUnrated(t *testing.T) {
	t.Parallel()
	for _, difficulty := range []string{"easy", "normal", "hard"} {
		t.Run(difficulty, func(t *testing.T) {
			w := commandtest.Config{OverHTTP: difficulty == "easy"}.New(t)
			d := practise(w, w.Ash, options{"difficulty": difficulty, "size": 2})
			d.playOut(seeded(3), func() {
				if battle := d.battle(); battle != nil {
					if secret, found := secretsFrom(ash, battle, "no seed").findIn(everythingIn(d.panel(ash))); found {
						t.Errorf("the panel gives away %q", secret)
					}
				}
			})

			result := d.panel(ash)
			expect.Whispers(t, result, difficulty, "unrated")
			expect.Equal(t, "pictures", len(result.Files), 1)
			expect.Whispers(t, w.Ash.Press(result, "Log"), "Turn 1")
			expect.Equal(t, "Ash's record", tally(w, w.Ash), store.Tally{})
			expect.Says(t, w.Ash.Run("history", nil), "Live battle")
			expect.Hides(t, w.Brock.Run("history", options{"member": w.Ash}), "Live battle")

			d.panels[ash] = w.Ash.Press(result, "Rematch")
			d.id = newestRoom(w, w.Ash)
			expect.Equal(t, "the rematch's size", len(d.species(ash)), 2)
			expect.Whispers(t, d.forfeit(ash), "pokebot wins", difficulty)
			expect.Equal(t, "public messages", len(d.publicMessages()), 0)
		})
	}
}

func TestOnlyTheEasyBotGoesByPower(t *testing.T) {
	t.Parallel()
	// Earthquake has the most power, and cannot hit a Flying type. Only Quick Attack would land before a Fire move ends it.
	for difficulty, move := range map[string]string{"easy": "Earthquake", "normal": "Quick Attack", "hard": "Quick Attack"} {
		t.Run(difficulty, func(t *testing.T) {
			w := commandtest.New(t)
			own, bots := set("Talonflame", "Flare Blitz", "Swords Dance"), set("Scizor", "Earthquake", "Thunderbolt", "Quick Attack")
			d := stagedPractice(w, difficulty, team(own), team(bots))
			expect.Says(t, d.tap(ash, "Swords Dance"), move)
		})
	}
}

func TestADifficultyAloneMeansTheBot(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, w.Ash.Run("battle", options{"difficulty": "easy"}), "Turn 1")

	refusal := challenge(w.Ash, options{"difficulty": "easy", "opponent": w.Misty, "size": 2})
	expect.Whispers(t, refusal, "`difficulty` is only")
	expect.Announces(t, w.Ash.Press(refusal, "Challenge them"), "**misty**", "2 against 2")
}

func TestTheBotSendsOutItsNextPokemonWithNoTap(t *testing.T) {
	d := stagedPractice(commandtest.New(t), "easy", team(set("Tauros", "Tackle")), team(weakling("Metapod"), set("Steelix", "Harden")))
	panel := d.tap(ash, "Tackle")
	expect.Says(t, panel, "Metapod", "Steelix", "Turn 2")
	expectChoices(t, panel, "Tackle")
}

func TestABattleAgainstTheBotWaitsADayAndResumes(t *testing.T) {
	w := commandtest.New(t)
	d := stagedPractice(w, "normal", team(set("Metapod", "Harden")), team(set("Kakuna", "Harden")))
	for turn, resume := range []func() *message{
		func() *message { return d.panel(ash) },
		func() *message { return challenge(w.Ash, options{"opponent": w.Discord.Bot()}) },
		func() *message {
			return w.Ash.Press(w.Ash.Run("profile", nil), "Resume live battle with pokebot")
		},
	} {
		w.Wait(24*time.Hour - time.Second)
		d.panels[ash] = resume()
		expect.Whispers(t, d.panel(ash), fmt.Sprint("Turn ", turn+1))
		expect.Hides(t, d.tap(ash, "Harden"), "I chose for you")
	}
	expect.Equal(t, "battles", len(openRooms(w, w.Ash)), 1)

	w.Wait(24 * time.Hour)
	expect.Whispers(t, d.tap(ash, "Harden"), "pokebot wins", "for a day", "unrated")
	expect.Equal(t, "Ash's record", tally(w, w.Ash), store.Tally{})
	expect.Hides(t, challenge(w.Ash, options{"opponent": w.Discord.Bot()}), "that you left")
}

func TestOtherTermsBeginAnotherBattleAgainstTheBot(t *testing.T) {
	w := commandtest.New(t)
	for _, terms := range []options{nil, {"size": 2}, {"difficulty": "easy"}, {"lineup": "mew, eevee, onix"}} {
		expect.Hides(t, practise(w, w.Ash, terms).panel(ash), "that you left")
	}
	expect.Hides(t, practise(w, w.Ash.In("7"), nil).panel(ash), "that you left")
	expect.Equal(t, "battles", len(openRooms(w, w.Ash)), 5)
}

func TestNobodyElseCanOpenABattleAgainstTheBot(t *testing.T) {
	w := commandtest.New(t)
	d := practise(w, w.Ash, nil)
	elsewhere := w.Brock.Run("help", nil)
	for _, m := range []*message{d.panel(ash), d.tap(ash, "Team")} {
		for _, row := range m.Rows {
			for _, button := range row.Components {
				expect.Whispers(t, w.Brock.Posted(w.Brock.PressID(elsewhere, idOf(button))), "is gone")
			}
		}
	}
}
