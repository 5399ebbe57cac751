package live

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/gyms"
	"github.com/pokebot/pokebot/store"
)

// A seat's number is its side's. Against the bot the member has the first, unless a retry keeps them on the second.
const (
	memberSide live.Side = 0
	botSide    live.Side = 1
)

// terms are what a challenge offers.
type terms struct {
	Rules rulesName `json:"rules,omitempty"`
	// Size is how many Pokémon each side is dealt or names. It is zero under rules with built teams.
	Size int `json:"size"`
	// Own says that the players name their Pokémon. A seat's pick is then their names, or nothing for a dealt team.
	Own bool `json:"own,omitempty"`
	// Difficulty is set only against the bot.
	Difficulty difficulty `json:"difficulty,omitempty"`
	// Gym is the leader whom the bot plays, counting from 1. It is zero in any other battle.
	Gym int `json:"gym,omitempty"`
	// Retry is set only in a battle that was begun with Play from here.
	Retry retry `json:"retry,omitzero"`
}

func (t terms) rules() *ruleset.Ruleset { return t.Rules.ruleset() }

// mode names the battle's line in a record.
func (t terms) mode() string {
	if t.rules() != ruleset.Random {
		return t.rules().Title
	}
	return fmt.Sprint(t.Size, " against ", t.Size)
}

// state has a Battle while it is fought, and a Result in its place afterwards.
type state struct {
	terms
	clock
	// Battle, Drafts, Chosen and Armed are secrets. Armed is the Tera or Mega that will go with a move in this step, or else Wait.
	Battle *live.Battle   `json:"battle,omitempty"`
	Drafts [2]live.Choice `json:"drafts,omitzero"`
	Chosen [2]live.Choice `json:"chosen,omitzero"`
	Armed  [2]live.Choice `json:"armed,omitzero"`
	Result *result        `json:"result,omitempty"`
	// Brought has each side's built team, for a rematch.
	Brought [2]store.ID `json:"brought,omitzero"`
}

func (s state) atPreview() bool { return s.Battle.Turn() == 0 && s.Battle.View(live.Nobody).Preview }

// dealtTeams are those of a battle with rentals that begins.
func dealtTeams(g *battle, env game.Env) (teams [2][]live.Set, err error) {
	picks, err := game.Picks[[]string](g.Seats)
	for side, names := range picks {
		if len(names) == 0 {
			teams[side] = g.State.rules().Rules.Deal(g.State.Size, env.Dice.Uint64())
		} else {
			teams[side] = rentSets(names, env.Tx.User(g.Seats[side].ID).Live.Pins, env.Dice)
		}
	}
	return teams, err
}

func (f feature) start(g *battle, env game.Env) error {
	if g.State.isRetry() {
		return startRetry(g, env)
	}
	rules, teamsOf := g.State.rules(), enteredTeams
	if rules.Dealt {
		teamsOf = dealtTeams
	}
	teams, err := teamsOf(g, env)
	if err != nil {
		return err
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
	if g.State.Battle, err = rules.Rules.New(teams, env.Dice.Uint64()); err != nil {
		return err
	}
	startClock(g, env)
	return nil
}

// step plays what both sides have chosen.
func (s *state) step() error {
	if _, err := s.Battle.Step(s.Chosen); err != nil {
		// The cause names the choices, which must not reach the log.
		return errors.New("the engine refused a choice that it had offered")
	}
	s.Drafts, s.Chosen, s.Armed = [2]live.Choice{}, [2]live.Choice{}, [2]live.Choice{}
	return nil
}

// afterStep ends the battle, or asks for the next choices.
func afterStep(g *battle, env game.Env) error {
	switch winner, over := g.State.Battle.Winner(); {
	case !over && hasLostItsFoe(g, env.Tx):
		finish(g, env, live.Nobody, erasure)
	case !over:
		startClock(g, env)
	case g.State.deserted():
		finish(g, env, live.Nobody, absence)
	default:
		finish(g, env, winner, foughtOut)
		award(g, env.Tx)
	}
	return nil
}

func forfeit(g *battle, seat int, env game.Env) error {
	finish(g, env, live.Side(seat).Foe(), forfeited)
	return nil
}

// finish keeps the result in words and figures, so that it reads the same whatever becomes of the rules.
func finish(g *battle, env game.Env, winner live.Side, how ending) {
	keepForReview(g, env)
	s := g.State
	g.State = state{terms: s.terms, Brought: s.Brought, Result: newResult(s.Battle, s.rules(), how)}

	outcome := game.Outcome{Places: []int{1, 1}, Ladder: ladder, Mode: s.mode()}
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
	terms.Retry = retry{}
	if !terms.Own {
		return terms, nil
	}
	var names []string
	for _, member := range g.State.Result.Teams[seat] {
		names = append(names, member.Species)
	}
	return terms, names
}
