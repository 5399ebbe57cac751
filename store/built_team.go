package store

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// MaxBuiltTeams is how many a user may keep.
const MaxBuiltTeams = 25

// The errors of [Tx.PutBuiltTeam].
var (
	ErrTooManyTeams  = errors.New("the user has as many built teams as they may")
	ErrTeamNameTaken = errors.New("the user has another team of that name")
)

// BuiltTeam is a live team whose sets its owner chose. It is theirs in every server, and a secret.
//
// Where it is legal is not stored, since bans change. Ask [ruleset.Ruleset.Check] each time.
type BuiltTeam struct {
	ID ID `json:"id"`
	// Name is the user's text, and no other team of theirs has it.
	Name string `json:"name"`
	// Rules names the set of rules that it was written for, whose choices its menus offer.
	Rules string `json:"rules"`
	// Sets are as they were written. [ruleset.Ruleset.Prepare] gives what is battled.
	Sets []live.Set `json:"sets"`
	// Nicknames are the user's text, by place in the team.
	Nicknames [live.MaxTeam]string `json:"nicknames,omitzero"`
	// Saved is when it last changed.
	Saved time.Time `json:"saved"`
}

// BuiltTeams are one user's, the last to be saved first.
type BuiltTeams []BuiltTeam

// Named finds a team by its name, in any case and spacing.
func (teams BuiltTeams) Named(name string) (BuiltTeam, bool) {
	name = plaintext.Inked(name)
	return teams.first(func(team BuiltTeam) bool { return strings.EqualFold(plaintext.Inked(team.Name), name) })
}

// NewestLegal finds the last to be saved of the teams that some rules allow. It may have to load the rules' data, so
// call it outside any transaction.
func (teams BuiltTeams) NewestLegal(rules *ruleset.Ruleset) (BuiltTeam, bool) {
	return teams.first(func(team BuiltTeam) bool { return len(rules.Check(team.Sets)) == 0 })
}

func (teams BuiltTeams) first(wanted func(BuiltTeam) bool) (BuiltTeam, bool) {
	if i := slices.IndexFunc(teams, wanted); i >= 0 {
		return teams[i], true
	}
	return BuiltTeam{}, false
}

// BuiltTeams lists a user's.
func (tx *Tx) BuiltTeams(user string) BuiltTeams {
	var teams BuiltTeams
	for _, team := range builtTeams.scan(tx, keyOf(user)) {
		teams = append(teams, team)
	}
	slices.SortFunc(teams, func(a, b BuiltTeam) int { return b.Saved.Compare(a.Saved) })
	return teams
}

// BuiltTeam finds one of a user's. Nobody else's is found, whatever the id.
func (tx *Tx) BuiltTeam(user string, id ID) (BuiltTeam, bool) {
	return builtTeams.get(tx, keyOf(user).with(id))
}

// PutBuiltTeam saves a team as the user's newest, and returns it as it is stored. One with no ID is added.
func (tx *Tx) PutBuiltTeam(user string, team BuiltTeam, now time.Time) (BuiltTeam, error) {
	others := slices.DeleteFunc(tx.BuiltTeams(user), func(other BuiltTeam) bool { return other.ID == team.ID })
	if len(others) >= MaxBuiltTeams {
		return BuiltTeam{}, ErrTooManyTeams
	}
	if _, taken := others.Named(team.Name); taken {
		return BuiltTeam{}, ErrTeamNameTaken
	}
	// An ID's time never repeats or goes back, as the clock's can.
	stamp := tx.newID(now)
	team.Saved = stamp.time()
	if team.ID == 0 {
		team.ID = stamp
	}
	builtTeams.put(tx, keyOf(user).with(team.ID), team)
	return team, nil
}

// DeleteBuiltTeam removes one of a user's, if it is there.
func (tx *Tx) DeleteBuiltTeam(user string, id ID) { builtTeams.remove(tx, keyOf(user).with(id)) }
