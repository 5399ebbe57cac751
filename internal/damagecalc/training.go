package damagecalc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

const mostUsefulEVs = 252

// train gives a Pokémon its spread, nature and stages. The stat that the move uses is HP until it is known.
func (a *assumer) train(who *role, used live.Stat) error {
	most := mostUsefulEVs
	if a.rules.StatPoints() {
		most = live.MaxStatPoints
	}
	evs, ivs := spreadOf(who.EVs, used), live.Spread{}
	for stat := range evs {
		ivs[stat] = live.MaxIVs - who.MissingIVs[stat]
		if evs[stat] == MostEVs {
			evs[stat] = most
		}
	}
	if err := cmp.Or(a.checkUnits(who, evs), who.checkFigures(used)); err != nil {
		return err
	}
	is := who.is
	is.EVs, is.IVs, is.Nature, is.Stages = &evs, &ivs, who.nature(used), spreadOf(who.Stages, used)
	if used == live.HP {
		return nil
	}

	var spread phrase
	switch {
	case who.Trained && a.Literal:
	case who.Trained:
		spread.add(!who.attacks && evs[live.HP] == 0, "0 HP")
		spread.add(who.EVs[UsedStat] != 0, "%d %s", evs[used], statNames[used])
	case a.rules.Dealt && !a.rules.StatPoints() && !a.Literal:
		is.EVs = nil
		spread.add(true, "a rental's EVs")
	case a.Literal || who.attacks && a.move.TargetsAttack:
		spread.add(true, "no EVs")
	case who.attacks:
		evs[used] = most
		spread.add(true, "%d %s", most, statNames[used])
	default:
		evs[live.HP] = most
		spread.add(true, "%d HP", most)
		for _, stat := range a.statsThatCount(who) {
			spread.add(true, "%d %s", evs[stat], statNames[stat])
		}
	}
	who.assumed.add(len(spread) > 0, "%s", strings.Join(spread, " / "))
	who.assumed.add(is.Nature == "" && !a.Literal, "a neutral nature")
	return nil
}

func (a *assumer) checkUnits(who *role, evs live.Spread) error {
	switch most := slices.Max(evs[:]); {
	case a.rules.StatPoints() && most > live.MaxStatPoints:
		return fmt.Errorf("in Champions a stat has up to %d stat points, and not %d EVs; give those, or other rules", live.MaxStatPoints, most)
	case a.rules.StatPoints() && who.MissingIVs != live.Spread{}:
		return errors.New("there are no IVs in Champions; leave them out, or give other rules")
	}
	return nil
}

// checkFigures refuses a figure that names no stat, if the stat that counts has another.
func (s *Side) checkFigures(used live.Stat) error {
	for _, figures := range [...]Figures{s.EVs, s.Stages} {
		if used != live.HP && figures[used] != 0 && figures[UsedStat] != 0 {
			return fmt.Errorf("%s has a figure for its %s, and another with no stat; name that one's, as in 252 HP or +1 Spe",
				showdownName(s.Species), statNames[used])
		}
	}
	return nil
}

func spreadOf(figures Figures, used live.Stat) (spread live.Spread) {
	copy(spread[:], figures[:])
	if used != live.HP {
		spread[used] = cmp.Or(spread[used], figures[UsedStat])
	}
	return spread
}

// nature completes half a nature with a stat that is unlikely to count. It is empty for a neutral one.
func (s *Side) nature(used live.Stat) string {
	stats := [...]live.Stat{s.Raises, s.Lowers}
	if i := slices.Index(stats[:], UsedStat); i >= 0 {
		stats[i] = used
	}
	if stats[0] == stats[1] {
		return ""
	}
	for _, spare := range [...]live.Stat{live.SpAttack, live.Speed, live.SpDefense} {
		if i := slices.Index(stats[:], live.HP); i >= 0 && spare != used && spare != stats[1-i] {
			stats[i] = spare
		}
	}
	return live.NatureThat(stats[0], stats[1])
}

// lendAttack is for Foul Play: a stage that names no stat is about the defender's Attack. In a pasted line, the one
// beside the defender is about its Defense.
func (a *assumer) lendAttack() {
	from, to := &a.Attacker.Stages[UsedStat], &a.Defender.Stages[live.Attack]
	*from, *to = 0, cmp.Or(*to, *from)
	if own := &a.Defender.Stages[UsedStat]; *own != 0 && *to == 0 && !a.Literal {
		a.roles[1].assumed.add(true, "the %+d in Atk", *own)
		*own, *to = 0, *own
	}
}
