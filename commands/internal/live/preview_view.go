package live

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
)

// preview draws both teams, as a spectator knows them, around the words of a card or a panel.
func (v views) preview(g *battle, title, text string, colour int) ui.Reply {
	s := newScene(g, live.Nobody)
	var teams picture.Versus
	for side := range live.Nobody {
		teams[side].Trainer = s.cast.Plain(int(side))
		for _, member := range s.Sides[side].Team {
			teams[side].Members = append(teams[side].Members, picture.Member{Species: member.Form})
		}
	}
	embed := &discordgo.MessageEmbed{Title: title, Description: ui.Lines(s.namesakes(), text), Color: colour}
	reply := ui.Card(embed)
	reply.Files = ui.Attach(embed, "preview.png", teams.Description(), v.artist.Versus(teams))
	return reply
}

func (v views) previewCard(g *battle) ui.Reply {
	s := newScene(g, live.Nobody)
	text := ui.Lines(withDeadline(g, "**"+s.rules.Title+"**: team preview"), s.progress(g, 0), s.progress(g, 1), pressFight)
	return v.preview(g, versus(s.cast), text, ui.Gold)
}

// teamPreview is one player's choice of whom to bring.
type teamPreview struct {
	scene
	game *battle
	// order has the slots that have been picked, of the picks that are needed.
	order []int
	picks int
}

func (v views) previewPanel(g *battle, side live.Side) ui.Reply {
	p := teamPreview{scene: newScene(g, side), game: g, order: g.State.Drafts[side].Brought(), picks: picksAtPreview(g.State.Battle.Rules())}
	if g.State.TooLate[side] {
		p.order = g.State.Chosen[side].Brought()[:p.picks]
	}
	var foes []string
	for _, member := range p.Sides[side.Foe()].Team {
		foes = append(foes, member.Form)
	}
	headline, advice := p.prompt()
	text := ui.Lines(commentary.Marks[side.Foe()]+" Foe: "+strings.Join(foes, ", "), advice, missNote(g, side), ui.Small(describeClock(g, side)))
	reply := v.preview(g, headline, text, sideColours[side])
	reply.Rows = ui.Rows(slices.Concat(ui.Rows(p.backRow()), p.memberRows(), ui.Rows(pageRow(g, mainPage)))...)
	return reply
}

func (p teamPreview) prompt() (headline, advice string) {
	rules, next := p.rules.Rules, len(p.order)
	if rules.OpenSheets {
		advice = ui.Small("Team sheets are open: **Info** has the foe's.")
	}
	switch {
	case next == p.picks:
		return "Team preview. Waiting for your foe", ui.Lines("✅ "+p.describeOrder(), advice)
	case rules.Bring == 0:
		return "Team preview. Choose your lead", ui.Lines("Tap the Pokémon that comes out first.", advice)
	}
	headline = fmt.Sprintf("Bring %d of your %d. ", rules.Bring, len(p.Sides[p.viewer].Team))
	switch {
	case next < rules.Positions() && rules.Doubles:
		return headline + "Choose your " + [...]string{"first", "second"}[next] + " lead", advice
	case next < rules.Positions():
		return headline + "Choose your lead", advice
	case next == p.picks-1:
		return headline + "Choose the last", advice
	default:
		return headline + "Choose two more", advice
	}
}

func (p teamPreview) describeOrder() string {
	var names []string
	for _, slot := range p.order {
		names = append(names, "**"+p.memberName(slot)+"**")
	}
	leads := p.rules.Rules.Positions()
	if len(names) == leads {
		return "You lead with " + ui.List(names) + "."
	}
	return "You lead with " + ui.List(names[:leads]) + ", with " + ui.List(names[leads:]) + " behind."
}

func (p teamPreview) memberName(slot int) string {
	team := p.Sides[p.viewer].Team
	return shortName(team[slot]) + namesakeNumber(team, slot)
}

func (p teamPreview) backRow() discordgo.ActionsRow {
	if len(p.order) == 0 || p.game.State.TooLate[p.viewer] {
		return ui.Row()
	}
	return ui.Row(ui.Button("Back", draftID(p.game, orderOf(p.order[:len(p.order)-1]))))
}

// memberRows keeps each Pokémon in its place. Once all are picked, a tap on another changes the last.
func (p teamPreview) memberRows() []discordgo.ActionsRow {
	kept := p.order[:min(len(p.order), p.picks-1)]
	var buttons []discordgo.MessageComponent
	for slot := range p.Sides[p.viewer].Team {
		button := ui.Primary(p.memberName(slot), draftID(p.game, orderOf(slices.Concat(kept, []int{slot}))))
		button.Disabled = p.game.State.TooLate[p.viewer]
		if place := slices.Index(p.order, slot); place >= 0 {
			button.Label = ui.Dotted(button.Label, fmt.Sprint(place+1))
			button.Style, button.Disabled = discordgo.SuccessButton, true
		}
		buttons = append(buttons, button)
	}
	return inPairs(buttons)
}
