package live

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// View is what one side, or a spectator, knows of a battle.
type View struct {
	Turn int
	// MidTurn means that a move such as U-turn has stopped the turn for a switch.
	MidTurn                    bool
	Weather, Terrain           Condition
	WeatherTurns, TerrainTurns int
	Sides                      [2]SideView
}

// SideView is what is known of one side.
type SideView struct {
	// Team has an entry for every slot. Active is the slot of the Pokémon that is out, or has just fainted.
	Team   []PokemonView
	Active int
	// MustSwitch means that the side owes a switch, and can choose nothing else.
	MustSwitch bool
	// Conditions lists hazards, screens and Wish. A hazard is listed once for each layer.
	Conditions []Condition
	// Stages and Volatiles are those of the active Pokémon. Stages is indexed by Stat.
	Stages    [Evasion + 1]int
	Volatiles []Condition
}

// PokemonView is what is known of one Pokémon. For a foe that has not come out, it is empty but for Percent.
type PokemonView struct {
	Species string
	// Copying is the species that it has transformed into, if any.
	Copying string
	Level   int
	Types   []pokedex.Type
	Percent int
	Status  Condition
	// Ability and Item are empty if there is none, or if it has not been shown.
	Ability, Item string
	// Moves is by slot for one's own Pokémon. For others it lists the names and types of those that were shown.
	Moves []MoveView

	// HP and Stats are known only to its own side. Stats is indexed by Stat, and Stats[HP] is the greatest HP.
	HP    int
	Stats [Speed + 1]int
}

// MoveView is what is known of one move of a Pokémon.
type MoveView struct {
	Name string
	// Type is what it would be if used now, by its own side's active Pokémon, and otherwise the usual one.
	Type pokedex.Type

	// The rest is known only to its own side.
	PP, MaxPP int
	// Damaging is false for a status move.
	Damaging bool
	// Forbidden is what keeps the active Pokémon from choosing it, other than PP. A move that cannot be used twice
	// running is its own cause.
	Forbidden Cause
}

// View returns what a side knows now. For Nobody it returns what a spectator knows.
func (b *Battle) View(viewer Side) View {
	s := &b.sim
	view := View{
		Turn:         b.Turn(),
		MidTurn:      s.midTurn && !s.over,
		Weather:      s.weather,
		WeatherTurns: int(s.weatherTurns),
		Terrain:      s.terrain,
		TerrainTurns: int(s.terrainTurns),
	}
	for who := range view.Sides {
		view.Sides[who] = s.viewSide(Side(who), Side(who) == viewer)
	}
	return view
}

func (s *sim) viewSide(who Side, own bool) SideView {
	sd := &s.sides[who]
	f := &sd.active
	view := SideView{Team: make([]PokemonView, 0, sd.size), Active: int(f.slot), MustSwitch: sd.mustSwitch && !s.over, Volatiles: f.volatiles(own)}
	for stat, stage := range f.stages {
		view.Stages[stat] = int(stage)
	}
	for c := StealthRock; c <= Wish; c++ {
		times := sd.conditions[c]
		if c > StickyWeb {
			// The turns left of a screen would give Light Clay away.
			times = min(1, times)
		}
		for range times {
			view.Conditions = append(view.Conditions, c)
		}
	}
	for slot := range sd.size {
		view.Team = append(view.Team, s.viewPokemon(who, slot, own))
	}
	return view
}

// volatiles lists the conditions that a fighter loses when it leaves. Only its own side is told of a rampage, since
// the foe cannot be sure that it goes on.
func (f *fighter) volatiles(own bool) []Condition {
	var list []Condition
	for c, has := range [...]bool{
		Substitute: f.substitute > 0,
		Confusion:  f.confusionTurns > 0,
		LeechSeed:  f.seeded,
		Taunt:      f.tauntTurns > 0,
		Encore:     f.encore.move != noMove,
		Disable:    f.disable.move != noMove,
		Yawn:       f.yawnTurns > 0,
		Curse:      f.cursed,
		Rampage:    own && f.rampage.move != noMove,
	} {
		if has {
			list = append(list, Condition(c))
		}
	}
	return list
}

func (s *sim) viewPokemon(who Side, slot int, own bool) PokemonView {
	sd := &s.sides[who]
	shown := s.log.shown[who][slot]
	if !own && !shown.species {
		return PokemonView{Percent: 100}
	}
	p := sd.member(slot)
	out := slot == int(sd.active.slot) && !sd.active.fainted
	copying := out && sd.active.transformed
	view := PokemonView{
		Species: sd.team[slot].species.entry().Name,
		Level:   p.level,
		Types:   p.types.list(),
		Percent: p.percent(),
		Status:  p.status,
	}
	if own || shown.ability {
		view.Ability = sd.team[slot].ownAbility().name
	}
	if own || shown.item {
		view.Item = p.heldItem().name
	}
	if own {
		view.HP = p.hp
		view.Stats = p.stats
		view.Moves = make([]MoveView, 0, MaxMoves)
	}
	if copying {
		view.Copying = p.species.entry().Name
		shown.moves = shown.copiedMoves
		if own {
			view.Ability = p.ownAbility().name
		}
	}

	var trial *sim
	if own && out {
		trial = &sim{log: &log{}}
	}
	for i, id := range p.moves {
		m := &moves[id]
		move := MoveView{Name: m.name, Type: m.typ}
		switch {
		case id == noMove, !own && !shown.moves[i]:
			continue
		case own:
			move.PP = int(p.pp[i])
			move.MaxPP = int(m.maxPP())
			move.Damaging = m.category != statusMove
			if copying {
				move.MaxPP = min(5, m.pp)
			}
			if out {
				s.previewMove(&move, trial, who, id)
			}
		}
		view.Moves = append(view.Moves, move)
	}
	if !own {
		// The order of the slots could tell one set from another.
		slices.SortFunc(view.Moves, func(a, b MoveView) int { return strings.Compare(a.Name, b.Name) })
	}
	return view
}

// previewMove fills in how a move of the active Pokémon stands now, by beginning it in a copy of the battle.
// The copy is made in trial, which is large enough to be worth using again.
func (s *sim) previewMove(view *MoveView, trial *sim, who Side, id moveID) {
	*trial.log = log{}
	*trial = sim{state: s.state, log: trial.log}
	user := trial.fighter(who)
	switch by := user.forbids(id); {
	case user.rampage.move == id:
	case user.rampage.move != noMove:
		view.Forbidden = trial.recordCause(user.byOwn(Rampage))
	case by != cause{}:
		view.Forbidden = trial.recordCause(by)
	}
	trial.beginMove(user, id, id)
	view.Type = trial.move.typ
}
