package live

// stageChange is a change of stages on its way to a Pokémon.
type stageChange struct {
	target *pokemon
	stages stages
	// asked is what it would have been if nothing had filtered it.
	asked stages
	by    cause
}

// isImposed reports whether anyone but the target is responsible, even an ally.
func (c stageChange) isImposed() bool { return c.by.source != c.target.ref }

// changeStages raises and lowers stats. It has worked if any of them moved.
func (s *sim) changeStages(p *pokemon, change stages, by cause) outcome {
	if p.hp == 0 || !p.active || s.sides[p.side.Foe()].standing == 0 {
		return failed
	}
	c := stageChange{target: p, stages: change, by: by}
	s.filterStages(evAlterStages, &c)
	wanted := c.stages
	for stat, amount := range wanted {
		c.stages[stat] = clampStage(p.stages[stat]+amount) - p.stages[stat]
	}
	c.asked = c.stages
	s.filterStages(evTryStages, &c)

	moved := false
	for stat := Attack; stat <= Evasion; stat++ {
		if c.stages[stat] != 0 {
			moved = s.moveStage(c, stat) || moved
		} else if by.told && wanted[stat] != 0 && c.asked[stat] == 0 {
			s.noteStat(StatAtLimit, p, stat, wanted[stat], by)
		}
	}
	s.reactToStages(evStagesMoved, c)
	if !moved {
		return stopped
	}
	p.thisTurn.statRose = p.thisTurn.statRose || c.stages.raised() != stages{}
	p.thisTurn.statFell = p.thisTurn.statFell || c.stages.anyLowered()
	return worked
}

// moveStage makes one stat's part of a change. The limit is checked again, since Defiant may have acted meanwhile.
func (s *sim) moveStage(c stageChange, stat Stat) bool {
	p := c.target
	amount := clampStage(p.stages[stat]+c.stages[stat]) - p.stages[stat]
	if amount == 0 {
		return false
	}
	p.stages[stat] += amount
	s.noteStat(StatChanged, p, stat, amount, c.by)
	c.stages = stageOf(stat, int(amount))
	s.reactToStages(evStageMoved, c)
	return true
}

func (s *sim) filterStages(ev event, c *stageChange) {
	for _, l := range s.listeners(ev, c.target, nil) {
		if !s.inForce(&l) {
			continue
		}
		before, said := c.stages, s.said()
		c.stages = l.hook.do.(stageFilter)(s, l.holder, *c)
		if ev != evTryStages || !c.by.told || s.said() > said {
			continue
		}
		for stat := Attack; stat <= Evasion; stat++ {
			if c.stages[stat] != before[stat] {
				s.noteStat(StatKept, c.target, stat, 0, l.cause())
			}
		}
	}
}

func (s *sim) reactToStages(ev event, c stageChange) {
	for _, l := range s.listeners(ev, c.target, nil) {
		if s.inForce(&l) {
			l.hook.do.(stageReaction)(s, l.holder, c)
		}
	}
}

// setStages replaces a Pokémon's stages, with nothing to stop it or answer it.
func (s *sim) setStages(p *pokemon, to stages, by cause) {
	p.stages = to
	s.noteStages(p, by)
}

// resetStages puts all of a Pokémon's stages back to 0.
func (s *sim) resetStages(p *pokemon, by cause) {
	p.stages = stages{}
	s.note(StatsReset, p, by)
}

// statsBelowLimit lists the stats, up to a last one, whose stage is not yet at a limit.
func (p *pokemon) statsBelowLimit(last Stat, limit int8) []Stat {
	list := make([]Stat, 0, Evasion)
	for stat := Attack; stat <= last; stat++ {
		if p.stages[stat] != limit {
			list = append(list, stat)
		}
	}
	return list
}
