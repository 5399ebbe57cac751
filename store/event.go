package store

import (
	"strconv"
	"time"
)

// Events is the ladder of tournaments, whatever their format. A [Standing.Rating] on it is the season's points.
const Events Game = "events"

// Placing is where one member finished in a tournament.
type Placing struct {
	Person Person `json:"member"`
	Place  int    `json:"place"`
	Points int    `json:"points"`
}

// EventPlacing is a placing with what it is of. It outlasts the tournament's room.
type EventPlacing struct {
	// Event is the ID of the tournament's room.
	Event  ID     `json:"event"`
	Server string `json:"server"`
	Season int    `json:"season"`
	Placing
	Ended time.Time `json:"ended"`
}

// EventTally sums up a member's tournaments in one season.
type EventTally struct {
	Played    int `json:"played"`
	Titles    int `json:"titles,omitempty"`
	BestPlace int `json:"best_place,omitempty"`
}

func (t EventTally) with(place int) EventTally {
	t.Played++
	if place == 1 {
		t.Titles++
	}
	if place > 0 && (t.BestPlace == 0 || place < t.BestPlace) {
		t.BestPlace = place
	}
	return t
}

// AddEvent enters a finished tournament in its server's current season. Place 1, if there is one, is the champion.
// It passes over those who have erased their data. [Tx.Void] takes it back.
func (tx *Tx) AddEvent(id ID, server string, placings []Placing, now time.Time) {
	season := tx.Server(server).Season()
	for _, placing := range placings {
		user := placing.Person.ID
		if user == "" {
			continue
		}
		entry := EventPlacing{Event: id, Server: server, Season: season, Placing: placing, Ended: now}
		eventPlacings.put(tx, placingsKey(user, server, season).with(id), entry)
		tx.sumPlacings(user, server, season)
		if placing.Place == 1 {
			tx.crown(server, user, id)
		}
	}
}

// EventPlacing finds where a user finished in a tournament of any season. There is none in one that is voided.
func (tx *Tx) EventPlacing(user, server string, event ID) (EventPlacing, bool) {
	prefix := keyOf(user, server)
	for k := range tx.ascend(bucket(eventPlacings), prefix, prefix) {
		if k.id() == event {
			return eventPlacings.get(tx, k)
		}
	}
	return EventPlacing{}, false
}

func placingsKey(user, server string, season int) key {
	return keyOf(user, server, strconv.Itoa(season))
}

// sumPlacings works a standing out afresh, since a best place cannot be subtracted.
func (tx *Tx) sumPlacings(user, server string, season int) {
	standing := Standing{Ladder: Ladder{Server: server, Game: Events, Season: season}}
	if old, found := standings.get(tx, standing.memberKey(user)); found {
		tx.leaveLadder(old)
		standings.remove(tx, standing.memberKey(user))
	}
	for _, placing := range eventPlacings.scan(tx, placingsKey(user, server, season)) {
		standing.Member = placing.Person
		standing.Rating += placing.Points
		standing.Events = standing.Events.with(placing.Place)
	}
	if standing.Events.Played > 0 {
		tx.enterLadder(standing)
	}
}

// takeBackPlacing undoes [Tx.AddEvent] for one user.
func (tx *Tx) takeBackPlacing(user, server string, event ID) {
	placing, found := tx.EventPlacing(user, server, event)
	if !found {
		return
	}
	eventPlacings.remove(tx, placingsKey(user, server, placing.Season).with(event))
	tx.sumPlacings(user, server, placing.Season)
	if placing.Place == 1 {
		tx.uncrown(server, event)
	}
}

func exportPlacing(tx *Tx, _ string, k key) (EventPlacing, bool) { return eventPlacings.get(tx, k) }
