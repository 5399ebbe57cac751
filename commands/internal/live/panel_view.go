package live

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
)

// panel is a scene with what its viewer may choose.
type panel struct {
	scene
	game *battle
	stage
	// firstAsked is the position at which a draft begins.
	firstAsked int
	// armed is the position's part of what the side has armed.
	armed live.Choice
	hints live.Hints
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
	used := ui.TitleLines(embed.Title) + ui.TextLines(embed.Description) + linesLostToButtons(panel.Rows)
	needed := (ui.TextLines(note)*4 + 2) / 3 // A note's letters are larger than an embed's.
	if used+needed <= panelLines+headingAndGap {
		return panel.WithNote(note)
	}
	panel.FollowUps = append(panel.FollowUps, ui.Whisper(note))
	return panel
}

// panel is one player's. At the end it shows the result too, since on a phone the card may have scrolled away.
func (v views) panel(g *battle, seat int) ui.Reply {
	switch side := live.Side(seat); {
	case !g.Running():
		return v.result(g)
	case g.State.atPreview():
		return v.previewPanel(g, side)
	case g.State.Battle.Rules().Doubles:
		return doubles{newPanel(g, side)}.view(v.artist)
	default:
		return newPanel(g, side).view(v.artist)
	}
}

func newPanel(g *battle, side live.Side) panel {
	s := g.State
	p := panel{scene: newScene(g, side), game: g, hints: s.Battle.HintsWith(side, s.Armed[side])}
	offered := s.options(side)
	p.stage = stageOf(p.Sides[side], offered, s.Drafts[side])
	p.firstAsked = stageOf(p.Sides[side], offered, live.Wait).position
	p.armed = s.Armed[side].At(p.position)
	return p
}

// own is the Pokémon that is being chosen for.
func (p panel) own() fighter { return p.fighters(p.viewer)[p.position] }

// at is the Pokémon at a target, or the user itself for a move that is aimed at nobody else.
func (p panel) at(target live.Target) fighter {
	switch {
	case target == live.NoTarget:
		return p.own()
	case target.IsFoe():
		return p.fighters(p.viewer.Foe())[target.Position()]
	default:
		return p.fighters(p.viewer)[target.Position()]
	}
}

// targetName tells apart two foes that look alike.
func (p panel) targetName(target live.Target) string {
	name := shortName(p.at(target).PokemonView)
	switch {
	case !target.IsFoe():
		return "your " + name
	case name == shortName(p.at(live.AtFoe(1-target.Position())).PokemonView):
		return name + [...]string{" (left)", " (right)"}[target.Position()]
	default:
		return name
	}
}

func (p panel) canSwitch() bool {
	return slices.ContainsFunc(p.offered, func(choice live.Choice) bool {
		_, isSwitch := choice.Switch()
		return isSwitch
	})
}

func (p panel) view(artist sceneArtist) ui.Reply {
	headline, advice := p.prompt()
	rows := slices.Concat(ui.Rows(ui.Row(p.armButton()...)), p.moveRows(), ui.Rows(p.switchMenu()))
	return p.present(artist, headline, advice, rows...)
}

// present puts the scene between a prompt and its controls.
func (p panel) present(artist sceneArtist, headline, advice string, controls ...discordgo.ActionsRow) ui.Reply {
	rows := append(ui.Rows(controls...), pageRow(p.game, mainPage))
	reply := p.draw(artist, frame{
		title:  headline,
		below:  ui.Lines(advice, missNote(p.game, p.viewer), ui.Small(describeClock(p.game, p.viewer))),
		colour: sideColours[p.viewer],
		lines:  panelLines - linesLostToButtons(rows),
	})
	reply.Rows = rows
	return reply
}

const foeIsChoosing, foeMustPick = "Your foe is choosing", "⏳ They must pick another Pokémon."

// prompt says what is asked of the viewer, and what they should know about it.
func (p panel) prompt() (headline, advice string) {
	own := p.own()
	name, turn := shortName(own.PokemonView), p.turnName()
	switch {
	case p.game.State.TooLate[p.viewer]:
		return turn + "Waiting for your foe", ""
	case len(p.offered) == 0:
		return foeIsChoosing, foeMustPick
	case p.whole != live.Wait:
		return turn + "Waiting for your foe", "✅ You chose **" + p.choiceName(own, p.game.State.Chosen[p.viewer]) + "**, for now."
	case own.MustSwitch:
		return p.promptToSwitch()
	case slices.Contains(own.Volatiles, live.Recharging):
		return turn + name + " must recharge", "It cannot attack or switch. Tap **" + own.Locked + "** to go on."
	case own.Locked != "":
		return turn + name + " is locked into " + own.Locked, "It cannot switch. Tap the move to go on."
	case p.offers(live.Struggle):
		return turn + name + " has no move to use", ui.Lines("It can only Struggle, which hurts it too"+p.orSwitch()+".", p.restrictions())
	case p.armed.IsTera():
		return turn + "Choose a Tera move", ui.Lines(p.armedNote(), p.order(), p.restrictions())
	default:
		return turn + "Choose a move", ui.Lines(p.armedNote(), p.order(), p.restrictions())
	}
}

func (p panel) turnName() string { return fmt.Sprintf("Turn %d. ", p.Turn) }

func (p panel) armedNote() string {
	switch {
	case p.armed.IsTera():
		return "💎 It turns **" + p.own().Tera + "** first, once a battle."
	case p.armed.IsMega():
		return "🧬 It becomes **" + p.own().Mega + "** first."
	default:
		return ""
	}
}

func (p panel) promptToSwitch() (headline, advice string) {
	own := p.own()
	name := shortName(own.PokemonView)
	switch {
	case own.Revives:
		return name + " can revive a teammate", "**Choose who is revived** from **Switch**. It gets half its HP."
	case own.Percent > 0:
		return name + " is switching out", "**Choose who comes in** from **Switch**, and the turn goes on."
	case !p.rules.Rules.Doubles && p.Sides[p.viewer.Foe()].MustSwitch && p.fighters(p.viewer.Foe())[0].Percent == 0:
		return "Both have fainted", "**Choose who comes out** from **Switch**. Neither of you sees the other's first."
	default:
		return name + " has fainted", "**Choose who comes out** from **Switch**."
	}
}

func (p panel) orSwitch() string {
	if p.canSwitch() {
		return ", or switch"
	}
	return ""
}

func (p panel) choiceName(own fighter, choice live.Choice) string {
	switch slot, isMove := choice.Move(); {
	case isMove && choice.IsTera():
		return own.Moves[slot].Name + " with " + teraType(own.Tera)
	case isMove && choice.IsMega():
		return own.Moves[slot].Name + " with Mega"
	case isMove:
		return own.Moves[slot].Name
	}
	if slot, isSwitch := choice.Switch(); isSwitch {
		return p.Sides[p.viewer].Team[slot].Species
	}
	if choice == live.Continue {
		return own.Locked
	}
	return "Struggle"
}

func missNote(g *battle, side live.Side) string {
	misses := g.State.Misses[side]
	if misses == 0 {
		return ""
	}
	return fmt.Sprintf("⏰ Too late! I chose for you (miss %d of %d).", misses, maxMisses)
}

// describeClock is a player's own time or, while nothing is asked of them, their foe's.
func describeClock(g *battle, side live.Side) string {
	if g.State.facesAGuess() {
		return "Their team is my guess. This waits a day."
	}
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
