package live_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/logtest"
)

// This is most of the package's time, so -short plays a tenth of the battles.
func TestNothingHiddenIsShownAtAnyStep(t *testing.T) {
	t.Parallel()
	const worlds = 2
	for world := range worlds {
		t.Run(fmt.Sprint("world ", world), func(t *testing.T) {
			var log logtest.Book
			w := commandtest.Config{OverHTTP: world == 1, NewRouter: func(cfg commands.Config) *commands.Router {
				everything := slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug})
				cfg.Logger = slog.New(slog.NewMultiHandler(cfg.Logger.Handler(), everything))
				cfg.Seed = apart(cfg.Seed, world)
				return commands.New(cfg)
			}}.New(t)
			for n := world; n < fewerIfShort(200) && !t.Failed(); n += worlds {
				newAudit(w, n, &log).run()
			}
		})
	}
}

// apart gives a world seeds of its own, so that no two deal the same teams.
func apart(next func() [32]byte, world int) func() [32]byte {
	return func() [32]byte {
		seed := next()
		seed[len(seed)-1] = byte(world)
		return seed
	}
}

// audit plays one random battle, and reads all that each audience is shown.
type audit struct {
	*duel
	dice      *rand.Rand
	spectator member
	ping      *message
	log       *logtest.Book
	// secrets are what each side, and Nobody, must not be shown in this step.
	secrets [3]secrets
}

func newAudit(w *commandtest.World, n int, log *logtest.Book) *audit {
	person := func(name string) member { return w.Member(fmt.Sprint(name, n)).InChannel(fmt.Sprint(n + 1)) }
	sizes := []int{1, 2, 2, 2, 3, 3, 2, 2, 2, 3, 1, 2, 2, 2, 3, 4, 5, 2, 6}
	red, blue := person("red"), person("blue")
	given := options{"size": sizes[n%len(sizes)]}
	if others := ruleset.All()[1:]; n%7 == 0 {
		given = options{"rules": others[n/7%len(others)].Name}
	}
	card, ping := blue.FollowUp(challenge(red, given), "Accept")
	return &audit{duel: join(w, red, blue, card), dice: seeded(n), spectator: person("grey"), ping: ping, log: log}
}

func (a *audit) run() {
	// A long battle is forfeited, to keep the test quick.
	maxSteps := 25
	if a.battle().Rules().Doubles {
		maxSteps = 6
	}
	for step := 0; step < maxSteps && !a.over() && !a.T.Failed(); step++ {
		a.playStep(step)
	}
	if !a.over() {
		a.forfeit(0)
	}
	a.Settle()
	a.expectOneResult()
	expect.Equal(a.T, "public messages", len(a.publicMessages()), 2)

	// Rentals are public now, and TestABuiltTeamStaysSecretAfterwards covers the rest.
	// The seed and the tokens never are.
	forGood := secrets{texts: []string{a.secrets[live.Nobody].seed, tokenPrefix}}
	_, export := a.players[0].Export()
	for _, shown := range []string{export, everythingIn(a.card.Latest()), everythingIn(a.panel(0)), everythingIn(a.panel(1))} {
		a.check("the result", shown, forGood)
	}
}

func (a *audit) playStep(step int) {
	room, battle := a.room(), a.battle()
	var state struct{ Battle struct{ Seed string } }
	must(a.T, json.Unmarshal(room.State, &state))
	for viewer := range a.secrets {
		a.secrets[viewer] = secretsFrom(live.Side(viewer), battle, state.Battle.Seed)
	}
	a.checkMessages()
	if step == 0 { // There is never more to hide than at the start.
		a.checkTeamPage(live.Side(a.dice.IntN(2)))
	}
	if a.dice.IntN(6) == 0 {
		a.checkInfo(live.Side(a.dice.IntN(2)))
	}

	first := live.Side(a.dice.IntN(2))
	if len(battle.Choices(first)) == 0 {
		first = first.Foe()
	}
	second := first.Foe()
	if len(battle.Choices(second)) == 0 {
		a.checkOnRequest(second)
		a.chooseAtRandom(first)
		return
	}

	if rules := battle.Rules(); rules.Doubles || rules.Preview {
		a.draftUnseen(first)
	} else {
		a.chooseUnseen(first)
	}
	if a.dice.IntN(25) == 0 && step > 0 {
		a.runOut()
	} else {
		a.chooseAtRandom(second)
	}
}

func (a *audit) chooseAtRandom(side live.Side) {
	for step := a.room().Step; a.room().Step == step && a.isChoosing(side); {
		a.tap(side, anyOf(a.dice, a.allowed(side)))
	}
}

// draftUnseen has a side choose first, and checks that no tap but the last shows anywhere else.
func (a *audit) draftUnseen(side live.Side) {
	look := func() string {
		a.panels[side.Foe()] = a.players[side.Foe()].Press(a.Current(a.card), "Fight")
		return everythingIn(a.panel(side.Foe())) + a.checkOnRequest(side.Foe())
	}
	card, before := a.Current(a.card), look()
	for a.isChoosing(side) {
		expect.Equal(a.T, "edits of the card", len(a.Current(a.card).Versions()), len(card.Versions()))
		a.tap(side, anyOf(a.dice, a.allowed(side)))
		a.checkMessages()
	}
	expect.Equal(a.T, "what the foe can see", look(), before)
}

