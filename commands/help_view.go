package commands

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

const firstSteps = "**1.** Pick a team with `/team`: `/team 2 3 1` is 2 Charmander, 3 Bulbasaur and 1 Squirtle.\n" +
	"**2.** Challenge: `/battle` lets anyone accept. Name a member as `opponent`, or name me to practise at once.\n" +
	"**3.** When they press **Accept**, the result appears, round by round.\n\n" +
	"**Commands**"

const classicRules = "```\n" +
	"           HP Atk   Def Speed\n" +
	"Charmander  7 6+L   4   7+L\n" +
	"Bulbasaur   9 5     5   7+L/2\n" +
	"Squirtle    8 4+L/2 6+L 7\n" +
	"MissingNo 7+L 4+L   4+L 6+L\n" +
	"```\n" +
	"L is the level, from 1. Halves round down.\n\n" +
	"**Types.** Fire beats Grass, Grass beats Water, Water beats Fire: double damage one way, half the other.\n" +
	"**Defence** 🛡️ halves a hit that is no stronger than Charmander's defence, Bulbasaur's plus 5, or twice Squirtle's.\n" +
	"**A round.** The faster strikes, and the other answers if it still stands. At equal speed both strike. " +
	"If both still stand, fatigue costs each 1 HP. If only one does, it gains a level, but does not heal.\n" +
	"**The end.** An empty team loses. Both at once is a draw.\n\n" +
	"**Set mode:** a Pokémon fights until it faints.\n" +
	"**Rotating mode:** it goes to the back after each round.\n" +
	"**Optimised mode:** the highest by your `order` goes next.\n" +
	"Otherwise, and on ties, Charmander come first, then Bulbasaur, then Squirtle.\n\n" +
	"**MissingNo** has no type, and comes out last. It defends like one of the other three, at random. " +
	"One time in four that it is attacked, it glitches and gains a level, 1 HP, or both."

const openRules = "Name up to six different species, like `/team pikachu, charizard, gengar`. They come out in that order, and may cost 100 points in all. " +
	"`/pokedex` shows a cost, and `/pokelist sort:cost` lists them.\n\n" +
	"Rounds and modes are as in classic. HP, attack and defence are Pokémon GO's, and speed the main series'. " +
	"Each fighter uses its best GO move against the foe in front of it, with the usual type chart and a fifth more for its own type. " +
	"Fatigue costs a sixteenth of full HP, and a level adds 5% damage.\n\n" +
	"Nothing is left to chance, and every team has a counter: `/coach` finds some."

func commandHelp(c command) string {
	return c.summary + ".\n\n" + c.help + "\n\n**Try**\n`" + strings.Join(c.examples, "`\n`") + "`"
}

func helpView(topics []topic, index int) Reply {
	entries := make([]discordgo.SelectMenuOption, len(topics))
	for i, t := range topics {
		entries[i] = discordgo.SelectMenuOption{Label: t.name, Value: t.name, Description: t.summary}
	}
	embed := &discordgo.MessageEmbed{Title: topics[index].title, Description: topics[index].text, Color: ui.Blue}
	return private(card(embed, ui.Menu("More help", ui.NewRoute("help", "topic"), entries)))
}
