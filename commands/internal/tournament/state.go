package tournament

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/when"
	"github.com/pokebot/pokebot/store"
)

const day = 24 * time.Hour

// terms are what the host has chosen. A weekly event passes them on.
type terms struct {
	Name   string        `json:"name,omitempty"`
	System league.System `json:"system"`
	BestOf int           `json:"best_of"`
	// Start is zero for an event that its host starts.
	Start  when.Moment `json:"start,omitzero"`
	Weekly bool        `json:"weekly,omitempty"`

	Format store.Format `json:"format"`
	// Mode is for the classic and open formats. Rules, Size and RoundDays are for the live one.
	Mode      battle.Mode `json:"mode"`
	Rules     string      `json:"rules,omitempty"`
	Size      int         `json:"size,omitempty"`
	RoundDays int         `json:"round_days,omitempty"`
}

func (t terms) isLive() bool { return t.Format == store.FormatLive }

// rules are the default for a name that a release has dropped, so that an old event can still be drawn.
func (t terms) rules() *ruleset.Ruleset {
	if rules, known := ruleset.Named(t.Rules); known {
		return rules
	}
	return ruleset.Random
}

// dealsTeams reports whether entrants bring no team.
func (t terms) dealsTeams() bool { return t.isLive() && t.rules().Dealt }

// state has no secret: the entrants' teams are their seats' picks. An entrant's number is their seat's.
type state struct {
	terms
	// Lapses counts the weeks in a row before this one in which too few came.
	Lapses int `json:"lapses,omitempty"`
	// Repeated says that next week's sign-ups have been opened.
	Repeated bool `json:"repeated,omitempty"`
	// LeftOut counts those who had joined and did not check in.
	LeftOut int `json:"left_out,omitempty"`

	Draw     league.Tournament `json:"draw,omitzero"`
	Entrants []attendance      `json:"entrants,omitempty"`
	// Meetings has one for each bout of the round in play.
	Meetings []meeting `json:"meetings,omitempty"`
	// Battles are in the order in which they began.
	Battles []fight  `json:"battles,omitempty"`
	Rulings []ruling `json:"rulings,omitempty"`
	// Ruled counts every ruling, even one that repeats another.
	Ruled int `json:"ruled,omitempty"`

	// Called lists those whom the latest announcement pings.
	Called []int `json:"called,omitempty"`
}

// attendance is what an entrant has done about turning up.
type attendance struct {
	// Came says that they turned up for a match before they had lost it. Points and the title need that.
	Came bool `json:"came,omitempty"`
	// Expelled is for a ban or an erasure. They then earn nothing, but still count towards the field if they came.
	Expelled bool `json:"expelled,omitempty"`
	// Misses counts the matches that they have forfeited by staying away.
	Misses int `json:"misses,omitempty"`
}

// meeting is how near a bout's entrants are to their next battle.
type meeting struct {
	Due time.Time `json:"due,omitzero"`
	// Came is when each last pressed Play my match for it.
	Came [2]time.Time `json:"came,omitzero"`
	// Battle is the one being fought.
	Battle store.ID `json:"battle,omitempty"`
	// CallAt is when whoever has not come to the next battle, or has not opened it, is pinged. It is zero if nobody is to be.
	CallAt time.Time `json:"call_at,omitzero"`
}

// fight is one battle of a bout. Round and Bout are indexes.
type fight struct {
	ID    store.ID `json:"id"`
	Round int      `json:"round"`
	Bout  int      `json:"bout"`
	// Winner is as in a [league.Bout].
	Winner int `json:"winner"`
}

// match is a bout of the round in play with its meeting. Both point into the state.
type match struct {
	*league.Bout
	*meeting
	index int
}

func (m match) isOpen() bool { return m.Winner == league.Undecided }

// isAwaited reports whether the match's next battle has yet to begin.
func (m match) isAwaited() bool { return m.isOpen() && m.Battle == 0 }

func (m match) hasCome(entrant int) bool { return !m.Came[m.Side(entrant)].IsZero() }

// round is the index of the one in play.
func (s *state) round() int { return len(s.Draw.Table) + len(s.Draw.Bracket) - 1 }

// stage rises with each round and each ruling, which are what make a host's buttons stale. It is zero during sign-ups.
func (s *state) stage() int { return s.round() + 1 + s.Ruled }

// matches lists the round in play, with its byes.
func (s *state) matches() []match {
	bouts := s.Draw.Round()
	matches := make([]match, len(bouts))
	for i := range bouts {
		matches[i] = match{&bouts[i], &s.Meetings[i], i}
	}
	return matches
}

// matchOf finds an entrant in the round in play.
func (s *state) matchOf(entrant int) (m match, found bool) {
	bouts := s.Draw.Round()
	i := slices.IndexFunc(bouts, func(b league.Bout) bool { return b.Side(entrant) >= 0 })
	if i < 0 {
		return m, false
	}
	return match{&bouts[i], &s.Meetings[i], i}, true
}

// lacksEntrant reports whether one of an open match's entrants has dropped out.
func (s *state) lacksEntrant(m match) bool {
	return s.Draw.Dropped[m.Entrants[0]] || s.Draw.Dropped[m.Entrants[1]]
}

// players counts those who have come.
func (s *state) players() (count int) {
	for _, entrant := range s.Entrants {
		if entrant.Came {
			count++
		}
	}
	return count
}

// points is what a place in a finished event has earned. An event that is voided, or in which nothing was played or won, earns none.
func points(g *event, row league.Standing) int {
	s := &g.State
	entrant := s.Entrants[row.Entrant]
	if g.Voided || !entrant.Came || entrant.Expelled || len(s.Battles) == 0 && s.Draw.Champion() == league.Undecided {
		return 0
	}
	return league.SeasonPoints(row.Place, s.players())
}
