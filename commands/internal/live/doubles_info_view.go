package live

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
)

// info is that of the Pokémon that is being chosen for. With four out, it has fewer words for each than in singles.
func (d doubles) info() ui.Reply {
	var moves, foes []string
	for slot := range d.own().Moves {
		moves = append(moves, d.moveInfo(slot))
	}
	for position, foe := range d.fighters(d.viewer.Foe()) {
		if foe.Percent > 0 {
			foes = append(foes, d.foeInfo(foe, position))
		}
	}
	clock := ui.Small(describeClock(d.game, d.viewer))
	field := ui.Lines(ui.Lines(foes...), d.ownInfo(), d.timers(), clock)
	embed := &discordgo.MessageEmbed{
		Title:       d.armedName() + "'s moves",
		Description: ui.Paragraphs(ui.Lines(moves...), field),
		Color:       sideColours[d.viewer],
	}
	return ui.Card(embed, pageRow(d.game, infoPage))
}

func (d doubles) moveInfo(slot int) string {
	move, hints := d.own().Moves[slot], d.moveHints(slot)
	pp := fmt.Sprintf("%d/%d PP", move.PP, move.MaxPP)
	if len(hints) == 0 {
		return ui.Dotted(typeEmoji(move.Type)+" **"+move.Name+"**", pp)
	}
	text := ui.Dotted(typeEmoji(hints[0].Type)+" **"+move.Name+"**", pp)
	if first := hints[0]; first.Damaging || first.Target != live.NoTarget {
		text = ui.Lines(text, ui.Small(figures(first)))
	}
	for _, hint := range hints {
		switch outlook := d.outlook(hint); {
		case outlook == "":
		case hint.Target == live.NoTarget:
			text = ui.Lines(text, ui.Small(ui.Capital(outlook)))
		case hint.Target.IsFoe() || hitsPartner(hint):
			text = ui.Lines(text, ui.Small(ui.Capital(d.targetName(hint.Target))+": "+outlook))
		}
	}
	return text
}

func (d doubles) foeInfo(foe fighter, position int) string {
	ability, speed := foe.Ability, ""
	if possible := d.hints.Foes[position].Abilities; len(possible) > 0 {
		ability = eitherOf(possible)
	}
	if speeds := d.hints.Own[d.position].Speed; len(speeds) > 0 {
		speed = "Speed " + spread(speeds[position].Foe)
	}
	return ui.Lines(
		ui.Dotted(heading(foe), speed),
		ui.Small(ui.Dotted("Ability: "+cmp.Or(ability, "not shown"), foe.Item, typing(foe.PokemonView), ailments(foe))),
	)
}
