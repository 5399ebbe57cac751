package commentary

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

func (w *writer) withdrew(e *live.Event) {
	w.move = nil
	sentence := "{it} switches out"
	// A chosen switch comes before every move, so one that follows a move was made by it.
	if use := w.earlier(live.UsedMove, e.Side); use != nil {
		sentence = use.Name + " switches {it} out"
	}
	if next := w.takeNext(ofKind(live.SentOut)); next != nil {
		sentence += " for " + next.Pokemon
	}
	w.say(e, sentence)
}

func (w *writer) sentOut(e *live.Event) {
	switch {
	case e.Cause.Move != "":
		w.caused(e, "forces "+sideName(e.Side)+" to switch to "+e.Pokemon)
	case w.number == 0:
		w.add(e.Side, e.Pokemon+" starts the battle")
	default:
		w.add(e.Side, e.Pokemon+" comes in")
	}
	w.move = nil
}

func (w *writer) usedMove(e *live.Event) {
	if change := w.takeNext(ofKind(live.TypeChanged)); change != nil {
		w.tell(change)
	}
	if e.Name == "Struggle" {
		w.say(e, "{it} can use none of its own moves")
	}
	w.move = e
	w.moveLine = len(w.lines)
	w.say(e, "**{it}** uses **"+e.Name+"**")

	if e.Name == "Pain Split" {
		// It is no attack, though the foe may lose HP to it.
		if first := w.takeNext(func(next *live.Event) bool { return w.isMoveInProgress(next.Cause) }); first != nil {
			w.outcome(e, "evens out the two Pokémon's HP")
			w.tell(first)
		}
	} else if hit := w.takeAttack(e); hit.target != nil {
		w.outcome(hit.target, hit.phrase())
	}
}

// attack sums up the hits of one move.
type attack struct {
	target *live.Event
	// hurt means that a hit got to the Pokémon itself, and damage is the percentage that it lost.
	hurt   bool
	damage int
	// absorbed counts the hits that its substitute withstood.
	absorbed        int
	brokeSubstitute bool
	effectiveness   string
	hits, criticals int
}

func (w *writer) takeAttack(use *live.Event) (a attack) {
	for i, e := range w.ahead() {
		switch byMove := w.isMoveInProgress(e.Cause); {
		case e.Side == use.Side:
			continue
		case e.Kind == live.Damaged && byMove:
			a.hurt = true
			a.damage += e.Amount
		case e.Kind == live.SubstituteHit:
			a.absorbed++
		case e.Kind == live.Ended && e.Condition == live.Substitute:
			a.brokeSubstitute = true
		case e.Kind == live.SuperEffective:
			a.effectiveness = "super effective ×" + strconv.Itoa(e.Amount)
		case e.Kind == live.Resisted:
			a.effectiveness = "resisted ÷" + strconv.Itoa(e.Amount)
		case e.Kind == live.CriticalHit:
			a.criticals++
		case e.Kind == live.HitSeveral:
			a.hits = e.Amount
		default:
			continue
		}
		w.told[i] = true
		a.target = e
	}
	return a
}

func (a attack) phrase() string {
	var results, details []string
	switch {
	case a.brokeSubstitute && a.absorbed > 0:
		results = append(results, "breaks {its} substitute on hit "+strconv.Itoa(a.absorbed+1))
	case a.brokeSubstitute:
		results = append(results, "breaks {its} substitute")
	case a.absorbed > 1:
		results = append(results, "hits {its} substitute "+strconv.Itoa(a.absorbed)+" times")
	case a.absorbed == 1:
		results = append(results, "hits {its} substitute")
	}
	if a.hurt {
		results = append(results, "deals "+percent(a.damage)+" damage")
	}

	if a.hits > 0 {
		details = append(details, count(a.hits, "hit"))
	}
	if a.effectiveness != "" {
		details = append(details, a.effectiveness)
	}
	switch {
	case a.criticals > 0 && a.hits > 1:
		details = append(details, count(a.criticals, "critical hit")+" ×1.5")
	case a.criticals > 0:
		details = append(details, "critical hit ×1.5")
	}
	return list(results) + aside(strings.Join(details, ", "))
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func (w *writer) couldNotMove(e *live.Event) {
	w.move = nil
	switch by := e.Cause; {
	case by.Condition == live.Flinch:
		w.say(e, "{it} flinches from the hit and loses its turn")
	case by.Condition == live.Paralysis:
		w.say(e, "{it} loses its turn to paralysis")
	case by.Condition == live.Sleep, by.Condition == live.Freeze:
		w.say(e, "{it} is "+statuses[by.Condition].adjective+" and loses its turn")
	case by.Condition == live.Disable:
		w.say(e, "{it} loses its turn: its "+e.Name+" is disabled")
	case by.Condition == live.Taunt:
		w.say(e, "{it} cannot use "+e.Name+": Taunt allows only attacks")
	case by.Item != "":
		w.say(e, "{it} cannot use "+e.Name+": "+source(e)+" locks it into another move")
	default:
		w.caused(e, "makes {it} skip every other turn")
	}
}

func (w *writer) moveFailed(e *live.Event) {
	if w.move == nil {
		w.say(e, "{its} move fails")
		return
	}
	reason, known := unaimedFailures[w.move.Name]
	switch {
	case known:
	case w.earlier(live.Fainted, e.Side.Foe()) != nil:
		reason = "no foe is there to aim at"
	default:
		reason = cmp.Or(aimedFailures[w.move.Name], "it would change nothing")
	}
	w.outcome(e, "fails: "+reason)
}

func (w *writer) unaffected(e *live.Event) {
	if w.move == nil {
		// Only a Yawn is kept off when no move is in progress.
		w.add(e.Side, short(e.Pokemon)+" stays awake: "+fill(guard(e), "it"))
		return
	}
	if w.move.Name == "Endeavor" && causeName(e.Cause) == "" {
		w.outcome(e, "fails: it needs a foe that has more HP and is not a Ghost")
		return
	}
	w.outcome(e, "fails: "+guard(e))
}

// guard says what keeps a move or a condition off a Pokémon.
func guard(e *live.Event) string {
	by := e.Cause
	guardian := "{its} " + cmp.Or(causeName(by), "type")
	switch {
	case by.Condition == live.SleepClause:
		return "only one of a team can be put to sleep at a time"
	case by.Condition == live.Protect:
		return "Protect shields {it}"
	case by.Condition == live.Substitute:
		return "{its} substitute blocks it"
	case by.Condition == live.PsychicTerrain:
		return "Psychic Terrain blocks moves that strike first"
	case by.Condition != live.NoCondition:
		return by.Condition.String() + " prevents " + conditionName(e.Condition)
	case e.Condition != live.NoCondition:
		return guardian + " prevents " + conditionName(e.Condition)
	case by.Ability == "":
		return guardian + " is immune to it"
	case by.Side != e.Side:
		return "Dark types are immune to moves that " + by.Ability + " speeds up"
	default:
		return guardian + " " + cmp.Or(shields[by.Ability], "blocks it")
	}
}
