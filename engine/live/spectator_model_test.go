package live

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// spectator builds a View from events and the Pokédex alone.
type spectator struct {
	positions, heard int
	weather, terrain Condition
	field            []Condition
	sides            [2]watchedSide
	// doubtful holds the moves that a Pokémon has been made to use, or was kept from. It may or may not know them.
	doubtful map[string]bool
}

type watchedSide struct {
	// team is each member as it would be on the bench, and first is the same at team preview.
	team, first        []PokemonView
	size, standing     int
	out                [MaxPositions]watchedStay
	conditions         []Condition
	usedTera, usedMega bool
}

// watchedStay is what has been seen at a position since its Pokémon came out.
type watchedStay struct {
	slot    int
	present bool
	// before is what was believed of the slot until then, in case this is an Illusion.
	before PokemonView

	percent   int
	status    Condition
	tera      string
	stages    [Evasion + 1]int
	volatiles []Condition

	form, copying string
	types, added  []pokedex.Type
	retyped       bool
	// ability is the one that it has been given, if borrows is set.
	ability       string
	borrows       bool
	item, spent   string
	touchedItem   bool
	moves, copied []MoveView
}

func typesOfForm(name string) []pokedex.Type {
	types := byName.species[name].facts().types
	return typing{types[0], types[1], noType}.list()
}

func typesNamed(names string) (types []pokedex.Type) {
	for name := range strings.SplitSeq(names, "/") {
		for t := normal; t <= Stellar; t++ {
			if TypeName(t) == name {
				types = append(types, t)
			}
		}
	}
	return types
}

func typesUnderTera(types []pokedex.Type, tera string) []pokedex.Type {
	if tera == "" || tera == "Stellar" {
		return types
	}
	return typesNamed(tera)
}

func (w *spectator) view() View {
	view := View{Weather: w.weather, Terrain: w.terrain, Field: w.field}
	for who := range w.sides {
		sd := &w.sides[who]
		side := SideView{
			Team: sd.bench(), Size: sd.size, Standing: sd.standing,
			Conditions: sd.conditions, UsedTera: sd.usedTera, UsedMega: sd.usedMega,
		}
		for _, p := range sd.out[:w.positions] {
			side.Active = append(side.Active, ActiveView{Slot: p.slot, LooksLike: p.slot, Stages: p.stages, Volatiles: p.volatiles})
			if p.present {
				p.dress(&side.Team[p.slot], sd.team[p.slot])
			}
		}
		view.Sides[who] = side
	}
	return view
}

func (sd *watchedSide) bench() []PokemonView {
	team := slices.Clone(sd.team)
	unseen := 0
	for _, member := range team {
		unseen += count(!member.Seen)
	}
	for slot := range team {
		member := &team[slot]
		member.LeftOut = !member.Seen && unseen == len(team)-sd.size
		if member.Percent == 0 {
			member.Status, member.Terastallized = NoCondition, false
		}
		if member.Seen {
			member.Types = typesOfForm(member.Form)
		}
		if member.Terastallized {
			member.Types = typesUnderTera(member.Types, member.Tera)
		}
	}
	return team
}

// dress adds to a member what lasts only while it is out.
func (p *watchedStay) dress(view *PokemonView, member PokemonView) {
	view.Percent, view.Status, view.Terastallized = p.percent, p.status, p.tera != ""
	view.Form, view.Copying = p.form, p.copying
	view.Types = slices.Concat(typesUnderTera(p.types, p.tera), p.added)
	view.Ability, view.Moves = member.Ability, slices.Concat(member.Moves, p.copied)
	if p.borrows {
		view.Ability = p.ability
	}
	if p.copying != "" {
		view.Form, view.Moves = member.Form, p.copied
	}
}

// believe changes what is believed of a Pokémon, in a way that outlasts the unmasking of a double beside it.
func (sd *watchedSide) believe(p *watchedStay, change func(member *PokemonView)) {
	change(&sd.team[p.slot])
	for i := range sd.out {
		if twin := &sd.out[i]; twin != p && twin.present && p.present && twin.slot == p.slot {
			change(&twin.before)
		}
	}
}

func (w *spectator) apply(e Event, later []Event) {
	w.applyCause(e)
	switch {
	case e.Kind == BattleEnded:
	case e.Side == Nobody:
		w.applyToField(e)
	case e.Kind == Revived:
		w.sides[e.Side].standing++
		w.sides[e.Side].takeForm(e)
		member := &w.sides[e.Side].team[e.Slot]
		member.Percent, member.Status, member.Terastallized = e.Percent, NoCondition, false
	case e.Position == Benched:
		if e.Kind == Ended && e.Condition.IsStatus() {
			w.sides[e.Side].team[e.Slot].Status = NoCondition
		}
	default:
		w.applyToPosition(e, later)
	}
}

