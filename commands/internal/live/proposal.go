package live

import (
	"cmp"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

// proposal is a battle that a member means to start, all but their pick. Its routes carry the
// opponent's name, since Discord tells a button nothing of other members.
type proposal struct {
	Rules rulesName
	// Size is zero if it was left out.
	Size       int
	Difficulty difficulty
	// Opponent is empty if anyone may accept.
	Opponent, Name string
}

func (p proposal) against(opponent store.Person) proposal {
	p.Opponent, p.Name = opponent.ID, ui.Clip(opponent.Name, 32)
	return p
}

func (p proposal) form() lineup.Form { return newForm(p.Size, askRoute.ID(p), newRoute.ID(p)) }

func (p proposal) id() ui.ID {
	if p.Rules == "" {
		return newRoute.ID(p)
	}
	return ruledRoute.ID(p)
}

func (p proposal) withAnyone() ui.ID { return proposal{Rules: p.Rules, Size: p.Size}.id() }

// challenge has all but the pick, and the size that may depend on it.
func (p proposal) challenge(req *route.Request) game.Challenge[state] {
	c := game.Challenge[state]{
		Opponent: store.Person{ID: p.Opponent, Name: p.Name},
		Terms:    state{terms: terms{Rules: p.Rules}},
		Anyone:   p.withAnyone(),
		Also:     func(tx *store.Tx) { tx.SetLastFormat(req.User.ID, store.FormatLive) },
	}
	if p.Opponent == req.BotID {
		c.Terms.Difficulty = cmp.Or(p.Difficulty, normal)
	}
	return c
}

// check refuses what the rules have no place for.
func (p proposal) check(req *route.Request) error {
	_, known := players[cmp.Or(p.Difficulty, normal)]
	typed := plain(lineupOption.Get(req))
	switch rules := p.Rules.ruleset(); {
	case p.Size < 0 || p.Size > live.MaxTeam || !known || nameOf(rules) != p.Rules:
		return route.ErrUnknown
	case rules == ruleset.RandomDoubles && typed != "" && typed != randomWord:
		return route.Refuse("%s deals both teams, so leave `lineup` out. For doubles with your own team, choose `vgc` or `champions-doubles`.", rules.Title)
	default:
		return lineup.CheckSize(rules, p.Size)
	}
}
