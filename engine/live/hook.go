package live

// The kinds of hook that a move, ability or item can have. f is the Pokémon that uses the move, or has the ability or
// item. The move in progress is s.move. A nil hook does nothing.
type (
	hook     func(s *sim, f *fighter)
	question func(s *sim, f *fighter) bool
	factor   func(s *sim, f *fighter) modifier
	formula  func(s *sim, f *fighter) int
	// statFactor changes one of several stats.
	statFactor func(s *sim, f *fighter, stat Stat) modifier
)

func (s *sim) run(h hook, f *fighter) {
	if h != nil {
		h(s, f)
	}
}

// ask returns false for a nil question.
func (s *sim) ask(q question, f *fighter) bool { return q != nil && q(s, f) }

// chain adds a hook's modifier to those so far.
func (s *sim) chain(soFar modifier, next factor, f *fighter) modifier {
	if next == nil {
		return soFar
	}
	return (soFar*next(s, f) + half) >> 12
}

// always is a factor that depends on nothing.
func always(m modifier) factor {
	return func(*sim, *fighter) modifier { return m }
}

// ifMoveIs is a factor for moves of one category.
func ifMoveIs(c category, m modifier) factor {
	return func(s *sim, _ *fighter) modifier { return when(s.move.category == c, m) }
}

// ifMoveHas is a factor for moves with a flag.
func ifMoveHas(flag moveFlags, m modifier) factor {
	return func(s *sim, _ *fighter) modifier { return when(s.move.has(flag), m) }
}