// chooseUnseen has a side choose first, and checks that nobody else can tell what.
func (a *audit) chooseUnseen(side live.Side) {
	card, other := a.card.Latest(), a.panel(side.Foe())
	if a.dice.IntN(4) == 0 && slices.ContainsFunc(a.battle().Offered(side), live.Choice.IsTera) {
		a.tap(side, "Tera")
		expect.Equal(a.T, "the card after Tera is armed", everythingIn(a.card.Latest()), everythingIn(card))
	}
	offered := a.allowed(side)
	choice := anyOf(a.dice, offered)
	a.tap(side, choice)
	a.checkMessages()
	expect.Equal(a.T, "the other panel", everythingIn(a.panel(side.Foe())), everythingIn(other))
	name := nameIn(choice)
	expect.Equal(a.T, "mentions of "+name, strings.Count(everythingIn(a.card.Latest()), name), strings.Count(everythingIn(card), name))
	seen := a.checkOnRequest(side.Foe())

	// A choice may leak as a number too, so now and then it is changed, which must show nowhere.
	if a.dice.IntN(10) == 0 {
		look := func() string {
			a.panels[side.Foe()] = a.players[side.Foe()].Press(a.Current(a.card), "Fight")
			return everythingIn(a.card.Latest()) + everythingIn(a.panel(side.Foe()))
		}
		before := look()
		a.tap(side, offered[(slices.Index(offered, choice)+1)%len(offered)])
		expect.Equal(a.T, "the messages after a change of choice", look(), before)
		expect.Equal(a.T, "the export and the log after it", a.checkOnRequest(side.Foe()), seen)
		a.checkTeamPage(side.Foe())
	}
}

func (a *audit) checkMessages() {
	a.check("the card", everythingIn(a.Current(a.card)), a.secrets[live.Nobody])
	a.check("the ping", everythingIn(a.ping.Latest()), a.secrets[live.Nobody])
	for side := range live.Nobody {
		a.check("a panel", everythingIn(a.panels[side].Latest()), a.secrets[side])
	}
	a.check("the bot's log", a.log.Take(), a.secrets[live.Nobody])
}

// checkOnRequest reads a side's export and the battle's log, and returns their words.
func (a *audit) checkOnRequest(side live.Side) string {
	export, _ := a.players[side].Export()
	state := string(export.Games[0].State)
	a.check("an export's battle", state, a.secrets[side])
	export.Games[0].State = nil
	own := &export.Games[0].Seats[side].Pick
	a.check("an export's pick", string(*own), a.secrets[side])
	*own = nil
	rest, err := json.Marshal(export)
	must(a.T, err)
	a.check("an export", string(rest), secrets{texts: a.secrets[side].texts, names: a.secrets[live.Nobody].names})

	log := everythingIn(a.spectator.Press(a.card.Latest(), "Log"))
	a.check("the log", log, a.secrets[live.Nobody])
	return state + log
}

// checkTeamPage leaves out the player's own sets, whose descriptions may name any move.
func (a *audit) checkTeamPage(side live.Side) {
	page := a.tap(side, "Team")
	own := a.battle().Team(side)
	for _, embed := range page.Embeds {
		if !slices.ContainsFunc(own, func(s live.Set) bool { return strings.HasPrefix(embed.Author.Name, s.Species+" · ") }) {
			a.T.Errorf("the Team page has the set of %s", embed.Author.Name)
		}
	}
	a.check("the Team page", everythingIn(a.tap(side, "Foe")), a.secrets[side])
	a.tap(side, "Back")
}

func (a *audit) checkInfo(side live.Side) {
	a.check("Info", everythingIn(a.tap(side, "Info")), a.secrets[side])
	a.tap(side, "Back")
	a.check("a spectator's Info", everythingIn(a.spectator.Press(a.card.Latest(), "Info")), a.secrets[live.Nobody])
}

func (a *audit) check(where, shown string, s secrets) {
	if secret, found := s.findIn(shown); found {
		a.T.Errorf("%s of %s gives away %q:\n%s", where, a.players[0].Name, secret, shown)
	}
}

func TestAnOwnTeamIsHiddenFromTheChallengeOn(t *testing.T) {
	w := commandtest.New(t)
	exchange := w.Ash.Must(w.Ash.Command("battle", options{"format": "live", "opponent": w.Misty.Member, "lineup": "garchomp, pichu, toxapex"}))
	// Discord shows anyone who can see a command's response the options that were typed.
	expect.Whispers(t, exchange.Message, "Garchomp, Pichu, Toxapex")
	card := w.Ash.Following(exchange)
	_, invited := w.Misty.Export()
	w.Misty.Fill(card, "Pick a team", fields{"lineup": "gengar, magikarp, snorlaxx"})
	w.Misty.Press(w.Current(card), "Fight")

	_, playing := w.Misty.Export()
	shown := []string{invited, playing}
	for _, m := range w.Misty.Messages() {
		for _, version := range m.Versions() {
			shown = append(shown, everythingIn(version))
			if !m.Private {
				expect.Hides(t, version, "Magikarp", "norlax")
			}
		}
	}
	for _, text := range shown {
		if lower := strings.ToLower(text); strings.Contains(lower, "pichu") || strings.Contains(lower, "toxapex") {
			t.Errorf("Misty can see Ash's bench in:\n%s", text)
		}
	}
}
