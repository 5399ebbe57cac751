package commentary

import (
	"cmp"

	"github.com/pokebot/pokebot/engine/live"
)

const (
	ignoresAbilities = "lets its moves ignore the foe's ability"
	stopsBerries     = "keeps foes from eating Berries"
)

// announcements says what the abilities do that show themselves with no other event.
var announcements = map[string]string{
	"Air Lock":        "cancels the effects of weather",
	"As One":          stopsBerries,
	"Beads of Ruin":   "cuts the foe's Sp. Def by a quarter",
	"Dark Aura":       "strengthens everyone's Dark moves",
	"Fairy Aura":      "strengthens everyone's Fairy moves",
	"Intimidate":      "tries to lower the foe's Attack",
	"Mold Breaker":    ignoresAbilities,
	"Pressure":        "makes the foe's moves run out twice as fast",
	"Slow Start":      "halves its Attack and Speed for 5 turns",
	"Sticky Hold":     "keeps its item from being taken",
	"Sword of Ruin":   "cuts the foe's Defense by a quarter",
	"Tablets of Ruin": "cuts the foe's Attack by a quarter",
	"Teravolt":        ignoresAbilities,
	"Turboblaze":      ignoresAbilities,
	"Unnerve":         stopsBerries,
	"Vessel of Ruin":  "cuts the foe's Sp. Atk by a quarter",
}

// fuels says what the abilities need that boost their bearer's best stat.
var fuels = map[string]string{
	"Protosynthesis": "strong sun",
	"Quark Drive":    "Electric Terrain",
}

// shields says what the abilities do that stop a move.
var shields = map[string]string{
	"Bulletproof":     "blocks ball and bomb moves",
	"Dry Skin":        "soaks up Water moves",
	"Earth Eater":     "soaks up Ground moves",
	"Flash Fire":      "soaks up Fire moves to strengthen its own",
	"Good as Gold":    "blocks all moves but attacks",
	"Levitate":        "keeps it above Ground moves",
	"Lightning Rod":   "soaks up Electric moves",
	"Motor Drive":     "soaks up Electric moves",
	"Overcoat":        "blocks powder moves",
	"Sap Sipper":      "soaks up Grass moves",
	"Soundproof":      "blocks sound moves",
	"Sticky Hold":     "keeps its item from being taken",
	"Storm Drain":     "soaks up Water moves",
	"Volt Absorb":     "soaks up Electric moves",
	"Water Absorb":    "soaks up Water moves",
	"Well-Baked Body": "soaks up Fire moves",
	"Wonder Guard":    "blocks all but super effective hits",
}

// harms says why an ability or item costs HP.
var harms = map[string]string{
	"Bad Dreams":   "hurts sleepers",
	"Dry Skin":     "dries out in the sun",
	"Iron Barbs":   "hurts to touch",
	"Life Orb":     "the price of stronger hits",
	"Rocky Helmet": "hurts to touch",
	"Rough Skin":   "hurts to touch",
}

// itemEffects warns of the items that can be a burden to whoever is handed one.
var itemEffects = map[string]string{
	"Assault Vest": "more Sp. Def, but only attacks",
	"Choice Band":  "more Attack, but locked into one move",
	"Choice Scarf": "more Speed, but locked into one move",
	"Choice Specs": "more Sp. Atk, but locked into one move",
	"Flame Orb":    "burns its holder",
	"Life Orb":     "stronger hits that cost HP",
	"Toxic Orb":    "poisons its holder",
}

func (w *writer) announced(e *live.Event) {
	switch name := causeName(e.Cause); {
	case e.Cause.Item != "":
		w.say(e, "Poltergeist turns {its} "+name+" against it")
	case fuels[name] != "":
		w.caused(e, "boosts {its} "+e.Stat.String()+" while the "+fuels[name]+" lasts")
	default:
		w.caused(e, cmp.Or(announcements[name], "takes effect"))
	}
}

func (w *writer) woreOff(e *live.Event) {
	if fuel := fuels[e.Cause.Ability]; fuel != "" {
		w.caused(e, "boost ends without the "+fuel)
	} else {
		w.caused(e, "ends: its Attack and Speed are back in full")
	}
}

func (w *writer) itemGained(e *live.Event) {
	item := e.Name + aside(itemEffects[e.Name])
	if w.isMoveInProgress(e.Cause) {
		w.outcome(e, "swaps items: {it} gets the "+item)
	} else {
		w.say(e, "{it} gets the foe's "+item)
	}
}

// itemUsed adds to the line of what the item did, which is the event after or the one before.
func (w *writer) itemUsed(e *live.Event) {
	byItem := func(other *live.Event) bool { return other.Cause.Item == e.Name && other.Cause.Side == e.Side }
	if effect := w.takeNext(byItem); effect != nil {
		w.tell(effect)
	} else if w.at == 0 || !byItem(&w.events[w.at-1]) {
		w.say(e, "{it} uses up its "+e.Name+" to no effect")
		return
	}
	w.extend(", and is used up")
}
