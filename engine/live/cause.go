package live

// cause is the compact form of a Cause, which the rules pass around. The zero value is no cause.
// Its fields are grouped because the compiler keeps a struct in registers only if it has at most four.
type cause struct {
	kind causeKind
	id   uint16
	parties
	manner
}

// parties says whose a cause is. owner is whose move, ability, item or condition it is. source is who is responsible,
// which matters to rules such as Defiant and the sleep clause. They are usually the same.
type parties struct{ owner, source ref }

// manner is how a cause acts.
type manner struct {
	// told is set if an event should say so when this is refused. An added effect fails in silence.
	told bool
	// infiltrates is set for a move that goes through Safeguard and Mist.
	infiltrates bool
}

type causeKind uint8

const (
	causeMove causeKind = iota + 1
	causeAbility
	causeItem
	causeCondition
)

func (p *pokemon) by(kind causeKind, id uint16) cause {
	return cause{kind: kind, id: id, parties: parties{owner: p.ref, source: p.ref}}
}

func (p *pokemon) byAbility() cause        { return p.by(causeAbility, uint16(p.ability)) }
func (p *pokemon) byItem() cause           { return p.by(causeItem, uint16(p.item)) }
func (p *pokemon) byMove(id moveID) cause  { return p.by(causeMove, uint16(id)) }
func (p *pokemon) byOwn(c Condition) cause { return p.by(causeCondition, uint16(c)) }

// from makes another Pokémon responsible.
func (c cause) from(source ref) cause {
	c.source = source
	return c
}

// aloud has a refusal told.
func (c cause) aloud() cause {
	c.told = true
	return c
}

func (c cause) isSet() bool { return c.kind != 0 }
func (c cause) is(condition Condition) bool {
	return c.kind == causeCondition && c.id == uint16(condition)
}
func (c cause) isMove(id moveID) bool       { return c.kind == causeMove && c.id == uint16(id) }
func (c cause) isAbility(id abilityID) bool { return c.kind == causeAbility && c.id == uint16(id) }
func (c cause) isItem(id itemID) bool       { return c.kind == causeItem && c.id == uint16(id) }
func (c cause) isBerry() bool               { return c.kind == causeItem && itemID(c.id).isBerry() }

// isHit reports whether damage with this cause is a hit. Hurting oneself in confusion counts as one.
func (c cause) isHit() bool { return c.kind == causeMove || c.is(Confusion) }

// move returns the move that the cause is, or noMove.
func (c cause) move() moveID {
	if c.kind != causeMove {
		return noMove
	}
	return moveID(c.id)
}

// isFromFoeOf reports whether the other side is responsible.
func (c cause) isFromFoeOf(p *pokemon) bool {
	return c.source != 0 && Side((c.source-1)/MaxTeam) != p.side
}
