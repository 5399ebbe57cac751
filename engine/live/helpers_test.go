package live

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// knowing is a set at level 100 with no ability or item.
func knowing(species string, moves ...string) Set {
	return Set{Species: species, Level: MaxLevel, Moves: moves}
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

func (set Set) withTera(name string) Set {
	set.Tera = name
	return set
}

// scriptedDice draws what its script says, in turn, and once that runs out whatever is least eventful: a move hits
// for the most damage, nothing else happens by chance, counters are at their longest, and ties go to side 0 and then
// to position 0.
type scriptedDice struct {
	script map[draw][]int
	// asked holds the n of each draw so far.
	asked [drawGender + 1][]int
}

func (d *scriptedDice) pick(kind draw, n int) int {
	d.asked[kind] = append(d.asked[kind], n)
	if next := d.script[kind]; len(next) > 0 {
		d.script[kind] = next[1:]
		return next[0]
	}
	if kind == drawDamage || kind == drawAccuracy || kind == drawTie || kind == drawShuffle {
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

// sceneUnder begins a battle with scripted dice.
func sceneUnder(t *testing.T, rules Rules, first, second []Set) *scene {
	t.Helper()
	dice := &scriptedDice{script: map[draw][]int{}}
	b, err := rules.lineUp([2][]Set{first, second}, dice)
	if err != nil {
		t.Fatal(err)
	}
	b.sim.start()
	*dice = scriptedDice{script: dice.script}
	return &scene{b, t, dice}
}

func newScene(t *testing.T, first, second []Set) *scene {
	t.Helper()
	return sceneUnder(t, Singles, first, second)
}

func doublesScene(t *testing.T, first, second []Set) *scene {
	t.Helper()
	return sceneUnder(t, Rules{Doubles: true}, first, second)
}

func oneOnOne(t *testing.T, first, second Set) *scene {
	t.Helper()
	return newScene(t, []Set{first}, []Set{second})
}

func mustBegin(tb testing.TB, teams [2][]Set, seed uint64) *Battle {
	tb.Helper()
	return mustBeginUnder(tb, Singles, teams, seed)
}

func mustBeginUnder(tb testing.TB, rules Rules, teams [2][]Set, seed uint64) *Battle {
	tb.Helper()
	b, err := rules.New(teams, seed)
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

func mustStore(tb testing.TB, value any) []byte {
	tb.Helper()
	stored, err := json.Marshal(value)
	if err != nil {
		tb.Fatal(err)
	}
	return stored
}

// play makes a step. Each side names a move to use or a Pokémon to switch to, or is "" to wait. A move may be followed
// by its target and by "tera" or "mega", and a comma parts the positions of doubles: "Tackle foe1 tera, Protect".
func (sc *scene) play(first, second string) []Event {
	sc.t.Helper()
	return mustStep(sc.t, sc.Battle, [2]Choice{sc.choice(0, first), sc.choice(1, second)})
}

func (sc *scene) choice(who Side, text string) Choice {
	first, second, _ := strings.Cut(text, ",")
	return Both(sc.part(who, 0, strings.TrimSpace(first)), sc.part(who, 1, strings.TrimSpace(second)))
}

func (sc *scene) part(who Side, position int, text string) Choice {
	suffixes := map[string]Choice{" tera": teraBit, " mega": megaBit}
	for t := firstFoe; t < firstOwn+MaxPositions; t++ {
		suffixes[" "+t.String()] = Wait.Aimed(t)
	}
	for suffix, bits := range suffixes {
		if rest, found := strings.CutSuffix(text, suffix); found {
			return sc.part(who, position, rest) | bits
		}
	}
	if plain, found := map[string]Choice{"": Wait, "Struggle": Struggle, "Continue": Continue}[text]; found {
		return plain
	}
	if slot := slices.IndexFunc(sc.Team(who), func(set Set) bool { return set.Species == text }); slot >= 0 {
		return SwitchTo(slot)
	}
	return UseMove(sc.sim.at(who, position).slotOf(byName.moves[text]))
}

// out returns the Pokémon at a side's first position.
func (sc *scene) out(who Side) *pokemon { return sc.sim.at(who, 0) }

var eventKindNames = strings.Fields(`none TurnBegan Withdrew SentOut UsedMove CouldNotMove MoveFailed Avoided Unaffected
	AlreadyHas CriticalHit SuperEffective Resisted Damaged SubstituteHit HitSeveral Endured Healed Fainted StatChanged
	StatAtLimit StatKept StatsReset Began Ended Announced WoreOff ItemUsed ItemLost ItemGained TypeChanged Transformed
	BattleEnded FormChanged MegaEvolved Terastallized Unmasked AbilityChanged ItemShown MoveShown MoveLearnt PPChanged
	StagesSet DrewMove SwappedPlaces Revived`)

// briefOf writes an event on a line, leaving out amounts of HP.
func briefOf(e Event) string {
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
		lines = append(lines, briefOf(e))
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

// wildNames lists all that a set may name. The species are those that can be brought to a battle.
var wildNames = sync.OnceValue(func() (names struct{ species, moves, abilities, items []string }) {
	Gen9.load()
	names.species = slices.DeleteFunc(slices.Sorted(maps.Keys(byName.species)), func(name string) bool {
		return byName.species[name].facts().comesFrom != 0
	})
	names.moves = slices.Sorted(maps.Keys(byName.moves))
	names.abilities = slices.Sorted(maps.Keys(byName.abilities))
	names.items = slices.Sorted(maps.Keys(byName.items))
	return names
})

func anyOf[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

// wildTeams pairs species, moves, abilities and items at random, which reaches more of the rules than rentals do. No
// team has a Pokédex number twice.
func wildTeams(random *rand.Rand, size int) (teams [2][]Set) {
	for who := range teams {
		taken := map[speciesID]bool{}
		for len(teams[who]) < size {
			species := anyOf(random, wildNames().species)
			if family := byName.species[species].facts().family; !taken[family] {
				taken[family] = true
				teams[who] = append(teams[who], wildSet(random, species))
			}
		}
	}
	return teams
}

func wildSet(random *rand.Rand, species string) Set {
	set := Set{
		Species: species,
		Level:   70 + random.IntN(31),
		Ability: anyOf(random, wildNames().abilities),
		Item:    anyOf(random, wildNames().items),
		Tera:    TypeName(anyOf(random, []pokedex.Type{normal, fire, water, grass, ghost, flying, steel, fairy, Stellar})),
	}
	for len(set.Moves) < MaxMoves {
		if name := anyOf(random, wildNames().moves); !slices.Contains(set.Moves, name) {
			set.Moves = append(set.Moves, name)
		}
	}
	return set
}

// anyChoices makes a legal choice for each side, which is more often a move than a switch.
func anyChoices(random *rand.Rand, b *Battle) (choices [2]Choice) {
	for who := range Nobody {
		legal := b.Choices(who)
		if len(legal) == 0 {
			continue
		}
		choices[who] = anyOf(random, legal)
		if _, switches := choices[who].Switch(); switches {
			choices[who] = anyOf(random, legal)
		}
	}
	return choices
}

func isOver(b *Battle) bool {
	_, over := b.Winner()
	return over
}

// wildRules has singles and doubles under both mechanics.
var wildRules = []Rules{Singles, {Doubles: true}, {Mechanics: Champions}, {Mechanics: Champions, Doubles: true}}

// eachWildBattle begins so many seeded battles, of every size and each of wildRules, or a tenth as many with -short.
func eachWildBattle(t *testing.T, count int, play func(b *Battle, random *rand.Rand)) {
	t.Helper()
	if testing.Short() {
		count /= 10
	}
	for seed := range uint64(count) {
		random := rand.New(rand.NewPCG(seed, 0))
		rules := wildRules[int(seed)%len(wildRules)]
		size := max(rules.Positions(), 1+random.IntN(MaxTeam))
		play(mustBeginUnder(t, rules, wildTeams(random, size), seed), random)
		if t.Failed() {
			t.Fatalf("that was the battle of seed %d", seed)
		}
	}
}
