package damagecalc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// assumer makes a whole Calc from a query, and lists what it has to assume.
type assumer struct {
	Query
	rules *ruleset.Ruleset
	calc  live.Calc
	roles [2]*role
	// move says which stats count.
	move   live.Damage
	battle phrase
}

// role is the attacker or the defender: what was said of it, what it is taken to be, and the difference.
type role struct {
	*Side
	is      *live.Combatant
	foe     *role
	attacks bool
	usual   live.Set
	assumed phrase
}

func (q Query) assume() (*assumer, error) {
	a := &assumer{Query: q.Clone()}
	attacker := &role{Side: &a.Attacker, is: &a.calc.Attacker, attacks: true}
	defender := &role{Side: &a.Defender, is: &a.calc.Defender, foe: attacker}
	attacker.foe, a.roles = defender, [...]*role{attacker, defender}

	a.assumeBattle()
	for _, who := range a.roles {
		a.assumeSet(who)
		if err := cmp.Or(a.checkTera(who), a.train(who, live.HP)); err != nil {
			return nil, err
		}
	}
	if err := a.tryMove(); err != nil {
		return nil, err
	}
	if a.move.TargetsAttack {
		a.lendAttack()
	}
	if err := errors.Join(a.train(attacker, a.move.AttackStat), a.train(defender, a.move.DefenseStat)); err != nil {
		return nil, err
	}
	if err := a.enter(); err != nil {
		return nil, err
	}
	a.activate()
	a.meetTheMovesNeeds()
	return a, a.placeAllies()
}

// tryMove finds out which stats count, and refuses what was said of the move in vain.
func (a *assumer) tryMove() (err error) {
	if a.Move == "Rage Fist" && a.Hits != 0 {
		return errors.New("for the hits that its user has taken, give Rage Fist's power, as in 150 BP")
	}
	if a.move, err = a.calc.Damage(); err != nil {
		return err
	}
	if a.Category != live.HP && a.Category != a.move.Category && !slices.Contains(eitherCategory, a.Move) {
		return fmt.Errorf("%s is not %s; leave that out", a.Move, categoryWords[a.Category])
	}
	a.calc.Category = a.move.Category
	return nil
}

func (q Query) damage() (live.Damage, error) {
	a, err := q.assume()
	if err != nil {
		return live.Damage{}, err
	}
	return a.calc.Damage()
}

func (a *assumer) assumeBattle() {
	a.rules = a.Rules
	if a.rules == nil {
		a.rules = a.likelyRules()
		a.battle.add(true, "%s", map[bool]string{false: "Scarlet and Violet", true: "Champions"}[a.rules.StatPoints()])
	}
	a.calc = live.Calc{
		Mechanics: a.rules.Rules.Mechanics, Doubles: *cmp.Or(a.Doubles, &a.rules.Rules.Doubles), OneTarget: a.OneTarget,
		Move: a.Move, Type: a.Type, Power: a.Power, Hits: a.Hits, Uses: a.Uses, Category: a.Category,
		Critical: a.Critical, MovesLast: *cmp.Or(a.MovesLast, new(false)), Field: a.Field,
		Weather: *cmp.Or(a.Weather, new(live.NoCondition)), Terrain: *cmp.Or(a.Terrain, new(live.NoCondition)),
	}
	a.battle.add(a.Doubles == nil, "%s", map[bool]string{false: "singles", true: "doubles"}[a.calc.Doubles])
}

// likelyRules goes by the spreads, and by whether anyone has an ally.
func (a *assumer) likelyRules() *ruleset.Ruleset {
	evs := slices.Concat(a.Attacker.EVs[:], a.Defender.EVs[:])
	points := slices.Max(evs) <= live.MaxStatPoints && !a.Attacker.Tera && !a.Defender.Tera &&
		slices.ContainsFunc(evs, func(n int) bool { return n == live.MaxStatPoints || n > 0 && n%4 != 0 })
	allied := len(a.Attacker.Allies)+len(a.Defender.Allies) > 0 || slices.Contains(a.Attacker.Conditions, live.HelpingHand)
	switch {
	case points && allied:
		return ruleset.ChampionsDoubles
	case points:
		return ruleset.Champions
	case allied:
		return ruleset.VGC
	}
	return ruleset.OU
}

func (a *assumer) assumeSet(who *role) {
	species := speciesNamed(who.Species)
	if !a.Literal {
		species = formWith(species, who.Item)
		who.assumed.add(species.Name != who.Species, "in that form")
	}
	who.usual = usualSet(species, a.Move, a.calc.Doubles)
	*who.is = live.Combatant{
		Set:     live.Set{Species: species.Name},
		Percent: who.Percent, Status: who.Status, Conditions: who.Conditions,
		Fainted: who.Fainted, Streak: who.Streak, StellarSpent: who.StellarSpent,
	}
	if a.rules.Dealt && !a.Literal {
		who.is.Level = who.usual.Level
	}
	who.is.Level = cmp.Or(who.Level, who.is.Level, who.foe.Level, a.rules.Level, live.MaxLevel)
	who.assumed.add(who.Level == 0, "level %d", who.is.Level)

	a.assumeAbility(who)
	a.assumeItem(who, species)
	a.assumeTera(who, species)
}

