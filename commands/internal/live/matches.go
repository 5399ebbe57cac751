package live

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

// Matches lets a tournament play its matches as live battles.
type Matches struct{ *game.Kind[state] }

// NewMatches comes after [New].
func NewMatches(host *game.Host) Matches { return Matches{game.Registered[state](host, format)} }

// Start begins a battle. The seats' picks come from [Matches.Enter], or are empty under rules that deal the teams.
func (m Matches) Start(part game.Part, rules *ruleset.Ruleset, size int, env game.Env) (store.ID, error) {
	return m.StartPart(part, state{terms: terms{Rules: nameOf(rules), Size: size}}, env)
}

// Deserted reports whether a finished battle ended because both players stopped choosing.
func (Matches) Deserted(finished store.Room) (bool, error) {
	var s state
	if err := json.Unmarshal(finished.State, &s); err != nil {
		return false, err
	}
	return s.Result.Ending == absence && finished.Seats[0].Place == finished.Seats[1].Place, nil
}

// Enter copies one of the acting user's built teams or, with no id, their newest that is legal or else a lent one.
// The note tells them which it is.
func (Matches) Enter(req *route.Request, rules *ruleset.Ruleset, team store.ID) (pick any, note string, err error) {
	var e entry
	if team == 0 {
		e, err = usualEntry(req, rules, 0)
	} else {
		e, err = entryByID(req, rules, team)
	}
	return e, ui.Lines(e.note, ui.Small(speciesOf(e.Sets))), err
}

// LegalTeams lists the acting user's built teams that the rules allow, as a menu's entries whose values are their ids.
func (Matches) LegalTeams(req *route.Request, rules *ruleset.Ruleset) ([]discordgo.SelectMenuOption, error) {
	teams, err := builtTeams(req)
	return teamEntries(legalTeams(teams, rules)), err
}

// playAgainButton leads from a result to a rematch or, in a tournament, to whatever comes next there.
func playAgainButton(g *battle) discordgo.Button {
	if g.Parent != 0 {
		return ui.Primary("Next battle", links.NextMatchRoute.ID(links.Tournament{Game: g.Parent}))
	}
	return g.RematchButton()
}
