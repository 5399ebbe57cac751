package poker

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// asText follows a suit where there can be no code. Without it a phone draws ♠ and ♣ as emoji, which the dark theme hides.
const asText = "\ufe0e"

func describeTerms(g *game.Game[table]) string {
	if g.State.NoDraw {
		return fmt.Sprintf("**%d cards** each, and no draw.", g.State.Cards)
	}
	return fmt.Sprintf("**%d cards** each, and one draw.", g.State.Cards)
}

func describeTurn(seat poker.Seat) string {
	switch {
	case !seat.Done:
		return "is thinking"
	case seat.Drew == 0:
		return "stood"
	default:
		return "drew " + narrate.Count(seat.Drew, "card")
	}
}

// tableView is what anyone may see of a game: no card until both players are done.
func tableView(g *game.Game[table]) ui.Reply {
	if !g.Running() {
		return resultView(g)
	}
	cast := g.Cast()
	lines := []string{describeTerms(g) + "\n"}
	for i, seat := range g.State.Seats {
		mark := "⏳"
		if seat.Done {
			mark = "✅"
		}
		lines = append(lines, ui.Dotted(mark+" "+cast.Bold(i)+" "+describeTurn(seat), cast.Who(i)))
	}
	lines = append(lines, "\nWhoever has not drawn stands "+ui.Relative(g.Due)+".")
	embed := &discordgo.MessageEmbed{Title: "🃏 Poker", Description: ui.Lines(lines...), Color: ui.Gold}
	return ui.Card(embed, ui.Row(g.PanelButton()))
}

func resultView(g *game.Game[table]) ui.Reply {
	cast := g.Cast()
	var rows [2]picture.CardRow
	for i, seat := range g.State.Seats {
		rows[i] = picture.CardRow{Name: cast.Plain(i), Player: i + 1, Cards: seat.Hand}
	}
	reply := showdownView(rows, g.State.Seats.Showdown())
	embed := reply.Embeds[0]
	for i, field := range embed.Fields {
		field.Name = ui.Dotted(field.Name, ui.Rating(g.Seats[i].Rating))
		field.Value = ui.Lines(cast.Who(i), field.Value)
		if !g.State.NoDraw {
			field.Value += " · " + describeTurn(g.State.Seats[i])
		}
	}
	if g.Seats[0].Rating == (store.RatingChange{}) {
		embed.Footer = ui.Footer("Unrated")
	}
	reply.Rows = ui.Rows(ui.Row(g.RematchButton()))
	return reply
}

func unmarkedHandView(g *game.Game[table], seat int) ui.Reply { return handView(g, seat, 0) }

// handView is one player's panel. At the end it shows the result too, since on a phone the table may have scrolled away.
func handView(g *game.Game[table], seat int, marked poker.Discards) ui.Reply {
	if !g.Running() {
		return resultView(g)
	}
	own := g.State.Seats[seat]
	embed := &discordgo.MessageEmbed{Title: "Your hand", Description: code(own.Hand) + "\n" + strength(own.Hand) + "\n\n", Color: ui.Blue}
	opponent := g.Cast().Bold(1 - seat)
	if own.Done {
		embed.Description += fmt.Sprintf("You %s. The showdown comes when %s has drawn, or %s.", describeTurn(own), opponent, ui.Relative(g.Due))
		return withPicture(embed, picture.CardRow{Cards: own.Hand})
	}

	marked &= 1<<len(own.Hand) - 1
	embed.Description += opponent + " " + describeTurn(g.State.Seats[1-seat]) + ".\nTap the cards to swap, or stand."
	var cards discordgo.ActionsRow
	for place, card := range own.Hand {
		button := ui.Button(card.String()+asText, handRoute.ID(marksRef{Game: g.ID, Marks: marked ^ 1<<place}))
		if marked.Has(place) {
			button.Style = discordgo.DangerButton
		}
		cards.Components = append(cards.Components, button)
	}
	confirm := "Stand"
	if marked != 0 {
		confirm = "Swap " + narrate.Count(marked.Count(), "card")
	}
	reply := withPicture(embed, picture.CardRow{Cards: own.Hand, Dimmed: marked})
	reply.Rows = ui.Rows(cards, ui.Row(ui.Success(confirm, drawRoute.ID(marksRef{Game: g.ID, Marks: marked, Step: g.Step}))))
	return reply
}
