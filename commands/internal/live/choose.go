package live

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/engine/live"
)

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

// withArmed adds what a side has armed to a choice, if the two go together.
func (s state) withArmed(side live.Side, choice live.Choice) live.Choice {
	if armed := choice | s.Armed[side]; slices.Contains(s.Battle.Offered(side), armed) {
		return armed
	}
	return choice
}

// choose notes a side's draft, in place of any earlier one, and plays the step once nobody owes a choice.
func choose(g *battle, side live.Side, draft live.Choice, env game.Env) error {
	s := &g.State
	whole, valid := s.follow(side, draft)
	if !valid {
		return game.ErrStale
	}
	if secret, refused := s.Battle.Refusal(side, draft); refused {
		return route.Refuse("%s", describeRefusal(secret))
	}
	s.Drafts[side] = draft
	if whole == live.Wait {
		if s.owes(side) {
			g.KeepToPanel()
		}
		s.Chosen[side] = live.Wait
		return nil
	}
	s.Chosen[side] = s.withArmed(side, whole)
	s.noteHeard(side)
	if s.owes(side.Foe()) {
		return nil
	}
	return closeStep(g, env)
}

// arm has Tera, Mega or nothing go with a side's move in this step, even if the move has been chosen already.
func arm(g *battle, side live.Side, armed live.Choice) error {
	s := &g.State
	if s.atPreview() || !slices.ContainsFunc(s.options(side), func(c live.Choice) bool { return c&extras == armed }) {
		return game.ErrStale
	}
	s.Armed[side] = armed
	s.Chosen[side] = s.withArmed(side, s.Chosen[side]&^extras)
	g.KeepToPanel()
	return nil
}
