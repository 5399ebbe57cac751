package live

import "slices"

// hopelessParts lists the moves that would fail as things stand: a player does not count on the foe to change that.
// The easy player does not look at the hint of a move until it has used that move.
func (p Player) hopelessParts(b *Battle, a *adviser, offered offer) (hopeless [MaxPositions][]Choice) {
	// Tera and Mega Evolution can change what works.
	hintsWith := map[Choice]Hints{}
	for position := range a.positions {
		own := a.at(a.who, position)
		for _, part := range a.appendParts(nil, own, offered[position]) {
			slot, isMove := part.Move()
			if !isMove || !offered[position].free || p.Difficulty == Easy && !hasShownMove(b, own.ref, own.moves[slot].id) {
				continue
			}
			armed := part & (teraBit | megaBit) << (position * partShift)
			if _, known := hintsWith[armed]; !known {
				hintsWith[armed] = b.HintsWith(a.who, armed)
			}
			if moves := hintsWith[armed].Own[position].Moves; slot < len(moves) && failsAt(part.Target(), moves[slot]) {
				hopeless[position] = append(hopeless[position], part)
			}
		}
	}
	return hopeless
}

// failsAt reports whether a move would fail against its target, or against every foe if the hints do not name that.
func failsAt(target Target, hints []MoveHint) bool {
	if i := slices.IndexFunc(hints, func(h MoveHint) bool { return h.Target == target }); i >= 0 {
		return hints[i].Verdict.FailsAsThingsStand()
	}
	return !slices.ContainsFunc(hints, func(h MoveHint) bool {
		return !h.Verdict.FailsAsThingsStand() && (h.Target.IsFoe() || len(hints) == 1)
	})
}
