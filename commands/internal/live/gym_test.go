package live_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/gyms"
	"github.com/pokebot/pokebot/store"
)

func gymCard(m member) *message { return m.Run("gym", options{"format": "live"}) }

// atGym is the battle that a member has just begun, with its panel.
func atGym(w *commandtest.World, m member, panel *message) *duel {
	w.T.Helper()
	return &duel{World: w, id: newestRoom(w, m), players: [2]member{m}, panels: [2]*message{panel}}
}

func challengeLeader(w *commandtest.World, m member) *duel {
	w.T.Helper()
	return atGym(w, m, m.Press(gymCard(m), "Challenge"))
}

// rig leaves the member one tap of Tackle from the end of a battle against the bot.
func (d *duel) rig(toWin bool) *duel {
	d.T.Helper()
	own, bots := set("Tauros", "Tackle"), set("Rattata", "Tackle")
	if toWin {
		bots.Level = 1
	} else {
		own.Level = 1
	}
	d.replaceTeams(team(own), team(bots))
	d.Restart()
	return d
}

func (d *duel) beatLeader() *message { return d.rig(true).tap(ash, "Tackle") }

func liveBadges(w *commandtest.World, m member) (badges int) {
	must(w.T, w.Store.View(func(tx *store.Tx) error {
		badges = tx.User(m.ID).Live.Badges
		return nil
	}))
	return badges
}

func giveLiveBadges(w *commandtest.World, m member, badges int) {
	must(w.T, w.Store.Update(func(tx *store.Tx) error {
		user := tx.User(m.ID)
		user.Live.Badges = badges
		tx.PutUser(m.ID, user)
		return nil
	}))
}

func TestANewcomerFightsBrockWithOneTap(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		card := gymCard(w.Ash)
		expect.Whispers(t, card, "Brock's gym", "Geodude", "Onix", "deals you 2", "Badges: 0 of 8", "Titles: 0 of 5")
		expect.Equal(t, "buttons", card.Buttons(), []string{"Challenge", "Pick a team", "Classic format", "Open format"})

		d := atGym(w, w.Ash, w.Ash.Press(card, "Challenge"))
		expect.Whispers(t, pictured(d.panel(ash)), "Brock", "Geodude", "No hurry")
		d.playOut(seeded(1), func() {})
		expect.Whispers(t, d.panel(ash), "ash wins", "earned the **Boulder Badge**", "easy", "unrated")
		expect.Equal(t, "badges", liveBadges(w, w.Ash), 1)
		expect.Equal(t, "Ash's record", tally(w, w.Ash), store.Tally{})
		expect.Equal(t, "public messages", len(d.publicMessages()), 0)
		open := w.Ash.Press(gymCard(w.Ash), "Open format")
		expect.Whispers(t, open, "gym · open", "Badges: 0 of 8")
		expect.Whispers(t, w.Ash.Press(open, "Live format"), "Misty's gym · live", "Badges: 1 of 8")
	})
}

func TestTheLeadersFallInOrder(t *testing.T) {
	w := commandtest.New(t)
	card := gymCard(w.Ash)
	for place := range gyms.Count {
		leader := gyms.At(place)
		expect.Whispers(t, card, leader.Theme, leader.Name, strings.Repeat("🏅 ", place%gyms.Badges)+"▶️")
		d := atGym(w, w.Ash, w.Ash.Press(card, "Challenge"))
		expect.Equal(t, "the leader's team", d.battle().Team(1), leader.Team())
		team := d.species(ash)
		expect.Equal(t, "Ash's Pokémon", len(team), leader.Size())

		result := d.beatLeader()
		expect.Whispers(t, result, "**"+leader.Award+"**!")
		expect.Equal(t, "badges", liveBadges(w, w.Ash), place+1)
		onward := "Gyms"
		if place+1 < gyms.Count {
			onward = "Next: " + gyms.At(place+1).Name
		}
		expect.Equal(t, "buttons", result.Buttons(), []string{"Review", onward, "Info", "Team", "Log", "Share"})
		shared := w.Ash.Press(result, "Share")
		expect.Announces(t, shared, leader.Award, "**ash** has beaten **"+leader.Name, "`/gym format:live`")
		expect.Hides(t, shared, team...)
		card = w.Ash.Press(result, onward)
	}
	expect.Whispers(t, w.Ash.Run("profile", nil), "Live: Boulder, Cascade,", "Dragon Master, Champion")
	expect.Whispers(t, card, "Blue, the Champion", "Badges: 8 of 8", "Titles: 5 of 5")
	expect.Whispers(t, challengeLeader(w, w.Ash).beatLeader(), "already beaten Blue")
	expect.Equal(t, "badges", liveBadges(w, w.Ash), gyms.Count)
	expect.Whispers(t, gymCard(w.Ash.In("7")), "Titles: 5 of 5")
}

