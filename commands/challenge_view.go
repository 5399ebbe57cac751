package commands

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// challengeGame is what a challenge's card and refusals need to know of its game.
type challengeGame struct {
	// command owns the card's routes, and usage starts a new challenge.
	command, usage string
	title, terms   string
	// waysToAccept come after Accept on the card.
	waysToAccept []discordgo.MessageComponent
	resultButton func(store.ID) discordgo.Button
}

func gameOf(c store.Challenge) challengeGame {
	if c.Poker != nil {
		return pokerGame(*c.Poker)
	}
	return battleGame(c)
}

func challengeView(c issued) Reply {
	game := gameOf(c.Challenge)
	route := func(action string) ui.Route { return ui.NewRoute(game.command, action, c.ID) }
	buttons := append([]discordgo.MessageComponent{ui.Styled(discordgo.SuccessButton, "Accept", route("accept"))}, game.waysToAccept...)
	whom := "anyone who dares"
	var reply Reply
	if c.Opponent.ID != "" {
		whom = ui.BoldName(c.Opponent)
		reply.Content = ui.Mention(c.Opponent.ID) + ", you have been challenged!"
		if c.ping {
			reply.Ping = []string{c.Opponent.ID}
		}
		buttons = append(buttons, ui.Styled(discordgo.DangerButton, "Decline", route("decline")))
	}
	reply.Rows = ui.Rows(ui.Row(append(buttons, ui.Button("Withdraw", route("withdraw")))...))
	reply.Embeds = []*discordgo.MessageEmbed{{
		Title:       game.title,
		Description: fmt.Sprintf("%s challenges %s.\n\n%s\nExpires %s.", ui.BoldName(c.Challenger), whom, game.terms, ui.Relative(c.Expires)),
		Color:       ui.Gold,
	}}
	return reply
}

func calledOffView(c store.Challenge) Reply {
	text := ui.BoldName(c.Challenger) + " withdrew the challenge."
	if c.State == store.Declined {
		text = fmt.Sprintf("%s declined %s's challenge.", ui.BoldName(c.Opponent), ui.BoldName(c.Challenger))
	}
	return card(&discordgo.MessageEmbed{Title: "Challenge " + string(c.State), Description: text, Color: ui.Grey})
}
