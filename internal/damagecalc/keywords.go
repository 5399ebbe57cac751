package damagecalc

import (
	"slices"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// keyword is some phrases, with "|" between them, that say the same.
type keyword struct {
	words string
	apply action
}

// keywords are all the words of a query that are not names or figures.
func keywords() []keyword {
	return slices.Concat(grammarWords, pokemonWords, fieldWords, battleWords, lackingWords)
}

var grammarWords = []keyword{
	{versusWords, (*reader).turnToDefender},
	{"a|an|the|and|in|on|at|with|through|under|behind|after|uses|using|holding|up|boosted|damage|recovery", nothing},
	{"evs|nature|neutral|ability|rules|first use", nothing},
	{"my", func(r *reader) { r.claim().asked = true }},
	{"ally|ally's|partner|partner's", func(r *reader) { r.ofAlly = true }},
	{"as pasted", func(r *reader) { r.Literal = true }},
}

var pokemonWords = []keyword{
	{"no item|itemless", holds(None)},
	{"an item", holds(SomeItem)},
	{"band|banded", holds("Choice Band")},
	{"specs", holds("Choice Specs")},
	{"scarf|scarfed", holds("Choice Scarf")},
	{"booster", holds("Booster Energy")},
	{"no ability", func(r *reader) { r.addAbility(None) }},
	{"inactive", func(r *reader) { r.side().Inactive = true }},
	{"buffed", func(r *reader) { r.side().Rivalry = "buffed" }},
	{"nerfed", func(r *reader) { r.side().Rivalry = "nerfed" }},
	{"tera|terastallized", terastallizes},
	{"boost spent", func(r *reader) { r.side().StellarSpent = true }},
	{"full hp", func(r *reader) { r.setPercent(100) }},
	{"half hp", func(r *reader) { r.setPercent(50) }},
	{"uninvested", func(r *reader) { r.side().Trained = true }},

	{"burned|burnt|burn", suffers(live.Burn)},
	{"frozen", suffers(live.Freeze)},
	{"paralyzed|paralysed|paralysis", suffers(live.Paralysis)},
	{"poisoned|poison", suffers(live.Poison)},
	{"badly poisoned|toxic", suffers(live.BadPoison)},
	{"asleep|sleeping", suffers(live.Sleep)},

	{"power trick", onEither(live.PowerTrick)},
	{"tailwind", onEither(live.Tailwind)},
	{"leech seed|seeded", onEither(live.LeechSeed)},
	{"helping hand|hh", onAttacker(live.HelpingHand)},
	{"charge|charged", onAttacker(live.Charge)},
	{"battery boosted", func(r *reader) { r.Attacker.addAlly("Battery") }},
	{"power spot boosted", func(r *reader) { r.Attacker.addAlly("Power Spot") }},
	{"protected|protect", onDefender(live.Protect)},
	{"salt cured", onDefender(live.SaltCure)},
}

var fieldWords = []keyword{
	{"sun|sunny|sunny day|sunlight", weather(live.Sun)},
	{"rain|rain dance", weather(live.Rain)},
	{"sand|sandstorm", weather(live.Sandstorm)},
	{"snow|snowscape", weather(live.Snow)},
	{"harsh sunshine|extreme sun", weather(live.ExtremeSun)},
	{"heavy rain", weather(live.HeavyRain)},
	{"no weather", weather(live.NoCondition)},
	{"electric terrain", terrain(live.ElectricTerrain)},
	{"grassy terrain", terrain(live.GrassyTerrain)},
	{"misty terrain", terrain(live.MistyTerrain)},
	{"psychic terrain", terrain(live.PsychicTerrain)},
	{"no terrain", terrain(live.NoCondition)},
	{"gravity", onField(live.Gravity)},
	{"wonder room", onField(live.WonderRoom)},
	{"magic room", onField(live.MagicRoom)},

	{"reflect", onDefender(live.Reflect)},
	{"light screen", onDefender(live.LightScreen)},
	{"screens", both(onDefender(live.Reflect), onDefender(live.LightScreen))},
	{"aurora veil|ally's aurora veil|veil", onDefender(live.AuroraVeil)},
	{"stealth rock|stealth rocks|rocks|sr", onDefender(live.StealthRock)},
	{"spikes", func(r *reader) { r.addSpikes(1) }},
	{"toxic spikes", onDefender(live.ToxicSpikes)},
	{"sticky web|webs", onDefender(live.StickyWeb)},
	{"sea of fire", onDefender(live.SeaOfFire)},
}

var battleWords = []keyword{
	{"critical hit|critical|crit", func(r *reader) { r.Critical = true }},
	{"doubles|spread", func(r *reader) { onceGiven(r, &r.Doubles, true, "kinds of battle") }},
	{"singles", func(r *reader) { onceGiven(r, &r.Doubles, false, "kinds of battle") }},
	{"one target|single target", func(r *reader) { r.OneTarget = true }},
	{"moving last", func(r *reader) { onceGiven(r, &r.MovesLast, true, "orders") }},
	{"moving first", func(r *reader) { onceGiven(r, &r.MovesLast, false, "orders") }},
	{"physical", category(live.Attack)},
	{"special", category(live.SpAttack)},
	{"champions singles", func(r *reader) { r.setRules(ruleset.Champions) }},
}

// lackingWords are what Smogon's calculator prints for older games.
var lackingWords = []keyword{
	{"dynamax|gigantamax", lacking("Dynamax")},
	{"strong winds", lacking("Strong Winds")},
	{"switching boosted", lacking("Pursuit")},
	{"steelsurge|vine lash|wildfire|cannonade|volcalith", lacking("Gigantamax")},
	{"hail", func(r *reader) { r.refuse("these games have snow in place of hail; write snow") }},
}

func nothing(*reader) {}

func terastallizes(r *reader) { r.side().Tera = true }

func both(first, second action) action {
	return func(r *reader) {
		first(r)
		second(r)
	}
}

func lacking(name string) action {
	return func(r *reader) { r.refuse("live battles do not have %s, so I cannot work it out; leave it out", name) }
}

func holds(item string) action {
	return func(r *reader) { once(r, &r.side().Item, item, "items for one Pokémon") }
}

func suffers(status live.Condition) action {
	return func(r *reader) { once(r, &r.side().Status, status, "statuses for one Pokémon") }
}

func category(stat live.Stat) action {
	return func(r *reader) {
		if r.Defender.Species == "" && r.defending && r.hasVersus {
			r.refuse("%q is for a move; give the defender's EVs, as in 252 HP / 252 SpD", r.typed)
		}
		once(r, &r.Category, stat, "categories")
	}
}

func weather(c live.Condition) action {
	return func(r *reader) { onceGiven(r, &r.Weather, c, "weathers") }
}

func terrain(c live.Condition) action {
	return func(r *reader) { onceGiven(r, &r.Terrain, c, "terrains") }
}

func onField(c live.Condition) action  { return func(r *reader) { include(&r.Field, c) } }
func onEither(c live.Condition) action { return func(r *reader) { include(&r.side().Conditions, c) } }

func onAttacker(c live.Condition) action {
	return func(r *reader) { include(&r.Attacker.Conditions, c) }
}

func onDefender(c live.Condition) action {
	return func(r *reader) { include(&r.Defender.Conditions, c) }
}

func include[T comparable](list *[]T, member T) {
	if !slices.Contains(*list, member) {
		*list = append(*list, member)
	}
}
