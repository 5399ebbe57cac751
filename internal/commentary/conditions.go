package commentary

import (
	"strconv"

	"github.com/pokebot/pokebot/engine/live"
)

// status holds the words for a status, or for confusion.
type status struct {
	adjective, inflicts, effect string
	// passes is for when it ends by itself, and cures for when something ends it.
	passes, cures string
}

var statuses = map[live.Condition]status{
	live.Burn: {
		adjective: "burned", inflicts: "burns {it}", effect: "damage each turn, weaker physical moves",
		cures: "cures {its} burn",
	},
	live.Freeze: {
		adjective: "frozen", inflicts: "freezes {it}", effect: "no moves until it thaws",
		passes: "{it} thaws and can move again", cures: "thaws {it}",
	},
	live.Paralysis: {
		adjective: "paralyzed", inflicts: "paralyzes {it}", effect: "half Speed, may lose turns",
		cures: "cures {its} paralysis",
	},
	live.Poison: {
		adjective: "poisoned", inflicts: "poisons {it}", effect: "damage each turn",
		cures: "cures {its} poison",
	},
	live.BadPoison: {
		adjective: "badly poisoned", inflicts: "badly poisons {it}", effect: "more damage each turn",
		cures: "cures {its} poison",
	},
	live.Sleep: {
		adjective: "asleep", inflicts: "puts {it} to sleep", effect: "no moves for 1 to 3 turns",
		passes: "{it} wakes", cures: "wakes {it}",
	},
	live.Confusion: {
		adjective: "confused", inflicts: "confuses {it}", effect: "may hit itself",
		passes: "{it} is no longer confused", cures: "ends {its} confusion",
	},
}

// fields holds the words for each weather and terrain.
var fields = map[live.Condition]struct{ begins, effect, passes string }{
	live.Sun:       {"brings strong sun", "stronger Fire moves, weaker Water", "The strong sun ends"},
	live.Rain:      {"brings rain", "stronger Water moves, weaker Fire", "The rain ends"},
	live.Sandstorm: {"brings a sandstorm", "hurts all but Rock, Ground and Steel types", "The sandstorm ends"},
	live.Snow:      {"brings snow", "more Defense for Ice types", "The snow ends"},

	live.ElectricTerrain: {
		"spreads Electric Terrain", "on the ground: stronger Electric moves, no sleep", "Electric Terrain ends",
	},
	live.GrassyTerrain: {
		"spreads Grassy Terrain", "on the ground: stronger Grass moves, healing each turn", "Grassy Terrain ends",
	},
	live.MistyTerrain: {
		"spreads Misty Terrain", "on the ground: less Dragon damage, no new ailments", "Misty Terrain ends",
	},
	live.PsychicTerrain: {
		"spreads Psychic Terrain", "on the ground: stronger Psychic moves, safe from moves that strike first",
		"Psychic Terrain ends",
	},
}

// hazards says what each does to a Pokémon that comes in.
var hazards = map[live.Condition]string{
	live.StealthRock: "hurt",
	live.Spikes:      "hurt",
	live.ToxicSpikes: "poison",
	live.StickyWeb:   "slow",
}

// screens says what each halves.
var screens = map[live.Condition]string{
	live.Reflect:     "physical damage",
	live.LightScreen: "special damage",
	live.AuroraVeil:  "damage from attacks",
}

// conditionName names a condition as something to be prevented.
func conditionName(c live.Condition) string {
	switch c {
	case live.Burn:
		return "burns"
	case live.BadPoison:
		return "poison"
	case live.Taunt:
		return "taunts"
	default:
		return c.String()
	}
}

func (w *writer) began(e *live.Event) {
	switch c := e.Condition; {
	case statuses[c] != status{}:
		w.statusBegan(e)
	case e.Side == live.Nobody:
		w.caused(e, fields[c].begins+aside(fields[c].effect))
	case hazards[c] != "":
		w.hazardLaid(e)
	case screens[c] != "":
		w.caused(e, "halves "+screens[c]+" to "+sideName(e.Side)+" for a few turns")
	case c == live.Wish:
		w.caused(e, "will heal it, or its replacement, next turn")
	case c == live.Substitute:
		w.caused(e, "makes a decoy to take hits for {it}")
	case c == live.Protect:
		w.caused(e, "shields {it} this turn")
	case c == live.LeechSeed:
		w.caused(e, "will drain {its} HP each turn")
	case c == live.Taunt:
		w.caused(e, "limits {it} to attacks for a few turns")
	case c == live.Encore:
		w.caused(e, "makes {it} repeat "+e.Name+" for 3 turns")
	case c == live.Disable:
		w.caused(e, "disables {its} "+e.Name+" for a few turns")
	case c == live.Yawn:
		w.caused(e, "makes {it} drowsy (asleep after next turn, unless it switches out)")
	case c == live.Curse:
		w.caused(e, "will cost {it} 25% each turn")
	}
}

