package commentary

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// Brief tells the last turn in one line for each move: whose it was, and whom it hurt. It is for when [LastTurn] is too
// long to read on the clock, as it often is in doubles. It leaves out what a picture of the field shows, such as stages and weather.
// What would otherwise puzzle a player, such as a berry or an ability that spared its owner, is in an aside.
func Brief(events []live.Event) string {
	for len(events) > 0 && events[len(events)-1].Kind == live.TurnBegan {
		events = events[:len(events)-1]
	}
	var b brief
	for _, e := range events {
		b.add(e)
	}
	lines := make([]string, len(b.deeds))
	for i, d := range b.deeds {
		lines[i] = b.word(d)
	}
	return strings.Join(lines, "\n")
}

type brief struct {
	deeds []deed
	// titles has "Mega " or "Tera " for each position whose Pokémon has just become so.
	titles [2][live.MaxPositions]string
	// named has the Pokémon of each side that the turn speaks of.
	named [2][]string
	// lastHarm is what last hurt the Pokémon at each position.
	lastHarm [2][live.MaxPositions]live.Cause
}

// deed is one line, which is about its first event.
type deed struct {
	live.Event
	text     string
	outcomes []outcome
}

// outcome is what a move did to one Pokémon.
type outcome struct {
	live.Event
	lost   int
	asides []string
}

func (b *brief) add(e live.Event) {
	name := short(e.Pokemon)
	if name != "" && e.Side != live.Nobody {
		b.named[e.Side] = append(b.named[e.Side], name)
	}
	if e.Kind == live.Damaged {
		b.lastHarm[e.Side][e.Position] = e.Cause
	}
	switch kind := e.Kind; {
	case kind == live.TurnBegan:
		*b = brief{}
	case kind == live.MegaEvolved:
		b.titles[e.Side][e.Position] = "Mega "
	case kind == live.Terastallized:
		b.titles[e.Side][e.Position] = "Tera "
	case kind == live.UsedMove && e.Position != live.Benched:
		b.begin(e, b.titles[e.Side][e.Position]+name+"'s **"+e.Name+"**")
	case kind == live.CouldNotMove && e.Cause.Condition == live.Flinch:
		b.begin(e, name+" flinches")
	case kind == live.CouldNotMove:
		b.begin(e, name+" loses its turn"+aside(causeName(e.Cause)))
	case kind == live.Unmasked:
		b.begin(e, short(e.Name)+" was an Illusion of "+name)
	case kind == live.SentOut:
		b.enter(e)
	case kind == live.Fainted && !slices.ContainsFunc(b.deeds, func(d deed) bool { return d.knockedOut(e) }):
		b.begin(e, name+" faints"+aside(from(b.lastHarm[e.Side][e.Position])))
	default:
		b.noteOutcome(e)
	}
}

func (b *brief) begin(e live.Event, text string) {
	b.deeds = append(b.deeds, deed{Event: e, text: mark(e.Side) + " " + text})
}

// enter puts all who come in one after another on one line.
func (b *brief) enter(e live.Event) {
	if n := len(b.deeds); n > 0 && b.deeds[n-1].Kind == live.SentOut {
		last := &b.deeds[n-1]
		last.text = strings.TrimSuffix(strings.TrimSuffix(last.text, " comes in"), " come in")
		last.text += ", " + mark(e.Side) + " " + short(e.Pokemon) + " come in"
		return
	}
	b.begin(e, short(e.Pokemon)+" comes in")
}

