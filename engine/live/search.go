package live

import "math"

// The hard player is a Monte Carlo tree search over what its side knows. It guesses some worlds that fit what it has
// seen, and plays the next few turns out in them again and again. Both sides choose at once, each from its own tally
// of how its choices have fared. docs/live-players.md says what it assumes of its foe.

const (
	// iterationsPerWorld keeps the cost of guessing a small and steady share of the whole.
	iterationsPerWorld = 100
	minWorlds          = 8
	maxWorlds          = 256

	// maxDepth is how many steps a side may plan, and playoutTurns how many turns of instinct come after them.
	maxDepth     = 8
	playoutTurns = 1

	// exploration is how much a side favours the choices that it has seldom tried.
	exploration = 0.0625
	// instinctPrior and switchPrior weigh that favour, which is 1 for any other move.
	instinctPrior = 2
	switchPrior   = 0.6

	// instinctPercent is the share of iterations in which the foe just hits hard. In the rest it searches too.
	instinctPercent = 50
)

// search is the work on one choice.
type search struct {
	who Side
	// options are what it may answer with.
	options choiceSet
	dice    *seededDice
	sim     sim
	// nodes is the tree, keyed by a hash of all that the choosing side has seen since the search began. Worlds that
	// look alike share a node, so no plan can depend on a secret.
	nodes map[uint64]*node
	// path lists the choices of the current iteration.
	path []visit
}

// node is one side's tally at one point of choice. Scores are from 0 to 1, and higher is better for that side.
type node struct {
	all      outcomes
	byChoice [choiceCount]outcomes
}

// outcomes sums the scores of some tries.
type outcomes struct{ tries, total float32 }

func (o *outcomes) add(score float64) {
	o.tries++
	o.total += float32(score)
}

// visit is a choice that an iteration made at a node.
type visit struct {
	node   *node
	who    Side
	choice Choice
}

// rootKey is the key of the choice that is asked for.
const rootKey = 0

// searchChoice returns the choice that the search came back to most. There must be more than one option.
func searchChoice(b *Battle, who Side, options choiceSet, effort int, seed uint64) Choice {
	d := newDice(seed)
	st := newSeat(b, who)
	worlds := make([]world, min(effort, maxWorlds, max(minWorlds, effort/iterationsPerWorld)))
	for i := range worlds {
		worlds[i].start = st.guess(d)
		worlds[i].measure()
	}

	sr := &search{who: who, options: options, dice: d, sim: sim{dice: d}, nodes: map[uint64]*node{}}
	for i := range effort {
		sr.iterate(&worlds[i%len(worlds)])
	}
	root := sr.nodes[rootKey]
	choice, _ := options.best(func(c Choice) float64 { return float64(root.byChoice[c].tries) })
	return choice
}

// iterate plays one future in a world, and credits its score to the choices that led to it.
func (sr *search) iterate(w *world) {
	sr.sim.state = w.start
	sr.path = sr.path[:0]
	sr.descend(w)
	sr.playOut(w)

	score := w.score(&sr.sim.state, sr.who)
	for _, v := range sr.path {
		own := score
		if v.who != sr.who {
			own = 1 - score
		}
		v.node.all.add(own)
		v.node.byChoice[v.choice].add(own)
	}
}

// descend follows the tree until the searching side meets a position that is new to it.
func (sr *search) descend(w *world) {
	s := &sr.sim
	me, foe := sr.who, sr.who.Foe()
	foeThinks := sr.dice.below(100) >= instinctPercent

	key, known := uint64(rootKey), true
	for depth := 0; known && depth < maxDepth && !s.over; depth++ {
		var choices [2]Choice
		choices[me], known = sr.choose(w, me, key)
		if foeThinks {
			// The foe knows its own set, so each set has tallies of its own.
			choices[foe], _ = sr.choose(w, foe, mixKey(key, s.fighter(foe).setKey()))
		} else {
			choices[foe] = w.instinct(&s.state, foe, s.legal(foe))
		}
		s.step(choices)
		key = mixKey(key, uint64(choices[me]), s.fighter(me).sightKey(), s.fighter(foe).sightKey())
	}
}

// playOut goes on by instinct, so that a position is not scored just before a blow lands or with a switch owed.
func (sr *search) playOut(w *world) {
	s := &sr.sim
	for turns := 0; !s.over && (turns < playoutTurns || s.owesSwitch()); {
		if !s.owesSwitch() {
			turns++
		}
		s.step([2]Choice{w.instinct(&s.state, 0, s.legal(0)), w.instinct(&s.state, 1, s.legal(1))})
	}
}

// choose picks for one side and adds the pick to the path. At a new position it adds a node, and goes by instinct.
func (sr *search) choose(w *world, who Side, key uint64) (choice Choice, known bool) {
	s := &sr.sim.state
	legal := s.legal(who)
	if key == rootKey {
		legal = sr.options
	}
	if legal.count() == 1 {
		return legal.nth(0), true
	}
	choice = w.instinct(s, who, legal)
	n, known := sr.nodes[key]
	if known {
		choice = n.mostPromising(legal, choice)
	} else {
		n = &node{}
		sr.nodes[key] = n
	}
	sr.path = append(sr.path, visit{n, who, choice})
	return choice, known
}

// mostPromising is the PUCT rule: a choice's mean score, plus a bonus that shrinks as it is tried. Each choice starts
// with one try at the node's mean. The bonus is greatest for the instinctive choice, and least for other switches.
func (n *node) mostPromising(legal choiceSet, instinct Choice) Choice {
	mean := float64(n.all.total / max(1, n.all.tries))
	bonus := exploration * math.Sqrt(float64(n.all.tries))
	choice, _ := legal.best(func(c Choice) float64 {
		prior := 1.0
		if c == instinct {
			prior = instinctPrior
		} else if switchChoices.has(c) {
			prior = switchPrior
		}
		o := n.byChoice[c]
		return (float64(o.total) + mean + bonus*prior) / float64(o.tries+1)
	})
	return choice
}

// sightKey sums up how a fighter looks to both sides. HP is in thirds, or every damage roll would start a new branch.
func (f *fighter) sightKey() uint64 {
	thirds := (3*f.hp + f.maxHP() - 1) / f.maxHP()
	return uint64(f.number) | uint64(f.lastMove)<<16 | uint64(f.status)<<32 | uint64(thirds)<<40
}

// setKey sums up a fighter's item and moves.
func (f *fighter) setKey() uint64 {
	key := uint64(f.item)
	for _, id := range f.moves {
		key = key<<12 | uint64(id)
	}
	return key
}

// mixKey hashes words into a key.
func mixKey(key uint64, words ...uint64) uint64 {
	for _, word := range words {
		key = ((key ^ word) + 1) * 0x9e3779b97f4a7c15
		key ^= key >> 29
	}
	return key
}
