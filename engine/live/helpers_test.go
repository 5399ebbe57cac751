package live

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// knowing is a set at level 100 with no ability or item.
func knowing(species string, moves ...string) Set {
	return Set{Species: species, Level: maxLevel, Moves: moves}
}

func (set Set) withAbility(name string) Set {
	set.Ability = name
	return set
}

func (set Set) withItem(name string) Set {
	set.Item = name
	return set
}

func (set Set) withLevel(level int) Set {
	set.Level = level
	return set
}

// holds reports whether a Pokémon of either team has the move, ability or item.
func holds(teams [2][]Set, name string) bool {
	return slices.ContainsFunc(slices.Concat(teams[:]...), func(set Set) bool {
		return set.Ability == name || set.Item == name || slices.Contains(set.Moves, name)
	})
}

// scriptedDice draws what its script says, in turn, and once that runs out whatever is least eventful: a move hits
// for the most damage, nothing else happens by chance, counters are at their longest, and side 0 wins ties.
type scriptedDice struct {
	script map[draw][]int
	// asked holds the n of each draw so far.
	asked [drawCount][]int
}

func (d *scriptedDice) pick(kind draw, n int) int {
	d.asked[kind] = append(d.asked[kind], n)
	if next := d.script[kind]; len(next) > 0 {
		d.script[kind] = next[1:]
		return next[0]
	}
	if kind == drawDamage || kind == drawAccuracy || kind == drawTie {
		return 0
	}
	return n - 1
}

// scene is a battle that a test plays by the names of moves.
type scene struct {
	*Battle
	t    *testing.T
	dice *scriptedDice
}

// newScene begins a battle that goes on with scripted dice.
func newScene(t *testing.T, first, second []Set) *scene {
	t.Helper()
	sc := &scene{Battle: mustBegin(t, [2][]Set{first, second}, 0), t: t}
	sc.dice = &scriptedDice{script: map[draw][]int{}}
	sc.sim.dice = sc.dice
	return sc
}

func oneOnOne(t *testing.T, first, second Set) *scene {
	t.Helper()
	return newScene(t, []Set{first}, []Set{second})
}

func mustBegin(tb testing.TB, teams [2][]Set, seed uint64) *Battle {
	tb.Helper()
	b, err := New(teams, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func mustStep(tb testing.TB, b *Battle, choices [2]Choice) []Event {
	tb.Helper()
	events, err := b.Step(choices)
	if err != nil {
		tb.Fatal(err)
	}
	return events
}

// play makes a step. Each side names a move to use or a Pokémon to switch to, or is "" to wait.
func (sc *scene) play(first, second string) []Event {
	sc.t.Helper()
	return mustStep(sc.t, sc.Battle, [2]Choice{sc.choice(0, first), sc.choice(1, second)})
}

func (sc *scene) choice(who Side, name string) Choice {
	switch name {
	case "":
		return Wait
	case "Struggle":
		return Struggle
	}
	if slot := slices.IndexFunc(sc.Team(who), func(set Set) bool { return set.Species == name }); slot >= 0 {
		return SwitchTo(slot)
	}
	return UseMove(sc.out(who).slotOf(loadIndex().moves[name]))
}

func (sc *scene) out(who Side) *fighter { return sc.sim.fighter(who) }

var eventKindNames = strings.Fields(`none TurnBegan Withdrew SentOut UsedMove CouldNotMove MoveFailed Avoided Unaffected
	AlreadyHas CriticalHit SuperEffective Resisted Damaged SubstituteHit HitSeveral Endured Healed Fainted StatChanged
	StatAtLimit StatKept StatsReset Began Ended Announced WoreOff ItemUsed ItemLost ItemGained TypeChanged Transformed
	BattleEnded`)

// brief writes an event on a line, leaving out amounts of HP.
func brief(e Event) string {
	words := []string{e.Pokemon, eventKindNames[e.Kind], e.Condition.String(), e.Name}
	if e.Stat != HP {
		words = append(words, e.Stat.String())
	}
	if e.Amount != 0 && e.Kind != Damaged && e.Kind != Healed {
		words = append(words, fmt.Sprint(e.Amount))
	}
	if by := e.Cause.Move + e.Cause.Ability + e.Cause.Item + e.Cause.Condition.String(); by != "" {
		words = append(words, "by", by)
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func briefs(events []Event) []string {
	var lines []string
	for _, e := range events {
		lines = append(lines, brief(e))
	}
	return lines
}

// happened reports whether one of the events reads so.
func happened(events []Event, line string) bool { return slices.Contains(briefs(events), line) }

func wantEvents(t *testing.T, events []Event, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, briefs(events)); diff != "" {
		t.Errorf("the events differ (-want +got):\n%s", diff)
	}
}

// wildTeams pairs species, moves, abilities and items at random, which reaches more of the rules than rentals do.
func wildTeams(random *rand.Rand, size int) (teams [2][]Set) {
	species := pokedex.Embedded().Species()
	for who := range teams {
		for _, number := range random.Perm(len(species))[:size] {
			teams[who] = append(teams[who], wildSet(random, species[number].Name))
		}
	}
	return teams
}

func wildSet(random *rand.Rand, species string) Set {
	byName := loadIndex()
	set := Set{
		Species: species,
		Level:   70 + random.IntN(31),
		Ability: abilities[random.IntN(len(byName.abilities))].name,
		Item:    items[random.IntN(len(byName.items))].name,
	}
	for _, n := range random.Perm(len(byName.moves))[:MaxMoves] {
		set.Moves = append(set.Moves, moves[int(struggle)+1+n].name)
	}
	return set
}

// anyChoices makes a legal choice for each side, which is more often a move than a switch.
func anyChoices(random *rand.Rand, b *Battle) (choices [2]Choice) {
	for who := range Nobody {
		if legal := b.Choices(who); len(legal) > 0 {
			choices[who] = min(legal[random.IntN(len(legal))], legal[random.IntN(len(legal))])
		}
	}
	return choices
}

func isOver(b *Battle) bool {
	_, over := b.Winner()
	return over
}

// eachWildBattle begins so many seeded battles, of every size, or a tenth as many with -short.
func eachWildBattle(t *testing.T, count int, play func(b *Battle, random *rand.Rand)) {
	t.Helper()
	if testing.Short() {
		count /= 10
	}
	for seed := range uint64(count) {
		random := rand.New(rand.NewPCG(seed, 0))
		play(mustBegin(t, wildTeams(random, 1+int(seed%MaxTeam)), seed), random)
		if t.Failed() {
			t.Fatalf("that was the battle of seed %d", seed)
		}
	}
}
