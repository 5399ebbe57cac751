package holdem

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
)

// scene draws a table as its View's viewer may see it. Its text goes by seat, until the names are filled in.
type scene struct {
	holdem.View
	game *table
	cast ui.Cast
}

// newScene takes a seat, or [holdem.Spectator]. A table that is over has no secrets, and looks the same to all.
func newScene(g *table, viewer int) scene {
	if !g.Running() {
		return scene{View: g.State.public(), game: g, cast: g.Cast()}
	}
	return scene{View: g.State.Table.View(viewer), game: g, cast: g.Cast()}
}

func (v views) card(g *table) ui.Reply { return newScene(g, holdem.Spectator).withPicture(v.artist) }

// message is the scene's words and buttons.
func (s scene) message() ui.Reply {
	switch {
	case !s.game.Running():
		return s.result()
	case s.Viewer == holdem.Spectator:
		return s.card()
	default:
		return s.panel()
	}
}

func (s scene) card() ui.Reply {
	g := s.game
	lines := turnLines + cardsExtraLines
	if s.Result != nil {
		lines = waitingLines + cardsExtraLines
	}
	others := ui.Row(g.PanelButton(), handsButton(g), infoButton(g))
	if len(membersPresent(g)) < len(membersIn(g)) {
		others.Components = append(others.Components, backButton(g))
		lines -= cardsExtraLines // The row wraps.
	}
	embed := &discordgo.MessageEmbed{
		Title:       fmt.Sprint("♦️ Hold'em · hand ", s.Hand),
		Description: s.fit(lines, append(s.story(), say(always, s.boardAndPot()), say(always, s.prompt()))),
		Color:       ui.Green,
	}
	return ui.Card(embed, append(s.cardRows(), others)...)
}

// story tells the latest of the hand.
func (s scene) story() []passage {
	if s.Result != nil {
		return s.ending()
	}
	return []passage{say(some, s.lastHand()), say(much, s.latestMoves(3), s.latestMoves(2), s.latestMoves(1))}
}

// ending tells how a hand ended, if it has: who won first, and then why.
func (s scene) ending() []passage {
	if s.Result == nil {
		return nil
	}
	pots := describePots(s.Result)
	passages := []passage{say(always, pots[0])}
	for _, pot := range pots[1:] {
		passages = append(passages, say(much, pot))
	}
	if s.game.Running() { // Otherwise the standings say it.
		passages = append(passages, say(much, describeOuts(s.View)))
	}
	return append(passages,
		say(some, describeShown(s.View)),
		say(some, ui.Small(describeOdds(s.View, s.game.State.Odds))),
		say(little, s.latestMoves(2)))
}

// lastHand keeps the main pot's winner in sight during the next hand.
func (s scene) lastHand() string {
	hands := s.game.State.Hands
	if len(hands) == 0 {
		return ""
	}
	main, _, _ := strings.Cut(hands[len(hands)-1].Result, "\n")
	return ui.Small("Last hand: " + main)
}

// latestMoves may reach back to the street before, since the moves that closed it were never on show.
func (s scene) latestMoves(count int) (text string) {
	var shown [holdem.River + 1]int
	for _, move := range s.Moves[max(len(s.Moves)-count, 0):] {
		shown[move.Street]++
	}
	for street, moves := range shown {
		if moves > 0 {
			text = ui.Lines(text, ui.Small(describeStreet(s.View, holdem.Street(street), moves)))
		}
	}
	return text
}

func (s scene) prompt() string {
	g, due := s.game, ui.Relative(s.game.Due)
	switch {
	case needsThought(g):
		return "⏳ One moment…"
	case s.Result == nil:
		return fmt.Sprintf("▶️ %s to act%s. Time is up %s.", who(s.Turn), s.owed(), due)
	case len(membersPresent(g)) == 0:
		return "⏸️ Everyone is away. Unless someone presses **I'm back**, the table ends " + due + ", and the most chips wins."
	case len(g.State.Ready) > 0:
		return "The next hand is " + due + ", or when " + s.awaited() + " can go on."
	default:
		return "The next hand is " + due + "."
	}
}

// awaited names those who have not asked for the next hand, if they are few.
func (s scene) awaited() string {
	seats := notReady(s.game)
	if len(seats) > 2 {
		return fmt.Sprint(len(seats), " more")
	}
	var names []string
	for _, seat := range seats {
		names = append(names, who(seat))
	}
	return ui.List(names)
}

func (s scene) boardAndPot() string {
	if s.Result != nil {
		return ""
	}
	pot := "Pot **" + chips(s.Pot) + "**"
	if len(s.Board) == 0 {
		return pot
	}
	return ui.Dotted("Board "+code(s.Board), pot)
}

func (s scene) owed() string {
	if s.Legal.Call == 0 {
		return ""
	}
	return ", with " + chips(s.Legal.Call) + " to call"
}
