package ruleset

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

// The limits of a whole spread.
const (
	MaxTotalEVs        = 510
	MaxTotalStatPoints = 66
)

// fault is a [Problem] of one member. Its text is a sentence that lacks its subject, and then a remedy.
type fault struct {
	text    string
	missing bool
}

// inspection gathers the faults of one member.
type inspection struct {
	*limits
	rules *Ruleset
	set   live.Set
	// form is the one in which it starts, and entry is the zero value if the game lacks that.
	form   live.Species
	entry  entry
	faults []fault
}

func (r *Ruleset) faults(set live.Set) []fault {
	written, known := live.SpeciesNamed(set.Species)
	switch {
	case !known:
		text := fmt.Sprintf("has %q, which is not a Pokémon that can battle. Check its spelling.", set.Species)
		return []fault{{text: text, missing: set.Species == ""}}
	case written.ComesFrom != "":
		if item := changeTo(written.Name).item; item != "" {
			return []fault{{text: fmt.Sprintf("is a form taken in battle. Write %s @ %s.", written.ComesFrom, item)}}
		}
		return []fault{{text: fmt.Sprintf("is a form taken in battle. Write %s.", written.ComesFrom)}}
	case r.Dealt:
		return r.checkRental(set)
	}

	in := inspection{limits: r.limits(), rules: r, set: set}
	in.form, _ = live.SpeciesNamed(broughtForm(set))
	in.entry = in.species[in.form.Name]
	in.checkSpecies()
	in.checkItem()
	in.checkAbility()
	in.checkMoves()
	in.checkLevel()
	in.checkEVs()
	in.checkIVs()
	in.checkTraits()
	return in.faults
}

func (in *inspection) fault(format string, args ...any) {
	in.faults = append(in.faults, fault{text: fmt.Sprintf(format, args...)})
}

func (in *inspection) missing(format string, args ...any) {
	in.faults = append(in.faults, fault{text: fmt.Sprintf(format, args...), missing: true})
}

func (in *inspection) checkSpecies() {
	title, change := in.rules.Title, changeOf(in.set)
	switch _, exists := in.species[in.set.Species]; {
	case !exists:
		in.fault("is not in the game that %s is played in. Bring another Pokémon.", title)
	case in.bannedSpecies[in.set.Species]:
		in.fault("is banned in %s. Bring another Pokémon.", title)
	case in.bannedSpecies[change.to] || change.to != "" && !change.inBattle && !in.allows(change.to):
		cause := cmp.Or(change.item, change.ability, change.move)
		in.fault("becomes %s with %s, which %s does not allow. Replace %[2]s.", change.to, cause, title)
	}

	needs := changeTo(in.set.Species)
	if needs.item != "" && in.set.Item != needs.item {
		in.missing("has that form only while it holds %s. Give it that, or write %s.", needs.item, needs.from)
	}
	if needs.move != "" && !slices.Contains(in.set.Moves, needs.move) {
		in.missing("has that form only while it knows %s. Give it that, or write %s.", needs.move, needs.from)
	}
}

func (in *inspection) checkItem() {
	switch item := in.set.Item; {
	case item == "":
	case !playable().items[item]:
		in.fault("holds %q, which is not in live battles. %s", item, in.otherItem())
	case in.absentItems[item]:
		in.fault("holds %s, which is not in the game that %s is played in. %s", item, in.rules.Title, in.otherItem())
	case in.bannedItems[item]:
		in.fault("holds %s, which is banned in %s. %s", item, in.rules.Title, in.otherItem())
	}
}

func (in *inspection) otherItem() string {
	return fmt.Sprintf("Give it another item, such as %s.", in.rules.spareItem(in.set, nil))
}

func (in *inspection) checkAbility() {
	remedy := "Bring another Pokémon."
	if legal := in.abilitiesOf(in.form); len(legal) > 0 {
		remedy = "Write " + list(legal, "or") + "."
	} else if !in.allows(in.form.Name) {
		remedy = "It has " + list(in.form.Abilities, "or") + "."
	}
	switch ability := firstAbility(in.set); {
	case ability == "":
		in.missing("has no ability. %s", remedy)
	case !slices.Contains(in.form.Abilities, ability):
		in.fault("cannot have the ability %q. %s", ability, remedy)
	case in.bannedAbilities[ability]:
		in.fault("has %s, which is banned in %s. %s", ability, in.rules.Title, remedy)
	}
}

func (in *inspection) checkMoves() {
	moves := in.set.Moves
	if len(moves) == 0 {
		in.missing("has no moves. Give it 1 to %d.", live.MaxMoves)
	} else if over := len(moves) - live.MaxMoves; over > 0 {
		in.fault("has %d moves, and may have %d. Take out %d.", len(moves), live.MaxMoves, over)
	}

	learnset := in.entry.moves()
	for slot, move := range moves {
		switch {
		case slices.Contains(moves[:slot], move):
			in.fault("has %s twice. Take one out.", move)
		case !playable().moves[move]:
			in.fault("has the move %q, which is not in live battles. %s", move, in.otherMove())
		case in.bannedMoves[move]:
			in.fault("has %s, which is banned in %s. %s", move, in.rules.Title, in.otherMove())
		case len(learnset) == 0:
			// That it is not in the game has been said.
		case !slices.Contains(learnset, move):
			in.fault("cannot learn %s in %s. %s", move, in.rules.Title, in.otherMove())
		case in.level() < in.entry.levelFor(move):
			in.fault("learns %s only at level %d. Raise its level, or replace the move.", move, in.entry.levelFor(move))
		}
	}
}

