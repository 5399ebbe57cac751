package knockout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// maxDescription is Discord's limit on that of a picture.
const maxDescription = 1024

func plainNames(cast ui.Cast, room store.Room) []string {
	names := make([]string, len(room.Seats))
	for i := range names {
		names[i] = cast.Plain(i)
	}
	return names
}

func (b Board) stage(cast ui.Cast) []byte {
	return picture.Stage{Bracket: b.Bracket, Names: plainNames(cast, b.Room), Note: b.note}.PNG()
}

// note marks a walkover, and says how an entrant whose bout is open stands.
func (b Board) note(round, entrant int) string {
	for played, battle := range b.bouts() {
		switch {
		case played.round != round || !slices.Contains(played.Entrants[:], entrant):
		case played.Winner == entrant && battle == 0:
			return "w/o"
		case played.Winner == league.Undecided && b.Marks != nil:
			return b.Marks[entrant].Word
		}
	}
	return ""
}

// describeStage is the round in play in words. Its names are short, so that 32 of them fit.
func (b Board) describeStage() string {
	cast := ui.NewShortCast(12, b.Room.Players()...)
	name := func(entrant int) string {
		if note := b.note(len(b.Bracket)-1, entrant); note != "" {
			return fmt.Sprintf("%s (%s)", cast.Plain(entrant), note)
		}
		return cast.Plain(entrant)
	}
	var bouts []string
	for _, bout := range b.Bracket.Round() {
		switch {
		case bout.Winner == league.Bye:
			bouts = append(bouts, "nobody went through")
		case bout.Entrants[1] == league.Bye:
			bouts = append(bouts, name(bout.Winner)+" has a bye")
		case bout.Winner == league.Undecided:
			bouts = append(bouts, name(bout.Entrants[0])+" vs "+name(bout.Entrants[1]))
		default:
			bouts = append(bouts, name(bout.Winner)+" beat "+name(Opponent(bout, bout.Winner)))
		}
	}
	return ui.Clip(RoundName(len(bouts))+": "+strings.Join(bouts, "; ")+".", maxDescription)
}
