package dex_test

import (
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// answers holds what the public reply to each query must say, by the kind of question.
var answers = map[string]map[string]string{
	"a move that ignores abilities": {
		"sunsteel strike vs shedinja":        "**×1**, neutral, since the move ignores that ability",
		"sunsteel strike vs rhyperior":       "**Solid Rock**: **×2**, super effective, since the move ignores",
		"moongeist beam vs garganacl":        "**Purifying Salt**: **×1**, neutral, since the move ignores",
		"moongeist beam vs lunala":           "**×2** at full HP, and otherwise **×4**",
		"g-max fireball vs heatran":          "**Flash Fire**: **×1**, neutral, since the move ignores",
		"g-max hydrosnipe vs primal groudon": "**Desolate Land**, its only ability: **×0**",
		"photon geyser vs mimikyu":           "**×1**, neutral, since the move ignores",
	},
	"an ability that goes by more than type": {
		"earthquake vs dragonite":        "**×0**, no effect\nIn Pokémon GO",
		"ice beam vs dragonite":          "**Multiscale**: **×2** at full HP, and otherwise **×4**",
		"play rough vs mimikyu":          "its only ability: the first hit does no damage",
		"double-edge vs bewear":          "**Fluffy**: **×½**",
		"close combat vs mega lucario z": "**Aura Guard**, its only ability: **×1**",
		"ice beam vs mega rayquaza":      "**Delta Stream**, its only ability: **×2**",
		"max knuckle vs furfrou":         "as a physical move, **×1**; as a special one, **×2**",
		"chatter vs kommo-o":             "**Soundproof**: **×0**",
		"egg bomb vs kommo-o":            "**Bulletproof**: **×0**",
		"earthquake vs mega heatran":     "Its ability is not known yet",
		"future sight vs umbreon":        "**×0**",
		"sky drop vs charizard":          "leaves out the move's own rule",
		"snap trap vs clefable":          "In Champions it is Steel: **×2**",
	},
	"a status move": {
		"toxic vs gliscor":          "It is a status move, so it deals no damage.",
		"toxic vs zangoose":         "If it has **Immunity**: no effect",
		"will-o-wisp vs heatran":    "**No effect** on Fire types",
		"taunt vs hatterene":        "If it has **Magic Bounce**: it bounces back",
		"swagger vs slowbro":        "If it has **Own Tempo**: that changes what the move does",
		"mean look vs gengar":       "**No effect** on Ghost types",
		"encore vs pikachu":         "It is a status move, so it deals no damage.",
		"swords dance vs gholdengo": "is not aimed at a foe",
		"grass whistle vs pikachu":  "cannot tell all that would stop it",
		"sticky web vs serperior":   "If it has **Contrary**: It gains 1 stage of Speed",
		"spikes vs pikachu":         "**1/8** of its max HP on switching in, 1/6 to two layers and 1/4 to three",
	},
	"a move whose type varies": {
		"ivy cudgel vs charizard":      "Rock: **×4**\nWater: **×2**",
		"tera blast stellar vs gengar": "**×1**, neutral",
		"mew vs stellar tera blast":    "🌈 Stellar",
		"judgment vs gengar":           "depends on its user's Plate",
		"aura wheel vs garchomp":       "Dark: **×1**\nElectric: **×0**",
		"hidden power fire vs scizor":  "**×4**, super effective",
		"scizor vs hp fire":            "**×4**, super effective",
		"tera blast ice vs garchomp":   "**×4**, super effective",
		"tera starstorm vs gengar":     "Stellar: **×1**\nNormal: **×0**",
		"weather ball vs heatran":      "If it has **Flash Fire**: Fire: **×0**",
		"raging bull vs gengar":        "Fire, Water: **×1**\nNormal, Fighting: **×0**",
		"natural gift vs eelektross":   "Ground: **×0**\nThat counts **Levitate**",
		"multi-attack vs dragonite":    "**Multiscale** would change that",
	},
	"a new Mega Evolution": {
		"mega lucario z":  "Ability: Aura Guard",
		"mega garchomp z": "Ability: Levitate",
		"mega golisopod":  "Ability: Tough Claws",
		"mega hawlucha":   "Ability: No Guard",
		"mega heatran":    "Ability: not known yet",
		"mega darkrai":    "Ability: not known yet",
		"aura guard":      "half damage from contact moves",
	},
	"the games that teach a move": {
		"starmie vs aqua jet":              "**Yes**, it learns it in Champions and Legends: Z-A, though not in Sword and Shield.",
		"meganium vs dazzling gleam":       "**Yes**, it learns it in Champions",
		"clefable vs air slash":            "**Yes**, it learns it in Champions",
		"darkrai vs crunch":                "**Yes**, it learns it in Legends: Z-A",
		"pidgeot vs hurricane":             "It does in Champions too.",
		"garchomp vs tera blast":           "It does not in Champions.",
		"castform vs weather ball fire":    "learn it?\nIn Pokémon GO",
		"chatot vs parting shot":           "**Only in older games**",
		"kyurem black vs glaciate":         "**No**, it cannot learn it",
		"kyurem white vs glaciate":         "**No**, it cannot learn it",
		"mega floette vs light of ruin":    "**Yes**",
		"bloodmoon ursaluna vs belly drum": "as an egg move",
	},
	"what Champions changed": {
		"moonblast":  "In Champions: 16 PP. The chance is 10%.",
		"trop kick":  "In Champions: power 85, 16 PP.",
		"protect":    "In Champions: 8 PP.",
		"crabhammer": "In Champions: accuracy 95%",
		"growth":     "In Champions: Grass type",
		"healer":     "In Champions\nThe chance is 50%.",
	},
	"a word that is no name": {
		"pex":                 "Toxapex #748",
		"snow":                "**Weather**",
		"paralysis":           "In Champions\nThe chance to lose a turn is 12.5%.",
		"stab":                "same-type attack bonus",
		"garchomp set":        "Rentals for Random Battle",
		"garchomp speed":      "Least         96  188",
		"mewtwo tier":         "`vgc`: restricted",
		"mega lucario z tier": "Live battles do not have this form",
	},
}

func TestAnswers(t *testing.T) {
	w := commandtest.New(t)
	for kind, queries := range answers {
		t.Run(kind, func(t *testing.T) {
			for query, want := range queries {
				expect.Announces(t, w.Ash.LookUp(query), want)
			}
		})
	}
}

func TestEveryMoveThatIgnoresAbilitiesGetsPastWonderGuard(t *testing.T) {
	w := commandtest.New(t)
	count := 0
	for _, m := range pokedex.Embedded().Moves() {
		if m.Flags.Has(dexdata.IgnoresAbility) {
			count++
			expect.Hides(t, w.Ash.LookUp(m.Name+" vs shedinja"), "no effect")
		}
	}
	expect.Equal(t, "moves that ignore abilities", count, 9)
}

func TestADoubtfulGuessIsNeverPublic(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, w.Ash.LookUp("seal"), "I took “seal” to mean **Seel**", "Seel #86")
	expect.Whispers(t, w.Ash.LookUp("test"), "Did you mean **Rest**")
	expect.Whispers(t, w.Ash.LookUp("surf vs seal"), "to mean **Seel**")
	expect.Whispers(t, w.Ash.LookUp("shiny seal"), "to mean **Seel**")
	expect.Whispers(t, w.Ash.LookUp("seal speed"), "to mean **Seel**")
	expect.Whispers(t, w.Ash.Run("pokelist", options{"move": "test"}), "to mean **Rest**")

	expect.Whispers(t, w.Ash.LookUp("sub"), "to mean **Dive**")
	italian := w.Ash
	italian.Locale = "it"
	expect.Announces(t, italian.LookUp("sub"), "Sub · Dive")
}

func TestSpeedTierAndSetsAreOnePressAway(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Press(w.Ash.LookUp("garchomp"), "Speed")
	expect.Whispers(t, card, "Most         169  333")
	card = w.Ash.Press(card, "Tier")
	expect.Says(t, card, "National Dex: **OU**", "✅ `champions`: allowed")
	card = w.Ash.Choose(w.Ash.Press(card, "Sets"), "Champions Singles")
	expect.Says(t, card, "Sets for Champions Singles", "**Garchompite**", "32\u00a0Speed")
	expect.Says(t, w.Ash.Choose(w.Ash.LookUp("snow"), "Snow Warning (ability)"), "**Ability**")
}

func TestListsSayInWhichGameAMoveIsLearnt(t *testing.T) {
	w := commandtest.New(t)
	expect.Says(t, w.Ash.Run("pokelist", options{"move": "aqua jet", "type": "water/psychic"}), "Starmie · in Champions")
}