func (in *inspection) otherMove() string {
	if move := in.rules.spareMove(in.set); move != "" {
		return fmt.Sprintf("Give it another move, such as %s.", move)
	}
	return "Take it out."
}

// level is the one at which the set is judged. One at the rules' own level may have been brought down from any.
func (in *inspection) level() int {
	if in.set.Level == 0 || in.set.Level == in.rules.Level {
		return live.MaxLevel
	}
	return in.set.Level
}

func (in *inspection) checkLevel() {
	usual := cmp.Or(in.rules.Level, live.MaxLevel)
	lowest := in.entry.lowestLevel
	if !mayBeFromGo(in.set.IVs) {
		lowest = in.entry.lowestOutsideGo
	}
	switch level := in.level(); {
	case level < 1 || level > live.MaxLevel:
		in.fault("is at level %d, and levels are from 1 to %d. Write Level: %d.", level, live.MaxLevel, usual)
	case level < lowest:
		in.fault("is at level %d, and has not evolved until %d. Write Level: %d.", level, lowest, usual)
	case level == 50 && total(in.evs())%4 == 0:
		in.fault("is at level 50, and %s plays up to 100. Take out its level or, if you mean it, add 1 to an EV.", in.rules.Title)
	}
}

// mayBeFromGo reports whether IVs could come from the three that Pokémon GO has, each doubled and with 1 added.
func mayBeFromGo(ivs *live.Spread) bool {
	return ivs == nil || ivs[live.Attack] == ivs[live.SpAttack] && ivs[live.Defense] == ivs[live.SpDefense] &&
		ivs[live.HP]%2 == 1 && ivs[live.Attack]%2 == 1 && ivs[live.Defense]%2 == 1
}

func (in *inspection) evs() live.Spread { return *cmp.Or(in.set.EVs, &live.Spread{}) }

func total(spread live.Spread) (sum int) {
	for _, figure := range spread {
		sum += figure
	}
	return sum
}

func (in *inspection) checkEVs() {
	unit, most, mostInAll := "EVs", live.MaxEVs, MaxTotalEVs
	if in.rules.StatPoints() {
		unit, most, mostInAll = "stat points", live.MaxStatPoints, MaxTotalStatPoints
	}
	evs := in.evs()
	switch {
	case evs == live.Spread{}:
		in.checkUntrained()
		return
	case in.set.StatPoints && !in.rules.StatPoints():
		in.fault("has stat points, and %s uses EVs. Write EVs, such as 252 for 32 points, or play Champions.", in.rules.Title)
		return
	case !in.set.StatPoints && in.rules.StatPoints():
		in.fault("has EVs, and %s uses stat points. Write up to %d in a stat and %d in all.", in.rules.Title, most, mostInAll)
		return
	}
	for stat, figure := range evs {
		if figure < 0 || figure > most {
			in.fault("has %d %s in %s. Write 0 to %d.", figure, unit, live.Stat(stat), most)
		}
	}
	if over := total(evs) - mostInAll; over > 0 {
		in.fault("has %d %s, and may have %d. Take off %d.", total(evs), unit, mostInAll, over)
	}
}

// checkUntrained takes an empty spread for a forgotten one, as Showdown does, unless the set shows that it is meant.
func (in *inspection) checkUntrained() {
	switch {
	case in.level() == 1:
	case !in.rules.StatPoints():
		in.fault("has no EVs. Add a line such as EVs: 252 HP / 252 Spe or, if you mean it, EVs: 1 HP.")
	case in.set.Nature == "" || in.set.Nature == "Serious":
		in.missing("has no stat points. Add a line such as EVs: 32 HP / 32 Spe or, if you mean it, Hardy Nature.")
	}
}

func (in *inspection) checkIVs() {
	if in.set.IVs == nil {
		return
	}
	perfect := 0
	for stat, figure := range in.set.IVs {
		if figure == live.MaxIVs {
			perfect++
		} else if figure < 0 || figure > live.MaxIVs {
			in.fault("has %d IVs in %s. Write 0 to %d.", figure, live.Stat(stat), live.MaxIVs)
		}
	}
	if in.rules.StatPoints() && perfect < len(in.set.IVs) {
		in.fault("has IVs, which are always %d in %s. Take out that line.", live.MaxIVs, in.rules.Title)
	} else if perfect < in.entry.perfectIVs {
		in.fault("always has at least %d IVs of %d. Raise %d more.", in.entry.perfectIVs, live.MaxIVs, in.entry.perfectIVs-perfect)
	}
}

// checkTraits looks at the nature, the gender and the Tera type.
func (in *inspection) checkTraits() {
	set := in.set
	if set.Nature != "" && !slices.Contains(live.NatureNames(), set.Nature) {
		in.fault("has the nature %q, which is not one of the 25. Write one such as Jolly or Modest.", set.Nature)
	}
	if !slices.Contains([]string{"", "M", "F"}, set.Gender) {
		in.fault("has the gender %q. Write (M), (F) or neither.", set.Gender)
	}
	switch {
	case set.Tera == "" || !in.rules.Tera:
	case in.form.OnlyTera != "" && set.Tera != in.form.OnlyTera:
		in.fault("can have only one Tera type. Write Tera Type: %s.", in.form.OnlyTera)
	case !slices.Contains(live.TeraTypes(), set.Tera):
		in.fault("has the Tera type %q. Write one of the 18 types, or Stellar.", set.Tera)
	}
}
