package game

import (
	"testing"

	"github.com/pokebot/pokebot/store"
)

func TestARecentStateIsUsedOnlyWhileItIsWhatIsStored(t *testing.T) {
	var recent recentStates[int]
	room := store.Room{ID: 7, State: []byte("1")}
	if _, found := recent.get(room); found {
		t.Error("a state was found before any was put")
	}

	recent.put(&Game[int]{Room: room, State: 1})
	if state, found := recent.get(room); !found || state != 1 {
		t.Errorf("got %d, %v, want the state that was put", state, found)
	}

	changed := store.Room{ID: room.ID, State: []byte("2")}
	inTheSamePlace := store.Room{ID: room.ID + store.ID(len(recent)), State: []byte("3")}
	for _, other := range []store.Room{changed, inTheSamePlace} {
		if state, found := recent.get(other); found {
			t.Errorf("a room that holds %s was given %d", other.State, state)
		}
	}
}
