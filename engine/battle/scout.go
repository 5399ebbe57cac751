package battle

import (
	"cmp"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// Scout says who beats whom in a Pokédex, by fighting them one against one under the open format's
// rules. It is safe for concurrent use. Its methods take only Pokémon of that Pokédex.
type Scout struct {
	dex      *pokedex.Dex
	profiles map[*pokedex.Pokemon]*profile
	// byStrength lists the species from the weakest.
	byStrength []*profile
	// enemies keeps each Pokémon's two lists, as they take hundreds of duels.
	enemies sync.Map
}

// NewScout makes a Scout.
func NewScout(dex *pokedex.Dex) *Scout {
	s := &Scout{dex: dex, profiles: make(map[*pokedex.Pokemon]*profile, len(dex.All()))}
	for _, p := range dex.All() {
		s.profiles[p] = newProfile(dex, p)
	}
	for _, p := range dex.Species() {
		s.byStrength = append(s.byStrength, s.profiles[p])
	}
	slices.SortStableFunc(s.byStrength, byStrength)
	return s
}

func byStrength(a, b *profile) int {
	strength := func(p *profile) int64 { return int64(p.attack) * int64(p.defence) * int64(p.hp) }
	return cmp.Compare(strength(a), strength(b))
}

// Duel is how a fight of one against one goes.
type Duel struct {
	Verdict Verdict
	Rounds  int
	// Attacks are what each side does to the other, every round.
	Attacks [2]Attack
	// PercentLeft is the share of its HP that the winner keeps, rounded up.
	PercentLeft int
}

// Attack is one fighter's best move against another.
type Attack struct {
	Move   string
	Type   pokedex.Type
	Damage int
	Effect Effectiveness
	// ownType says that the move is of one of its user's types.
	ownType bool
}

// Duel fights two Pokémon.
func (s *Scout) Duel(first, second *pokedex.Pokemon) Duel {
	return duel(s.profiles[first], s.profiles[second])
}

func duel(first, second *profile) (d Duel) {
	field := arena{fatigue: true}
	pair := [2]*profile{first, second}
	for side, p := range pair {
		field.squads[side].fighters[0], field.squads[side].left = p.fighter(), 1
		h := p.hit(pair[1-side], 1)
		d.Attacks[side] = Attack{
			Move: h.move.name, Type: h.move.element, Damage: int(h.damage), Effect: h.effect,
			ownType: slices.Contains(p.pokemon.Types, h.move.element),
		}
	}
	d.Verdict, d.Rounds = field.playOut(Set)
	if side, decided := d.Verdict.Winner(); decided {
		f := field.squads[side].front()
		d.PercentLeft = int((100*f.hp + f.maxHP - 1) / f.maxHP)
	}
	return d
}

// Rival is one of a Pokémon's enemies.
type Rival struct {
	Pokemon *pokedex.Pokemon
	// Move is what the winner of their duel uses.
	Move string
}

// peerShare is the share of all species, nearest in strength, among which enemies are sought.
// Among all of them, the same few legends and hatchlings would head every list.
const peerShare = 4

const mostEnemies = 10

// Enemies lists the species of about p's strength that beat it most easily, and those that it beats
// most easily: first the wins by a super effective move of the winner's own type, then by any other,
// and within those by the HP that the winner keeps. Each list has at most ten, and one member of a family.
// Duels ignore abilities, so a win by a move that the loser's only ability would cancel is left out.
func (s *Scout) Enemies(p *pokedex.Pokemon, most int) (worst, lovely []Rival) {
	known, ok := s.enemies.Load(p)
	if !ok {
		known, _ = s.enemies.LoadOrStore(p, s.findEnemies(p))
	}
	lists := known.([2][]Rival)
	first := func(list []Rival) []Rival { return slices.Clone(list[:max(min(most, len(list)), 0)]) }
	return first(lists[Second]), first(lists[First])
}

// findEnemies lists them by the side that wins.
func (s *Scout) findEnemies(p *pokedex.Pokemon) [2][]Rival {
	own := s.profiles[p]
	peers := max(len(s.byStrength)/peerShare, min(len(s.byStrength), 50))
	place, _ := slices.BinarySearchFunc(s.byStrength, own, byStrength)
	start := min(max(place-peers/2, 0), len(s.byStrength)-peers)

	var wins [2][]win
	for _, peer := range s.byStrength[start : start+peers] {
		d := duel(own, peer)
		side, decided := d.Verdict.Winner()
		if !decided || family(peer.pokemon) == family(p) {
			continue
		}
		loser := [2]*pokedex.Pokemon{First: peer.pokemon, Second: p}[side]
		attack := d.Attacks[side]
		if s.dex.Effect(attack.Type, loser.Types...) > 0 && !s.AbilityStops(attack, loser) {
			wins[side] = append(wins[side], win{peer.pokemon, attack, d.PercentLeft})
		}
	}
	return [2][]Rival{easiest(wins[First]), easiest(wins[Second])}
}

// AbilityStops reports whether, in the games, a Pokémon's only ability would keep off an attack of a duel.
func (s *Scout) AbilityStops(attack Attack, target *pokedex.Pokemon) bool {
	ability := target.OnlyAbility()
	if ability == "" {
		return false
	}
	move := pokedex.Move{Name: attack.Move}
	if listed := s.dex.FindExact(attack.Move, pokedex.KindMove).Move; listed != nil && !listed.IsStatus() {
		move = *listed
	}
	move.Type = attack.Type
	return live.ImpactOf(&move, target, ability).Stopped && !live.ImpactOf(&move, target, "").Stopped
}

// win is a duel with a peer, from the winner's side.
type win struct {
	peer        *pokedex.Pokemon
	attack      Attack
	percentLeft int
}

// edge ranks an attack by how readily a player would call it a counter.
func (a Attack) edge() int {
	switch {
	case a.Effect <= Neutral:
		return 0
	case a.ownType:
		return 2
	default:
		return 1
	}
}

func easiest(wins []win) []Rival {
	slices.SortFunc(wins, func(a, b win) int {
		return cmp.Or(
			cmp.Compare(b.attack.edge(), a.attack.edge()),
			cmp.Compare(b.percentLeft, a.percentLeft),
			cmp.Compare(b.attack.Effect, a.attack.Effect),
			cmp.Compare(a.peer.Number, b.peer.Number),
		)
	})
	rivals := make([]Rival, 0, mostEnemies)
	for _, w := range wins {
		if len(rivals) == mostEnemies {
			break
		}
		if !slices.ContainsFunc(rivals, func(r Rival) bool { return family(r.Pokemon) == family(w.peer) }) {
			rivals = append(rivals, Rival{Pokemon: w.peer, Move: w.attack.Move})
		}
	}
	return rivals
}

// family is the first stage of a Pokémon's line.
func family(p *pokedex.Pokemon) *pokedex.Pokemon {
	for p = p.Species; p.EvolvesFrom != nil; {
		p = p.EvolvesFrom.Species
	}
	return p
}
