package live

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/gyms"
	"github.com/pokebot/pokebot/store"
)

// A seat's number is its side's. Against the bot, the member has the first.
const (
	memberSide live.Side = 0
	botSide    live.Side = 1
)

// terms are what a challenge offers.
type terms struct {
	Size int `json:"size"`
	// Own says that the players name their Pokémon. A seat's pick is then their names, or nothing for a dealt team.
	Own bool `json:"own,omitempty"`
	// Difficulty is set only against the bot.
	Difficulty difficulty `json:"difficulty,omitempty"`
	// Gym is the leader whom the bot plays, counting from 1. It is zero in any other battle.
	Gym int `json:"gym,omitempty"`
}

// rules are those that a battle on these terms is played by.
func (terms) rules() live.Rules { return live.Singles }

// state has a Battle while it is fought, and a Result in its place afterwards.
type state struct {
	terms
	clock
	// Battle, Chosen and Armed are secrets. Armed is the Tera that will go with a move in this step, or else Wait.
	Battle *live.Battle   `json:"battle,omitempty"`
	Chosen [2]live.Choice `json:"chosen,omitzero"`
	Armed  [2]live.Choice `json:"armed,omitzero"`
	Result *result        `json:"result,omitempty"`
}

// owes reports whether the battle is waiting for a side's choice.
func (s state) owes(side live.Side) bool {
	return s.Chosen[side] == live.Wait && s.Battle.IsAsked(side)
}

// options lists what a side may still choose in this step, as far as it can tell.
func (s state) options(side live.Side) []live.Choice {
	if s.TooLate[side] {
		return nil
	}
	return s.Battle.Offered(side)
}

// withArmed adds what a side has armed to a plain choice, if the two go together.
func (s state) withArmed(side live.Side, choice live.Choice) live.Choice {
	if armed := choice | s.Armed[side]; slices.Contains(s.Battle.Offered(side), armed) {
		return armed
	}
	return choice
}

func (f feature) start(g *battle, env game.Env) error {
	picks, err := game.Picks[[]string](g.Seats)
	if err != nil {
		return err
	}
	rules := g.State.rules()
	var teams [2][]live.Set
	for side, names := range picks {
		if len(names) == 0 {
			teams[side] = rules.Deal(g.State.Size, env.Dice.Uint64())
		} else {
			teams[side] = rentSets(names, env.Tx.User(g.Seats[side].ID).Live.Pins, env.Dice)
		}
	}
	if place, inGym := g.State.gymPlace(); inGym {
		teams[botSide] = gyms.At(place).Team()
	}
	for _, set := range slices.Concat(teams[:]...) {
		f.views.artist.Prefetch(set.Species)
	}
	for _, seat := range g.MemberSeats() {
		env.Tx.SetLastFormat(g.Seats[seat].ID, store.FormatLive)
	}
	g.State.Battle, err = rules.New(teams, env.Dice.Uint64())
	startClock(g, env)
	return err
}

// choose notes a side's choice, in place of any earlier one, and plays the step once nobody owes one.
func choose(g *battle, side live.Side, choice live.Choice, env game.Env) error {
	s := &g.State
	if choice != choice.Plain() || !slices.Contains(s.options(side), choice) {
		return game.ErrStale
	}
	if secret, refused := s.Battle.Refusal(side, choice); refused {
		return route.Refuse("%s", describeRefusal(secret, choice))
	}
	s.Chosen[side] = s.withArmed(side, choice)
	s.noteHeard(side)
	if s.owes(side.Foe()) {
		return nil
	}
	return closeStep(g, env)
}

// arm has Tera, or nothing, go with a side's move in this step, even if the move has been chosen already.
func (s *state) arm(side live.Side, armed live.Choice) error {
	if !slices.ContainsFunc(s.options(side), func(c live.Choice) bool { return c&^c.Plain() == armed }) {
		return game.ErrStale
	}
	s.Armed[side] = armed
	s.Chosen[side] = s.withArmed(side, s.Chosen[side].Plain())
	return nil
}

// step plays what both sides have chosen.
func (s *state) step() error {
	if _, err := s.Battle.Step(s.Chosen); err != nil {
		// The cause names the choices, which must not reach the log.
		return errors.New("the engine refused a choice that it had offered")
	}
	s.Chosen, s.Armed = [2]live.Choice{}, [2]live.Choice{}
	return nil
}

// afterStep ends the battle, or asks for the next choices.
func afterStep(g *battle, env game.Env) error {
	switch winner, over := g.State.Battle.Winner(); {
	case !over:
		startClock(g, env)
	case g.State.deserted():
		finish(g, live.Nobody, absence)
	default:
		finish(g, winner, foughtOut)
		award(g, env.Tx)
	}
	return nil
}

func forfeit(g *battle, seat int, _ game.Env) error {
	finish(g, live.Side(seat).Foe(), forfeited)
	return nil
}

// finish keeps the result in words and figures, so that it reads the same whatever becomes of the rules.
func finish(g *battle, winner live.Side, how ending) {
	size := g.State.Size
	g.State = state{terms: g.State.terms, Result: newResult(g.State.Battle, how)}

	outcome := game.Outcome{Places: []int{1, 1}, Ladder: ladder, Mode: fmt.Sprint(size, " against ", size)}
	if winner != live.Nobody {
		outcome.Places[winner.Foe()] = 2
	}
	// In a tournament the players did not choose each other.
	if g.Parent != 0 || winner == live.Nobody && how == absence {
		outcome.Ladder = ""
	}
	g.Finish(outcome)
}

// sameTerms has a player bring the same Pokémon again, if they named their own.
func sameTerms(g *battle, seat int) (terms state, pick any) {
	terms = state{terms: g.State.terms}
	if !terms.Own {
		return terms, nil
	}
	var names []string
	for _, member := range g.State.Result.Teams[seat] {
		names = append(names, member.Species)
	}
	return terms, names
}
