package poker

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/store"
)

// In code, Discord leaves the suits as text and does not turn them into emoji.
func code(h poker.Hand) string { return "`" + h.String() + "`" }

func strength(h poker.Hand) string { return ui.Capital(poker.Evaluate(h).String()) }

// withPicture makes a message of an embed with a picture of cards in it.
func withPicture(embed *discordgo.MessageEmbed, rows ...picture.CardRow) ui.Reply {
	var described []string
	for _, row := range rows {
		described = append(described, row.Cards.String())
	}
	reply := ui.Card(embed)
	reply.Files = ui.Attach(embed, "cards.png", strings.Join(described, " against "), picture.Cards(rows...))
	return reply
}

func dealtView(who store.Person, h poker.Hand) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: "🃏 " + strength(h), Description: ui.BoldName(who) + " is dealt " + code(h), Color: ui.Green}
	return withPicture(embed, picture.CardRow{Cards: h})
}

// showdownView heads each hand with its player's number, if it has one, since the picture may have no more than that.
func showdownView(rows [2]picture.CardRow, s poker.Showdown) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: "🤝 Tie: it is a draw", Description: ui.Sentence(s.Reason()), Color: ui.Grey}
	if s.Winner > 0 {
		rows[s.Winner-1].Wins = true
		embed.Title, embed.Color = "🏆 "+ui.Escape(rows[s.Winner-1].Name)+" wins", ui.Green
	}
	for _, row := range rows {
		heading := ui.Escape(row.Name)
		if row.Player > 0 {
			heading = fmt.Sprintf("Player %d: %s", row.Player, heading)
		}
		embed.Fields = append(embed.Fields, ui.Field(heading, code(row.Cards)+"\n"+strength(row.Cards)))
	}
	return withPicture(embed, rows[:]...)
}

// rankings have an example of each category, best first.
var rankings = [][]string{
	{"AsKsQsJsTs", "9h8h7h6h5h", "QsQhQdQc4s", "8s8h8dKsKc", "KdJd8d6d2d", "Tc9d8s7h6c", "7s7h7dKc2s", "JsJd4h4cAs", "9s9dAh7c3s", "AhQs8d5c3h"},
	{"AsKsQsJs", "9h8h7h6h", "QsQhQdQc", "KdJd8d2d", "Tc9d8s7h", "7s7h7dKc", "JsJd4h4c", "9s9dAh7c", "AhQs8d5c"},
	{"AsKsQs", "9h8h7h", "KdJd2d", "Tc9d8s", "7s7h7d", "9s9dAh", "AhQs8d"},
}

const holdemRules = "**1.** Type `/poker table`. Everyone starts with the same chips, and the last with any wins.\n" +
	"**2.** The two after the dealer must bet the *blinds*, which rise as hands go by. Each player gets two cards, which **My cards** shows.\n" +
	"**3.** In turn, **Call** to match the bet, **Fold** to give up the hand instead, **Check** if there is no bet, or **Raise**. " +
	"A raise is at least as big as the last one, and at most **All in**.\n" +
	"**4.** Five shared cards follow, with betting after each step: three (the *flop*), one (the *turn*) and one (the *river*).\n" +
	"**5.** If all others fold, you take the pot. Otherwise the best five of your two and the shared five wins, and equal hands split it. " +
	"All in, you win from each player only as much as you put in."

// rulesView teaches hold'em, and lists the categories of each size. The engine names them, so they cannot disagree with it.
func rulesView() ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title: "Poker hands, best first", Color: ui.Green,
		Description: "The ace is high or low in a straight, which never wraps round. Kickers decide between equal hands; suits never do.\n" +
			"Every size keeps the five-card order. So with three cards a flush beats a straight, which beats three of a kind. " +
			"Casino three-card poker has those the other way round.",
	}
	for _, examples := range rankings {
		var lines []string
		var h poker.Hand
		for _, example := range examples {
			h, _ = poker.ParseHand(example)
			lines = append(lines, code(h)+" "+ui.Capital(poker.Evaluate(h).Category().String()))
		}
		embed.Fields = append(embed.Fields, ui.Field(fmt.Sprint(len(h), " cards"), ui.Lines(lines...)))
	}
	return ui.Reply{Embeds: []*discordgo.MessageEmbed{{Title: "Hold'em in five steps", Description: holdemRules, Color: ui.Green}, embed}}
}
