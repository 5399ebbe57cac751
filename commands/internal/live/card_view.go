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

// cardView is what anyone may see of a battle.
func cardView(g *battle) ui.Reply {
	if !g.Running() {
		return resultView(g, true)
	}
	s := newScene(g, live.Nobody)
	prompt := ui.Lines(
		fmt.Sprintf("**Turn %d** · time is up %s", s.Turn, ui.Relative(g.Due)),
		s.progress(g.State, 0),
		s.progress(g.State, 1),
	)
	if s.lastTurn.Number == 0 {
		prompt += "\nPlayers, press **Fight** to choose."
	}
	return ui.Reply{Embeds: s.embeds(0, prompt), Rows: ui.Rows(ui.Row(g.PanelButton(), logButton(g)))}
}

// progress says whether a side has chosen, and never what.
func (s scene) progress(st state, side live.Side) string {
	name := s.cast.Bold(int(side))
	missed := ""
	if st.Misses[side] > 0 {
		missed = fmt.Sprintf(" (missed %d of %d)", st.Misses[side], maxMisses)
	}
	switch {
	case st.Chosen[side] != live.Wait:
		return "✅ " + name + " has chosen"
	case s.Sides[side].MustSwitch:
		return "⏳ " + name + " is choosing who comes out" + missed
	case st.owes(side):
		return "⏳ " + name + " is choosing" + missed
	default:
		return ""
	}
}
