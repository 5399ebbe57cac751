package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// certain is the chance of what always happens.
const certain = 100

var (
	stageNames = []struct{ id, name string }{
		{"atk", "Attack"},
		{"def", "Defense"},
		{"spa", "Special Attack"},
		{"spd", "Special Defense"},
		{"spe", "Speed"},
		{"accuracy", "accuracy"},
		{"evasion", "evasion"},
	}
	// afflictions have a place for whoever suffers them.
	afflictions = map[string]action{
		"brn": {"burn", "%s"}, "par": {"paralyze", "%s"}, "frz": {"freeze", "%s"}, "slp": {"put", "%s to sleep"},
		"psn": {"poison", "%s"}, "tox": {"badly poison", "%s"}, "confusion": {"confuse", "%s"}, "flinch": {"make", "%s flinch"},
	}
	// typesSpared says which types a status move cannot give its condition.
	typesSpared = map[string]string{
		"brn": "Fire types cannot be burned.",
		"par": "Electric types cannot be paralyzed.",
		"psn": "Poison and Steel types cannot be poisoned.",
		"tox": "Poison and Steel types cannot be poisoned.",
	}
	// unweakened are the Max Moves that deal their full damage through protection.
	unweakened = []string{"G-Max One Blow", "G-Max Rapid Flow"}
	// moveKinds are the flags that abilities and items refer to.
	moveKinds = []struct{ flag, name string }{
		{"punch", "punching"},
		{"bite", "biting"},
		{"slicing", "slicing"},
		{"bullet", "ball or bomb"},
		{"pulse", "pulse"},
		{"sound", "sound"},
		{"wind", "wind"},
		{"dance", "dance"},
	}
)

// action is a verb, such as "burn", and the rest of its sentence.
type action struct{ verb, rest string }

func (a action) sentence(chance int) string {
	if chance == certain {
		return capitalized(a.verb) + "s " + a.rest + "."
	}
	return fmt.Sprintf("Has a %d%% chance to %s %s.", chance, a.verb, a.rest)
}

// sentences is a description in the making.
type sentences []string

func (s *sentences) addIf(condition bool, sentence string) {
	if condition {
		*s = append(*s, sentence)
	}
}

// effect says what a move does besides its damage.
func (m mechanics) effect() string {
	s := m.hits()
	for _, o := range append([]*outcome{&m.outcome, m.Secondary}, m.Secondaries...) {
		s = append(s, o.sentences(m.subject(), certain)...)
	}
	s.addIf(typesSpared[m.Status] != "", typesSpared[m.Status])
	s = append(s, m.SelfBoost.sentences("the user", certain)...)
	s = append(s, m.healthChanges()...)
	s = append(s, m.turnsAndSwitches()...)
	s.addIf(m.OHKO != nil, "Knocks the target out in one hit, unless its level is higher than the user's. Accuracy is 30%, plus 1% for each level that the user is above it.")
	s.addIf(m.WillCrit, "Is always a critical hit.")
	s.addIf(m.CritRatio > 1, fmt.Sprintf("Its critical-hit rate is %s higher: 1 in %d instead of 1 in 24.", stages(m.CritRatio-1), map[int]int{2: 8, 3: 2}[m.CritRatio]))
	s.addIf(m.BreaksProtect, "Gets through protection, such as Protect, and lifts it for the rest of the turn.")
	s.addIf((m.isOrdinaryAttack() || m.isAimedStatus()) && !m.has("protect") && !m.BreaksProtect, "Gets through protection, such as Protect.")
	s.addIf(m.IgnoreDefensive, "Ignores the target's defensive and evasion stages.")
	s.addIf(m.IgnoreAbility, "Ignores abilities that would block or weaken it.")
	s.addIf(m.isOrdinaryAttack() && m.Accuracy == true, "Never misses.")
	s.addIf(m.Priority != 0, fmt.Sprintf("Has %+d priority.", m.Priority))
	return strings.Join(s, " ")
}

// traits say whom a move reaches and what kind of move it is.
func (m mechanics) traits() (s sentences) {
	if m.Category != "Status" && !m.isOrdinaryAttack() {
		s = append(s, "Never misses.")
		s.addIf(!slices.Contains(unweakened, m.Name), "Deals 1/4 of its damage through Protect.")
	}
	s.addIf(m.Target == "allAdjacentFoes", "Reaches all adjacent foes.")
	s.addIf(m.Target == "allAdjacent", "Reaches all adjacent Pokémon, allies too.")
	s.addIf(m.ThawsTarget, "Thaws a frozen user or target.")
	s.addIf(m.has("defrost") && !m.ThawsTarget, "A frozen user can use it, and thaws.")
	s.addIf(m.has("minimize"), "Against a target that has used Minimize, it never misses and deals double damage.")
	s.addIf(m.has("bypasssub") && m.isAimed(), "Gets past a substitute.")
	s.addIf(m.has("powder"), "Is a powder move, so Grass types are immune.")
	var kinds []string
	for _, kind := range moveKinds {
		if m.has(kind.flag) {
			kinds = append(kinds, kind.name)
		}
	}
	s.addIf(kinds != nil, "Is a "+joinWith("and", kinds)+" move.")
	s.addIf(m.has("contact"), "Makes contact.")
	return s
}

