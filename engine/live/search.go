package live

import "math"

// The hard player is a Monte Carlo tree search over what its side knows. It guesses some scenarios that fit what it has
// seen, and plays the next few turns out in them again and again. Both sides choose at once, each from its own tally
// of how its choices have fared. docs/live-players.md says what it assumes of its foe.

const (
	// iterationsPerScenario keeps the cost of guessing a small and steady share of the whole.
	iterationsPerScenario = 100
	minScenarios          = 8
	maxScenarios          = 64
	// A scenario is played several times running, while it is in the processor's cache. It gets this many such bursts.
	burstsPerScenario = 16

	// maxDepth is how many steps a side may plan, and playoutTurns how many turns of instinct come after them.
	maxDepth     = 8
	playoutTurns = 1

	// exploration is how much a side favours the choices that it has seldom tried.
	exploration = 0.0625

	// instinctPercent is the share of iterations in which the foe does not look ahead. In the rest it searches too.
	instinctPercent = 50
)

// search is the work on one choice.
type search struct {
	who Side
	// options are what it may answer with.
	options   []candidate
	scenarios []*scenario
	dice      *seededDice
	sim       sim
	// nodes is the tree, keyed by a hash of all that the choosing side has seen since the search began. Scenarios that
	// look alike share a node, so no plan can depend on a secret.
	nodes map[uint64]*node
	// spare holds nodes that are yet to be used.
	spare []roomyNode
	// path lists the choices of the current iteration.
	path []visit
	// room is for the candidates at one point.
	room []candidate
}

// node is one side's tally at one point of choice. Scores are from 0 to 1, and higher is better for that side.
type node struct {
	all   outcomes
	edges []edge
}

// edge is the tally of one choice.
type edge struct {
	choice Choice
	outcomes
}

// outcomes sums the scores of some tries.
type outcomes struct{ tries, total float32 }

func (o *outcomes) add(score float32) {
	o.tries++
	o.total += score
}

// visit is a choice that an iteration made at a node.
type visit struct {
	node *node
	who  Side
	edge int
}

// rootKey is the key of the choice that is asked for.
const rootKey = 0

func (p Player) newSearch(st *seat, seed uint64) *search {
	d, effort := newDice(seed), p.effort()
	sr := &search{who: st.who, dice: d}
	guesses, trial := p.newGuesser(st, d), &sim{dice: middlingDice{}}
	for range min(effort, maxScenarios, max(minScenarios, effort/iterationsPerScenario)) {
		sr.scenarios = append(sr.scenarios, newScenario(st.imagine(guesses.draw(d), d), st.who, trial))
	}
	sr.sim.mechanics, sr.sim.dice = sr.scenarios[0].mechanics, d
	return sr
}

// searchChoice returns the option that the search came back to most.
func (p Player) searchChoice(st *seat, options []candidate, seed uint64) Choice {
	if len(options) == 1 {
		return options[0].choice
	}
	sr, effort := p.newSearch(st, seed), p.effort()
	root := sr.newNode()
	sr.options, sr.nodes = options, make(map[uint64]*node, effort)
	sr.nodes[rootKey] = root
	burst := 1 + effort/len(sr.scenarios)/burstsPerScenario
	for i := range effort {
		sr.iterate(sr.scenarios[i/burst%len(sr.scenarios)])
	}

	var best edge
	for _, e := range root.edges {
		if e.tries > best.tries {
			best = e
		}
	}
	return best.choice
}

// iterate plays one future in a scenario, and credits its score to the choices that led to it.
func (sr *search) iterate(sc *scenario) {
	sr.sim.state = sc.state
	sr.path = sr.path[:0]
	sr.descend(sc)
	sr.playOut(sc, playoutTurns)

	score := sc.score(&sr.sim.state, sr.who)
	for _, v := range sr.path {
		own := score
		if v.who != sr.who {
			own = 1 - score
		}
		v.node.all.add(own)
		v.node.edges[v.edge].add(own)
	}
}

