package store

import (
	"maps"
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
)

// Export is all that is stored about one user. It leaves out others' secrets.
type Export struct {
	UserID  string           `json:"user_id"`
	Saved   User             `json:"saved"`
	Records []ExportedRecord `json:"records"`
	Battles []Match          `json:"battles"`
	// Challenges are those that the user made or was named in.
	Challenges  []Challenge  `json:"challenges"`
	PokerGames  []PokerGame  `json:"poker_games"`
	Standings   []Standing   `json:"standings"`
	Tournaments []Tournament `json:"tournaments"`
	Memos       []Memo       `json:"memos,omitempty"`
}

// ExportedRecord is a record with what it is of.
type ExportedRecord struct {
	Server string `json:"server"`
	Game   Game   `json:"game"`
	Record
	// Against is by opponent's id.
	Against map[string]Tally `json:"against"`
}

// Export gathers a user's data from every server.
func (tx *Tx) Export(user string) Export {
	e := Export{UserID: user, Saved: tx.User(user)}
	for k, record := range records.scan(tx, keyOf(user)) {
		parts := k.parts(3)
		exported := ExportedRecord{Server: parts[1], Game: Game(parts[2]), Record: record, Against: map[string]Tally{}}
		for pair, r := range rivalries.scan(tx, k) {
			exported.Against[pair.parts(4)[3]] = r.Tally
		}
		e.Records = append(e.Records, exported)
	}
	for _, k := range tx.keys(history, keyOf(user)) {
		if m, found := tx.Match(k.id()); found {
			e.Battles = append(e.Battles, m)
		}
	}
	for _, c := range tx.challengesOf(user) {
		if c.Challenger.ID != user && c.Battle != nil {
			c.Battle.Pick = battle.Entry{}
		}
		e.Challenges = append(e.Challenges, c)
	}
	for _, g := range tx.pokerGamesOf(user) {
		for seat := range g.Seats {
			if g.Seats[seat].Reserve = nil; !g.Seats.Done() && g.Players[seat].ID != user {
				g.Seats[seat].Hand = nil
			}
		}
		e.PokerGames = append(e.PokerGames, g)
	}
	e.Memos = tx.memosOf(user)
	e.Standings = tx.standingsOf(user)
	for _, t := range tx.tournamentsOf(user) {
		maps.DeleteFunc(t.Picks, func(entrant string, _ battle.Entry) bool { return entrant != user })
		e.Tournaments = append(e.Tournaments, t)
	}
	return e
}

// Erase deletes all that is a user's, in every server. What they shared with another stays, without
// their id or name. In a live poker game they stand: it counts if that ends it, and otherwise goes on unrated.
func (tx *Tx) Erase(user string, now time.Time) {
	for _, g := range tx.pokerGamesOf(user) {
		seat := slices.IndexFunc(g.Players[:], func(p Person) bool { return p.ID == user })
		g.Seats[seat].Done, g.Rated = true, g.Rated && g.Seats[1-seat].Done
		g = tx.PutPokerGame(g, now)
		forget(g.Players[:], user)
		pokerGames.put(tx, g.ID.key(), g)
	}
	for _, c := range tx.challengesOf(user) {
		challenges.remove(tx, c.ID.key())
		openChallenges.remove(tx, keyOf(c.Challenger.ID).with(c.ID))
	}
	for _, k := range tx.keys(history, keyOf(user)) {
		m, _ := tx.Match(k.id())
		if forget(m.Players[:], user); m.Occasion.Private() || m.Players == [2]Person{} {
			matches.remove(tx, m.ID.key())
			tx.remove(logs, m.ID.key())
		} else {
			matches.put(tx, m.ID.key(), m)
		}
	}
	for _, t := range tx.tournamentsOf(user) {
		if t.Bracket == nil {
			t.Leave(user)
		}
		if t.Host.ID == user {
			t.Host, t.Cancelled = Person{}, t.Bracket == nil
		}
		forget(t.Entrants, user)
		tx.PutTournament(t, now)
	}
	for _, standing := range tx.standingsOf(user) {
		tx.leaveLadder(standing)
	}
	for _, k := range tx.keys(bucket(rivalries), keyOf(user)) {
		parts := k.parts(4)
		rivalries.remove(tx, keyOf(parts[3], parts[1], parts[2], user))
	}
	for _, b := range []bucket{bucket(users), history, bucket(records), bucket(rivalries), bucket(standings), bucket(openChallenges), bucket(involvements), bucket(memos)} {
		for _, k := range tx.keys(b, keyOf(user)) {
			tx.remove(b, k)
		}
	}
	meta.put(tx, erasedKey, 1)
}

func forget(people []Person, user string) {
	for i := range people {
		if people[i].ID == user {
			people[i] = Person{}
		}
	}
}

func (tx *Tx) standingsOf(user string) (list []Standing) {
	for _, standing := range standings.scan(tx, keyOf(user)) {
		list = append(list, standing)
	}
	return list
}

// involve notes that people are in something, so that it is found without reading everyone's.
func (tx *Tx) involve(id ID, until time.Time, people ...Person) {
	for _, p := range people {
		if _, noted := tx.read(bucket(involvements), keyOf(p.ID).with(id)); !noted && p.ID != "" {
			involvements.put(tx, keyOf(p.ID).with(id), until.Unix())
		}
	}
}

// involving lists those of a table's entries that a user has been in, and still is.
func involving[T any](tx *Tx, t table[T], user string, still func(T) bool) (values []T) {
	for _, k := range tx.keys(bucket(involvements), keyOf(user)) {
		if value, found := t.get(tx, k.id().key()); found && still(value) {
			values = append(values, value)
		}
	}
	return values
}

func (tx *Tx) tournamentsOf(user string) []Tournament {
	return involving(tx, tournaments, user, func(t Tournament) bool {
		return t.Host.ID == user || slices.ContainsFunc(t.Entrants, func(p Person) bool { return p.ID == user })
	})
}

func (tx *Tx) challengesOf(user string) []Challenge {
	return involving(tx, challenges, user, func(c Challenge) bool { return c.Challenger.ID == user || c.Opponent.ID == user })
}

func (tx *Tx) pokerGamesOf(user string) []PokerGame {
	return involving(tx, pokerGames, user, func(g PokerGame) bool { return g.Players[0].ID == user || g.Players[1].ID == user })
}

// keys lists those with a prefix, as copies that outlast changes to the bucket.
func (tx *Tx) keys(b bucket, prefix key) (keys []key) {
	for k := range tx.ascend(b, prefix, prefix) {
		keys = append(keys, slices.Clone(k))
	}
	return keys
}
