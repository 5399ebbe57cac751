package live

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
)

// reviewLines is how many lines of text a review has room for, beside the heading of the turn that it tells.
const reviewLines = 15

// reviewView lists the moments by turn, and tells one of them: that of a turn, or else the greatest.
func reviewView(r reviewable, review live.Review, turn int) ui.Reply {
	chosen := review.Moments[max(0, slices.IndexFunc(review.Moments, func(m live.Moment) bool { return m.Turn == turn }))]
	chart := picture.Chances{Side: int(r.side), Percents: percentsOf(review.Chances), Chosen: chosen.Turn}
	var list string
	var turns []discordgo.MessageComponent
	for _, m := range slices.SortedFunc(slices.Values(review.Moments), func(a, b live.Moment) int { return cmp.Compare(a.Turn, b.Turn) }) {
		button := ui.Button(fmt.Sprint("Turn ", m.Turn), reviewRoute.ID(turnRef{r.ID, m.Turn}))
		button.Disabled = m.Turn == chosen.Turn
		turns, chart.Marked = append(turns, button), append(chart.Marked, m.Turn)
		list = ui.Lines(list, describeSwing(m, chart.Percents), ui.Small(describeAdvice(m.Advice, r.side)))
	}

	embed := &discordgo.MessageEmbed{
		Title:       "📈 The turns that mattered most",
		Description: ui.Paragraphs(list, tellMoment(r, chosen, reviewLines-ui.TextLines(list))),
		Color:       sideColours[r.side],
		Footer:      ui.Footer("These are estimates. Advice goes only by what you knew at the time."),
	}
	again := ui.Primary("Play from here", retryRoute.ID(turnRef{r.ID, chosen.Turn}))
	reply := ui.Card(embed, ui.Row(turns...), ui.Row(again, logButton(r.battle)))
	reply.Files = ui.Attach(embed, "review.png", describeChances(chart.Percents), picture.ChanceChart(chart))
	if r.Voided {
		return reply.AsVoided()
	}
	return reply
}

// percentsOf keeps 0 and 100 for the result, since no estimate is certain.
func percentsOf(chances []float64) []int {
	percents := make([]int, len(chances))
	for i, chance := range chances {
		percents[i] = int(math.Round(100 * chance))
		if isResult := i == len(chances)-1 && chance == math.Round(chance); !isResult {
			percents[i] = min(99, max(1, percents[i]))
		}
	}
	return percents
}

// describeChances gives a long battle's in even steps.
func describeChances(percents []int) string {
	const mostFigures = 30
	turns := len(percents) - 1
	steps := min(turns, mostFigures)
	figures := make([]string, steps+1)
	for i := range figures {
		figures[i] = percent(percents[i*turns/steps])
	}
	return fmt.Sprintf("Your chance to win, from the start to the end of turn %d: %s.", turns, strings.Join(figures, ", "))
}

func describeSwing(m live.Moment, percents []int) string {
	before, after := percents[m.Turn-1], percents[m.Turn]
	reason := "little change"
	switch {
	case m.Reason == live.Luck && after > before:
		reason = "good luck"
	case m.Reason == live.Luck:
		reason = "bad luck"
	case m.Reason == live.OwnChoice:
		reason = "your choice"
	case m.Reason == live.FoesChoice:
		reason = "their choice"
	}
	return ui.Dotted(fmt.Sprintf("**Turn %d**", m.Turn), percent(before)+" → "+percent(after), reason)
}

func describeAdvice(a *live.Advice, side live.Side) string {
	if a == nil {
		return "I see no clearly better choice for you."
	}
	return fmt.Sprintf("Likely better: %s (about +%.0f%%).", describeInstead(a.View, side, a.Better, a.Played), 100*a.Gain)
}

// describeInstead words the parts of a choice in which it differs from another.
func describeInstead(view live.View, side live.Side, choice, other live.Choice) string {
	p := panel{scene: scene{View: view, viewer: side}}
	fighters := p.fighters(side)
	var parts []string
	for position, f := range fighters {
		part := choice.At(position)
		if part == other.At(position) || part == live.Wait {
			continue
		}
		deed := "**" + p.choiceName(f, part) + "**"
		switch _, isSwitch := part.Switch(); {
		case isSwitch && f.Revives:
			deed = "reviving " + deed
		case isSwitch && len(fighters) > 1:
			deed += " in for " + shortName(f.PokemonView)
		case isSwitch:
			deed = "sending in " + deed
		case len(fighters) > 1:
			deed = shortName(f.PokemonView) + "'s " + deed
		}
		if part.Target() != live.NoTarget {
			deed += " on " + p.targetName(part.Target())
		}
		parts = append(parts, deed)
	}
	return strings.Join(parts, ", and ")
}

// tellMoment says what happened in a turn, in the room that is left.
func tellMoment(r reviewable, m live.Moment, room int) string {
	var played string
	if a := m.Advice; a != nil {
		played = ui.Small("Your side played " + describeInstead(a.View, r.side, a.Played, a.Better) + ".")
		room -= ui.TextLines(played)
	}
	heading, text := fmt.Sprint("Turn ", m.Turn), commentary.LastTurn(r.replay.Rules, m.Events).Text
	if ui.TextLines(terse(text)) > room {
		heading, text = heading+", in brief", smallLines(commentary.Brief(m.Events))
	}
	return ui.Lines(shortTurn(heading, text, room), played)
}
