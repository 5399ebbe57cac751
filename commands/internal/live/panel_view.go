package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
)

// panel is a scene with what its viewer may choose.
type panel struct {
	scene
	game   *battle
	legal  []live.Choice
	chosen live.Choice
}

// panelView is one player's. At the end it shows the result too, since on a phone the card may have scrolled away.
func panelView(g *battle, seat int) ui.Reply {
	if !g.Running() {
		return resultView(g, g.Private)
	}
	side := live.Side(seat)
	p := panel{scene: newScene(g, side), game: g, legal: g.State.Battle.Choices(side), chosen: g.State.Chosen[side]}
	team := ui.Button("Team", setsRoute.ID(pageRef{g.ID, 1 + p.Sides[side].Active/setsPerPage}))
	return ui.Reply{
		Embeds: p.embeds(side.Foe(), ui.Lines(p.missNote(), p.prompt(), p.clock())),
		Rows:   ui.Rows(p.moveRow(), p.switchRow(), ui.Row(team, forfeitButton(g))),
	}
}

func forfeitButton(g *battle) discordgo.Button {
	return ui.Danger("Forfeit", askToForfeitRoute.ID(game.Ref{Game: g.ID}))
}

func (p panel) prompt() string {
	own, foe := p.Sides[p.viewer], p.Sides[p.viewer.Foe()]
	name, _, _ := strings.Cut(p.active(p.viewer).Species, " (") // A form's name reads badly in a sentence.
	opponent := p.cast.Bold(int(p.viewer.Foe()))
	switch {
	case len(p.legal) == 0:
		return "⏳ " + opponent + " is choosing who comes out. You need do nothing."
	case p.chosen != live.Wait:
		return fmt.Sprintf("✅ You chose **%s**. You can change that until %s has chosen.", p.choiceName(p.chosen), opponent)
	case own.MustSwitch && p.active(p.viewer).Percent > 0:
		return "**" + name + " is switching out. Choose who comes in**, and the turn goes on."
	case own.MustSwitch && foe.MustSwitch:
		return "**Both have fainted. Choose who comes out.** " + opponent + " chooses too, and neither of you sees the other's first."
	case own.MustSwitch:
		return "**" + name + " has fainted. Choose who comes out.**"
	case slices.Contains(own.Volatiles, live.Rampage):
		return fmt.Sprintf("**Turn %d. %s is locked into %s**, and cannot switch. Tap it to go on.", p.Turn, name, p.choiceName(p.legal[0]))
	case slices.Contains(p.legal, live.Struggle):
		return ui.Lines(fmt.Sprintf("**Turn %d. %s has no move that it can use.** It can only Struggle, which hurts it too%s.", p.Turn, name, p.orSwitch()), p.restrictions())
	default:
		return ui.Lines(fmt.Sprintf("**Turn %d. Choose %s's move%s.**", p.Turn, name, p.orSwitch()), p.restrictions())
	}
}

func (p panel) orSwitch() string {
	if _, canSwitch := p.legal[len(p.legal)-1].Switch(); canSwitch {
		return ", or switch"
	}
	return ""
}

func (p panel) choiceName(choice live.Choice) string {
	if slot, isMove := choice.Move(); isMove {
		return p.active(p.viewer).Moves[slot].Name
	}
	if slot, isSwitch := choice.Switch(); isSwitch {
		return p.Sides[p.viewer].Team[slot].Species
	}
	return "Struggle"
}

// restrictions says why moves that have PP cannot be chosen, in one line for each cause.
func (p panel) restrictions() (text string) {
	var causes []live.Cause
	forbidden := map[live.Cause][]string{}
	for _, move := range p.active(p.viewer).Moves {
		if move.Forbidden == (live.Cause{}) {
			continue
		}
		if forbidden[move.Forbidden] == nil {
			causes = append(causes, move.Forbidden)
		}
		forbidden[move.Forbidden] = append(forbidden[move.Forbidden], move.Name)
	}
	for _, cause := range causes {
		text = ui.Lines(text, ui.Small(describeRestriction(cause, forbidden[cause])))
	}
	return text
}

