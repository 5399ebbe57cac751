package damagecalc

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// claim is "my garchomp", "my chompy" or "my rain pelipper": a member of one of the asker's teams.
type claim struct {
	asked bool
	// team and nickname are folded, and are empty if they were not given.
	team, nickname string
	// set is the one that was found.
	set *live.Set
}

func (r *reader) claim() *claim {
	if r.claims[r.side()] == nil {
		r.claims[r.side()] = &claim{}
	}
	return r.claims[r.side()]
}

// ownPhrases are the names of the asker's teams and their nicknames, each after "my". A Pokémon's name stays its own.
func (r *reader) ownPhrases() phrasebook {
	book := phrasebook{}
	add := func(team, nickname string) {
		known := vocabulary()[team+nickname]
		if team+nickname != "" && (len(known) == 0 || known[0].usualWords == 0) {
			book.add("my"+team+nickname, meaning{apply: func(r *reader) { *r.claim() = claim{asked: true, team: team, nickname: nickname} }})
		}
	}
	for _, team := range r.teams {
		for _, member := range team.Members {
			add("", dexdata.Fold(member.Nickname))
		}
	}
	for _, team := range r.teams {
		add(dexdata.Fold(team.Name), "")
		for _, member := range team.Members {
			add(dexdata.Fold(team.Name), dexdata.Fold(member.Nickname))
		}
	}
	return book
}

func (r *reader) isClaimed(side *Side) bool { return r.claims[side] != nil && r.claims[side].asked }

func (r *reader) findSaved(side *Side) {
	if !r.isClaimed(side) {
		return
	}
	if len(r.teams) == 0 {
		r.refuse(`"my" means a member of a team that you have saved with /teams, and I have none here; leave it out`)
		return
	}
	rules := cmp.Or(r.Rules, r.rulesForBoth())
	if team, member, found := r.lookUp(side, rules); found {
		r.adopt(side, team, member)
		return
	}
	whose := "no team of yours"
	if rules != nil {
		whose += " for rules like " + rules.Title
	}
	r.refuse(`%s has %s; /teams lists them, or leave out "my"`, whose, cmp.Or(speciesNamed(side.Species).Name, "that member"))
}

// rulesForBoth finds rules with whose units the asker has both Pokémon, if both are claimed.
func (r *reader) rulesForBoth() *ruleset.Ruleset {
	if !r.isClaimed(&r.Attacker) || !r.isClaimed(&r.Defender) {
		return nil
	}
	for _, team := range r.teams {
		rules := rulesOfTeam(team)
		_, _, hasAttacker := r.lookUp(&r.Attacker, rules)
		_, _, hasDefender := r.lookUp(&r.Defender, rules)
		if hasAttacker && hasDefender {
			return rules
		}
	}
	return nil
}

// lookUp takes the newest team that has the very form, or else the newest with another form of the species.
// Given rules, it passes over teams whose spreads are in other units.
func (r *reader) lookUp(side *Side, rules *ruleset.Ruleset) (paste.Team, paste.Member, bool) {
	c, typed := r.claims[side], speciesNamed(side.Species)
	for _, fits := range []func(live.Species) bool{
		func(s live.Species) bool { return s.Name == typed.Name || typed.Name == "" && c.nickname != "" },
		func(s live.Species) bool { return s.Name == typed.ComesFrom },
		func(s live.Species) bool { return s.Family == typed.Name },
	} {
		for _, team := range r.teams {
			sameUnits := rules == nil || rules.StatPoints() == rulesOfTeam(team).StatPoints()
			if member, found := c.memberOf(team, fits); found && sameUnits {
				return team, member, true
			}
		}
	}
	return paste.Team{}, paste.Member{}, false
}

func rulesOfTeam(team paste.Team) *ruleset.Ruleset {
	if rules, known := ruleset.Named(team.Rules); known && !rules.Dealt {
		return rules
	}
	return ruleset.Anything
}

func (c *claim) memberOf(team paste.Team, fits func(live.Species) bool) (paste.Member, bool) {
	if c.team != "" && c.team != dexdata.Fold(team.Name) {
		return paste.Member{}, false
	}
	for _, member := range team.Members {
		if fits(speciesNamed(member.Species)) && (c.nickname == "" || c.nickname == dexdata.Fold(member.Nickname)) {
			return member, true
		}
	}
	return paste.Member{}, false
}

func (r *reader) adopt(side *Side, team paste.Team, member paste.Member) {
	set := rulesOfTeam(team).Prepare([]live.Set{member.Set})[0]
	// The rules of the question may not have the level that the team's do.
	set.Level = member.Level
	r.claims[side].set, r.usesSavedSet = &set, true
	r.Rules = cmp.Or(r.Rules, rulesOfTeam(team))
	if speciesNamed(side.Species).ComesFrom == "" {
		side.Species = set.Species
	}
	if side == &r.Attacker {
		r.savedMoves = set.Moves
	}
	r.notes = append(r.notes, fmt.Sprintf("%s is from your team %s.", showdownName(set.Species), team.Name))
}

// takeSaved fills in from a saved set whatever the query does not say.
func (r *reader) takeSaved(side *Side) {
	c := r.claims[side]
	if c == nil || c.set == nil {
		return
	}
	set := c.set
	side.Item = cmp.Or(side.Item, set.Item, None)
	if side.Ability == "" && (side.Species == set.Species || slices.Contains(speciesNamed(side.Species).Abilities, set.Ability)) {
		side.Ability = cmp.Or(set.Ability, None)
		side.Inactive = activations[side.Ability] != nil || slices.Contains(shields, side.Ability)
	}
	if r.Rules.Level == 0 && set.Level != live.MaxLevel {
		side.Level = cmp.Or(side.Level, set.Level)
	}
	if side.Raises == live.HP && side.Lowers == live.HP {
		side.Raises, side.Lowers = statsOfNature(set.Nature)
	}
	if !side.Trained {
		side.Trained = true
		copy(side.EVs[:], set.EVs[:])
	}
	if set.IVs != nil && !r.Rules.StatPoints() && side.MissingIVs == (live.Spread{}) {
		for stat, ivs := range set.IVs {
			side.MissingIVs[stat] = live.MaxIVs - ivs
		}
	}
	side.TeraType = cmp.Or(side.TeraType, set.Tera)
}