func TestALeaderPlaysAtTheirOwnDifficulty(t *testing.T) {
	t.Parallel()
	// Thunder has the most power, and cannot hit a Ground type. Only the first leaders miss what Grass Knot does to a heavy one.
	for place, move := range map[int]string{0: "Thunder", 3: "Grass Knot", 12: "Grass Knot"} {
		t.Run(gyms.At(place).Name, func(t *testing.T) {
			w := commandtest.New(t)
			giveLiveBadges(w, w.Ash, place)
			d := challengeLeader(w, w.Ash)
			d.replaceTeams(team(set("Rhyperior", "Earthquake", "Swords Dance")), team(set("Raichu", "Thunder", "Tackle", "Grass Knot")))
			w.Restart()
			expect.Says(t, d.tap(ash, "Swords Dance"), move)
		})
	}
}

func TestAGymThatIsNotReachedIsRefused(t *testing.T) {
	w := commandtest.New(t)
	giveLiveBadges(w, w.Misty, 3)
	for _, button := range gymCard(w.Misty).Rows[0].Components[:2] {
		refusal := w.Ash.Posted(w.Ash.PressID(gymCard(w.Ash), button.CustomID))
		expect.Whispers(t, refusal, "beat **Brock** first")
		expect.Whispers(t, w.Ash.Press(refusal, "Gyms"), "Brock's gym")
	}
	expect.Equal(t, "battles", len(openRooms(w, w.Ash)), 0)
}

func TestABadgeIsGivenOnce(t *testing.T) {
	w := commandtest.New(t)
	first := challengeLeader(w, w.Ash)
	second := challengeLeader(w, w.Ash.In("7"))

	before := first.rig(true).panel(ash)
	for range 2 {
		expect.Says(t, w.Ash.Press(before, labelOf(t, before, "Tackle")), "Boulder Badge")
	}
	result := second.beatLeader()
	expect.Whispers(t, result, "already beaten Brock")
	expect.Equal(t, "buttons", result.Buttons(), []string{"Review", "Gyms", "Info", "Team", "Log", "Rematch"})

	visited := w.Ash.Choose(gymCard(w.Ash), "Brock")
	expect.Whispers(t, atGym(w, w.Ash, w.Ash.Press(visited, "Challenge")).beatLeader(), "already beaten Brock")
	expect.Equal(t, "badges", liveBadges(w, w.Ash), 1)
}

func TestOnlyAWinAgainstALeaderEarnsABadge(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*duel) *message{
		"loss":    func(d *duel) *message { return d.rig(false).tap(ash, "Tackle") },
		"forfeit": func(d *duel) *message { return d.rig(true).forfeit(ash) },
		"absence": func(d *duel) *message {
			d.rig(true).Wait(25 * time.Hour)
			return d.tap(ash, "Tackle")
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := commandtest.New(t)
			result := end(challengeLeader(w, w.Ash))
			expect.Whispers(t, result, "Brock wins", "try again")
			expect.Equal(t, "buttons", result.Buttons(), []string{"Review", "Back to the gym", "Info", "Team", "Log", "Rematch"})
			practise(w, w.Ash, nil).beatLeader()
			expect.Equal(t, "badges", liveBadges(w, w.Ash), 0)

			again := atGym(w, w.Ash, w.Ash.Press(result, "Rematch"))
			expect.Equal(t, "the leader's team", again.species(1), []string{"Geodude", "Onix"})
			expect.Whispers(t, again.beatLeader(), "Boulder Badge")
		})
	}
}

