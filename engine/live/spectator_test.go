package live

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/internal/reference"
)

// A spectator who is told only the events must arrive at the spectator's View. So every change has an event, and the
// View shows nothing that no event did. On the way, each event must fit what came before it.
func TestEventsTellTheWholeStory(t *testing.T) {
	t.Parallel()
	watch := func(b *Battle, random *rand.Rand) {
		w := newSpectator(b)
		for w.follow(t, b); !isOver(b) && !t.Failed(); w.follow(t, b) {
			mustStep(t, b, anyChoices(random, b))
		}
	}
	eachDealtBattle(t, 300, watch)
	eachWildBattle(t, 300, watch)
	eachDealtBattle(t, 100, func(dealt *Battle, random *rand.Rand) {
		teams, rules := dealt.replay.Teams, dealt.Rules()
		rules.SpeciesClause = false
		zoroark := knowing("Zoroark", "U-turn", "Trick", "Night Daze", "Substitute").withAbility("Illusion").withTera("Fire")
		for _, team := range teams {
			team[random.IntN(len(team))] = zoroark.withItem(anyOf(random, []string{"Life Orb", "Leftovers", "Sitrus Berry"}))
		}
		watch(mustBeginUnder(t, rules, teams, random.Uint64()), random)
	})
}

func TestEventsTellTheStoryOfReferenceBattles(t *testing.T) {
	t.Parallel()
	folder := reference.Path(t, "battles/traces")
	if testing.Short() {
		t.Skip("it is exhaustive")
	}
	for _, name := range traceFiles(t, folder) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachTrace(t, filepath.Join(folder, name), func(index int, battle trace) {
				if watchTrace(t, battle); t.Failed() {
					t.Fatalf("that was battle %d", index)
				}
			})
		})
	}
}

func watchTrace(t *testing.T, battle trace) {
	t.Helper()
	b, err := battle.lineUp()
	if err != nil {
		t.Fatal(err)
	}
	w := newSpectator(b)
	for number := 0; number < len(battle.Steps) && !t.Failed(); number++ {
		if err := battle.Steps[number].play(b, number); err != nil {
			t.Fatal(err)
		}
		w.follow(t, b)
	}
}

// newSpectator knows only the rules, the sizes of the teams, and what team preview shows.
func newSpectator(b *Battle) *spectator {
	w := &spectator{positions: b.Rules().Positions(), doubtful: map[string]bool{"Struggle": true}}
	for who := range Nobody {
		sd := &w.sides[who]
		sd.first = slices.Repeat([]PokemonView{{Percent: 100}}, len(b.Team(who)))
		if b.Rules().Preview {
			sd.first = b.View(Nobody).Sides[who].Team
		}
		sd.team = slices.Clone(sd.first)
		sd.size = max(b.Rules().Bring, len(sd.team)*count(b.Rules().Bring == 0))
		sd.standing = sd.size
	}
	return w
}

// follow takes in the events since it was last called, and checks the result.
func (w *spectator) follow(t *testing.T, b *Battle) {
	t.Helper()
	events := b.sim.log.events[w.heard:]
	w.heard += len(events)
	if w.heard == 0 {
		return
	}
	story := func() string { return strings.Join(briefs(events), "\n") }
	for i, e := range events {
		if err := w.fits(e); err != nil {
			t.Errorf("%q %v, in:\n%s", briefOf(e), err, story())
			return
		}
		w.apply(e, events[i+1:])
	}
	if want, got := w.told(b, b.View(Nobody)), w.told(b, w.view()); !reflect.DeepEqual(want, got) {
		t.Errorf("(-View +events):\n%s\nafter:\n%s", cmp.Diff(want, got), story())
	}
}

// told takes out of a View what is public without any event.
func (w *spectator) told(b *Battle, view View) View {
	view.Turn, view.MidTurn = 0, false
	view.Field = sortedConditions(view.Field)
	for who := range Nobody {
		sd := &view.Sides[who]
		sd.MustSwitch = false
		sd.Conditions = sortedConditions(sd.Conditions)
		for position := range sd.Active {
			active := &sd.Active[position]
			active.MustSwitch, active.Revives = false, false
			active.Volatiles = sortedConditions(active.Volatiles)
			if b.sim.at(who, position).has(Roost) {
				sd.Team[active.Slot].Types = nil
			}
		}
		for slot := range sd.Team {
			sd.Team[slot].Level = 0
			sd.Team[slot].Moves = w.certain(sd.Team[slot].Moves)
		}
	}
	return view
}

func sortedConditions(list []Condition) []Condition {
	list = slices.DeleteFunc(slices.Clone(list), func(c Condition) bool { return conditions[c].seen == evident })
	return slices.Sorted(slices.Values(list))
}

func (w *spectator) certain(moves []MoveView) (sure []MoveView) {
	for _, move := range moves {
		if !w.doubtful[move.Name] {
			sure = append(sure, MoveView{Name: move.Name})
		}
	}
	slices.SortFunc(sure, func(a, b MoveView) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(sure, func(a, b MoveView) bool { return a.Name == b.Name })
}

// fits returns an error for an event that contradicts the story so far.
func (w *spectator) fits(e Event) error {
	if (e.Kind == Ended || e.Kind == AlreadyHas) && e.Position != Benched && !w.has(e) {
		return errors.New("names a condition that is not there")
	}
	if e.Side == Nobody || e.Kind == BattleEnded || e.Kind == SentOut || e.Kind == Revived {
		return nil
	}
	if e.Position == Benched {
		if !w.sides[e.Side].team[e.Slot].Seen {
			return errors.New("names one that has not come out")
		}
		return nil
	}
	if e.Kind == Unmasked || e.Kind == SwappedPlaces {
		return nil
	}
	p := &w.sides[e.Side].out[e.Position]
	percent := p.percent
	switch e.Kind {
	case Damaged:
		percent -= e.Amount
	case Healed:
		percent += e.Amount
	case FormChanged, Terastallized, MegaEvolved:
		// A form can have more HP.
		percent = e.Percent
	case StatAtLimit:
		if stage := p.stages[e.Stat]; stage*e.Amount < maxStage || stage%maxStage != 0 {
			return fmt.Errorf("comes at stage %d", stage)
		}
	default:
	}
	if e.Slot != p.slot || e.Percent != percent {
		return fmt.Errorf("is of slot %d at %d%%, but slot %d is there at %d%%", e.Slot, e.Percent, p.slot, percent)
	}
	return nil
}

// has reports whether the condition that an event names is there.
func (w *spectator) has(e Event) bool {
	c := e.Condition
	if e.Side == Nobody {
		return c == w.weather || c == w.terrain || slices.Contains(w.field, c)
	}
	sd := &w.sides[e.Side]
	p := &sd.out[e.Position]
	return c == p.status || slices.Contains(sd.conditions, c) || slices.Contains(p.volatiles, c)
}
