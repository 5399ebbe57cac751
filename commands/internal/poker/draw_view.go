package poker

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// Terms says what a game's rules are.
func Terms(terms store.PokerTerms) string {
	if terms.NoDraw {
		return fmt.Sprintf("**%d cards** each, and no draw.", terms.Cards)
	}
	return fmt.Sprintf("**%d cards** each, and one draw.", terms.Cards)
}

// HandButton opens the hand of whoever presses it.
func HandButton(game store.ID) discordgo.Button {
	return ui.Styled(discordgo.PrimaryButton, "My hand", ui.NewRoute("poker", "hand", game))
}

// ShowdownButton calls the showdown if it is due, and otherwise shows the table.
func ShowdownButton(label string, game store.ID) discordgo.Button {
	return ui.Button(label, ui.NewRoute("poker", "showdown", game))
}

func turn(seat poker.Seat) string {
	switch {
	case !seat.Done:
		return "is thinking"
	case seat.Drew == 0:
		return "stood"
	default:
		return "drew " + narrate.Count(seat.Drew, "card")
	}
}

// Table is what anyone may see of a game: no card until both players are done.
func Table(g store.PokerGame) ui.Card {
	if g.Seats.Done() {
		return result(g)
	}
	cast := ui.NewCast(g.Players[:]...)
	lines := []string{Terms(g.Terms) + "\n"}
	for i, seat := range g.Seats {
		mark := map[bool]string{false: "⏳", true: "✅"}[seat.Done]
		lines = append(lines, ui.Dotted(mark+" "+cast.Bold(i)+" "+turn(seat), cast.Who(i)))
	}
	lines = append(lines, "\nWhoever has not drawn stands "+ui.Relative(g.Deadline)+".")
	return ui.Card{
		Embed: &discordgo.MessageEmbed{Title: "🃏 Poker", Description: ui.Lines(lines...), Color: ui.Gold},
		Rows:  ui.Rows(ui.Row(HandButton(g.ID), ShowdownButton("Showdown", g.ID))),
	}
}

func result(g store.PokerGame) ui.Card {
	cast := ui.NewCast(g.Players[:]...)
	var rows [2]picture.CardRow
	for i, seat := range g.Seats {
		rows[i] = picture.CardRow{Name: cast.Plain(i), Player: i + 1, Cards: seat.Hand}
	}
	card := showdown(rows, g.Seats.Showdown())
	for i, seat := range g.Seats {
		card.Embed.Fields[i].Name = ui.Dotted(card.Embed.Fields[i].Name, ui.Rating(g.Ratings[i]))
		card.Embed.Fields[i].Value = ui.Lines(cast.Who(i), card.Embed.Fields[i].Value)
		if !g.Terms.NoDraw {
			card.Embed.Fields[i].Value += " · " + turn(seat)
		}
	}
	if !g.Rated {
		card.Embed.Footer = ui.Footer("Unrated")
	}
	card.Rows = ui.Rows(ui.Row(ui.Styled(discordgo.PrimaryButton, "Rematch", ui.NewRoute("poker", "rematch", g.ID))))
	return card
}

// Hand is one player's private view. Its routes carry the places of the marked cards, never the cards.
func Hand(g store.PokerGame, seat int, marked poker.Discards) ui.Card {
	own := g.Seats[seat]
	if marked &= 1<<len(own.Hand) - 1; own.Done {
		marked = 0
	}
	card := ui.Card{
		Embed:   &discordgo.MessageEmbed{Title: "Your hand", Description: code(own.Hand) + "\n" + strength(own.Hand) + "\n\n", Color: ui.Blue},
		Picture: pictureOf(picture.CardRow{Cards: own.Hand, Dimmed: marked}),
	}
	if own.Done {
		card.Embed.Description += "You " + turn(own) + "."
		return card
	}
	card.Embed.Description += ui.NewCast(g.Players[:]...).Bold(1-seat) + " " + turn(g.Seats[1-seat]) + ".\nTap the cards to swap, or stand."

	var cards discordgo.ActionsRow
	for place, c := range own.Hand {
		button := ui.Button(c.String(), ui.NewRoute("poker", "hand", g.ID, marked^1<<place))
		if marked.Has(place) {
			button.Style = discordgo.DangerButton
		}
		cards.Components = append(cards.Components, button)
	}
	confirm := "Stand"
	if marked != 0 {
		confirm = "Swap " + narrate.Count(marked.Count(), "card")
	}
	card.Rows = ui.Rows(cards, ui.Row(ui.Styled(discordgo.SuccessButton, confirm, ui.NewRoute("poker", "draw", g.ID, marked))))
	return card
}
