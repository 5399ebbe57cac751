package game

import (
	"bytes"
	"sync/atomic"

	"github.com/pokebot/pokebot/store"
)

// decodeToRead is [Kind.decode] for a game that will only be drawn. Its state may be shared.
func (k *Kind[S]) decodeToRead(room store.Room) (*Game[S], error) {
	if state, found := k.recent.get(room); found && room.Phase == store.PhaseRunning {
		return &Game[S]{Room: room, State: state, kind: k}, nil
	}
	return k.decode(room)
}

// recentStates keeps the states that presses have just stored, since the edits that follow would each decode
// the same one again, which for a live battle is to replay it. A later game may take an earlier one's place.
type recentStates[S any] [256]atomic.Pointer[recentState[S]]

type recentState[S any] struct {
	stored []byte
	state  S
}

func (r *recentStates[S]) placeOf(id store.ID) *atomic.Pointer[recentState[S]] {
	return &r[uint64(id)%uint64(len(r))]
}

func (r *recentStates[S]) put(g *Game[S]) {
	r.placeOf(g.ID).Store(&recentState[S]{stored: g.Room.State, state: g.State})
}

// get finds a state only if the room holds exactly that, so it is never out of date.
func (r *recentStates[S]) get(room store.Room) (state S, found bool) {
	recent := r.placeOf(room.ID).Load()
	if recent == nil || !bytes.Equal(recent.stored, room.State) {
		return state, false
	}
	return recent.state, true
}