// descend follows the tree until the searching side meets a position that is new to it.
func (sr *search) descend(sc *scenario) {
	s := &sr.sim
	me, foe := sr.who, sr.who.Foe()
	foeThinks := !sr.dice.percent(instinctPercent)

	key, known := uint64(rootKey), true
	for depth := 0; known && depth < maxDepth && !s.over; depth++ {
		var choices [2]Choice
		choices[me], known = sr.choose(sc, me, key, depth)
		switch {
		case foeThinks:
			// The foe knows its own sets, so each has tallies of its own.
			choices[foe], _ = sr.choose(sc, foe, s.setsKey(key, foe), depth)
		case depth == 0:
			choices[foe] = sc.foeOptions[0].choice
		default:
			choices[foe] = sc.instinct(s, foe)
		}
		s.step(choices)
		key = s.sightKey(mixKey(key, uint64(choices[me])))
	}
}

// playOut goes on by instinct, so that a position is not scored just before a blow lands or with a switch owed.
func (sr *search) playOut(sc *scenario, turns int) {
	s := &sr.sim
	for !s.over && (turns > 0 || s.asking == askingSwitches) {
		turns -= count(s.asking == askingMoves)
		s.step([2]Choice{sc.instinct(s, 0), sc.instinct(s, 1)})
	}
}

// choose picks for one side and adds the pick to the path. Most positions are met only once, so a new one is only
// marked, and played by instinct. It gets a node when it is met again.
func (sr *search) choose(sc *scenario, who Side, key uint64, depth int) (choice Choice, known bool) {
	if o := sr.sim.optionsOf(sr.sim.at(who, 0)); o.deeds.count() == 1 && o.extra == 0 && depth > 0 {
		return o.deeds.nth(0), true
	}
	n, known := sr.nodes[key]
	if !known && depth > 0 {
		sr.nodes[key] = nil
		return sc.instinct(&sr.sim, who), false
	}
	if n == nil {
		n = sr.newNode()
		sr.nodes[key] = n
	}
	picked := n.mostPromising(sr.candidates(sc, who, depth))
	sr.path = append(sr.path, visit{n, who, picked})
	return n.edges[picked].choice, true
}

// roomyNode keeps a node and its edges side by side: four moves with and without Tera, and five switches.
type roomyNode struct {
	node
	room [2*MaxMoves + MaxTeam - 1]edge
}

func (sr *search) newNode() *node {
	const batch = 64
	if len(sr.spare) == 0 {
		sr.spare = make([]roomyNode, batch)
	}
	n := &sr.spare[0]
	n.edges, sr.spare = n.room[:0], sr.spare[1:]
	return &n.node
}

// mostPromising is the PUCT rule: a choice's mean score, plus a bonus that shrinks as it is tried. Each choice starts
// with one try at the node's mean. It returns the edge.
func (n *node) mostPromising(options []candidate) (picked int) {
	mean := n.all.total / max(1, n.all.tries)
	bonus := exploration * float32(math.Sqrt(float64(n.all.tries)))
	best := float32(-1)
	for i, c := range options {
		at := n.edgeOf(c.choice, i)
		e := &n.edges[at]
		if promise := (e.total + mean + bonus*c.prior) / (e.tries + 1); promise > best {
			picked, best = at, promise
		}
	}
	return picked
}

// edgeOf finds a choice's edge, which is usually at the same place as before, or adds it.
func (n *node) edgeOf(choice Choice, usual int) int {
	if usual < len(n.edges) && n.edges[usual].choice == choice {
		return usual
	}
	for i := range n.edges {
		if n.edges[i].choice == choice {
			return i
		}
	}
	n.edges = append(n.edges, edge{choice: choice})
	return len(n.edges) - 1
}

// sightKey adds how the field looks to both sides. HP is in thirds, or every damage roll would start a new branch.
func (s *state) sightKey(key uint64) uint64 {
	for who := range Nobody {
		for position := range s.positions {
			p := s.at(who, position)
			thirds := (3*p.hp + p.maxHP() - 1) / p.maxHP()
			looks := uint64(p.species) | uint64(p.lastMove)<<16 | uint64(p.status)<<32 | uint64(thirds)<<40
			key = mixKey(key, looks|uint64(count(p.terastallized))<<48)
		}
	}
	return key
}

// setsKey adds the items and moves of those that a side has out.
func (s *state) setsKey(key uint64, who Side) uint64 {
	for position := range s.positions {
		p := s.at(who, position)
		set := uint64(p.item)
		for _, m := range p.moves {
			set = set<<12 | uint64(m.id)
		}
		key = mixKey(key, set)
	}
	return key
}

// mixKey hashes a word into a key.
func mixKey(key, word uint64) uint64 {
	key = ((key ^ word) + 1) * 0x9e3779b97f4a7c15
	return key ^ key>>29
}
