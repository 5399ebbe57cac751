package tournament

import (
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/narrate"
)

// shortName is how many letters of a name fit a line of the standings.
const shortName = 14

func shortCast(g *event) ui.Cast { return ui.NewShortCast(shortName, g.Players()...) }

// numbered gives an entrant the number by which a picture shows a name that it cannot draw.
func numbered(cast ui.Cast, entrant int) string {
	return ui.Dotted(fmt.Sprintf("`%d` %s", entrant+1, cast.Name(entrant)), cast.Who(entrant))
}

// title is what the event is called, in markdown.
func title(g *event) string {
	if g.State.Name == "" {
		return "Tournament"
	}
	return ui.Escape(g.State.Name)
}

// roundName takes an index. A round of a knockout is named by how many bouts it has.
func roundName(g *event, round int) string {
	draw := &g.State.Draw
	if round < len(draw.Table) {
		return fmt.Sprintf("Round %d of %d", round+1, draw.TableRounds())
	}
	switch bouts := len(draw.Bracket[round-len(draw.Table)]); bouts {
	case 1:
		return "Final"
	case 2:
		return "Semi-final"
	case 4:
		return "Quarter-final"
	default:
		return fmt.Sprint("Round of ", 2*bouts)
	}
}

// wasFought reports whether battles decided a bout, and not absence or a ruling.
func (s *state) wasFought(round int, bout league.Bout) bool {
	if bout.Winner < 0 && bout.Winner != league.Tied || s.wasAwarded(round, bout) {
		return false
	}
	return bout.Battles() == s.BestOf || 2*max(bout.Wins[0], bout.Wins[1]) > s.BestOf
}

// score puts an entrant's wins first. It is empty unless a match of several battles has had one.
func (s *state) score(bout league.Bout, entrant int) string {
	if s.BestOf == 1 || bout.Battles() == 0 {
		return ""
	}
	side := bout.Side(entrant)
	return fmt.Sprintf("%d–%d", bout.Wins[side], bout.Wins[1-side])
}

// mark says how an entrant whose live match is open stands: by a sign for the text, and a word for the picture.
func (s *state) mark(m match, entrant int) (sign, word string) {
	switch {
	case !s.isLive():
		return "", ""
	case !m.isAwaited():
		return "⚔️ ", "playing"
	case m.hasCome(entrant) && s.RoundDays > 0: // They may have gone again since.
		return "👋 ", "has come"
	case m.hasCome(entrant):
		return "✅ ", "ready"
	default:
		return "⏳ ", ""
	}
}

// pairings has a line for each bout of the round in play.
func pairings(g *event, cast ui.Cast) (lines []string) {
	s := &g.State
	marked := func(m match, side int) string {
		sign, _ := s.mark(m, m.Entrants[side])
		return sign + numbered(cast, m.Entrants[side])
	}
	for _, m := range s.matches() {
		switch {
		case m.Winner == league.Bye:
		case m.IsBye():
			lines = append(lines, numbered(cast, m.Winner)+" has a bye")
		case m.isOpen():
			lines = append(lines, ui.Dotted(marked(m, 0)+" vs "+marked(m, 1), s.score(*m.Bout, m.Entrants[0])))
		case m.Winner == league.Tied:
			lines = append(lines, numbered(cast, m.Entrants[0])+" tied with "+numbered(cast, m.Entrants[1]))
		case s.Draw.Bracket != nil:
			lines = append(lines, numbered(cast, m.Winner)+" is through")
		default:
			lines = append(lines, numbered(cast, m.Winner)+" beat "+numbered(cast, m.Opponent(m.Winner)))
		}
	}
	return lines
}

// standingLine is one row of the standings. Those still in a knockout have no place yet.
func standingLine(g *event, cast ui.Cast, row league.Standing) string {
	s := &g.State
	place := fmt.Sprintf("**%d.** ", row.Place)
	if g.Running() && s.Draw.Bracket != nil && row.Place == 1 {
		place = "▶️ "
	}
	record := fmt.Sprintf("%d–%d", row.Wins, row.Losses)
	if row.Ties > 0 {
		record += fmt.Sprint("–", row.Ties)
	}
	parts := []string{place + cast.Name(row.Entrant), record}
	if row.OpponentsWinRate > 0 {
		parts = append(parts, fmt.Sprintf("%.0f%%", 100*row.OpponentsWinRate))
	}
	switch earned := points(g, row); {
	case !g.Running() && earned > 0:
		parts = append(parts, fmt.Sprint("+", earned))
	case s.Draw.Dropped[row.Entrant]:
		parts = append(parts, "dropped")
	}
	return ui.Dotted(parts...)
}

// fortune tells an entrant of their latest match or, once the event is over, of their place.
func fortune(g *event, cast ui.Cast, entrant int) string {
	s := &g.State
	if !g.Running() {
		return finalFortune(g, entrant)
	}
	m, paired := s.matchOf(entrant)
	switch isOut := !paired || !s.Draw.StillIn(entrant); {
	case isOut && s.Entrants[entrant].Came:
		return "You are out of this tournament. Your points come when it ends."
	case isOut:
		return "You are out of this tournament."
	case m.IsBye():
		return "You have a bye."
	case m.Winner == league.Bye:
		return "Neither of you came in time, so you have both lost this round."
	}
	switch opponent := ui.Dotted(cast.Bold(m.Opponent(entrant)), cast.Who(m.Opponent(entrant))); {
	case m.isOpen():
		return ui.Dotted("You face "+opponent, s.score(*m.Bout, entrant))
	case m.Winner == league.Tied:
		return "You tied with " + opponent
	case m.Winner != entrant:
		return "You lost this round to " + opponent
	case s.Draw.Bracket != nil:
		return "You are through. You beat " + opponent
	default:
		return "You won this round against " + opponent
	}
}

func finalFortune(g *event, entrant int) string {
	rows := standings(g)
	row := rows[slices.IndexFunc(rows, func(row league.Standing) bool { return row.Entrant == entrant })]
	text := fmt.Sprintf("You finished %s of %d", narrate.Ordinal(row.Place), len(rows))
	if row.Place == 1 {
		text = "You are the champion"
	}
	if earned := points(g, row); earned > 0 {
		text += ", for " + narrate.Count(earned, "season point")
	}
	return text + "."
}
