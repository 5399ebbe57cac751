package live

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// Set is a Pokémon ready for battle. Names are spelt as the Pokédex spells them. Its moves have the most PP.
type Set struct {
	Species string `json:"species"`
	Level   int    `json:"level"`
	// Ability and Item are empty for none.
	Ability string   `json:"ability,omitempty"`
	Item    string   `json:"item,omitempty"`
	Moves   []string `json:"moves"`

	// Nature is empty for a neutral one.
	Nature string `json:"nature,omitempty"`
	// EVs are stat points under Champions. If nil they are 85 in each stat, or no points.
	EVs *Spread `json:"evs,omitempty"`
	// StatPoints says that the EVs were written as stat points. Only Champions plays such a set.
	StatPoints bool `json:"statPoints,omitempty"`
	// IVs are 31 in each stat if nil, and always under Champions.
	IVs *Spread `json:"ivs,omitempty"`
	// Gender is "M" or "F". If it is empty, and the species has both, the battle's seed decides.
	Gender string `json:"gender,omitempty"`
	// Tera is a type or "Stellar". It is empty for one that cannot Terastallize.
	Tera string `json:"tera,omitempty"`
}

// Spread has a figure for each stat, and is indexed by Stat.
type Spread [Speed + 1]int

// The limits of a set.
const (
	MaxLevel      = 100
	MaxEVs        = 255 // in one stat
	MaxStatPoints = 32  // in one stat
	MaxIVs        = 31

	defaultEVs = 85
)

// errTeam is wrapped by the error for a team that cannot battle.
var errTeam = errors.New("the team cannot battle")

// Clone returns a set that shares nothing with this one.
func (set Set) Clone() Set {
	set.Moves = slices.Clone(set.Moves)
	if set.EVs != nil {
		set.EVs = new(*set.EVs)
	}
	if set.IVs != nil {
		set.IVs = new(*set.IVs)
	}
	return set
}

// natureNames is laid out as in the games: a row for each stat that is raised, and a column for each that is lowered.
var natureNames = []string{
	"Hardy", "Lonely", "Adamant", "Naughty", "Brave",
	"Bold", "Docile", "Impish", "Lax", "Relaxed",
	"Modest", "Mild", "Bashful", "Rash", "Quiet",
	"Calm", "Gentle", "Careful", "Quirky", "Sassy",
	"Timid", "Hasty", "Jolly", "Naive", "Serious",
}

func natureNamed(name string) (nature, bool) {
	place := slices.Index(natureNames, cmp.Or(name, "Serious"))
	n := nature{raises: Attack + Stat(place/5), lowers: Attack + Stat(place%5)}
	if n.raises == n.lowers {
		n = nature{}
	}
	return n, place >= 0
}

// newPokemon checks a set and makes its Pokémon. One that may be of either gender is left for the battle to decide.
func newPokemon(set Set, mech *mechanics) (pokemon, error) {
	var p pokemon
	var known bool
	if p.firstSpecies, known = byName.species[set.Species]; !known {
		return p, fmt.Errorf("%q is not the name of a Pokémon that can battle", set.Species)
	}
	if before := p.firstSpecies.facts().comesFrom; before != 0 {
		return p, fmt.Errorf("%s is a form taken in battle, so bring %s", set.Species, before.name())
	}
	if p.firstAbility, known = byName.abilities[set.Ability]; !known {
		return p, fmt.Errorf("%s has the ability %q, which is not in live battles", set.Species, set.Ability)
	}
	if p.item, known = byName.items[set.Item]; !known {
		return p, fmt.Errorf("%s holds %q, which is not in live battles", set.Species, set.Item)
	}
	if err := errors.Join(p.train(set, mech), p.learn(set.Moves, mech), p.chooseTera(set.Tera, mech)); err != nil {
		return p, fmt.Errorf("%s %w", set.Species, err)
	}

	p.ability = p.firstAbility
	p.own = p.formOf(p.firstSpecies)
	p.own.types = p.formForItem().facts().types
	p.form = p.own
	p.hp = p.maxHP()
	p.addedType = noType
	p.retype()
	if p.mega = p.megaFromStone(mech); p.mega != 0 {
		p.teraType = noType
	}
	return p, nil
}

