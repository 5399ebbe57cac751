package live

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/gyms"
)

const (
	timeToChoose = time.Minute
	// timeAgainstBot is how long a battle against the bot waits for its member.
	timeAgainstBot = 24 * time.Hour
	// maxMisses is how many choices in a row a player may leave to the clock. The last of them forfeits.
	maxMisses = 3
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

// state has a Battle while it is fought, and a Result in its place afterwards.
type state struct {
	terms
	// Battle and Chosen are secrets.
	Battle *live.Battle   `json:"battle,omitempty"`
	Chosen [2]live.Choice `json:"chosen,omitzero"`
	// Misses counts each side's in a row.
	Misses [2]int  `json:"misses,omitzero"`
	Result *result `json:"result,omitempty"`
}

// owes reports whether the battle is waiting for a side's choice.
func (s state) owes(side live.Side) bool {
	return s.Chosen[side] == live.Wait && isAsked(s.Battle, side)
}

// deserted reports whether both players left their last choice to the clock. Nothing then shows that either could be heard.
func (s state) deserted() bool { return s.Misses[0] > 0 && s.Misses[1] > 0 }

func isAsked(b *live.Battle, side live.Side) bool { return len(b.Choices(side)) > 0 }

func start(g *battle, env game.Env) error {
	picks, err := game.Picks[[]string](g.Seats)
	if err != nil {
		return err
	}
	var teams [2][]live.Set
	for side, names := range picks {
		if len(names) == 0 {
			teams[side] = live.Deal(g.State.Size, env.Dice.Uint64())
		} else {
			teams[side] = rentSets(names, env.Dice)
		}
	}
	if place, inGym := g.State.gymPlace(); inGym {
		teams[botSide] = gyms.At(place).Team()
	}
	g.State.Battle, err = live.New(teams, env.Dice.Uint64())
	startClock(g, env)
	return err
}

func startClock(g *battle, env game.Env) {
	if g.Private {
		g.NextStep(env.Now, timeAgainstBot)
	} else {
		g.NextStep(env.Now, timeToChoose)
	}
}

// choose notes a side's choice, in place of any earlier one, and plays the step once nobody owes one.
func choose(g *battle, side live.Side, choice live.Choice, env game.Env) error {
	s := &g.State
	if !slices.Contains(s.Battle.Choices(side), choice) {
		return game.ErrStale
	}
	s.Chosen[side] = choice
	// What both players missed may have been lost on the way, so it counts against neither.
	s.Misses[side.Foe()] = max(s.Misses[side.Foe()]-s.Misses[side], 0)
	s.Misses[side] = 0
	if s.owes(side.Foe()) {
		return nil
	}
	return playStep(g, env)
}

func playStep(g *battle, env game.Env) error {
	if err := g.State.step(); err != nil {
		return err
	}
	return afterStep(g, env)
}

// step plays what both sides have chosen.
func (s *state) step() error {
	if _, err := s.Battle.Step(s.Chosen); err != nil {
		// The cause names the choices, which must not reach the log.
		return errors.New("the engine refused a choice that it had offered")
	}
	s.Chosen = [2]live.Choice{}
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

// timeOut chooses for whoever has not, by rules of thumb, which are quick enough for the store's writer.
func timeOut(g *battle, env game.Env) error {
	if g.Private {
		finish(g, botSide, absence)
		return nil
	}
	s := &g.State
	gone := live.Nobody
	for side := range live.Nobody {
		if !s.owes(side) {
			continue
		}
		s.Chosen[side] = live.Player{Difficulty: live.Normal}.Choose(s.Battle, side, env.Dice.Uint64())
		s.Misses[side]++
		if s.Misses[side] == maxMisses {
			gone = side
		}
	}
	switch {
	case gone == live.Nobody:
		return playStep(g, env)
	case s.deserted():
		finish(g, live.Nobody, absence)
	default:
		finish(g, gone.Foe(), absence)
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
