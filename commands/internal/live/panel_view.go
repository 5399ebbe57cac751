package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
)

// panel is a scene with what its viewer may choose.
type panel struct {
	scene
	game   *battle
	legal  []live.Choice
	chosen live.Choice
	hints  live.Hints
}

// panelLines is how many lines of text a panel has room for, besides the last turn's heading and the gap below it.
const panelLines = 13

// withNote puts a note above a panel that has room for it, and otherwise in a message of its own.
func withNote(panel ui.Reply, note string) ui.Reply {
	if note == "" || len(panel.Embeds) == 0 {
		return panel.WithNote(note)
	}
	const headingAndGap = 2
	embed := panel.Embeds[0]
	used := ui.TitleLines(embed.Title) + ui.TextLines(embed.Description) + linesLostToWrapping(panel.Rows)
	needed := (ui.TextLines(note)*4 + 2) / 3 // A note's letters are larger than an embed's.
	if used+needed <= panelLines+headingAndGap {
		return panel.WithNote(note)
	}
	panel.FollowUps = append(panel.FollowUps, ui.Whisper(note))
	return panel
}

// panel is one player's. At the end it shows the result too, since on a phone the card may have scrolled away.
func (v views) panel(g *battle, seat int) ui.Reply {
	if !g.Running() {
		return v.result(g)
	}
	return newPanel(g, live.Side(seat)).view(v.artist)
}

func newPanel(g *battle, side live.Side) panel {
	return panel{scene: newScene(g, side), game: g, legal: g.State.options(side), chosen: g.State.Chosen[side], hints: g.State.Battle.Hints(side)}
}

func (p panel) view(artist sceneArtist) ui.Reply {
	headline, advice := p.prompt()
	moves := p.moveRows()
	reply := p.draw(artist, frame{
		title:  headline,
		below:  ui.Lines(advice, p.missNote(), ui.Small(describeClock(p.game, p.viewer))),
		colour: sideColours[p.viewer],
		lines:  panelLines - linesLostToWrapping(moves),
	})
	reply.Rows = ui.Rows(append(moves, p.switchMenu(), pageRow(p.game, mainPage))...)
	return reply
}

// prompt says what is asked of the viewer, and what they should know about it.
func (p panel) prompt() (headline, advice string) {
	own, foe := p.Sides[p.viewer], p.Sides[p.viewer.Foe()]
	name := shortName(p.active(p.viewer))
	turn := fmt.Sprintf("Turn %d. ", p.Turn)
	switch {
	case p.game.State.TooLate[p.viewer]:
		return turn + "Waiting for your foe", ""
	case len(p.legal) == 0:
		return "Your foe is choosing", "⏳ They must send out another."
	case p.chosen != live.Wait:
		return turn + "Waiting for your foe", "✅ You chose **" + p.choiceName(p.chosen) + "**, and can still change it."
	case own.MustSwitch && p.active(p.viewer).Percent > 0:
		return name + " is switching out", "**Choose who comes in** from **Switch**, and the turn goes on."
	case own.MustSwitch && foe.MustSwitch:
		return "Both have fainted", "**Choose who comes out** from **Switch**. Neither of you sees the other's first."
	case own.MustSwitch:
		return name + " has fainted", "**Choose who comes out** from **Switch**."
	case slices.Contains(own.Volatiles, live.Rampage):
		return turn + name + " is locked into " + p.choiceName(p.legal[0]), "It cannot switch. Tap the move to go on."
	case slices.Contains(p.legal, live.Struggle):
		return turn + name + " has no move to use", ui.Lines("It can only Struggle, which hurts it too"+p.orSwitch()+".", p.restrictions())
	default:
		return turn + "Choose a move", ui.Lines(p.order(), p.restrictions())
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

func isChoiceItem(item string) bool { return strings.HasPrefix(item, "Choice ") }

func describeRestriction(cause live.Cause, moves []string) string {
	switch {
	case cause.Move != "":
		return cause.Move + " cannot be used twice running."
	case cause.Condition == live.Encore:
		return "Encore makes it repeat its last move."
	case isChoiceItem(cause.Item):
		return "Its " + cause.Item + " locks it in until it leaves."
	default:
		return cmp.Or(cause.Item, cause.Condition.String()) + " keeps it from using " + ui.List(moves) + "."
	}
}

func (p panel) missNote() string {
	misses := p.game.State.Misses[p.viewer]
	if misses == 0 {
		return ""
	}
	return fmt.Sprintf("⏰ Too late! I chose for you (miss %d of %d).", misses, maxMisses)
}

// describeClock is a player's own time or, while nothing is asked of them, their foe's.
func describeClock(g *battle, side live.Side) string {
	if g.Private {
		return "No hurry: this waits a day in `/profile`."
	}
	s := g.State
	usual, extended := "Time is up ", "⏰ **You are on your reserve**"
	if !s.owes(side) {
		side = side.Foe()
		usual, extended = "Their time is up ", "They are on their reserve"
	}
	switch {
	case s.Extended:
		return extended + ", which ends " + ui.Relative(endOfReserve(g, side)) + "."
	case s.reserve(side) == 0:
		return usual + ui.Relative(g.Due) + ", with no reserve."
	default:
		return fmt.Sprintf("%s%s, with %.0f s in reserve.", usual, ui.Relative(g.Due), s.reserve(side).Seconds())
	}
}
