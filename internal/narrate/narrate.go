// Package narrate puts a battle's events into words, for chat and for the terminal alike.
package narrate

import (
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/engine/battle"
)

// Voice is what differs between one place of telling and another.
type Voice struct {
	// Marks go before a fighter's name to show its side, as both sides may have a Bulbasaur.
	Marks [2]string
}

// Line is one event of a round. Its text and its detail each fit a line of a phone.
type Line struct {
	Kind battle.EventKind
	Text string
	// Detail goes under the text, such as "Hydro Cannon, super effective". It may be empty.
	Detail string
}

var glitchGains = map[battle.EventKind]string{
	battle.GlitchLevel: "+1 level",
	battle.GlitchHP:    "+1 HP",
	battle.GlitchBoth:  "+1 level, +1 HP",
}

// Round tells the round at an index of the log's rounds.
func (v Voice) Round(log battle.Log, index int) []Line {
	round := log.Rounds[index]
	name := func(side battle.Side) string { return v.Marks[side] + Name(log.Teams[side], round.Slots[side]) }
	var lines []Line
	for i, event := range round.Events {
		line := Line{Kind: event.Kind}
		switch event.Kind {
		case battle.Hit:
			line.Text = fmt.Sprintf("%s hits for %d", name(event.Side.Other()), event.Damage)
			line.Detail = hitDetail(event)
		case battle.Fatigue:
			if event.Side == battle.First {
				continue // Fatigue comes in pairs, told as one line.
			}
			line.Text = fatigue(round.Events[i-1].Damage, event.Damage)
		case battle.Faint:
			line.Text = name(event.Side) + " faints"
		case battle.LevelUp:
			line.Text = fmt.Sprintf("%s grows to level %d", name(event.Side), event.After.Level)
		case battle.GlitchLevel, battle.GlitchHP, battle.GlitchBoth:
			line.Text = name(event.Side) + " glitches"
			line.Detail = glitchGains[event.Kind]
		}
		lines = append(lines, line)
	}
	return lines
}

// Outcome says in a few words how the round at an index ended.
func (v Voice) Outcome(log battle.Log, index int) string {
	fighters := Fighters(log, index)
	first, second := fighters[battle.First], fighters[battle.Second]
	switch {
	case first.HP > 0 && second.HP > 0:
		return first.Name + ", " + second.Name + " hold on"
	case first.HP > 0:
		return v.Marks[battle.First] + first.Name + " beats " + second.Name
	case second.HP > 0:
		return v.Marks[battle.Second] + second.Name + " beats " + first.Name
	default:
		return first.Name + ", " + second.Name + " both faint"
	}
}

// Name is the species of the fighter in a slot. Twins on one team are numbered, as in "Bulbasaur 2".
func Name(team battle.Lineup, slot int) string {
	name := team[slot].Name
	twins, nth := 0, 0
	for i, f := range team {
		if f.Name == name {
			twins++
		}
		if i == slot {
			nth = twins
		}
	}
	if twins == 1 {
		return name
	}
	return fmt.Sprintf("%s %d", name, nth)
}

func hitDetail(event battle.Event) string {
	var parts []string
	if event.Move != "" {
		parts = append(parts, event.Move)
	}
	switch {
	case event.Effect == 0:
		parts = append(parts, "almost no effect")
	case event.Effect > battle.Neutral:
		parts = append(parts, "super effective")
	case event.Effect < battle.Neutral:
		parts = append(parts, "not very effective")
	}
	if event.Halved {
		parts = append(parts, "halved by defence")
	}
	return strings.Join(parts, ", ")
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

// Ordinal writes a place, such as 1st or 112th.
func Ordinal(place int) string {
	last := place % 10
	if last > 3 || place%100/10 == 1 {
		last = 0
	}
	return fmt.Sprint(place, [...]string{"th", "st", "nd", "rd"}[last])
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
