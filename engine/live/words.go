package live

// words holds an entry's phrase for each kind of event that it can cause. The phrase becomes the event's Why.
type words map[EventKind]string

// wordsOf returns what the entry of a cause says with a kind of event, which is usually nothing.
func (s *sim) wordsOf(by cause, kind EventKind) string {
	switch by.kind {
	case causeMove:
		return s.mechanics.moves[by.id].words[kind]
	case causeAbility:
		return abilities[by.id].words[kind]
	case causeItem:
		return items[by.id].words[kind]
	default:
		return conditions[by.id].words[kind]
	}
}

// Reasons for failing that several moves share.
const (
	fullHP      = "there is no HP to restore"
	noTeammate  = "no teammate can come in"
	onlyDoubles = "it works only in doubles"
	hasMoved    = "the target has no move still to come"
)

// whyFailed explains a move that did nothing. Where an entry can fail in several ways it names them all, since to say
// which could give away a secret.
func whyFailed(h hit) string {
	switch gives := h.onTarget.gives; {
	case h.target == nil && h.activeMove.target == atAlly:
		return "it has no ally"
	case h.target == nil, h.target.fainted && !h.activeMove.target.isAtNoOne():
		return "nobody is there to aim at"
	case h.fails != "":
		return h.fails
	case h.heal.isSet():
		return fullHP
	case gives.IsHazard():
		return "no more can be laid"
	case h.has(dragsTarget), h.has(switchesUser):
		return noTeammate
	case gives != NoCondition:
		return "it is in effect already"
	default:
		return "it would change nothing"
	}
}