func TestErasingAtAGymEarnsNothing(t *testing.T) {
	w := commandtest.New(t)
	d := challengeLeader(w, w.Ash).rig(true)
	before := d.panel(ash)
	w.Erase(w.Ash.In("7"))
	expect.Hides(t, w.Ash.Press(before, labelOf(t, before, "Tackle")), "Boulder Badge")
	expect.Equal(t, "badges", liveBadges(w, w.Ash), 0)
	expect.Equal(t, "battles", len(openRooms(w, w.Ash)), 0)
}

func TestAGymBattleWaitsAndResumes(t *testing.T) {
	w := commandtest.New(t)
	d := challengeLeader(w, w.Ash)
	w.RestartAfter(time.Hour)
	w.Wait(23 * time.Hour)
	expect.Whispers(t, w.Ash.Press(gymCard(w.Ash), "Resume"), "Geodude")
	w.Settle()
	// A note goes in a message of its own if the panel has no room for it.
	noted := slices.ContainsFunc(w.Ash.Messages(), func(m *message) bool { return strings.Contains(m.Text(), "that you left") })
	expect.Equal(t, "told that it was resumed", noted, true)
	expect.Whispers(t, w.Ash.Press(w.Ash.Run("profile", nil), "Resume live battle with Brock"), "Geodude")
	expect.Equal(t, "the battle", newestRoom(w, w.Ash), d.id)
	expect.Hides(t, practise(w, w.Ash, options{"difficulty": "easy", "size": 2}).panel(ash), "that you left")
}

func TestASavedTeamIsFittedToTheGymAndKeepsTheBadges(t *testing.T) {
	t.Parallel()
	for lineup, want := range map[string][]string{
		"mew, garchomp, lapras, eevee": {"Mew", "Garchomp", "Lapras"},
		"garchomp":                     {"Garchomp"},
	} {
		t.Run(lineup, func(t *testing.T) {
			w := commandtest.New(t)
			giveLiveBadges(w, w.Ash, 2)
			w.Ash.Run("team", options{"format": "live", "lineup": lineup})
			expect.Whispers(t, gymCard(w.Ash), "Badges: 2 of 8", "brings your "+want[0])

			d := challengeLeader(w, w.Ash)
			brought := d.species(ash)
			if len(brought) != 3 || !slices.Equal(brought[:len(want)], want) {
				t.Errorf("%s brought %q, want three that start with %q", lineup, brought, want)
			}
			again := atGym(w, w.Ash, w.Ash.Press(d.forfeit(ash), "Rematch"))
			expect.Equal(t, "the second try's team", again.species(ash), brought)

			again.beatLeader()
			export, _ := w.Ash.Export()
			expect.Equal(t, "exported badges", export.Saved.Live.Badges, 3)
			expect.Equal(t, "saved Pokémon", len(export.Saved.Live.Team), len(strings.Split(lineup, ",")))
		})
	}
}

func TestPickingATeamForAGym(t *testing.T) {
	w := commandtest.New(t)
	refusal := w.Ash.Fill(gymCard(w.Ash), "Pick a team", fields{"lineup": "blastoise, venusaur, mew"})
	expect.Whispers(t, refusal, "Name exactly 2")
	panel := w.Ash.Fill(refusal, "Edit my team", fields{"lineup": "BLASTOISE / venusuar"})
	expect.Whispers(t, panel, "Venusaur", "Geodude")
	expect.Equal(t, "the team", atGym(w, w.Ash, panel).species(ash), []string{"Blastoise", "Venusaur"})
}
