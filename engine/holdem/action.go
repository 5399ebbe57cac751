package holdem

// Chips is an amount of chips, which have no worth beyond their table.
type Chips int

// ActionKind is what a player chooses to do.
type ActionKind uint8

// The kinds of action.
const (
	// Fold gives up the hand. It is legal even when nothing is owed.
	Fold ActionKind = iota
	// Call checks when nothing is owed.
	Call
	// Raise bets when nobody has.
	Raise
)

// Action is a player's choice.
type Action struct {
	Kind ActionKind
	// To is the player's total bet on this street after a Raise. The other kinds ignore it.
	To Chips
}

// Legal is what the player to act may do, besides folding.
type Legal struct {
	// Call is what calling costs, capped by the stack. It is 0 for a check.
	Call Chips
	// MinTo and MaxTo bound Action.To, and MaxTo is all in. Both are 0 if no raise is open.
	// They are equal if the stack is too short for more than one full raise.
	MinTo, MaxTo Chips
}

// Stakes reports whether an action puts chips in, as a check or a fold does not.
func (l Legal) Stakes(a Action) bool { return a.Kind == Raise || a.Kind == Call && l.Call > 0 }

// Street is a round of betting.
type Street uint8

// The streets, in order.
const (
	Preflop Street = iota
	Flop
	Turn
	River
)

// boardSize returns how many of the board's cards are out.
func (s Street) boardSize() int { return [...]int{0, 3, 4, 5}[s] }

// MoveKind is what a player did.
type MoveKind uint8

// The kinds of move.
const (
	MoveAnte MoveKind = iota
	MoveSmallBlind
	MoveBigBlind
	MoveFold
	MoveCheck
	MoveCall
	MoveBet
	MoveRaise
)

func (k MoveKind) forced() bool { return k == MoveAnte || k == MoveSmallBlind || k == MoveBigBlind }

func (k MoveKind) aggressive() bool { return k == MoveBet || k == MoveRaise }

// Move is an entry in a hand's public record. Resigning from a hand is recorded as a fold.
type Move struct {
	Street Street
	Seat   int
	Kind   MoveKind
	// Amount is what was paid for an ante, blind or call, and the street's total for a bet or raise.
	Amount Chips
	// AllIn is set if the move took the player's last chip.
	AllIn bool
}
