package damagecalc

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// pastedLine is what shows that a question came from Smogon's calculator, and the result that came with it.
type pastedLine struct {
	isPasted bool
	// connects is set if the defender has EVs, which that calculator prints only for a move that does damage.
	connects bool
	firstUse bool
	// damage is nil if there is no result. percent is that of the most, or 0 if it was given in pixels.
	damage  *live.Range
	percent float64
	effects []action
}

var (
	defendersEVs = regexp.MustCompile(`\bvs\. (?:[+-]\d )?(?:Lvl \d+ )?\d+ HP\b`)
	pastedResult = regexp.MustCompile(`(?i):? ?\b(\d{1,6}) ?- ?(\d{1,6}) ?\( ?[\d.]+ ?%? ?- ?([\d.]+) ?(%|px) ?\)`)
	// resultWords are the parts of a result that say nothing about the battle.
	resultWords = regexp.MustCompile(`(?i)(?:approx\. )?(?:guaranteed|possible|[\d.]+% chance to) (?:OHKO|\d+HKO|KO in \d+ turns)` +
		`|(?:approx\. )?not a KO|possibly the worst move ever|trapping damage` +
		`|\([^()]*(?:recoil damage|crash damage[^()]*|struggle damage|recovered|lost)\)` +
		`|possible damage amounts:? ?\([\d, ]+\)|\((?:\d+, ?){15,}\d+\)`)
)

// afterEffects are the phrases after "2HKO after" that say more than their words do.
var afterEffects = []keyword{
	{"Dry Skin damage", defenderIn("Dry Skin", live.Sun)},
	{"Dry Skin recovery", defenderIn("Dry Skin", live.Rain)},
	{"Solar Power damage", defenderIn("Solar Power", live.Sun)},
	{"Rain Dish recovery", defenderIn("Rain Dish", live.Rain)},
	{"Ice Body recovery", defenderIn("Ice Body", live.Snow)},
	{"Leech Seed recovery", onAttacker(live.LeechSeed)},
	{"reduced burn damage", func(r *reader) { r.Defender.Ability, r.Defender.Status = "Heatproof", live.Burn }},
	{"Bad Dreams", func(r *reader) { r.Attacker.Ability, r.Defender.Status = "Bad Dreams", live.Sleep }},
	{"Liquid Ooze damage", both(onAttacker(live.LeechSeed), func(r *reader) { r.Attacker.Ability = "Liquid Ooze" })},
}

func defenderIn(ability string, weather live.Condition) action {
	return func(r *reader) { r.Defender.Ability, r.Weather = ability, cmp.Or(r.Weather, &weather) }
}

// cutResult takes a pasted result out of a text. What the knockout comes after stays, as more words about the defender.
func (r *reader) cutResult(text string) string {
	line := &r.line
	line.connects = defendersEVs.MatchString(text)
	line.firstUse = strings.Contains(text, "(First Use)")
	parts := pastedResult.FindStringSubmatch(text)
	if line.isPasted = line.connects || parts != nil; parts == nil {
		return resultWords.ReplaceAllString(text, " ")
	}
	line.damage = &live.Range{Min: numberIn(parts[1]), Max: numberIn(parts[2])}
	if parts[4] == "%" {
		line.percent, _ = strconv.ParseFloat(parts[3], 64)
	}
	before, after, _ := strings.Cut(text, parts[0])
	for _, effect := range afterEffects {
		if strings.Contains(after, effect.words) {
			after = strings.ReplaceAll(after, effect.words, " ")
			line.effects = append(line.effects, effect.apply)
		}
	}
	return before + " " + resultWords.ReplaceAllString(after, " ")
}

// eitherCategory are the moves that go by whichever attack is better, though a line shows only the one that was used.
var eitherCategory = []string{"Tera Blast", "Tera Starstorm", "Photon Geyser", "Shell Side Arm"}

// settlePasted turns the conventions of Smogon's calculator into plain statements.
func (r *reader) settlePasted() {
	r.Literal = true
	attacker, defender := &r.Attacker, &r.Defender
	if attacker.Level != 0 || defender.Level != 0 {
		attacker.Level, defender.Level = cmp.Or(attacker.Level, live.MaxLevel), cmp.Or(defender.Level, live.MaxLevel)
	}
	if slices.Contains(eitherCategory, r.Move) && (r.attacksWith == live.Attack || r.attacksWith == live.SpAttack) {
		r.Category = cmp.Or(r.Category, r.attacksWith)
	}
	if attacker.Item == "Metronome" {
		attacker.Streak = cmp.Or(attacker.Streak, 1)
	}
	switch r.Move {
	case "Foul Play":
		lendTraining(attacker, defender)
	case "Meteor Beam", "Electro Shot":
		// The stage is the one after the move has charged.
		if r.line.connects {
			attacker.Stages[UsedStat] = max(-6, attacker.Stages[UsedStat]-1)
			attacker.Staged = true
		}
	case "Tera Blast":
		attacker.StellarSpent = attacker.TeraType == "Stellar" && !r.line.firstUse && attacker.Species != "Terapagos (Stellar)"
	case "Knock Off":
		if listed, _ := live.Gen9.MoveFigures(r.Move); r.Power > float64(listed) {
			defender.Item = cmp.Or(defender.Item, SomeItem)
		}
	}
	r.fitResult()
	r.dropNeedlessFigures()
}

// lendTraining is for Foul Play, whose line puts the defender's Attack where the attacker's would be.
func lendTraining(from, to *Side) {
	for stat := live.Attack; stat <= live.Speed; stat++ {
		to.EVs[stat] = cmp.Or(to.EVs[stat], from.EVs[stat])
		to.MissingIVs[stat] = cmp.Or(to.MissingIVs[stat], from.MissingIVs[stat])
	}
	to.Raises, to.Lowers, to.Trained = cmp.Or(to.Raises, from.Raises), cmp.Or(to.Lowers, from.Lowers), true
	from.EVs, from.MissingIVs, from.Raises, from.Lowers, from.Trained = Figures{}, live.Spread{}, live.HP, live.HP, false
}

// dropNeedlessFigures frees a power and a type that follow from the rest, so that they go on following if that changes.
func (r *reader) dropNeedlessFigures() {
	if r.Power == 0 {
		return
	}
	free := r.Query
	free.Power, free.Type = 0, ""
	stated, _ := r.damage()
	if got, err := free.damage(); err == nil && slices.Equal(got.Hits, stated.Hits) && got.Type == stated.Type {
		r.Query = free
	}
}
