package store

import (
	"math"
	"strconv"
	"time"

	"github.com/pokebot/pokebot/engine/league"
)

// Ladder names one ranking. Seasons count from 1.
type Ladder struct {
	Server string `json:"server"`
	Game   Game   `json:"game"`
	Season int    `json:"season"`
}

// Standing is a member's place on a ladder, under the name they last played with.
type Standing struct {
	Ladder
	Member Person `json:"member"`
	Rating int    `json:"rating"`
	Tally  Tally  `json:"tally"`
	// Pairings counts each opponent in each game, even one who has since erased their data.
	Pairings int `json:"pairings,omitempty"`
	// Events is only for the ladder of [Events], which has no Tally.
	Events EventTally `json:"events,omitzero"`
	// Rank is shared by equals. It is worked out, and never stored.
	Rank int `json:"-"`
}

// RatingChange is what a game did to one player's rating.
type RatingChange struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

func (l Ladder) key() key { return keyOf(l.Server, string(l.Game), strconv.Itoa(l.Season)) }

func (l Ladder) memberKey(user string) key { return append(keyOf(user), l.key()...) }

// rungKey sorts the highest rating first.
func (l Ladder) rungKey(rating int) key { return l.key().with(ID(math.MaxInt32 - rating)) }

func ratingOfRung(k key) int { return math.MaxInt32 - int(k.id()) }

// Standing finds a user on a ladder. It adds up one count for each higher rating, however many members there are.
func (tx *Tx) Standing(l Ladder, user string) (Standing, bool) {
	standing, found := standings.get(tx, l.memberKey(user))
	if !found {
		return standing, false
	}
	standing.Rank = 1
	for k, members := range rungs.scan(tx, l.key()) {
		if ratingOfRung(k) <= standing.Rating {
			break
		}
		standing.Rank += members
	}
	return standing, true
}

// LadderSize counts the members on a ladder.
func (tx *Tx) LadderSize(l Ladder) int {
	size, _ := ladderSizes.get(tx, l.key())
	return size
}

// Standings lists so many members from a place on a ladder, 0 being the top.
func (tx *Tx) Standings(l Ladder, from, count int) (page []Standing) {
	above := 0
	for rung, members := range rungs.scan(tx, l.key()) {
		if len(page) == count {
			break
		}
		if above+members > from {
			place := above
			for k := range tx.ascend(ladders, rung, rung) {
				if len(page) == count {
					break
				}
				place++
				if place > from {
					standing, _ := standings.get(tx, l.memberKey(k[len(rung):].parts(1)[0]))
					standing.Rank = above + 1
					page = append(page, standing)
				}
			}
		}
		above += members
	}
	return page
}

// rate moves each player on the ladder of the season in play.
func (tx *Tx) rate(r Result, earlierToday [][]int) []RatingChange {
	ladder := Ladder{r.Server, r.Game, tx.Server(r.Server).Season()}
	before := make([]Standing, len(r.Seats))
	ratings := make([]int, len(r.Seats))
	for i, player := range r.Seats {
		standing, found := standings.get(tx, ladder.memberKey(player.ID))
		if found {
			tx.leaveLadder(standing)
		} else {
			standing = Standing{Ladder: ladder, Rating: league.FirstRating}
		}
		before[i], ratings[i] = standing, standing.Rating
	}

	changes := make([]RatingChange, len(r.Seats))
	for i, gain := range league.Gains(ratings, r.places(), earlierToday) {
		standing := before[i]
		standing.Member = r.Seats[i].Person
		standing.Rating += gain
		standing.Tally = standing.Tally.with(r.Outcome(i))
		standing.Pairings += len(r.Seats) - 1
		tx.enterLadder(standing)
		changes[i] = RatingChange{Before: ratings[i], After: standing.Rating}
	}
	return changes
}

func (s Standing) indexKey() key { return append(s.rungKey(s.Rating), keyOf(s.Member.ID)...) }

// enterLadder stores a standing, and puts it in the indexes.
func (tx *Tx) enterLadder(s Standing) {
	standings.put(tx, s.memberKey(s.Member.ID), s)
	tx.write(ladders, s.indexKey(), nil)
	tx.recount(s, +1)
}

// leaveLadder takes a standing out of the indexes.
func (tx *Tx) leaveLadder(s Standing) {
	tx.remove(ladders, s.indexKey())
	tx.recount(s, -1)
}

func (tx *Tx) recount(s Standing, change int) {
	add := func(t table[int], k key) {
		if count, _ := t.get(tx, k); count+change == 0 {
			t.remove(tx, k)
		} else {
			t.put(tx, k, count+change)
		}
	}
	add(rungs, s.rungKey(s.Rating))
	add(ladderSizes, s.key())
}

// rivalry is how a user has done against one opponent.
type rivalry struct {
	Tally
	// ThatDay counts the games of the Day on which they last met.
	Day     league.Day `json:"day"`
	ThatDay int        `json:"that_day"`
	// ThatSeason counts the games of a Season, which is the latest in which they met, or a later one.
	Season     int `json:"season,omitempty"`
	ThatSeason int `json:"that_season,omitempty"`
	// Stamp is the last ID that had been given out when they last met. An erasure goes by it.
	Stamp ID `json:"stamp,omitempty"`
}

// rivalry finds how a user has done against an opponent, since either last erased their data.
func (tx *Tx) rivalry(user, server string, game Game, opponent string) (rivalry, bool) {
	r, found := rivalries.get(tx, keyOf(user, server, string(game), opponent))
	if !found || tx.erased(user, r.Stamp) || tx.erased(opponent, r.Stamp) {
		return rivalry{}, false
	}
	return r, true
}

func (r rivalry) on(now time.Time) rivalry {
	if today := league.DayOf(now); r.Day != today {
		r.Day, r.ThatDay = today, 0
	}
	return r
}