// isOrdinaryAttack leaves out Z-Moves and Max Moves, all of which never miss and are only weakened by protection.
func (m mechanics) isOrdinaryAttack() bool {
	return m.Category != "Status" && m.IsZ == nil && m.IsMax == nil
}

// isAimed says that a move can be used on a foe, which is where protection and substitutes matter.
func (m mechanics) isAimed() bool {
	return slices.Contains([]string{"normal", "any", "adjacentFoe", "randomNormal", "allAdjacentFoes", "allAdjacent"}, m.Target)
}

// isAimedStatus leaves out the moves that call another, such as Mirror Move, since protection stops the move called.
func (m mechanics) isAimedStatus() bool { return m.Category == "Status" && m.isAimed() && !m.CallsMove }

func (m mechanics) has(flag string) bool { return m.Flags[flag] != 0 }

// subject is whom the move's outcome falls on.
func (m mechanics) subject() string {
	return cmp.Or(map[string]string{"self": "the user", "adjacentAlly": "an ally", "allies": "the user and each ally"}[m.Target], "the target")
}

func (m mechanics) hits() (s sentences) {
	switch count := m.MultiHit.(type) {
	case []any:
		s = append(s, fmt.Sprintf("Hits %v to %v times, and 3.1 on average.", count[0], count[1]))
	case float64:
		s.addIf(m.MultiAccuracy, fmt.Sprintf("Hits up to %v times, and stops at the first miss.", count))
		s.addIf(!m.MultiAccuracy, fmt.Sprintf("Hits %v times.", count))
	}
	return s
}

func (m mechanics) healthChanges() (s sentences) {
	s.addIf(m.Drain != nil, "The user regains "+fraction(m.Drain)+" the damage dealt.")
	s.addIf(m.Recoil != nil, "The user takes "+fraction(m.Recoil)+" the damage dealt as recoil.")
	s.addIf(m.Heal != nil, "Restores "+fraction(m.Heal)+" "+possessive(m.subject())+" max HP.")
	return s
}

func (m mechanics) turnsAndSwitches() (s sentences) {
	s.addIf(m.VolatileStatus == "partiallytrapped", "Binds the target for 4 or 5 turns, in which it loses 1/8 of its max HP a turn and, unless it is a Ghost type, cannot switch out.")
	s.addIf(m.Self != nil && m.Self.VolatileStatus == "lockedmove", "Repeats for 2 or 3 turns at random foes, then confuses the user.")
	s.addIf(m.has("recharge"), "If it hits, the user must spend the next turn recharging.")
	s.addIf(m.has("cantusetwice"), "Cannot be picked twice in a row.")
	s.addIf(m.ForceSwitch, "Forces the target to switch out for a random teammate.")
	// Revival Blessing, which has a slot condition, switches only so that Showdown asks whom to revive.
	s.addIf(m.SelfSwitch != nil && m.SlotCondition == "", "The user switches out once it has moved.")
	return s
}

// sentences describe an outcome, which may be nil. It has the chance given unless it has its own.
func (o *outcome) sentences(whom string, chance int) (s sentences) {
	if o == nil {
		return nil
	}
	chance = cmp.Or(o.Chance, chance)
	s = stageChanges(o.Boosts, whom, chance)
	if a, ok := afflictions[cmp.Or(o.Status, o.VolatileStatus)]; ok {
		s = append(s, action{a.verb, fmt.Sprintf(a.rest, whom)}.sentence(chance))
	}
	return append(s, o.Self.sentences("the user", chance)...)
}

// stageChanges has a sentence for each size of change, the greatest rise first.
func stageChanges(boosts map[string]int, whom string, chance int) (s sentences) {
	for _, change := range []int{3, 2, 1, -1, -2, -3} {
		var names []string
		for _, stat := range stageNames {
			if boosts[stat.id] == change {
				names = append(names, stat.name)
			}
		}
		stats, verb, by := possessive(whom)+" "+joinWith("and", names), " rise", " by "+stages(change)
		if change < 0 {
			verb, by = " fall", " by "+stages(-change)
		}
		switch {
		case names == nil:
		case chance != certain:
			s = append(s, action{"make", stats + verb + by}.sentence(chance))
		case strings.Contains(stats, " and "):
			s = append(s, capitalized(stats)+verb+by+".")
		default:
			s = append(s, capitalized(stats)+verb+"s"+by+".")
		}
	}
	return s
}

func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// possessive turns "the user and each ally" into "the user's and each ally's".
func possessive(whom string) string { return strings.ReplaceAll(whom, " and ", "'s and ") + "'s" }

func stages(count int) string {
	if count == 1 {
		return "1 stage"
	}
	return fmt.Sprintf("%d stages", count)
}

// fraction is to stand before "the damage".
func fraction(parts []int) string {
	switch {
	case parts == nil:
		return ""
	case slices.Equal(parts, []int{1, 2}):
		return "half"
	case parts[1] == 100:
		return fmt.Sprintf("%d%% of", parts[0])
	default:
		return fmt.Sprintf("%d/%d of", parts[0], parts[1])
	}
}

// joinWith gives "a, b and c".
func joinWith(conjunction string, words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}
