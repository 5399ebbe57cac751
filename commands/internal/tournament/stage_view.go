package tournament

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/league"
)

const (
	// maxBoutsDrawn is the largest round whose picture can be read on a phone.
	maxBoutsDrawn = 16
	// maxDescription is Discord's limit on that of a picture.
	maxDescription = 1024
)

func hasPicture(g *event) bool {
	return g.State.Draw.Bracket != nil && len(g.State.Draw.Round()) <= maxBoutsDrawn
}

func plainNames(g *event, cast ui.Cast) []string {
	names := make([]string, len(g.Seats))
	for i := range names {
		names[i] = cast.Plain(i)
	}
	return names
}

func drawStage(g *event, cast ui.Cast) []byte {
	return picture.Stage{Bracket: g.State.Draw.Bracket, Names: plainNames(g, cast), Note: g.State.note}.PNG()
}

// note marks a win that was not fought for, and says how an entrant whose match is open stands. The round is one of the bracket's.
func (s *state) note(round, entrant int) string {
	if round >= len(s.Draw.Bracket) {
		return ""
	}
	bouts := s.Draw.Bracket[round]
	bout := bouts[slices.IndexFunc(bouts, func(b league.Bout) bool { return b.Side(entrant) >= 0 })]
	switch round += len(s.Draw.Table); {
	case bout.Winner == league.Undecided:
		m, _ := s.matchOf(entrant)
		_, word := s.mark(m, entrant)
		return word
	case bout.Winner != entrant || bout.IsBye():
		return ""
	case !s.wasFought(round, bout):
		return "w/o"
	default:
		return s.score(bout, entrant)
	}
}

// describeStage is the round in play in words. Its names are short, so that 32 of them fit.
func describeStage(g *event) string {
	s := &g.State
	cast := ui.NewShortCast(12, g.Players()...)
	name := func(entrant int) string {
		if note := s.note(len(s.Draw.Bracket)-1, entrant); note != "" {
			return fmt.Sprintf("%s (%s)", cast.Plain(entrant), note)
		}
		return cast.Plain(entrant)
	}
	var bouts []string
	for _, bout := range s.Draw.Round() {
		switch {
		case bout.Winner == league.Bye:
			bouts = append(bouts, "nobody went through")
		case bout.IsBye():
			bouts = append(bouts, name(bout.Winner)+" has a bye")
		case bout.Winner == league.Undecided:
			bouts = append(bouts, name(bout.Entrants[0])+" vs "+name(bout.Entrants[1]))
		default:
			bouts = append(bouts, name(bout.Winner)+" beat "+name(bout.Opponent(bout.Winner)))
		}
	}
	return ui.Clip(roundName(g, s.round())+": "+strings.Join(bouts, "; ")+".", maxDescription)
}
