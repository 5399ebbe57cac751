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

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/reference"
)

// A spectator who is told only the events must arrive at the spectator's View. So every change has an event, and the
// View shows nothing that no event did. On the way, each event must fit what came before it.
func TestEventsTellTheWholeStory(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 3000, func(b *Battle, random *rand.Rand) {
		var watcher spectator
		for watcher.follow(t, b); !isOver(b) && !t.Failed(); watcher.follow(t, b) {
			mustStep(t, b, anyChoices(random, b))
		}
	})
}

func TestEventsTellTheStoryOfReferenceBattles(t *testing.T) {
	t.Parallel()
	path := filepath.Join(reference.Path(t, "live/traces"), "directed.jsonl.gz")
	if testing.Short() {
		t.Skip("it is exhaustive")
	}
	eachTrace(t, path, func(index int, battle trace) {
		b, err := battle.lineUp()
		if err != nil {
			t.Fatal(err)
		}
		var watcher spectator
		for number, step := range battle.Steps {
			b.sim.dice = &step.Dice
			if number == 0 {
				b.sim.start()
			} else if err := step.play(b); err != nil {
				t.Fatal(err)
			}
			if watcher.follow(t, b); t.Failed() {
				t.Fatalf("that was battle %d", index)
			}
		}
	})
}

// spectator builds a View from events alone.
type spectator struct {
	view View
	// ownMoves keeps the moves that a transformed Pokémon had shown before.
	ownMoves [2][]MoveView
	// spent is the item that each active Pokémon has used up or lost.
	spent [2]string
	seen  int
	// hp is the exact HP after the last step, to catch changes too small for a percentage.
	hp [2][MaxTeam]int
}

// follow takes in the events since it was last called, and checks the result.
func (w *spectator) follow(t *testing.T, b *Battle) {
	t.Helper()
	want := b.View(Nobody)
	if w.seen == 0 {
		w.sitDown(b)
	}
	events := b.sim.log.events[w.seen:]
	w.seen += len(events)
	story := func() string { return strings.Join(briefs(events), "\n") }

	for i, e := range events {
		if err := w.fits(e, events[i+1:]); err != nil {
			t.Errorf("%q %v, in:\n%s", brief(e), err, story())
		}
		w.apply(e)
	}
	for who := range Nobody {
		for slot := range b.sim.sides[who].size {
			hp := b.sim.sides[who].member(slot).hp
			told := slices.ContainsFunc(events, func(e Event) bool {
				return (e.Kind == Damaged || e.Kind == Healed) && e.Side == who && e.Slot == slot
			})
			if hp != w.hp[who][slot] && !told {
				t.Errorf("the HP of side %d, slot %d changed with no event, in:\n%s", who, slot, story())
			}
			w.hp[who][slot] = hp
		}
		w.forgetUntold(&want, b, who)
	}
	if !reflect.DeepEqual(want, w.view) {
		t.Errorf("(-View +events):\n%s\nafter:\n%s", cmp.Diff(want, w.view), story())
	}
}

func (w *spectator) sitDown(b *Battle) {
	for who, sd := range b.sim.sides {
		for slot := range sd.size {
			w.view.Sides[who].Team = append(w.view.Sides[who].Team, PokemonView{Percent: 100})
			w.hp[who][slot] = sd.team[slot].maxHP()
		}
	}
}

// forgetUntold takes out of a View what is public without any event.
func (w *spectator) forgetUntold(view *View, b *Battle, who Side) {
	*view = View{Weather: view.Weather, Terrain: view.Terrain, Sides: view.Sides}
	sd := &view.Sides[who]
	sd.MustSwitch = false
	for slot := range sd.Team {
		p := &sd.Team[slot]
		p.Level = 0
		for i := range p.Moves {
			p.Moves[i].Type = 0
		}
	}
	if turn := b.sim.fighter(who).thisTurn; turn.roosting {
		sd.Team[sd.Active].Types = turn.typesBeforeRoost.list()
	}
}

func (w *spectator) out(who Side) *PokemonView {
	return &w.view.Sides[who].Team[w.view.Sides[who].Active]
}

// has reports whether a condition is on a side's active Pokémon, on that side, or on the field.
func (w *spectator) has(who Side, c Condition) bool {
	if c == w.view.Weather || c == w.view.Terrain {
		return true
	}
	if who == Nobody {
		return false
	}
	sd := &w.view.Sides[who]
	return c == w.out(who).Status || slices.Contains(sd.Conditions, c) || slices.Contains(sd.Volatiles, c)
}

// fits returns an error for an event that contradicts the story so far.
func (w *spectator) fits(e Event, later []Event) error {
	by := e.Cause
	if by.Side != Nobody && by.Pokemon != w.out(by.Side).Species && e.Kind != SentOut {
		return errors.New("is caused by a Pokémon that is not out")
	}
	// The healing of Wish and Leech Seed, and the sleep of Yawn, come from what has ended or is on the foe.
	lasting := by.Condition != NoCondition && by.Condition < Rampage && by.Condition != Wish && by.Condition != Yawn
	if lasting && !w.has(e.Side, by.Condition) && (by.Condition != LeechSeed || !w.has(e.Side.Foe(), LeechSeed)) {
		return errors.New("is caused by a condition that is not there")
	}
	if (e.Kind == Ended || e.Kind == AlreadyHas) && !w.has(e.Side, e.Condition) {
		return errors.New("names a condition that is not there")
	}
	if e.Side == Nobody || e.Kind == SentOut || e.Kind == BattleEnded {
		return nil
	}
	if e.Kind == UsedMove && !hasOutcome(e, later) {
		return errors.New("leads to nothing")
	}
	return w.fitsPokemon(e)
}

