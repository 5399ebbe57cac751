package live

import "math"

var (
	exploration  = 0.25
	habit        = 0.5
	rolloutSteps = 2.0
	perWorld     = 100.0
	maxDepth     = 8.0
	hpBands      = 3.0
	priorBonus   = 1.0
	useHeur      = 0.0
)

type search struct {
	who   Side
	dice  *seededDice
	sim   sim
	nodes map[uint64]*node
	path  []visit
}

type node struct {
	visits float32
	tries  [choiceCount]float32
	total  [choiceCount]float32
}

type visit struct {
	node   *node
	who    Side
	choice Choice
}

func searchChoice(b *Battle, who Side, effort int, seed uint64) Choice {
	if effort <= 0 {
		effort = DefaultEffort
	}
	d := newDice(seed)
	st := newSeat(b, who)
	worlds := make([]world, min(128, max(8, effort/int(perWorld))))
	for i := range worlds {
		worlds[i].start = st.guess(d)
		worlds[i].measure()
	}
	root := &node{}
	sr := &search{who: who, dice: d, sim: sim{dice: d}, nodes: make(map[uint64]*node, effort)}
	sr.nodes[0] = root
	for i := range effort {
		sr.iterate(&worlds[i%len(worlds)])
	}
	choice, _ := b.sim.legal(who).best(func(c Choice) float64 { return float64(root.tries[c]) })
	return choice
}

func (sr *search) iterate(w *world) {
	s := &sr.sim
	s.state = w.start
	sr.path = sr.path[:0]
	me, foe := sr.who, sr.who.Foe()
	habitual := float64(sr.dice.below(1000)) < habit*1000

	var key uint64
	for depth, known := 0, true; known && !s.over && depth < int(maxDepth); depth++ {
		var choices [2]Choice
		choices[me], known = sr.choose(w, me, key)
		if habitual {
			if legal := s.legal(foe); useHeur != 0 && legal.count() > 1 && sr.dice.below(2) == 0 {
				choices[foe] = s.heuristicChoice(foe, legal)
			} else {
				choices[foe] = w.instinct(&s.state, foe, legal)
			}
		} else {
			choices[foe], _ = sr.choose(w, foe, mix(key, s.fighter(foe).setKey()))
		}
		s.step(choices)
		key = mix(mix(mix(key, uint64(choices[me])), s.fighter(me).sight()), s.fighter(foe).sight())
	}
	for step := 0; !s.over && (step < int(rolloutSteps) || s.owesSwitch()); {
		step += count(!s.owesSwitch())
		s.step([2]Choice{w.instinct(&s.state, 0, s.legal(0)), w.instinct(&s.state, 1, s.legal(1))})
	}

	lead := w.lead(&s.state, me) - (w.start.sides[me].worth()-w.start.sides[foe].worth())*0.5
	score := float32(0.5 + 0.5*lead/(scoreSpread+math.Abs(lead)))
	for _, v := range sr.path {
		v.node.visits++
		v.node.tries[v.choice]++
		if v.who == me {
			v.node.total[v.choice] += score
		} else {
			v.node.total[v.choice] += 1 - score
		}
	}
}

func (sr *search) choose(w *world, who Side, key uint64) (choice Choice, known bool) {
	s := &sr.sim.state
	legal := s.legal(who)
	if legal.count() == 1 {
		return legal.nth(0), true
	}
	n, known := sr.nodes[key]
	if !known {
		n = &node{}
		sr.nodes[key] = n
	}
	hunch := w.instinct(s, who, legal)
	choice = hunch
	if known {
		var sum float32
		for _, t := range n.total {
			sum += t
		}
		mean := float64(sum / max(1, n.visits))
		reach := exploration * math.Sqrt(float64(n.visits)) / 4
		choice, _ = legal.best(func(c Choice) float64 {
			prior := 1.0
			if c == hunch {
				prior += priorBonus
			} else if c >= firstSwitch {
				prior = 0.6
			}
			return (float64(n.total[c]) + mean + reach*prior) / float64(n.tries[c]+1)
		})
	}
	sr.path = append(sr.path, visit{n, who, choice})
	return choice, known
}

func (f *fighter) sight() uint64 {
	band := (f.hp*int(hpBands) + f.maxHP() - 1) / f.maxHP()
	return uint64(f.number) | uint64(f.lastMove)<<16 | uint64(f.status)<<32 | uint64(band)<<40
}

func (f *fighter) setKey() uint64 {
	return 1<<63 | uint64(f.moves[0]) | uint64(f.moves[1])<<12 | uint64(f.moves[2])<<24 | uint64(f.moves[3])<<36 | uint64(f.item)<<48
}

func mix(key, word uint64) uint64 {
	key = (key ^ word + 1) * 0x9e3779b97f4a7c15
	return key ^ key>>29
}