func describeRestriction(cause live.Cause, moves []string) string {
	switch {
	case cause.Move != "":
		return cause.Move + " cannot be used twice running."
	case cause.Condition == live.Encore:
		return "Encore makes it repeat its last move."
	case slices.Contains([]string{"Choice Band", "Choice Scarf", "Choice Specs"}, cause.Item):
		return "Its " + cause.Item + " locks it into one move until it switches out."
	default:
		return cmp.Or(cause.Item, cause.Condition.String()) + " keeps it from using " + ui.List(moves) + "."
	}
}

func (p panel) missNote() string {
	misses := p.game.State.Misses[p.viewer]
	if misses == 0 {
		return ""
	}
	return fmt.Sprintf("⏰ Time ran out, so I chose for you. That is miss %d, and %d in a row forfeit.", misses, maxMisses)
}

func (p panel) clock() string {
	if p.game.Private {
		return ui.Small("No hurry: this waits a day, and `/profile` leads back to it.")
	}
	return ui.Small("Time is up " + ui.Relative(p.game.Due) + ".")
}

// button is blue for a move, grey for a switch, and green for what has been chosen.
func (p panel) button(choice live.Choice, label, emoji string) discordgo.Button {
	button := ui.Primary(label, choiceID(p.game, choice))
	button.Emoji = &discordgo.ComponentEmoji{Name: emoji}
	button.Disabled = !slices.Contains(p.legal, choice)
	if _, isSwitch := choice.Switch(); isSwitch {
		button.Style = discordgo.SecondaryButton
	}
	if choice == p.chosen {
		button.Style = discordgo.SuccessButton
	}
	return button
}

var effectWords = map[float64]string{0: "no effect", 0.25: "×¼", 0.5: "×½", 1: "×1", 2: "×2", 4: "×4"}

func (p panel) moveRow() discordgo.ActionsRow {
	var buttons []discordgo.MessageComponent
	for slot, move := range p.active(p.viewer).Moves {
		effect := ""
		if move.Damaging && slices.Contains(p.legal, live.UseMove(slot)) {
			effect = effectWords[move.Effect]
		}
		label := ui.Dotted(move.Name, effect, fmt.Sprint(move.PP, " PP"))
		buttons = append(buttons, p.button(live.UseMove(slot), label, ui.TypeEmoji(move.Type)))
	}
	if slices.Contains(p.legal, live.Struggle) {
		buttons = append(buttons, p.button(live.Struggle, "Struggle", "💢"))
	}
	return ui.Row(buttons...)
}

func (p panel) switchRow() discordgo.ActionsRow {
	own := p.Sides[p.viewer]
	var buttons []discordgo.MessageComponent
	for slot, member := range own.Team {
		if slot == own.Active {
			continue
		}
		label := ui.Dotted(member.Species, percent(member.Percent), member.Status.String(), ui.TypeEmoji(member.Types...))
		if member.Percent == 0 {
			label = ui.Dotted(member.Species, "fainted")
		}
		buttons = append(buttons, p.button(live.SwitchTo(slot), label, "🔄"))
	}
	return ui.Row(buttons...)
}

func backButton(g *battle, label string) discordgo.Button {
	button := g.PanelButton()
	button.Label = label
	return button
}

func forfeitView(g *battle, seat int) ui.Reply {
	cost := "It is unrated, so it costs you nothing."
	if !g.Private {
		cost = fmt.Sprintf("%s wins, and it counts as your loss. The clock is still running: time is up %s.", g.Cast().Bold(1-seat), ui.Relative(g.Due))
	}
	embed := &discordgo.MessageEmbed{Title: "Forfeit this battle?", Description: cost, Color: ui.Red}
	return ui.Card(embed, ui.Row(backButton(g, "Keep fighting"), ui.Danger("Forfeit", forfeitRoute.ID(game.Ref{Game: g.ID}))))
}