// noteOutcome adds an event to the latest move, if it is that move's doing.
func (b *brief) noteOutcome(e live.Event) {
	i := len(b.deeds) - 1
	for i >= 0 && b.deeds[i].Kind != live.UsedMove && b.deeds[i].Kind != live.CouldNotMove {
		i--
	}
	if i < 0 || b.deeds[i].Kind != live.UsedMove {
		return
	}
	d := &b.deeds[i]
	earlier := slices.IndexFunc(d.outcomes, func(o outcome) bool { return same(o.Event, e) })
	byMove := e.Cause == live.Cause{} || e.Cause.Move == d.Name
	hit := e.Kind == live.Damaged && byMove && !same(d.Event, e)
	status := e.Kind == live.Began && statusWords[e.Condition] != "" && byMove
	shielded := e.Kind == live.Announced && slices.Contains(shields, e.Cause.Ability)
	switch {
	case earlier < 0 && hit:
		d.outcomes = append(d.outcomes, outcome{Event: e, lost: e.Amount})
	case earlier < 0 && e.Pokemon != "" && (status || shielded || slices.Contains(setbacks, e.Kind)):
		d.outcomes = append(d.outcomes, outcome{Event: e})
	case earlier < 0:
	case hit:
		d.outcomes[earlier].hitAgain(e)
	case status:
		d.outcomes[earlier].note(statusWords[e.Condition])
	case e.Kind == live.ItemLost:
		d.outcomes[earlier].note("loses " + e.Name)
	case e.Kind == live.Healed && strings.HasSuffix(e.Cause.Item, " Berry"):
		d.outcomes[earlier].note("eats " + e.Cause.Item)
	}
}

func (o *outcome) hitAgain(e live.Event) {
	o.Event = e
	o.lost = min(o.lost+e.Amount, 100-e.Percent) // A berry may come between hits.
}

func (o *outcome) note(aside string) { o.asides = append(o.asides, aside) }

// from is an aside that names a cause, if there is one.
func from(cause live.Cause) string {
	if name := causeName(cause); name != "" {
		return "from " + name
	}
	return ""
}

var (
	setbacks    = []live.EventKind{live.Avoided, live.Unaffected, live.MoveFailed, live.SubstituteHit, live.Endured, live.AlreadyHas}
	shields     = []string{"Disguise", "Ice Face"}
	statusWords = map[live.Condition]string{
		live.Burn: "burned", live.Freeze: "frozen", live.Paralysis: "paralyzed", live.Poison: "poisoned",
		live.BadPoison: "poisoned", live.Sleep: "asleep", live.Taunt: "taunted", live.Encore: "encored",
	}
)

func (d deed) knockedOut(fainted live.Event) bool {
	return slices.ContainsFunc(d.outcomes, func(o outcome) bool { return same(o.Event, fainted) && o.Percent == 0 })
}

// word leaves out whom a move spared, if it hurt someone else.
func (b *brief) word(d deed) string {
	hurts := slices.ContainsFunc(d.outcomes, func(o outcome) bool { return o.Kind == live.Damaged })
	var parts []string
	for _, o := range d.outcomes {
		name := short(o.Pokemon)
		if slices.Contains(b.named[o.Side.Foe()], name) {
			name = mark(o.Side) + " " + name
		}
		if !hurts || o.Kind != live.Unaffected {
			parts = append(parts, o.word(name))
		}
	}
	if len(parts) == 0 {
		return d.text
	}
	return d.text + ": " + strings.Join(parts, ", ")
}

func (o outcome) word(name string) string {
	switch kind := o.Kind; {
	case kind == live.MoveFailed:
		return "fails"
	case kind == live.Avoided:
		return "misses " + name
	case kind == live.Unaffected && o.Cause.Ability+o.Cause.Item != "":
		return name + " unharmed" + aside("thanks to "+causeName(o.Cause))
	case kind == live.Unaffected:
		return name + " unharmed"
	case kind == live.Endured:
		return name + " hangs on" + aside("thanks to "+causeName(o.Cause))
	case kind == live.SubstituteHit:
		return name + "'s substitute"
	case kind == live.Announced:
		return name + "'s " + o.Cause.Ability
	case kind == live.AlreadyHas:
		return name + " already " + statusWords[o.Condition]
	case kind == live.Began:
		return name + " " + statusWords[o.Condition]
	case o.Percent == 0:
		return name + " faints"
	default:
		return name + " −" + percent(max(o.lost, 1)) + aside(strings.Join(o.asides, ", "))
	}
}
