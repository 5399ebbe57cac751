package teams

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

// memberRef is one Pokémon of a team, by its place from 1. The routes that go deeper fill in more.
type memberRef struct {
	Team  store.ID
	Place int
	// Number is the species', which shows whether another Pokémon has taken the place since.
	Number int
	// Part is the key of what is being changed.
	Part string
	// Page is one of its choices' pages. In a menu's id it is the menu's number, since no two ids may be the same.
	Page   int
	Choice string
}

var (
	memberRoute = route.New[memberRef]("teams/member/{team}/{place}")
	partRoute   = route.New[memberRef]("teams/part/{team}/{place}/{number}/{part}/{page?}")
	chooseRoute = route.New[memberRef]("teams/choose/{team}/{place}/{number}/{part}/{page}/{choice...}")
)

// member is a Pokémon in its team, with what the team's rules let it have.
type member struct {
	team  store.BuiltTeam
	slot  int
	rules *ruleset.Ruleset
	// legal is empty if the rules do not allow the species.
	legal ruleset.Choices
}

func memberAt(team store.BuiltTeam, slot int) member {
	m := member{team: team, slot: slot, rules: rulesOf(team)}
	m.legal, _ = m.rules.Choices(m.set().Species)
	return m
}

func (m member) set() live.Set { return m.team.Sets[m.slot] }

func (m member) teammates() []live.Set {
	return slices.Delete(slices.Clone(m.team.Sets), m.slot, m.slot+1)
}

func (m member) ref() memberRef {
	species, _ := live.SpeciesNamed(m.set().Species)
	return memberRef{Team: m.team.ID, Place: m.slot + 1, Number: species.Number}
}

func loadMember(req *route.Request, ref memberRef) (member, error) {
	team, err := load(req, ref.Team)
	if err != nil {
		return member{}, err
	}
	if ref.Place < 1 || ref.Place > len(team.Sets) {
		return member{}, changedSince(team)
	}
	return memberAt(team, ref.Place-1), nil
}

func loadPart(req *route.Request, ref memberRef) (member, part, error) {
	m, err := loadMember(req, ref)
	if err != nil {
		return member{}, part{}, err
	}
	parts := m.parts()
	i := slices.IndexFunc(parts, func(p part) bool { return p.key == ref.Part })
	if i < 0 || ref.Number != m.ref().Number {
		return member{}, part{}, changedSince(m.team)
	}
	return m, parts[i], nil
}

func changedSince(team store.BuiltTeam) error {
	return route.Refuse("That team has changed since this menu was drawn.").With(ui.Primary("Open it", showRoute.ID(teamRef{team.ID})))
}

func showMember(req *route.Request, ref memberRef) (ui.Reply, error) {
	m, err := loadMember(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(memberView(m)), nil
}

func offerChoices(req *route.Request, ref memberRef) (ui.Reply, error) {
	m, p, err := loadPart(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(choicesView(m, p, ref.Page)), nil
}

// choose makes one change. The menus offer only what is legal alone, so the whole is checked too.
func choose(req *route.Request, ref memberRef) (ui.Reply, error) {
	m, p, err := loadPart(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	choices := p.choices()
	i := slices.IndexFunc(choices, func(c choice) bool { return c.name == ref.Choice })
	if i < 0 {
		return ui.Reply{}, changedSince(m.team)
	}

	team, before := m.team, m.rules.Check(m.team.Sets)
	changed := m.set().Clone()
	choices[i].apply(&changed)
	team.Sets = slices.Clone(team.Sets)
	team.Sets[m.slot] = changed
	if after := m.rules.Check(team.Sets); len(after) > len(before) {
		caused := slices.DeleteFunc(after, func(problem ruleset.Problem) bool { return slices.Contains(before, problem) })
		return problemsView("Not changed", textsOf(caused)), nil
	}
	if team, err = save(req, team); err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(memberView(memberAt(team, m.slot))), nil
}
