package live

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
)

// info has the figures behind a panel's hints.
func (p panel) info() ui.Reply {
	var moves []string
	for slot := range p.active(p.viewer).Moves {
		moves = append(moves, p.moveInfo(slot))
	}
	embed := &discordgo.MessageEmbed{
		Title: shortName(p.active(p.viewer)) + " against " + shortName(p.active(p.viewer.Foe())),
		Description: ui.Paragraphs(
			ui.Lines(ui.Lines(moves...), ui.Small("Ranges allow for what the foe has not shown.")),
			ui.Lines(p.foeInfo(), p.ownInfo(), p.timers(), ui.Small(describeClock(p.game, p.viewer))),
		),
		Color: sideColours[p.viewer],
	}
	return ui.Card(embed, pageRow(p.game, infoPage))
}

func (p panel) moveInfo(slot int) string {
	move := p.active(p.viewer).Moves[slot]
	name := ui.TypeEmoji(move.Type) + " **" + move.Name + "**"
	pp := fmt.Sprintf("%d/%d PP", move.PP, move.MaxPP)
	if len(p.hints.Moves) == 0 { // One of the two has fainted.
		return ui.Dotted(name, pp)
	}

	hint := p.hints.Moves[slot]
	var damage, power, accuracy, priority string
	if hint.Power.Max > 0 {
		power = "power " + spread(hint.Power)
	}
	if hint.Accuracy.Max > 0 {
		accuracy = spread(hint.Accuracy) + "% accurate"
	}
	if hint.Priority != 0 {
		priority = fmt.Sprintf("priority %+d", hint.Priority)
	}
	if hint.Damaging && !hint.Verdict.FailsAsThingsStand() {
		damage = p.describeDamage(hint)
	}
	return ui.Lines(
		ui.Dotted(name, mark(hint), damage),
		ui.Small(ui.Dotted(hint.Type.String(), power, accuracy, priority, pp)),
		ui.Small(ui.Capital(p.explain(hint))),
	)
}

func (p panel) describeDamage(hint live.MoveHint) string {
	switch left := p.active(p.viewer.Foe()).Percent; {
	case hint.HitsSubstitute:
		return spread(hint.Damage) + "%, to a substitute"
	case hint.Damage.Min >= left:
		return "knocks out"
	case hint.Damage.Max >= left:
		return spread(hint.Damage) + "%, may KO"
	default:
		return "deals " + spread(hint.Damage) + "%"
	}
}

// explain gives the reason for a move's mark, if it has one.
func (p panel) explain(hint live.MoveHint) string {
	foe := typeNames(p.active(p.viewer.Foe()).Types)
	switch {
	case hint.Verdict != live.Works:
		return commentary.Reason(hint)
	case hint.Multiplier > 1:
		return "strong against " + foe
	case hint.Multiplier < 1:
		return "resisted by " + foe
	default:
		return ""
	}
}

func (p panel) foeInfo() string {
	side := p.viewer.Foe()
	foe := p.active(side)
	ability := foe.Ability
	if len(p.hints.FoeAbilities) > 0 {
		ability = eitherOf(p.hints.FoeAbilities)
	}
	return ui.Lines(
		ui.Dotted(p.heading(side), p.speed(p.hints.Speed.Foe)),
		ui.Small(ui.Dotted(typeNames(foe.Types), ailments(p.Sides[side]), sideConditions(p.Sides[side].Conditions))),
		ui.Small("Ability: "+cmp.Or(ability, "not shown")),
		ui.Small("Has shown: "+cmp.Or(ui.Dotted(foe.Item, moveNames(foe)), "no move or item")),
	)
}

func (p panel) ownInfo() string {
	own, team := p.active(p.viewer), p.Sides[p.viewer]
	return ui.Lines(
		ui.Dotted(p.heading(p.viewer), p.speed(live.Range{Min: p.hints.Speed.Own, Max: p.hints.Speed.Own})),
		ui.Small(ui.Dotted(typeNames(own.Types), hitPoints(own), own.Ability, own.Item, ailments(team), sideConditions(team.Conditions))),
	)
}

func (s scene) heading(side live.Side) string {
	p := s.active(side)
	return ui.Dotted(commentary.Marks[side]+" **"+shortName(p)+"**", percent(p.Percent))
}

func (p panel) speed(r live.Range) string {
	if len(p.hints.Moves) == 0 {
		return ""
	}
	return "Speed " + spread(r)
}

func (p panel) timers() string {
	var parts []string
	for _, timer := range p.hints.Timers {
		owner := ""
		switch timer.Side {
		case live.Nobody:
		case p.viewer:
			owner = "your "
		case p.viewer.Foe():
			owner = "the foe's "
		}
		parts = append(parts, owner+timer.Condition.String()+"\u00a0"+spread(timer.Turns))
	}
	if len(parts) == 0 {
		return ""
	}
	return "⏳ Turns left: " + strings.Join(parts, ", ")
}

// spectatorsInfo is all that both sides have shown.
func (s scene) spectatorsInfo() ui.Reply {
	var sides []string
	for side := range live.Nobody {
		team := s.Sides[side]
		sides = append(sides, ui.Lines(
			commentary.Marks[side]+" "+s.cast.Bold(int(side)),
			ui.Small(ui.Dotted(s.active(side).Species+" is out", ailments(team), sideConditions(team.Conditions))),
			describeShown(team.Team),
		))
	}
	return ui.Card(&discordgo.MessageEmbed{
		Title:       fmt.Sprintf("What has been shown, by turn %d", s.Turn),
		Description: ui.Paragraphs(append(sides, s.field())...),
		Color:       ui.Grey,
	})
}
