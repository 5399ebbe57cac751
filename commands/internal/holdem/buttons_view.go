package holdem

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
)

// A table in play always has three rows, so that nothing costly moves under a finger that is on its way to
// something harmless. The raises are on top, where their wrapping on a phone shifts no other row. The
// middle row starts with the one place for what is free, which Fold and Call follow. The last has the rest.

// turnRows are the upper rows for whoever is to act.
func (s scene) turnRows() []discordgo.ActionsRow {
	g := s.game
	if s.Legal.Call == 0 {
		return ui.Rows(s.raiseRow(), ui.Row(checkButton(g)))
	}
	call := "Call " + chips(s.Legal.Call)
	if s.callIsAllIn() {
		call = "Call all in"
	}
	fold := ui.Danger("Fold", actionID(g, holdem.Action{Kind: holdem.Fold}))
	return ui.Rows(s.raiseRow(), ui.Row(noCheckButton(g), fold, ui.Success(call, actionID(g, holdem.Action{Kind: holdem.Call}))))
}

// waitingRows are the upper rows when there is no turn to take, with the one free thing to press.
func (s scene) waitingRows(free discordgo.Button) []discordgo.ActionsRow {
	return ui.Rows(s.noRaiseRow(), ui.Row(free))
}

func (s scene) noRaiseRow() discordgo.ActionsRow {
	return ui.Row(disabled(ui.Button("Raise to…", askForAmountRoute.ID(stepOf(s.game)))))
}

func (s scene) callIsAllIn() bool { return s.Legal.Call >= s.Seats[s.Turn].Stack }

func raiseVerb(view holdem.View) string {
	if highestBet(view) == 0 {
		return "Bet"
	}
	return "Raise to"
}

// raiseRow offers each size once, and only if it is legal and short of all in. Any other keeps its place, disabled.
func (s scene) raiseRow() discordgo.ActionsRow {
	g, legal, verb := s.game, s.Legal, raiseVerb(s.View)
	if legal.MinTo == 0 {
		return s.noRaiseRow()
	}
	raiseTo := func(to holdem.Chips) ui.ID { return actionID(g, holdem.Action{Kind: holdem.Raise, To: to}) }
	sizes := []struct {
		to          holdem.Chips
		share, name string
	}{{legal.MinTo, "", "Minimum"}, {potRaise(s.View, 0.5), "½ pot", "½ pot"}, {potRaise(s.View, 1), "pot", "Pot"}}

	var buttons []discordgo.MessageComponent
	least := legal.MinTo
	for i, size := range sizes {
		if size.to < least || size.to >= legal.MaxTo {
			buttons = append(buttons, disabled(ui.Button(size.name, raiseTo(holdem.Chips(i+1)+legal.MaxTo)))) // No two ids may be alike.
			continue
		}
		buttons = append(buttons, ui.Button(ui.Dotted(verb+" "+chips(size.to), size.share), raiseTo(size.to)))
		least = size.to + 1
	}
	typed := ui.Button(verb+"…", askForAmountRoute.ID(stepOf(g)))
	typed.Disabled = legal.MinTo == legal.MaxTo
	return ui.Row(append(buttons, typed, ui.Danger("All in", raiseTo(legal.MaxTo)))...)
}

// cardRows are the upper rows of the card.
func (s scene) cardRows() []discordgo.ActionsRow {
	g := s.game
	switch {
	case needsThought(g) || len(membersPresent(g)) == 0:
		return s.waitingRows(disabled(nextHandButton(g)))
	case s.Result != nil:
		return s.waitingRows(nextHandButton(g))
	default:
		return s.turnRows()
	}
}

// panelRows are the upper rows of the viewer's panel.
func (s scene) panelRows() []discordgo.ActionsRow {
	g, seat := s.game, s.Viewer
	now := roundRef{Game: g.ID, round: roundOf(s.View)}
	switch {
	case g.State.sittingOut(seat):
		return s.waitingRows(backButton(g))
	case s.viewersTurn():
		return s.turnRows()
	case s.Result != nil:
		next := nextHandButton(g)
		next.Disabled = needsThought(g) || slices.Contains(g.State.Ready, seat)
		return s.waitingRows(next)
	case g.State.choseInAdvance(seat, s.View):
		return s.waitingRows(ui.Primary("Take back", takeBackRoute.ID(now)))
	default:
		advance := ui.Button("Check/fold", advanceRoute.ID(now))
		advance.Disabled = !mayYetAct(s.View, seat)
		return ui.Rows(s.noRaiseRow(), ui.Row(noCheckButton(g), advance)) // It may fold, so it stands where Fold does.
	}
}

func disabled(button discordgo.Button) discordgo.Button {
	button.Disabled = true
	return button
}

func checkButton(g *table) discordgo.Button {
	return ui.Success("Check", actionID(g, holdem.Action{Kind: holdem.Call}))
}

// noCheckButton holds the place of what is free. Its label is as wide as any that stands there.
func noCheckButton(g *table) discordgo.Button {
	return disabled(ui.Button("Can't check", nextHandRoute.ID(stepOf(g))))
}

func nextHandButton(g *table) discordgo.Button {
	return ui.Success("Next hand", nextHandRoute.ID(stepOf(g)))
}

func backButton(g *table) discordgo.Button {
	return ui.Success("I'm back", backRoute.ID(game.Ref{Game: g.ID}))
}
