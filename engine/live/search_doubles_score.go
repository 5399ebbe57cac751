package live

// What things are worth in doubles, in full bars of HP.
const (
	// doublesWinWorth comes on top of the winner's lead, less doublesDelayCost for each turn that the win takes.
	doublesWinWorth  = 1.0
	doublesDelayCost = 0.02
	// clearLead is the lead that scores 0.75, halfway from level to the best.
	clearLead = 3.0
)

// doublesScore rates a battle that has come from a start, from 0 to 1 for one side.
func (s *state) doublesScore(who Side, start *state) float32 {
	lead := s.lead(who)
	switch {
	case !s.over:
	case s.winner == who:
		lead += doublesWinWorth - doublesDelayCost*float32(s.turn-start.turn)
	case s.winner == who.Foe():
		lead -= doublesWinWorth
	default:
		lead = 0
	}
	return 0.5 + 0.5*lead/(clearLead+max(lead, -lead))
}
