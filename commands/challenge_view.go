package commands

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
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
	route := func(action string) layout.Route { return layout.NewRoute(game.command, action, c.ID) }
	buttons := append([]discordgo.MessageComponent{layout.Styled(discordgo.SuccessButton, "Accept", route("accept"))}, game.waysToAccept...)
	whom := "anyone who dares"
	var reply Reply
	if c.Opponent.ID != "" {
		whom = layout.BoldName(c.Opponent)
		reply.Content = layout.Mention(c.Opponent.ID) + ", you have been challenged!"
		if c.ping {
			reply.Ping = []string{c.Opponent.ID}
		}
		buttons = append(buttons, layout.Styled(discordgo.DangerButton, "Decline", route("decline")))
	}
	reply.Rows = layout.Rows(layout.Row(append(buttons, layout.Button("Withdraw", route("withdraw")))...))
	reply.Embeds = []*discordgo.MessageEmbed{{
		Title:       game.title,
		Description: fmt.Sprintf("%s challenges %s.\n\n%s\nExpires %s.", layout.BoldName(c.Challenger), whom, game.terms, layout.Relative(c.Expires)),
		Color:       layout.Gold,
	}}
	return reply
}

func calledOffView(c store.Challenge) Reply {
	text := layout.BoldName(c.Challenger) + " withdrew the challenge."
	if c.State == store.Declined {
		text = fmt.Sprintf("%s declined %s's challenge.", layout.BoldName(c.Opponent), layout.BoldName(c.Challenger))
	}
	return card(&discordgo.MessageEmbed{Title: "Challenge " + string(c.State), Description: text, Color: layout.Grey})
}