// shields are the abilities that take a whole hit, when the damage that is asked about comes after that.
var shields = []string{"Disguise", "Ice Face"}

func (a *assumer) assumeAbility(who *role) {
	switch ability := cmp.Or(who.Ability, who.usual.Ability); {
	case who.Ability == "" && a.Literal:
		who.assumed.add(true, "no ability")
	case slices.Contains(shields, ability) && (who.Ability == "" || who.Inactive):
		who.assumed.add(!who.attacks, "its %s broken", ability)
	default:
		who.is.Ability = strings.Replace(ability, None, "", 1)
		who.assumed.add(who.Ability == "", "%s", ability)
	}
}

// idleItem stands in for SomeItem.
const idleItem = "Shed Shell"

func (a *assumer) assumeItem(who *role, species live.Species) {
	item := who.Item
	if item == "" {
		if !a.Literal {
			item = cmp.Or(live.ItemFor(species.Name), live.ItemFor(species.ComesFrom))
		}
		if !who.attacks && (a.Move == "Poltergeist" || a.Move == "Knock Off" && !a.Literal) {
			item = cmp.Or(item, SomeItem)
		}
		who.assumed.add(true, "%s", itemWords(cmp.Or(item, None)))
	}
	who.is.Item = strings.NewReplacer(None, "", SomeItem, idleItem).Replace(item)
}

func itemWords(item string) string { return strings.Replace(item, None, "no item", 1) }

func (a *assumer) assumeTera(who *role, species live.Species) {
	isTeraForm := strings.HasSuffix(species.ShowdownName, "-Tera") || strings.HasSuffix(species.ShowdownName, "-Stellar")
	if !who.Tera && !isTeraForm {
		return
	}
	boosting := ""
	if who.attacks && a.Move != "Tera Blast" {
		boosting = cmp.Or(a.Type, listedType(a.Move))
	}
	who.is.Tera = cmp.Or(who.TeraType, species.OnlyTera, boosting, who.usual.Tera, live.TypeName(species.Types[0]))
	who.assumed.add(who.TeraType == "", "Tera %s", who.is.Tera)
}

// checkTera is for a species whose Tera type goes with its form, where any other would give a mixture of two forms.
func (a *assumer) checkTera(who *role) error {
	species := speciesNamed(who.is.Species)
	if a.Literal || who.is.Tera == "" || species.OnlyTera == "" || who.is.Tera == species.OnlyTera {
		return nil
	}
	return fmt.Errorf("%s is always Tera %s; write that, or name the form that you mean", species.ShowdownName, species.OnlyTera)
}

// afterEntry keeps an ability that was said to be inactive from acting, unless that means something else for it.
func (a *assumer) afterEntry() (live.Calc, error) {
	entering := a.calc
	for i, is := range [...]*live.Combatant{&entering.Attacker, &entering.Defender} {
		if a.roles[i].Inactive && activations[is.Ability] == nil {
			is.Ability = ""
		}
	}
	after, err := entering.AfterEntry()
	after.Attacker.Ability = cmp.Or(after.Attacker.Ability, a.calc.Attacker.Ability)
	after.Defender.Ability = cmp.Or(after.Defender.Ability, a.calc.Defender.Ability)
	return after, err
}

// enter lets abilities and items act as they do on coming out, apart from what the query decides.
func (a *assumer) enter() error {
	if a.Literal {
		return nil
	}
	after, err := a.afterEntry()
	for i, now := range [...]live.Combatant{after.Attacker, after.Defender} {
		who := a.roles[i]
		if now.Ability != who.is.Ability {
			who.assumed = slices.DeleteFunc(who.assumed, func(words string) bool { return words == who.is.Ability })
			who.assumed.add(true, "%s", now.Ability)
		}
		who.assumed.add(now.Species != who.is.Species, "in that form")
		who.assumed.add(now.Boosted != live.HP, "boosted in %s", statNames[now.Boosted])
		who.assumed.add(now.AbilityOn, "in its first turns")
		changes := now.Stages
		now.Stages = who.is.Stages
		for _, stat := range a.statsThatCount(who) {
			if !who.Staged && changes[stat] != now.Stages[stat] {
				now.Stages[stat] = changes[stat]
				who.assumed.add(true, "%+d %s from coming out", changes[stat], statNames[stat])
			}
		}
		*who.is = now
	}
	a.supposeField(after.Weather)
	a.supposeField(after.Terrain)
	return err
}

func (a *assumer) statsThatCount(who *role) []live.Stat {
	switch {
	case who.attacks && a.move.TargetsAttack:
		return nil
	case who.attacks:
		return []live.Stat{a.move.AttackStat}
	case a.move.TargetsAttack:
		return []live.Stat{a.move.AttackStat, a.move.DefenseStat}
	}
	return []live.Stat{a.move.DefenseStat}
}

// supposeField sets a weather or a terrain, unless there is one or the query has decided.
func (a *assumer) supposeField(c live.Condition) {
	stated, field := a.Weather, &a.calc.Weather
	if c >= live.ElectricTerrain {
		stated, field = a.Terrain, &a.calc.Terrain
	}
	if stated == nil && *field == live.NoCondition && c != live.NoCondition {
		*field = c
		a.battle.add(true, "%s", c)
	}
}
