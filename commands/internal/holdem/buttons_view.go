package holdem

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
)

// turnRows are the buttons of whoever is to act or, between hands, the one that asks for the next.
func (s scene) turnRows() []discordgo.ActionsRow {
	g := s.game
	switch {
	case needsThought(g) || len(membersPresent(g)) == 0:
		return nil
	case s.Result != nil:
		return ui.Rows(ui.Row(ui.Success("Next hand", nextHandRoute.ID(stepOf(g)))))
	}
	call := "Check"
	if s.Legal.Call > 0 {
		call = "Call " + chips(s.Legal.Call)
	}
	fold := ui.Danger("Fold", actionID(g, holdem.Action{Kind: holdem.Fold}))
	return ui.Rows(ui.Row(fold, ui.Success(call, actionID(g, holdem.Action{Kind: holdem.Call}))), s.raiseRow())
}

func raiseVerb(view holdem.View) string {
	if highestBet(view) == 0 {
		return "Bet"
	}
	return "Raise to"
}

// raiseRow offers each size once, and only if it is legal and short of all in.
func (s scene) raiseRow() discordgo.ActionsRow {
	g, legal := s.game, s.Legal
	raiseTo := func(to holdem.Chips) ui.ID { return actionID(g, holdem.Action{Kind: holdem.Raise, To: to}) }
	if legal.MinTo == 0 {
		return ui.Row(s.allInByCalling()...)
	}
	sizes := []struct {
		to   holdem.Chips
		name string
	}{{legal.MinTo, ""}, {potRaise(s.View, 0.5), "½ pot"}, {potRaise(s.View, 1), "pot"}}

	var buttons []discordgo.MessageComponent
	least := legal.MinTo
	for _, size := range sizes {
		if size.to >= least && size.to < legal.MaxTo {
			buttons = append(buttons, ui.Button(ui.Dotted(raiseVerb(s.View)+" "+chips(size.to), size.name), raiseTo(size.to)))
			least = size.to + 1
		}
	}
	if legal.MinTo < legal.MaxTo {
		buttons = append(buttons, ui.Button(raiseVerb(s.View)+"…", askForAmountRoute.ID(stepOf(g))))
	}
	return ui.Row(append(buttons, ui.Danger("All in", raiseTo(legal.MaxTo)))...)
}

// allInByCalling is for a call that takes the whole stack. Its amount, which a call ignores, keeps its id apart from Call's.
func (s scene) allInByCalling() []discordgo.MessageComponent {
	if s.Legal.Call < s.Seats[s.Turn].Stack {
		return nil
	}
	return []discordgo.MessageComponent{ui.Danger("All in", actionID(s.game, holdem.Action{Kind: holdem.Call, To: s.Legal.Call}))}
}

func backButton(g *table) discordgo.Button {
	return ui.Success("I'm back", backRoute.ID(game.Ref{Game: g.ID}))
}
