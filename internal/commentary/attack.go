package commentary

import (
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// attack sums up the hits of one move.
type attack struct {
	target *live.Event
	// hurt means that a hit got to the Pokémon itself, and damage is the percentage that it lost.
	hurt   bool
	damage int
	// finished means that it has no HP left.
	finished bool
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
			a.finished = e.Percent == 0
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
	case a.absorbed > 1 && a.absorbed == a.hits:
		results = append(results, "hits {its} substitute each time")
	case a.absorbed > 0:
		results = append(results, "hits {its} substitute")
	}
	switch {
	case a.finished && a.hits < 2 && a.damage < 100:
		// A strong hit on a worn-out Pokémon would otherwise read as a weak one.
		results = append(results, "takes {its} last "+percent(a.damage))
	case a.hurt:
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
