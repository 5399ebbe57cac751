package live

import (
	"cmp"
	"slices"
)

// traceState is the state after a step, as a trace writes it.
type traceState struct {
	Turn             int
	Winner           *Side
	Weather, Terrain string
	Field            []string
	Sides            [2]traceSide
}

type traceSide struct {
	Active     []traceActive
	Conditions map[string]int
	Team       []traceMember
}

type traceActive struct {
	Slot             int
	Species, Ability string
	Types, Volatiles []string
	Boosts           map[string]int
	Illusion         *int
}

type traceMember struct {
	HP           int
	Status, Item string
	Tera         bool
	PP           []int
}

var showdownConditions = map[Condition]string{
	Burn: "brn", Freeze: "frz", Paralysis: "par", Poison: "psn", BadPoison: "tox", Sleep: "slp",
	Sun: "sunnyday", Rain: "raindance", Snow: "snowscape", ExtremeSun: "desolateland", HeavyRain: "primordialsea",
	Rainbow: "waterpledge", SeaOfFire: "firepledge", Swamp: "grasspledge",
	Infatuation: "attract", Bound: "partiallytrapped", Commanding: "commanding",
}

func conditionID(c Condition) string { return cmp.Or(showdownConditions[c], showdownID(c.String())) }

var tracedVolatiles = []Condition{
	Substitute, Confusion, LeechSeed, Taunt, Encore, Disable, Torment, HealBlock, Infatuation, Yawn, Curse, SaltCure,
	Bound, PerishSong, MagnetRise, Commanding,
}

func (s *state) snapshot() traceState {
	snapshot := traceState{Turn: s.turn, Weather: conditionID(s.weather.id), Terrain: conditionID(s.terrain.id)}
	if s.over {
		// A trace writes a draw as 0.
		snapshot.Winner = new(s.winner % Nobody)
	}
	for c := TrickRoom; c <= IonDeluge; c++ {
		if s.field.has(c) {
			snapshot.Field = append(snapshot.Field, conditionID(c))
		}
	}
	slices.Sort(snapshot.Field)
	for who := range Nobody {
		sd := &snapshot.Sides[who]
		for _, c := range s.sides[who].conditions.all() {
			if c.id == Spikes || c.id == ToxicSpikes {
				putNonZero(&sd.Conditions, conditionID(c.id), int(c.count))
			} else {
				putNonZero(&sd.Conditions, conditionID(c.id), count(c.id != NoCondition))
			}
		}
		for position := range s.positions {
			sd.Active = append(sd.Active, s.snapshotActive(s.at(who, position)))
		}
		for slot := range s.sides[who].roster {
			sd.Team = append(sd.Team, s.member(who, slot).snapshot())
		}
	}
	return snapshot
}

func putNonZero(into *map[string]int, key string, value int) {
	if value == 0 {
		return
	}
	if *into == nil {
		*into = map[string]int{}
	}
	(*into)[key] = value
}

func (s *state) snapshotActive(p *pokemon) traceActive {
	active := traceActive{Slot: int(p.slot)}
	if p.hp == 0 {
		return active
	}
	active.Species = p.species.showdownID()
	active.Ability = cmp.Or(showdownID(p.ability.name()), "noability")
	for _, t := range p.typing.list() {
		if t == Typeless {
			active.Types = append(active.Types, "???")
		} else {
			active.Types = append(active.Types, showdownID(TypeName(t)))
		}
	}
	for stat, id := range []string{"", "atk", "def", "spa", "spd", "spe", "accuracy", "evasion"} {
		putNonZero(&active.Boosts, id, int(p.stages[stat]))
	}
	for _, c := range tracedVolatiles {
		if p.has(c) {
			active.Volatiles = append(active.Volatiles, conditionID(c))
		}
	}
	if face := s.deref(p.illusion); face != nil {
		active.Illusion = new(int(face.slot))
	}
	return active
}

func (p *pokemon) snapshot() traceMember {
	if p.hp == 0 {
		return traceMember{}
	}
	member := traceMember{HP: p.hp, Status: conditionID(p.status), Item: showdownID(p.item.name()), Tera: p.terastallized}
	for _, m := range p.moves {
		if m.id != noMove {
			member.PP = append(member.PP, int(m.pp))
		}
	}
	return member
}