// applyCause notes that to name an ability or an item is to show it.
func (w *spectator) applyCause(e Event) {
	by := e.Cause
	if by.Side == Nobody || by.Move != "" || e.Kind == WoreOff || e.Kind == Ended && e.Side == Nobody {
		return
	}
	sd := &w.sides[by.Side]
	if by.Position == Benched {
		return
	}
	switch p := &sd.out[by.Position]; {
	case by.Ability != "":
		sd.showAbility(p, by.Ability)
	case !byName.items[by.Item].isBerry() && by.Item != p.spent:
		sd.showItem(p, by.Item)
	}
}

func (sd *watchedSide) showAbility(p *watchedStay, name string) {
	if p.borrows {
		p.ability = cmp.Or(p.ability, name)
	} else if name != "" {
		sd.believe(p, func(member *PokemonView) { member.Ability = name })
	}
}

func (sd *watchedSide) abilityOf(p *watchedStay) string {
	if p.borrows {
		return p.ability
	}
	return sd.team[p.slot].Ability
}

func (sd *watchedSide) showItem(p *watchedStay, name string) {
	p.item, p.touchedItem = name, true
	sd.believe(p, func(member *PokemonView) { member.Item = name })
}

func withCondition(list []Condition, e Event) []Condition {
	c, at := e.Condition, slices.Index(list, e.Condition)
	switch {
	case e.Kind == Ended && c.kind() == spotKind:
		return slices.Delete(list, at, at+1)
	case e.Kind == Ended:
		return slices.DeleteFunc(list, func(held Condition) bool { return held == c })
	case conditions[c].seen == brief:
		return list
	case c.IsHazard():
		list = slices.DeleteFunc(list, func(held Condition) bool { return held == c })
		return append(list, slices.Repeat([]Condition{c}, e.Amount)...)
	case at < 0 || c.kind() == spotKind:
		return append(list, c)
	}
	return list
}

// conditionAfter is for the conditions of which there is one at a time.
func conditionAfter(e Event) Condition {
	if e.Kind == Began {
		return e.Condition
	}
	return NoCondition
}

func (w *spectator) applyToField(e Event) {
	switch kind := e.Condition.kind(); {
	case e.Kind != Began && e.Kind != Ended:
	case kind == weatherKind:
		w.weather = conditionAfter(e)
	case kind == terrainKind:
		w.terrain = conditionAfter(e)
	default:
		w.field = withCondition(w.field, e)
	}
}

func (w *spectator) applyToPosition(e Event, later []Event) {
	sd := &w.sides[e.Side]
	p := &sd.out[e.Position]
	switch e.Kind {
	case SentOut:
		sd.sendOut(p, e)
	case SwappedPlaces:
		sd.out[0], sd.out[1] = sd.out[1], sd.out[0]
	case Unmasked:
		sd.unmask(p, e)
	case Began, Ended:
		sd.applyCondition(p, e)
	case FormChanged, MegaEvolved, Terastallized:
		sd.changeForm(p, e)
	case AbilityChanged:
		w.changeAbility(e, later)
	case Transformed:
		modelSide, model := w.target(e)
		p.copying, p.copied, p.types, p.added = e.Name, nil, model.types, model.added
		p.ability, p.borrows = modelSide.abilityOf(model), true
		if p.tera != "" {
			p.added = nil
		}
	case ItemUsed, ItemLost:
		sd.showItem(p, "")
		p.spent = e.Name
	case ItemGained, ItemShown:
		sd.showItem(p, e.Name)
		p.spent = ""
	case UsedMove, CouldNotMove, MoveShown, MoveLearnt, PPChanged:
		w.showMove(p, e)
	default:
	}
	p.applyStagesAndTypes(e)
	if p.percent = e.Percent; p.present {
		sd.believe(p, func(member *PokemonView) {
			member.Percent, member.Status, member.Terastallized = p.percent, p.status, p.tera != ""
			member.Tera = cmp.Or(p.tera, member.Tera)
		})
	}
	if e.Kind == Fainted {
		sd.standing--
		p.present, p.stages, p.volatiles = false, [Evasion + 1]int{}, nil
	}
}

func (w *spectator) target(e Event) (*watchedSide, *watchedStay) {
	sd := &w.sides[e.Side]
	if e.Target.IsFoe() {
		sd = &w.sides[e.Side.Foe()]
	}
	return sd, &sd.out[e.Target.Position()]
}

// takeForm is for one that comes out or is revived. If it has lost a form, it has lost that one's ability.
func (sd *watchedSide) takeForm(e Event) {
	member := &sd.team[e.Slot]
	if member.Seen && member.Form != e.Name {
		member.Ability = sd.first[e.Slot].Ability
	}
	member.Form, member.Types = e.Name, typesOfForm(e.Name)
}

