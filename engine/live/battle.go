package live

import (
	"errors"
	"fmt"
	"slices"
)

// errChoice is wrapped by the error for a choice that is not legal now.
var errChoice = errors.New("that choice is not legal now")

// Battle is a battle between two teams. Make one with New, or load one with json.Unmarshal. It must not be copied.
// Any number of goroutines may read it at once, while none calls Step or loads into it.
type Battle struct {
	sim    *sim
	replay Replay
}

// New begins a battle of [Singles] by sending out the first Pokémon of each team. The same teams, seed and choices
// always give the same battle.
func New(teams [2][]Set, seed uint64) (*Battle, error) { return Singles.New(teams, seed) }

// New begins a battle under these rules, with team preview or else by sending out the leads.
func (r Rules) New(teams [2][]Set, seed uint64) (*Battle, error) {
	b, err := r.lineUp(teams, newDice(seed))
	if err != nil {
		return nil, err
	}
	b.replay.Seed = seed
	b.sim.start()
	return b, nil
}

// lineUp makes a battle that has yet to start.
func (r Rules) lineUp(teams [2][]Set, d dice) (*Battle, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	b := &Battle{sim: newSim(r, d), replay: Replay{Version: RulesVersion, Rules: r}}
	for who, team := range teams {
		if err := b.sim.lineUp(Side(who), team); err != nil {
			return nil, err
		}
		b.replay.Teams[who] = cloneTeam(team)
	}
	b.sim.log = &log{knowledge: b.sim.firstKnowledge()}
	return b, nil
}

func cloneTeam(team []Set) []Set {
	clone := make([]Set, len(team))
	for i, set := range team {
		clone[i] = set.Clone()
	}
	return clone
}

// Rules returns the rules of the battle.
func (b *Battle) Rules() Rules { return b.sim.rules }

// Choices lists what a side may choose now. In singles that is its moves and then its switches, each by slot, and
// then its moves with Tera or Mega. In doubles it is every pair that goes together, and at team preview every order.
// It is empty for a side that is not asked, whose choice is Wait.
//
// It is the truth, which can give away a foe's Shadow Tag or Imprison. Show a player [Battle.Offered].
func (b *Battle) Choices(side Side) []Choice { return b.choicesBy(side, b.sim.optionsOf) }

// Offered is [Battle.Choices] as far as the side can tell. [Battle.Refusal] says why one of them is not legal.
func (b *Battle) Offered(side Side) []Choice { return b.choicesBy(side, b.sim.seemingOptionsOf) }

func (b *Battle) choicesBy(side Side, optionsOf func(*pokemon) options) []Choice {
	if !b.IsAsked(side) {
		return nil
	}
	return b.sim.appendChoices(nil, side, optionsOf)
}

// IsAsked reports whether the battle is waiting for a side's choice.
func (b *Battle) IsAsked(side Side) bool { return side < Nobody && !b.sim.isLegal(side, Wait) }

// Refusal returns the foe's secret that forbids a choice which was offered, if there is one. Tell that side alone.
func (b *Battle) Refusal(side Side, choice Choice) (Cause, bool) {
	s := b.sim
	for position := 0; position < s.positions && side < Nobody && s.asking == askingMoves; position++ {
		p, deed := s.at(side, position), choice.At(position).Plain()
		if s.optionsOf(p).deeds.has(deed) || !s.seemingOptionsOf(p).deeds.has(deed) {
			continue
		}
		if slot, ok := deed.Move(); ok {
			return s.spell(s.banOf(p, p.moves[slot].id)), true
		}
		return s.spell(p.trappedBy), true
	}
	return Cause{}, false
}

// Step plays both sides' choices, until someone must choose again or the battle ends, and returns what happened. If
// either choice is not legal it returns an error, and changes nothing.
func (b *Battle) Step(choices [2]Choice) ([]Event, error) {
	before := len(b.sim.log.events)
	if err := b.play(choices); err != nil {
		return nil, err
	}
	return slices.Clone(b.sim.log.events[before:]), nil
}

// play is Step without the copy of its events.
func (b *Battle) play(choices [2]Choice) error {
	if b.sim.over {
		return fmt.Errorf("%w: the battle is over", errChoice)
	}
	for who, choice := range choices {
		if !b.sim.isLegal(Side(who), choice) {
			return fmt.Errorf("%w: side %d chose %v", errChoice, who, choice)
		}
	}
	b.sim.step(choices)
	b.replay.Choices = append(b.replay.Choices, choices)
	return nil
}

// Events returns all that has happened, from the leads' entry on.
func (b *Battle) Events() []Event { return slices.Clone(b.sim.log.events) }

// EventsSince returns what has happened from the start of a turn on. Turn 0 is the leads' entry, and a turn that is
// still being chosen has no events.
func (b *Battle) EventsSince(turn int) []Event {
	events := b.sim.log.events
	if turn < 1 {
		return slices.Clone(events)
	}
	for i := range slices.Backward(events) {
		if events[i].Kind == TurnBegan && events[i].Amount == turn {
			return slices.Clone(events[i:])
		}
	}
	return nil
}

// Turn returns the number of the turn that is being chosen or played, or of the last one. The first is 1, and team
// preview is 0.
func (b *Battle) Turn() int { return min(b.sim.turn, b.sim.rules.lastTurn()) }

// Winner returns who won, which is Nobody for a draw, and whether the battle is over.
func (b *Battle) Winner() (winner Side, over bool) {
	if !b.sim.over {
		return Nobody, false
	}
	return b.sim.winner, true
}

// Team returns a side's sets as they were given. They are that side's secret.
func (b *Battle) Team(side Side) []Set {
	if side >= Nobody {
		return nil
	}
	if retry := b.replay.Retry; retry != nil && retry.Guess != nil && side != retry.Side {
		return cloneTeam(retry.Guess)
	}
	return cloneTeam(b.replay.Teams[side])
}
