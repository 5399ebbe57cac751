// Package narrate puts a battle's events into words, for chat and for the terminal alike.
package narrate

import (
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/engine/battle"
)

// Voice is what differs between one place of telling and another.
type Voice struct {
	// Marks go before a fighter's label to show its side, as both sides may have a B1.
	Marks [2]string
	// Halved ends the line of a hit that the defender's defence halved.
	Halved string
}

// Line is one sentence of a round.
type Line struct {
	Kind battle.EventKind
	Text string
}

// Round tells the round at an index of the log's rounds.
func (v Voice) Round(log battle.Log, index int) []Line {
	round := log.Rounds[index]
	fighters := Fighters(log, index)
	var lines []Line
	for i, event := range round.Events {
		side, other := event.Side, event.Side.Other()
		subject := v.Marks[side] + fighters[side].Label
		var text string
		switch event.Kind {
		case battle.Hit:
			text = v.hit(v.Marks[other]+fighters[other].Label, fighters[side].Label, event)
		case battle.Fatigue:
			if side == battle.First {
				continue // Fatigue comes in pairs, told as one line.
			}
			text = fatigue(round.Events[i-1].Damage, event.Damage)
		case battle.Faint:
			text = subject + " faints"
		case battle.LevelUp:
			text = fmt.Sprintf("%s grows to level %d", subject, event.After.Level)
		case battle.GlitchLevel:
			text = subject + " glitches: +1 level"
		case battle.GlitchHP:
			text = subject + " glitches: +1 HP"
		case battle.GlitchBoth:
			text = subject + " glitches: +1 level, +1 HP"
		}
		lines = append(lines, Line{Kind: event.Kind, Text: text})
	}
	return lines
}

func (v Voice) hit(attacker, defender string, event battle.Event) string {
	text := fmt.Sprintf("%s hits %s for %d", attacker, defender, event.Damage)
	if event.Move != "" {
		text = fmt.Sprintf("%s's %s hits for %d", attacker, event.Move, event.Damage)
	}
	switch {
	case event.Effect == 0:
		text += ", with almost no effect"
	case event.Effect > battle.Neutral:
		text += ", super effective"
	case event.Effect < battle.Neutral:
		text += ", not very effective"
	}
	if event.Halved {
		text += v.Halved
	}
	return text
}

func fatigue(first, second int) string {
	if first == second {
		return fmt.Sprintf("Fatigue costs each %d HP", first)
	}
	return fmt.Sprintf("Fatigue costs them %d and %d HP", first, second)
}

// Fighters returns the two who fought the round at an index, as that round left them.
func Fighters(log battle.Log, index int) [2]battle.Fighter {
	teams, slots := log.After(index+1), log.Rounds[index].Slots
	return [2]battle.Fighter{teams[battle.First][slots[battle.First]], teams[battle.Second][slots[battle.Second]]}
}

// Bar draws part of a whole in so many cells. It is empty only at zero and full only at the whole.
func Bar(part, whole, cells int) string {
	filled := cells
	if part < whole {
		filled = min((part*cells+whole/2)/whole, cells-1)
	}
	if part > 0 {
		filled = max(filled, 1)
	}
	return strings.Repeat("█", filled) + strings.Repeat("░", cells-filled)
}

// Count writes a number with its noun, such as "1 round" or "5 rounds".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Percent writes a share from 0 to 1. It says 0% and 100% only of what is certain.
func Percent(share float64) string {
	switch {
	case share == 0, share == 1:
		return fmt.Sprintf("%.0f%%", 100*share)
	case share < 0.001:
		return "under 0.1%"
	case share > 0.999:
		return "over 99.9%"
	default:
		return fmt.Sprintf("%.1f%%", 100*share)
	}
}