func (sd *watchedSide) sendOut(p *watchedStay, e Event) {
	sd.takeForm(e)
	member := &sd.team[e.Slot]
	member.Species = e.Pokemon
	*p = watchedStay{slot: e.Slot, present: true, before: *member, status: e.Condition, form: e.Name, types: typesOfForm(e.Name)}
	if member.Terastallized && e.Amount == 0 && member.Percent > 0 {
		member.Tera = sd.first[e.Slot].Tera
	}
	if e.Amount == 1 {
		p.tera = TypeName(e.Type)
	}
	sd.believe(p, func(member *PokemonView) { member.Seen = true })
}

func (sd *watchedSide) unmask(p *watchedStay, e Event) {
	sd.team[p.slot] = p.before
	p.slot = e.Slot
	member := &sd.team[e.Slot]
	member.Species, member.Form, member.Seen, member.Ability = e.Pokemon, cmp.Or(member.Form, e.Pokemon), true, "Illusion"
	member.Moves = slices.Concat(member.Moves, p.moves)
	if p.touchedItem {
		member.Item = p.item
	}
	if p.form = member.Form; !p.retyped {
		p.types = typesOfForm(p.form)
	}
}

func (sd *watchedSide) applyCondition(p *watchedStay, e Event) {
	switch e.Condition.kind() {
	case statusKind:
		p.status = conditionAfter(e)
	case volatileKind:
		p.volatiles = withCondition(p.volatiles, e)
	default:
		sd.conditions = withCondition(sd.conditions, e)
	}
}

// passingForms lists what gives a form that is lost on leaving.
var passingForms = []string{
	"Forecast", "Flower Gift", "Schooling", "Shields Down", "Zen Mode", "Hunger Switch", "Stance Change", "Gulp Missile",
	"Relic Song",
}

func (sd *watchedSide) changeForm(p *watchedStay, e Event) {
	sd.usedMega = sd.usedMega || e.Kind == MegaEvolved
	if e.Kind == Terastallized {
		sd.usedTera, p.tera, p.added = true, TypeName(e.Type), nil
		if p.copying != "" || e.Name == p.form && !strings.Contains(e.Name, "Hangry") {
			return
		}
	}
	p.form, p.types, p.added = e.Name, typesOfForm(e.Name), nil
	if slices.Contains(passingForms, e.Cause.Ability+e.Cause.Move) {
		return
	}
	was, own := byName.species[sd.team[p.slot].Form].facts(), byName.species[e.Name].facts().abilities
	if was.name != e.Name && len(own) == 1 && (e.Kind == MegaEvolved || !slices.Contains(was.abilities, own[0])) {
		p.borrows = false
		sd.showAbility(p, own[0].name())
	}
	sd.believe(p, func(member *PokemonView) { member.Form = e.Name })
}

func (w *spectator) changeAbility(e Event, later []Event) {
	sd := &w.sides[e.Side]
	p := &sd.out[e.Position]
	if e.Target != NoTarget {
		modelSide, model := w.target(e)
		swaps := e.Cause.Move == "Skill Swap" || e.Cause.Ability == "Wandering Spirit"
		if swaps && len(later) > 0 && later[0].Kind == AbilityChanged && later[0].Cause == e.Cause {
			sd.showAbility(p, later[0].Name)
			modelSide.showAbility(model, e.Name)
		} else if !swaps {
			modelSide.showAbility(model, e.Name)
		}
	}
	p.ability, p.borrows = e.Name, true
}

func (w *spectator) showMove(p *watchedStay, e Event) {
	move, by := MoveView{Name: e.Name}, e.Cause
	called := by.Ability != "" || by.Move == "Copycat" || by.Move == "Metronome"
	switch {
	case e.Name == "":
	case e.Kind == CouldNotMove, e.Kind == UsedMove && called:
		w.doubtful[e.Name] = true
	case p.copying != "", by.Move == "Mimic", slices.Contains(p.copied, move):
		p.copied = append(p.copied, move)
	case !slices.Contains(p.moves, move):
		p.moves = append(p.moves, move)
		w.sides[e.Side].believe(p, func(member *PokemonView) { member.Moves = append(slices.Clip(member.Moves), move) })
	}
}

func (p *watchedStay) applyStagesAndTypes(e Event) {
	switch e.Kind {
	case StatChanged:
		p.stages[e.Stat] += e.Amount
	case StatsReset:
		for stat, stage := range p.stages {
			if stage < 0 || e.Cause.Item == "" {
				p.stages[stat] = 0
			}
		}
	case StagesSet, Transformed:
		for stat, stage := range e.Stages {
			p.stages[stat] = int(stage)
		}
	case TypeChanged:
		types := typesNamed(e.Name)
		if e.Cause.Move == "Forest's Curse" || e.Cause.Move == "Trick-or-Treat" {
			p.added = types[len(types)-1:]
		} else {
			p.types, p.added, p.retyped = types, nil, true
		}
	default:
	}
}