func (p *pokemon) train(set Set, mech *mechanics) error {
	if p.level = set.Level; p.level < 1 || p.level > MaxLevel {
		return fmt.Errorf("is at level %d, and must be from 1 to %d", set.Level, MaxLevel)
	}
	var known bool
	if p.nature, known = natureNamed(set.Nature); !known {
		return fmt.Errorf("has the nature %q, which is not one of the 25", set.Nature)
	}
	given := slices.Index([]string{"", "M", "F"}, set.Gender)
	if given < 0 {
		return fmt.Errorf(`has the gender %q, which must be "M", "F" or empty`, set.Gender)
	}
	p.gender = cmp.Or(p.firstSpecies.facts().gender, gender(given))

	if set.StatPoints && !mech.statPoints {
		return errors.New("has stat points, which only Champions uses")
	}
	evs, ivs := evenSpread(defaultEVs), evenSpread(MaxIVs)
	most, unit := MaxEVs, "EVs"
	if mech.statPoints {
		evs, most, unit = Spread{}, MaxStatPoints, "stat points"
	} else if set.IVs != nil {
		ivs = *set.IVs
	}
	if set.EVs != nil {
		evs = *set.EVs
	}
	for stat := HP; stat <= Speed; stat++ {
		if evs[stat] < 0 || evs[stat] > most {
			return fmt.Errorf("has %d %s in %s, and may have 0 to %d", evs[stat], unit, stat, most)
		}
		if ivs[stat] < 0 || ivs[stat] > MaxIVs {
			return fmt.Errorf("has %d IVs in %s, and may have 0 to %d", ivs[stat], stat, MaxIVs)
		}
		p.training[stat] = uint8(ivs[stat] + evs[stat]/4)
		if mech.statPoints {
			p.training[stat] = uint8(ivs[stat] + max(0, 2*evs[stat]-1))
		}
	}
	p.hiddenPower = hiddenPowerOf(ivs)
	return nil
}

func evenSpread(n int) Spread { return Spread{n, n, n, n, n, n} }

func (p *pokemon) learn(names []string, mech *mechanics) error {
	if len(names) < 1 || len(names) > MaxMoves {
		return fmt.Errorf("has %d moves, and needs 1 to %d", len(names), MaxMoves)
	}
	for slot, name := range names {
		id, known := byName.moves[name]
		if !known {
			return fmt.Errorf("has the move %q, which is not in live battles", name)
		}
		if p.knows(id) {
			return fmt.Errorf("has %s twice", name)
		}
		p.moves[slot] = mech.fullSlot(id)
	}
	return nil
}

// fullSlot returns a move with the most PP that it can have.
func (mech *mechanics) fullSlot(id moveID) moveSlot {
	m := &mech.moves[id]
	pp := m.pp
	if !m.has(noPPUps) {
		pp = mech.maxPP(pp)
	}
	return moveSlot{id: id, pp: uint8(pp), maxPP: uint8(pp)}
}

func (p *pokemon) chooseTera(name string, mech *mechanics) error {
	p.teraType = noType
	if name == "" || !mech.tera {
		return nil
	}
	name = cmp.Or(p.firstSpecies.facts().onlyTera, name)
	var known bool
	if p.teraType, known = typeNamed(name); !known {
		return fmt.Errorf("has the Tera type %q, which must be a type or Stellar", name)
	}
	return nil
}

// typeNamed finds one of the 18 types, or Stellar.
func typeNamed(name string) (pokedex.Type, bool) {
	for t := normal; t <= Stellar; t++ {
		if t != Typeless && TypeName(t) == name {
			return t, true
		}
	}
	return noType, false
}

// lineUp checks a team, and puts it in the state.
func (s *sim) lineUp(who Side, team []Set) error {
	least := max(s.positions, s.rules.Bring)
	if len(team) < least || len(team) > MaxTeam {
		return fmt.Errorf("%w: it has %d Pokémon, and needs %d to %d", errTeam, len(team), least, MaxTeam)
	}
	for slot, set := range team {
		p, err := newPokemon(set, s.mechanics)
		if err != nil {
			return fmt.Errorf("%w: %w", errTeam, err)
		}
		for earlier := range slot {
			if s.rules.SpeciesClause && s.member(who, earlier).family() == p.family() {
				return fmt.Errorf("%w: %s is the second of its species", errTeam, set.Species)
			}
		}
		s.enlist(who, &p)
	}
	return nil
}

// enlist adds a copy of a Pokémon to the end of a team.
func (s *sim) enlist(who Side, recruit *pokemon) {
	sd := &s.sides[who]
	slot := sd.roster
	p := s.member(who, slot)
	*p = *recruit
	p.ref = ref(int(who)*MaxTeam + slot + 1)
	p.side = who
	p.slot = uint8(slot)
	p.position = uint8(slot)
	if p.gender == eitherGender {
		p.gender = male + gender(s.dice.pick(drawGender, 2))
	}
	sd.party[slot] = uint8(slot)
	sd.roster++
	sd.size++
	sd.brought |= 1 << slot
	sd.standing |= 1 << slot
	s.findWhoIsOut()
}