// hasOutcome reports whether the next event tells what came of a move. Teleport's switch is in the next step.
func hasOutcome(used Event, later []Event) bool {
	if len(later) == 0 {
		return used.Name == "Teleport"
	}
	switch next := later[0]; next.Kind {
	case UsedMove, CouldNotMove:
		return false
	case Damaged, Healed:
		// Regenerator heals a Pokémon as it is dragged away.
		return next.Cause.Move == used.Name || len(later) > 1 && later[1].Cause.Move == used.Name
	default:
		return true
	}
}

func (w *spectator) fitsPokemon(e Event) error {
	p := w.out(e.Side)
	percent := p.Percent
	switch e.Kind {
	case Damaged:
		percent -= e.Amount
	case Healed:
		percent += e.Amount
	case Fainted:
		percent = 0
	case StatAtLimit:
		if stage := w.view.Sides[e.Side].Stages[e.Stat]; stage*e.Amount < maxStage || stage%maxStage != 0 {
			return fmt.Errorf("comes at stage %d", stage)
		}
	case ItemUsed, ItemLost:
		if e.Name == "" || (p.Item != "" && p.Item != e.Name) {
			return fmt.Errorf("comes while it holds %q", p.Item)
		}
	default:
	}
	if e.Pokemon != p.Species || e.Slot != w.view.Sides[e.Side].Active || e.Percent != percent {
		return fmt.Errorf("is at %d%%, but %s is out at %d%%", e.Percent, p.Species, percent)
	}
	return nil
}

func (w *spectator) apply(e Event) {
	if by := e.Cause; by.Ability != "" && w.out(by.Side).Copying == "" {
		w.out(by.Side).Ability = by.Ability
	}
	switch {
	case e.Kind == Began || e.Kind == Ended:
		w.applyCondition(e)
	case e.Side != Nobody && e.Kind != BattleEnded:
		w.applyToPokemon(e)
	}
}

func (w *spectator) applyToPokemon(e Event) {
	sd := &w.view.Sides[e.Side]
	p := w.out(e.Side)
	switch e.Kind {
	case SentOut:
		w.leave(e.Side)
		sd.Active = e.Slot
		w.out(e.Side).Species = e.Pokemon
		w.out(e.Side).Types = typesOf(e.Pokemon)
	case Fainted:
		w.leave(e.Side)
		p.Status = NoCondition
	case Damaged, Healed:
		p.Percent = e.Percent
	case UsedMove, CouldNotMove:
		if move := (MoveView{Name: e.Name}); e.Name != "" && e.Name != "Struggle" && !slices.Contains(p.Moves, move) {
			p.Moves = append(p.Moves, move)
			slices.SortFunc(p.Moves, func(a, b MoveView) int { return strings.Compare(a.Name, b.Name) })
		}
	case StatChanged:
		sd.Stages[e.Stat] += e.Amount
	case StatsReset:
		for stat, stage := range sd.Stages {
			if stage < 0 || e.Cause.Item == "" {
				sd.Stages[stat] = 0
			}
		}
	case TypeChanged:
		p.Types = []pokedex.Type{e.Type}
	case Transformed:
		w.ownMoves[e.Side] = p.Moves
		p.Moves = nil
		p.Copying = e.Name
		p.Types = w.out(e.Side.Foe()).Types
		sd.Stages = w.view.Sides[e.Side.Foe()].Stages
	default:
	}
	w.applyItem(e)
}

// applyItem notes what an event shows of items. One that is used up is named as a cause after it has gone.
func (w *spectator) applyItem(e Event) {
	switch by := e.Cause; {
	case e.Kind == ItemUsed, e.Kind == ItemLost:
		w.out(e.Side).Item = ""
		w.spent[e.Side] = e.Name
	case e.Kind == ItemGained:
		w.out(e.Side).Item = e.Name
		w.spent[e.Side] = ""
	case by.Item != "" && by.Item != w.spent[by.Side]:
		w.out(by.Side).Item = by.Item
	}
}

// leave forgets what a Pokémon loses when it leaves the field.
func (w *spectator) leave(who Side) {
	sd := &w.view.Sides[who]
	sd.Stages = [Evasion + 1]int{}
	sd.Volatiles = nil
	w.spent[who] = ""
	p := w.out(who)
	if p.Species != "" {
		p.Types = typesOf(p.Species)
	}
	if p.Copying != "" {
		p.Copying = ""
		p.Moves = w.ownMoves[who]
	}
}

func typesOf(species string) []pokedex.Type { return loadIndex().species[species].entry().Types }

func (w *spectator) applyCondition(e Event) {
	set := func(place *Condition) {
		*place = NoCondition
		if e.Kind == Began {
			*place = e.Condition
		}
	}
	list := func(place *[]Condition) {
		if e.Kind == Began {
			*place = append(*place, e.Condition)
			slices.Sort(*place)
		} else if *place = slices.DeleteFunc(*place, func(c Condition) bool { return c == e.Condition }); len(*place) == 0 {
			*place = nil
		}
	}
	switch c := e.Condition; {
	case c <= Wish:
		list(&w.view.Sides[e.Side].Conditions)
	case c <= Sleep:
		set(&w.out(e.Side).Status)
	case c <= Snow:
		set(&w.view.Weather)
	case c <= PsychicTerrain:
		set(&w.view.Terrain)
	case c <= Curse:
		list(&w.view.Sides[e.Side].Volatiles)
	}
	w.applyItem(e)
}
