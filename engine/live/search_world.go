package live

// world is one guess at the whole battle, with a table of who does what to whom.
type world struct {
	start     state
	startLead [2]float64
	// damage is indexed by the attacker's side and slot, the target's slot, and the move's slot. It is the HP that
	// the move takes if it hits, with no stages.
	damage [2][MaxTeam][MaxTeam][MaxMoves]float32
	// threat is the most that any of those moves takes on average, and speed is with no stages.
	threat [2][MaxTeam][MaxTeam]float32
	speed  [2][MaxTeam]int
}

// middlingDice give an average roll, and no luck: nothing is critical, and whatever hits more often than not hits.
type middlingDice struct{}

func (middlingDice) pick(_ draw, n int) int { return (n - 1) / 2 }

// measure fills the tables in by asking the rules, so that abilities, items and the field count.
func (w *world) measure() {
	trial := &sim{state: w.start, dice: middlingDice{}}
	for who := range Nobody {
		w.startLead[who] = w.start.lead(who)
		own, foes := &w.start.sides[who], &w.start.sides[who.Foe()]
		for slot := range own.size {
			for target := range foes.size {
				if own.team[slot].hp > 0 && foes.team[target].hp > 0 {
					w.measurePair(trial, who, slot, target)
				}
			}
		}
	}
}

// measurePair fills in what one Pokémon's moves do to one foe.
func (w *world) measurePair(trial *sim, who Side, slot, target int) {
	user, foe := trial.fighter(who), trial.fighter(who.Foe())
	*user = w.start.fresh(who, slot)
	*foe = w.start.fresh(who.Foe(), target)
	w.speed[who][slot] = trial.speed(user)
	for i, id := range user.moves {
		if moves[id].category == statusMove {
			continue
		}
		trial.beginMove(user, id, id)
		if !trial.reaches(user, foe) {
			// An absorbed move may have healed or boosted the target.
			*foe = w.start.fresh(who.Foe(), target)
			continue
		}
		hits := trial.countHits(user)
		trial.move.hit = (hits + 1) / 2
		damage := float32(hits * trial.damage(user, foe))
		w.damage[who][slot][target][i] = damage
		w.threat[who][slot][target] = max(w.threat[who][slot][target], damage*moves[id].reliability())
	}
}

// fresh returns a team member as if it had been out for a quiet turn.
func (s *state) fresh(who Side, slot int) fighter {
	f := fighter{pokemon: *s.sides[who].member(slot), side: who, slot: uint8(slot), turnsOut: 1}
	// One that has just fainted is still measured, so it must not divide by its HP.
	f.hp = max(1, f.hp)
	return f
}

// reliability is the share of a move's damage that its user can count on.
func (m *move) reliability() float32 {
	switch {
	case m.flags&faintsUser != 0:
		return 0.3
	case m.fails != nil:
		return 0.6
	case m.accuracy != 0:
		return float32(m.accuracy) / 100
	}
	return 1
}

// instinct is a choice made without looking ahead: the hardest hit, or the replacement that would fare best.
func (w *world) instinct(s *state, who Side, legal choiceSet) Choice {
	if legal.count() == 1 {
		return legal.nth(0)
	}
	if legal&moveChoices == 0 {
		choice, _ := legal.best(func(c Choice) float64 {
			slot, _ := c.Switch()
			return float64(w.duel(s, who, slot, int(s.fighter(who.Foe()).slot)))
		})
		return choice
	}

	f, foe := s.fighter(who), s.fighter(who.Foe())
	damage := &w.damage[who][f.slot][foe.slot]
	scale := [...]float32{
		physical: stageFactor(f.stages[Attack]) / stageFactor(foe.stages[Defense]) / float32(foe.hp),
		special:  stageFactor(f.stages[SpAttack]) / stageFactor(foe.stages[SpDefense]) / float32(foe.hp),
	}
	choice, _ := (legal & moveChoices).best(func(c Choice) float64 {
		slot, ok := c.Move()
		if !ok {
			return 0
		}
		m := &moves[f.moves[slot]]
		share := damage[slot] * scale[m.category]
		if share >= 1 {
			// Of two knockouts, the quicker is better.
			share = 1 + float32(m.priority)/4
		}
		return float64(share * m.reliability())
	})
	return choice
}

func stageFactor(stage int8) float32 { return stageFactors[stage+maxStage] }

var stageFactors = [...]float32{2. / 8, 2. / 7, 2. / 6, 2. / 5, 2. / 4, 2. / 3, 1, 1.5, 2, 2.5, 3, 3.5, 4}

// duel is how two Pokémon would fare if they traded their best hits: the share of its HP that the foe would lose, less
// the share that one's own would.
func (w *world) duel(s *state, who Side, slot, foeSlot int) float32 {
	own, foe := s.sides[who].member(slot), s.sides[who.Foe()].member(foeSlot)
	if foe.hp == 0 {
		return float32(own.hp) / float32(own.maxHP())
	}
	// The extra point lets a duel end even if neither can hurt the other.
	dealt, taken := w.threat[who][slot][foeSlot]+1, w.threat[who.Foe()][foeSlot][slot]+1
	toWin, toLose := hitsToFaint(foe.hp, dealt), hitsToFaint(own.hp, taken)
	first := count(w.speed[who][slot] > w.speed[who.Foe()][foeSlot])
	if toWin-first < toLose {
		return 1 - float32(toWin-first)*taken/float32(own.hp)
	}
	return float32(toLose-1+first)*dealt/float32(foe.hp) - 1
}

func hitsToFaint(hp int, damage float32) int { return int(float32(hp-1)/damage) + 1 }
