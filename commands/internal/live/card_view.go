package live

import (
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

func describeTerms(g *battle) string {
	rules := g.State.rules()
	battle, teams := fmt.Sprintf("**%d against %[1]d**", g.State.Size), "Both teams are dealt, so you need none."
	switch {
	case !rules.Dealt:
		battle = "**" + rules.Title + "** (" + describeRules(rules) + ")"
		teams = "**Accept** brings your newest legal team from `/teams`, or else a lent one."
	case rules.Rules.Doubles:
		battle = "**" + rules.Title + "**, " + battle
	case g.State.Own:
		teams = "Each side names its own Pokémon. **Accept** brings your saved live team, or else a dealt one."
	}
	return fmt.Sprintf("%s, choosing every move, with %.0f seconds a turn.\n%s", battle, timeToChoose.Seconds(), teams)
}

func describeRules(rules *ruleset.Ruleset) string {
	parts := []string{"singles"}
	if rules.Rules.Doubles {
		parts[0] = "doubles"
	}
	if rules.Rules.Bring > 0 {
		parts = append(parts, fmt.Sprint("bring ", rules.Rules.Bring))
	}
	if rules.Rules.OpenSheets {
		parts = append(parts, "open team sheets")
	}
	if rules.Tera {
		parts = append(parts, "Tera")
	}
	if rules.Megas {
		parts = append(parts, "Megas")
	}
	return strings.Join(parts, ", ")
}

const pressFight = "Players, press **Fight** to choose."

// cardLines is how many lines of text a card has room for.
const cardLines = 19

// card is what anyone may see of a battle.
func (v views) card(g *battle) ui.Reply {
	if !g.Running() {
		return v.result(g)
	}
	draw := v.turnCard
	if g.State.atPreview() {
		draw = v.previewCard
	}
	reply := draw(g)
	reply.Rows = ui.Rows(ui.Row(g.PanelButton(), watchButton(g), logButton(g)))
	return reply
}

func (v views) turnCard(g *battle) ui.Reply {
	s := newScene(g, live.Nobody)
	prompt := ui.Lines(withDeadline(g, fmt.Sprintf("**Turn %d**", s.Turn)), s.progress(g, 0), s.progress(g, 1))
	if s.lastTurn.Number == 0 {
		prompt = ui.Lines(prompt, pressFight)
	}
	return s.draw(v.artist, frame{title: versus(s.cast), below: prompt, colour: ui.Gold, lines: cardLines})
}

func withDeadline(g *battle, step string) string {
	if g.State.Extended {
		return step
	}
	return step + " · time is up " + ui.Relative(g.Due)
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
