package live

import (
	"fmt"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
)

func describeTerms(g *battle) string {
	teams := "Both teams are dealt, so you need none."
	if g.State.Own {
		teams = "Each side names its own Pokémon. **Accept** brings your saved live team, or else a dealt one."
	}
	return fmt.Sprintf("**%d against %[1]d**, choosing every move, with %.0f seconds a turn.\n%s", g.State.Size, timeToChoose.Seconds(), teams)
}

// cardLines is how many lines of text a card has room for.
const cardLines = 19

// card is what anyone may see of a battle.
func (v views) card(g *battle) ui.Reply {
	if !g.Running() {
		return v.result(g)
	}
	s := newScene(g, live.Nobody)
	turn := fmt.Sprintf("**Turn %d**", s.Turn)
	if !g.State.Extended {
		turn += " · time is up " + ui.Relative(g.Due)
	}
	prompt := ui.Lines(turn, s.progress(g, 0), s.progress(g, 1))
	if s.lastTurn.Number == 0 {
		prompt += "\nPlayers, press **Fight** to choose."
	}
	reply := s.draw(v.artist, frame{title: versus(s.cast), below: prompt, colour: ui.Gold, lines: cardLines})
	reply.Rows = ui.Rows(ui.Row(g.PanelButton(), watchButton(g), logButton(g)))
	return reply
}

func versus(cast ui.Cast) string { return sideName(cast, 0) + " vs " + sideName(cast, 1) }

// progress says whether a side has chosen, and never what.
func (s scene) progress(g *battle, side live.Side) string {
	st, name := g.State, s.cast.Bold(int(side))
	missed := ""
	if st.Misses[side] > 0 {
		missed = fmt.Sprintf(" (missed %d of %d)", st.Misses[side], maxMisses)
	}
	switch {
	case st.TooLate[side]:
		return "⏰ " + name + " ran out of time" + missed
	case st.Chosen[side] != live.Wait:
		return "✅ " + name + " has chosen"
	case !st.owes(side):
		return ""
	case st.Extended:
		return "⏳ " + name + " is on reserve, which ends " + ui.Relative(endOfReserve(g, side))
	case s.Sides[side].MustSwitch:
		return "⏳ " + name + " is choosing who comes out" + missed
	default:
		return "⏳ " + name + " is choosing" + missed
	}
}
