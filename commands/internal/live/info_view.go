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

// infoView has the other team at preview, when there are no hints yet.
func infoView(g *battle, seat int) ui.Reply {
	switch side := live.Side(seat); {
	case g.State.atPreview():
		return ui.Card(foeEmbed(g, side), pageRow(g, infoPage))
	case g.State.Battle.Rules().Doubles:
		return doubles{newPanel(g, side)}.info()
	default:
		return newPanel(g, side).info()
	}
}

// armedName is the Pokémon as the hints take it to be.
func (p panel) armedName() string {
	switch own := p.own(); {
	case p.armed.IsTera():
		return teraType(own.Tera) + " " + shortName(own.PokemonView)
	case p.armed.IsMega():
		return own.Mega
	default:
		return shortName(own.PokemonView)
	}
}

// info has the figures behind a panel's hints.
func (p panel) info() ui.Reply {
	own := p.own()
	var moves, foes, foeNames []string
	for slot := range own.Moves {
		moves = append(moves, p.moveInfo(slot))
	}
	for position, foe := range p.fighters(p.viewer.Foe()) {
		foes = append(foes, p.foeInfo(foe, position))
		foeNames = append(foeNames, shortName(foe.PokemonView))
	}
	embed := &discordgo.MessageEmbed{
		Title: p.armedName() + " against " + ui.List(foeNames),
		Description: ui.Paragraphs(
			ui.Lines(ui.Lines(moves...), ui.Small("Ranges allow for what the foe has not shown.")),
			ui.Lines(ui.Lines(foes...), p.ownInfo(), p.timers(), ui.Small(describeClock(p.game, p.viewer))),
		),
		Color: sideColours[p.viewer],
	}
	return ui.Card(embed, pageRow(p.game, infoPage))
}

func (p panel) moveInfo(slot int) (text string) {
	move, hints := p.own().Moves[slot], p.moveHints(slot)
	pp := fmt.Sprintf("%d/%d PP", move.PP, move.MaxPP)
	if len(hints) == 0 {
		return ui.Dotted(typeEmoji(move.Type)+" **"+move.Name+"**", pp)
	}
	for _, hint := range hints {
		text = ui.Lines(text, p.hintInfo(hint, pp))
	}
	return text
}

func (p panel) hintInfo(hint live.MoveHint, pp string) string {
	damage, target := "", p.at(hint.Target)
	if hint.Damaging && !hint.Verdict.FailsAsThingsStand() {
		damage = describeDamage(hint, target.Percent)
	}
	return ui.Lines(
		ui.Dotted(typeEmoji(hint.Type)+" **"+hint.Name+"**", mark(hint), damage),
		ui.Small(ui.Dotted(figures(hint), pp)),
		ui.Small(ui.Capital(explain(hint, target))),
	)
}

// figures are a move's type, power, accuracy and priority.
func figures(hint live.MoveHint) string {
	var power, accuracy, priority string
	if hint.Power.Max > 0 {
		power = "power " + spread(hint.Power)
	}
	if hint.Accuracy.Max > 0 {
		accuracy = spread(hint.Accuracy) + "% accurate"
	}
	if hint.Priority != 0 {
		priority = fmt.Sprintf("priority %+d", hint.Priority)
	}
	return ui.Dotted(live.TypeName(hint.Type), power, accuracy, priority)
}

func describeDamage(hint live.MoveHint, left int) string {
	switch {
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
func explain(hint live.MoveHint, target fighter) string {
	switch {
	case hint.Verdict != live.Works:
		return commentary.Reason(hint)
	case hint.Multiplier > 1:
		return "strong against " + typeNames(target.Types)
	case hint.Multiplier < 1:
		return "resisted by " + typeNames(target.Types)
	default:
		return ""
	}
}

func (p panel) foeInfo(foe fighter, position int) string {
	team, ability, speed := p.Sides[foe.side], foe.Ability, ""
	if possible := p.hints.Foes[position].Abilities; len(possible) > 0 {
		ability = eitherOf(possible)
	}
	if speeds := p.hints.Own[p.position].Speed; len(speeds) > 0 {
		speed = "Speed " + spread(speeds[position].Foe)
	}
	return ui.Lines(
		ui.Dotted(heading(foe), speed),
		ui.Small(ui.Dotted(typing(foe.PokemonView), p.teraLeft(team), ailments(foe), sideConditions(team.Conditions))),
		ui.Small("Ability: "+cmp.Or(ability, "not shown")),
		ui.Small("Has shown: "+cmp.Or(ui.Dotted(foe.Item, moveNames(foe.PokemonView)), "no move or item")),
	)
}

// teraLeft says nothing once it is spent.
func (p panel) teraLeft(team live.SideView) string {
	if team.UsedTera || !p.rules.Tera {
		return ""
	}
	return "Tera not used"
}

func (p panel) ownInfo() string {
	own, team, speed := p.own(), p.Sides[p.viewer], 0
	for _, hint := range p.hints.Own[p.position].Speed {
		speed = max(speed, hint.Own)
	}
	title := heading(own)
	if speed > 0 {
		title = ui.Dotted(title, fmt.Sprint("Speed ", speed))
	}
	return ui.Lines(title, ui.Small(ui.Dotted(
		typing(own.PokemonView), unusedTera(own.PokemonView, team), hitPoints(own.PokemonView), own.Ability, own.Item,
		ailments(own), sideConditions(team.Conditions),
	)))
}

func heading(f fighter) string {
	return ui.Dotted(commentary.Marks[f.side]+" **"+shortName(f.PokemonView)+"**", percent(f.Percent))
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
		var out []string
		for _, f := range s.fighters(side) {
			out = append(out, f.Form+" is out", ailments(f))
		}
		sides = append(sides, ui.Lines(
			commentary.Marks[side]+" "+s.cast.Bold(int(side)),
			ui.Small(ui.Dotted(ui.Dotted(out...), sideConditions(team.Conditions))),
			s.describeShown(side),
		))
	}
	title := fmt.Sprintf("What has been shown, by turn %d", s.Turn)
	if s.Preview {
		title = "Both teams"
	}
	return ui.Card(&discordgo.MessageEmbed{
		Title:       title,
		Description: ui.Paragraphs(append(sides, s.field())...),
		Color:       ui.Grey,
	})
}