func (w *writer) statusBegan(e *live.Event) {
	switch words, by := statuses[e.Condition], e.Cause; {
	case by.Condition == live.Rampage:
		w.say(e, "{it} ends its run of attacks, tired and confused"+aside(words.effect))
	case by.Move == "Rest":
		w.caused(e, "puts {it} to sleep for 2 turns")
	case by.Item != "":
		// An orb is usually held for an ability that changes what the status does.
		w.caused(e, words.inflicts)
	case by.Ability == "Synchronize":
		w.caused(e, words.inflicts+" in return")
	default:
		w.caused(e, words.inflicts+aside(words.effect))
	}
}

func (w *writer) hazardLaid(e *live.Event) {
	// A move that hits several times can set off Toxic Debris twice.
	alike := w.takeAlike(e)
	phrase := "will " + hazards[e.Condition] + " Pokémon that come in on " + sideName(e.Side)
	if e.Cause.Move != e.Condition.String() {
		phrase = "lays " + e.Condition.String() + ", which " + phrase
	}
	switch layers := alike[len(alike)-1].Amount; {
	case len(alike) > 1:
		phrase += aside(strconv.Itoa(layers) + " layers at once")
	case layers > 1:
		phrase += aside("worse with " + strconv.Itoa(layers) + " layers")
	}
	w.caused(e, phrase)
}

func (w *writer) ended(e *live.Event) {
	switch c := e.Condition; {
	case causeName(e.Cause) == "":
		w.passed(e)
	case statuses[c] != status{}:
		w.caused(e, statuses[c].cures)
	case e.Side == live.Nobody:
		w.caused(e, "clears away "+c.String())
	case hazards[c] != "", screens[c] != "":
		var names []string
		for _, each := range w.takeAlike(e) {
			names = append(names, each.Condition.String())
		}
		w.caused(e, "clears "+list(names)+" from "+sideName(e.Side))
	default:
		w.caused(e, "frees {it} from "+c.String())
	}
}

// passed words a condition that ended by itself.
func (w *writer) passed(e *live.Event) {
	w.move = nil
	switch c := e.Condition; {
	case statuses[c].passes != "":
		w.say(e, statuses[c].passes)
	case e.Side == live.Nobody:
		w.add(live.Nobody, fields[c].passes)
	case c == live.ToxicSpikes:
		w.say(e, "{it}, a Poison type, clears away the Toxic Spikes")
	case screens[c] != "":
		w.add(e.Side, c.String()+" stops guarding "+sideName(e.Side))
	case c == live.Wish:
		w.wishEnded(e)
	case c == live.Yawn:
		w.yawnEnded(e)
	case c == live.Taunt:
		w.say(e, "{it} is no longer limited to attacks")
	case c == live.Encore:
		w.say(e, "{it} no longer has to repeat its move")
	case c == live.Disable:
		w.say(e, "{it} gets its disabled move back")
	}
}

func (w *writer) wishEnded(e *live.Event) {
	switch heal := w.takeNext(func(next *live.Event) bool { return next.Cause.Condition == live.Wish }); {
	case heal != nil:
		w.say(e, "{it} regains "+percent(heal.Amount)+" from last turn's Wish")
	case e.Percent == 0:
		w.say(e, "Last turn's Wish comes too late for {it}")
	default:
		w.say(e, "{it} has no HP to regain from last turn's Wish")
	}
}

func (w *writer) yawnEnded(e *live.Event) {
	next := w.takeNext(func(next *live.Event) bool { return next.Condition == live.Sleep && next.Side == e.Side })
	switch {
	case next == nil:
		w.say(e, "{it} stays awake after Yawn, as it has another ailment")
	case next.Kind == live.Began:
		w.say(e, "Last turn's Yawn puts {it} to sleep"+aside(statuses[live.Sleep].effect))
	default:
		w.add(e.Side, short(e.Pokemon)+" stays awake after Yawn: "+fill(guard(next), "it"))
	}
}
