package live

func hazards() map[Condition]effect {
	return map[Condition]effect{
		StealthRock: layeredHazard("Stealth Rock", 1, meetStealthRock),
		Spikes:      layeredHazard("Spikes", 3, meetSpikes),
		ToxicSpikes: layeredHazard("Toxic Spikes", 2, meetToxicSpikes),
		StickyWeb:   layeredHazard("Sticky Web", 1, meetStickyWeb),
	}
}

// layeredHazard keeps its layers in its count.
func layeredHazard(name string, mostLayers int8, meet reaction) effect {
	return effect{
		name: name, hooks: []hook{onEntry(meet)}, setUp: countFromOne,
		again: func(s *sim, p *pokemon, c *memory, by cause) outcome {
			if c.count >= mostLayers {
				return failed
			}
			c.count++
			s.noteBegan(p, c, by)
			return worked
		},
	}
}

func (s *state) layersUnder(p *pokemon, hazard Condition) int8 {
	return s.sideOf(p).conditions.find(hazard).count
}

// byFoesHazard holds whoever is at the foe's first position responsible, whoever laid the hazard.
func (s *state) byFoesHazard(p *pokemon, hazard Condition) cause {
	return p.byOwn(hazard).from(s.at(p.side.Foe(), 0).ref)
}

func meetStealthRock(s *sim, p *pokemon) {
	if !s.has(p, ignoresHazards) {
		s.damage(p, p.share(1<<(3-p.typing.doublings(rock))), p.byOwn(StealthRock))
	}
}

func meetSpikes(s *sim, p *pokemon) {
	if s.grounded(p) && !s.has(p, ignoresHazards) {
		parts := [...]int{1: 8, 2: 6, 3: 4}[s.layersUnder(p, Spikes)]
		s.damage(p, p.share(parts), p.byOwn(Spikes))
	}
}

func meetToxicSpikes(s *sim, p *pokemon) {
	switch {
	case !s.grounded(p):
	case p.is(poison):
		s.removeFromField(p, ToxicSpikes, cause{})
	case p.is(steel), s.has(p, ignoresHazards):
	case s.layersUnder(p, ToxicSpikes) > 1:
		s.inflict(p, BadPoison, s.byFoesHazard(p, ToxicSpikes))
	default:
		s.inflict(p, Poison, s.byFoesHazard(p, ToxicSpikes))
	}
}

func meetStickyWeb(s *sim, p *pokemon) {
	if s.grounded(p) && !s.has(p, ignoresHazards) {
		s.announce(p, p.byOwn(StickyWeb), "catches {it}")
		s.changeStages(p, stages{Speed: -1}, s.byFoesHazard(p, StickyWeb).aloud())
	}
}
