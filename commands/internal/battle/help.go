package battle

import "github.com/pokebot/pokebot/commands/internal/route"

var topics = []route.Topic{
	{Name: "rules", Title: "Battle rules", Summary: "The classic format: stats, damage, rounds and modes", Text: classicRules},
	{Name: "open", Title: "The open format", Summary: "Battle with any of the 1025 Pokémon", Text: openRules},
}

const classicRules = "```\n" +
	"           HP Atk   Def Speed\n" +
	"Charmander  7 6+L   4   7+L\n" +
	"Bulbasaur   9 5     5   7+L/2\n" +
	"Squirtle    8 4+L/2 6+L 7\n" +
	"MissingNo 7+L 4+L   4+L 6+L\n" +
	"```\n" +
	"L is the level, from 1. Halves round down.\n\n" +
	"**Types.** Fire beats Grass, Grass beats Water, Water beats Fire: double damage one way, half the other.\n" +
	"**Defence** halves a hit that is no stronger than Charmander's defence, Bulbasaur's plus 5, or twice Squirtle's.\n" +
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
