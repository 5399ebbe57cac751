package live

// partnerConditions is those that matter only with an ally on the field.
func partnerConditions() map[Condition]effect {
	return map[Condition]effect{
		FollowMe: centreOfAttention("Follow Me", func(*sim, *pokemon) bool { return true }),
		RagePowder: centreOfAttention("Rage Powder", func(s *sim, user *pokemon) bool {
			return !user.is(grass) && !s.has(user, immuneToPowder)
		}),
		// Its count is how many times it has been helped this turn.
		HelpingHand: {
			name: "Helping Hand", turns: 1, seen: brief, setUp: countFromOne,
			again: func(s *sim, p *pokemon, c *memory, by cause) outcome {
				c.count++
				s.noteBegan(p, c, by)
				return worked
			},
			hooks: []hook{onPower(func(_ *sim, p *pokemon, _ hit) modifier {
				boost := unchanged
				for range p.condition(HelpingHand).count {
					boost = boost.times(plus50)
				}
				return boost
			}).ranked(10)},
		},
		// The next Ally Switch works one time in its amount.
		AllySwitchStreak: {
			name: "Ally Switch", turns: 2, seen: unannounced, again: allySwitchAgain,
			setUp: func(_ *sim, _ *pokemon, c *memory, _ cause) bool {
				c.amount = 3
				return true
			},
		},
		Commanding: {name: "commanding", traits: anchored, notPassed: true, hooks: []hook{
			onReach(func(*sim, *pokemon, hit) outcome { return failed }),
		}},
		// Its source is the Tatsugiri.
		Commanded: {
			name: "commanded", traits: anchored, notPassed: true, start: func(s *sim, p *pokemon) {
				boost := stages{Attack: 2, Defense: 2, SpAttack: 2, SpDefense: 2, Speed: 2}
				s.changeStages(p, boost, p.byOwn(Commanded).from(p.condition(Commanded).source))
			},
			words: words{Unaffected: "holds it in place"},
		},
	}
}

// centreOfAttention draws the moves of the foes that it works on, if they could have been aimed at its bearer.
func centreOfAttention(name string, worksOn func(s *sim, user *pokemon) bool) effect {
	return effect{name: name, turns: 1, seen: brief, hooks: []hook{
		onRedirect(func(s *sim, p *pokemon, h hit) *pokemon {
			if worksOn(s, h.user) && h.user.canAim(h.activeMove.target, h.user.targetFor(p)) {
				return p
			}
			return nil
		}).forFoes().ranked(1),
	}}
}

func allySwitchAgain(s *sim, p *pokemon, c *memory, _ cause) outcome {
	if !s.chance(drawProtect, 1, int(c.amount)) {
		s.forget(p, AllySwitchStreak)
		return failed
	}
	c.amount = min(longestProtectOdds, 3*c.amount)
	c.turns = conditions[AllySwitchStreak].turns
	return worked
}
