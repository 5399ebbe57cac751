package store

import "time"

// FinishRoom is [Tx.PutRoom] for a room that has just finished, with its seats' places and the time of its end.
// It settles the result, which counts in the records of a game under a mode. With no game it is unrated.
func (tx *Tx) FinishRoom(room Room, game Game, mode string) Room {
	r := room.result()
	r.Game, r.Mode = game, mode
	tx.settle(r)
	return room
}

func (r *Room) holdsResult() bool { return r.Phase == PhaseFinished && r.Result == 0 }

func (r *Room) inHistory() bool { return r.holdsResult() && r.KeepUntil.IsZero() }

func (r *Room) result() Result {
	return Result{
		ID: r.ID, Kind: r.Kind, Server: r.Server, Ended: r.Ended, Seats: r.Seats,
		Game: r.Ladder.Game, Mode: r.Mode, Season: r.Ladder.Season,
		Private: r.Private, Bout: r.Parent != 0, InHistory: r.inHistory(), Voided: r.Voided,
		holder: r,
	}
}

func (r *Room) putResult(tx *Tx, result Result, now time.Time) {
	r.Seats = result.Seats
	r.Voided = result.Voided
	if result.Game != "" {
		r.Ladder = Ladder{Server: r.Server, Game: result.Game, Season: result.Season}
		r.Mode = result.Mode
	}
	if r.Voided {
		r.Unannounced = 0
	}
	*r = tx.PutRoom(*r, now)
}
