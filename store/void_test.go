package store

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

// played is what a test remembers of a result. A player who has erased their data has no ID in it.
type played struct {
	id      ID
	ladder  Ladder
	mode    string
	players []Person
	places  []int
	changes []RatingChange
	voided  bool
}

// ledger plays, voids and erases at random in one server, and keeps its own list of results.
type ledger struct {
	t     *testing.T
	tx    *Tx
	dice  *rand.Rand
	now   time.Time
	games []*played
}

const (
	ledgerMembers = 6
	tableGame     = Game("table")
)

func (l *ledger) players(count int) (players []Person) {
	for _, n := range l.dice.Perm(ledgerMembers)[:count] {
		players = append(players, rival(n))
	}
	return players
}

func (l *ledger) ladder(game Game) Ladder {
	return Ladder{"kanto", game, l.tx.Server("kanto").Season()}
}

func (l *ledger) playBattle() {
	players := l.players(2)
	verdict := []battle.Verdict{battle.FirstWins, battle.SecondWins, battle.Draw}[l.dice.IntN(3)]
	places := map[battle.Verdict][]int{battle.FirstWins: {1, 2}, battle.SecondWins: {2, 1}, battle.Draw: {1, 1}}[verdict]
	m := battleOf("kanto", Rated, players[0], players[1], verdict)
	m.Played = l.now
	m.Setup.Mode = battle.Mode(l.dice.IntN(2))
	m = l.tx.AddBattle(m, battle.Log{})
	if l.dice.IntN(2) == 0 {
		m.Season = 0 // As format 1 left it.
		battles.put(l.tx, m.ID.key(), m)
	}
	l.games = append(l.games, &played{id: m.ID, ladder: l.ladder(Classic), mode: m.Setup.Mode.String(), players: players, places: places, changes: m.Ratings[:]})
}

func (l *ledger) playRoom() {
	g := &played{ladder: l.ladder(tableGame), players: l.players(2 + l.dice.IntN(3))}
	g.mode = fmt.Sprint(len(g.players), " players")
	for range g.players {
		g.places = append(g.places, 2+l.dice.IntN(3))
	}
	// The bot comes first, and counts for nothing.
	room := finish(l.tx, tableGame, g.mode, append([]Person{{ID: "bot"}}, g.players...), append([]int{1}, g.places...), l.now)
	equal(l.t, "the bot is rated", room.Seats[0].IsRated(), false)
	equal(l.t, "ladder", room.Ladder, g.ladder)
	g.id, g.changes = room.ID, ratingsOf(room.Seats[1:])
	l.games = append(l.games, g)
}

func (g *played) stands() bool {
	return !g.voided && slices.ContainsFunc(g.players, func(p Person) bool { return p.ID != "" })
}

func (l *ledger) void() {
	g := l.games[l.dice.IntN(len(l.games))]
	equal(l.t, "voided", l.tx.Void(g.id, l.now), g.stands())
	g.voided = true
}

func (l *ledger) erase() {
	user := l.players(1)[0]
	l.tx.Erase(user.ID, l.now)
	for _, g := range l.games {
		if i := slices.Index(g.players, user); i >= 0 {
			g.players[i] = Person{}
		}
	}
}

// books is all that results add up to, by key.
type books struct {
	Tallies map[string]Tally
	Points  map[string]int
	Results []ID
}

func (b books) count(outcome Outcome, parts ...any) {
	b.Tallies[fmt.Sprintln(parts...)] = b.Tallies[fmt.Sprintln(parts...)].with(outcome)
}

// recount adds up the results that stand, from nothing.
func (l *ledger) recount() books {
	b := books{Tallies: map[string]Tally{}, Points: map[string]int{}}
	for _, g := range slices.Backward(l.games) {
		if !g.stands() {
			continue
		}
		b.Results = append(b.Results, g.id)
		for i, player := range g.players {
			if player.ID == "" {
				continue
			}
			outcome := Outcome(league.OutcomeOf(g.places, i))
			b.count(outcome, player.ID, g.ladder.Game)
			b.count(outcome, player.ID, g.ladder.Game, g.mode)
			b.count(outcome, player.ID, g.ladder)
			b.Points[fmt.Sprintln(player.ID, g.ladder)] += g.changes[i].After - g.changes[i].Before
			for j, opponent := range g.players {
				if j != i && opponent.ID != "" {
					b.count(Outcome(cmp.Compare(g.places[j], g.places[i])), player.ID, g.ladder.Game, opponent.ID)
				}
			}
		}
	}
	return b
}

// stored reads the standings through the ladders' indexes, and so checks those too.
func (l *ledger) stored() books {
	b := books{Tallies: map[string]Tally{}, Points: map[string]int{}, Results: slices.Collect(l.tx.ServerResults("kanto"))}
	for n := range ledgerMembers {
		user := rival(n).ID
		for _, record := range collect(l.tx, user, bucket(records), exportRecord) {
			b.Tallies[fmt.Sprintln(user, record.Game)] = record.Total
			for mode, tally := range record.ByMode {
				b.Tallies[fmt.Sprintln(user, record.Game, mode)] = tally
			}
			for opponent, tally := range record.Against {
				b.Tallies[fmt.Sprintln(user, record.Game, opponent)] = tally
			}
			possible := record.Streak <= record.BestStreak && record.BestStreak <= record.Total.Wins && -record.Streak <= record.Total.Losses
			equal(l.t, "the streaks are possible", possible, true)
		}
	}
	for season := range l.tx.Server("kanto").Season() {
		for _, game := range []Game{Classic, tableGame} {
			ladder := Ladder{"kanto", game, season + 1}
			listed := l.tx.Standings(ladder, 0, 2*ledgerMembers)
			equal(l.t, "the ladder's size", l.tx.LadderSize(ladder), len(listed))
			for _, standing := range listed {
				own, _ := l.tx.Standing(ladder, standing.Member.ID)
				equal(l.t, "their own standing", own, standing)
				equal(l.t, "rank", standing.Rank, 1+slices.IndexFunc(listed, func(other Standing) bool { return other.Rating <= standing.Rating }))
				b.Tallies[fmt.Sprintln(standing.Member.ID, ladder)] = standing.Tally
				b.Points[fmt.Sprintln(standing.Member.ID, ladder)] = standing.Rating - league.FirstRating
			}
		}
	}
	equal(l.t, "standings", len(l.tx.keys(bucket(standings), nil)), len(b.Points))
	return b
}

func (l *ledger) step() {
	l.now = l.now.Add(time.Hour)
	switch roll := l.dice.IntN(100); {
	case roll < 35 || len(l.games) == 0:
		l.playBattle()
	case roll < 55:
		l.playRoom()
	case roll < 93:
		l.void()
	case roll < 97:
		l.erase()
	default:
		l.tx.PutServer("kanto", Server{PastSeasons: l.tx.Server("kanto").Season()})
	}
}

func TestVoidingAgreesWithARecount(t *testing.T) {
	for seed := range uint64(10) {
		update(t, openAt(t, tempPath(t)), func(tx *Tx) {
			l := ledger{t: t, tx: tx, dice: rand.New(rand.NewPCG(seed, 0)), now: noon}
			for step := range 150 {
				l.step()
				if diff := gocmp.Diff(l.recount(), l.stored(), cmpopts.EquateEmpty()); diff != "" {
					t.Errorf("seed %d, step %d (-recounted +stored):\n%s", seed, step, diff)
					return
				}
			}
		})
	}
}

func TestVoidingDuringALongErasureLeavesNewRecordsAlone(t *testing.T) {
	s := openPaused(t, tempPath(t))
	ids := playMany(t, s, 2*erasureBatch, 1)
	later := noon.Add(365 * 24 * time.Hour)
	update(t, s, func(tx *Tx) {
		tx.Erase(leaver.ID, later)
		tx.AddBattle(battleOf("kanto", Rated, leaver, rival(0), battle.FirstWins), battle.Log{})
		old, _ := tx.Battle(ids[len(ids)-2]) // The first batch has not reached it.
		before := tx.Record(rival(0).ID, old.Server, Classic).Total.Games()

		equal(t, "voided", tx.Void(old.ID, later), true)
		equal(t, "the new record", tx.Record(leaver.ID, "kanto", Classic).Total, Tally{Wins: 1})
		equal(t, "the new head to head", tx.HeadToHead(rival(0).ID, "kanto", Classic, leaver.ID), Tally{Losses: 1})
		equal(t, "the opponent's games", tx.Record(rival(0).ID, old.Server, Classic).Total.Games(), before-1)
	})
}

func TestVoidingEveryResultOfFormat1LeavesNoRecord(t *testing.T) {
	update(t, openAt(t, copyOfFormat1(t)), func(tx *Tx) {
		equal(t, "it has records", tx.hasPrefix(bucket(records), nil), true)
		for _, k := range tx.keys(bucket(standings), nil) {
			parts := k.parts(2)
			for _, id := range tx.GamesOf(parts[0], parts[1], 100) {
				tx.Void(id, noon)
			}
		}
		for _, b := range []bucket{bucket(records), bucket(rivalries), bucket(standings), ladders, bucket(rungs), bucket(ladderSizes)} {
			equal(t, "entries in "+string(b), len(tx.keys(b, nil)), 0)
		}
	})
}

func TestAPokerGameOfFormat1IsVoidedInItsOwnSeason(t *testing.T) {
	update(t, openAt(t, copyOfFormat1(t)), func(tx *Tx) {
		var g Room
		for _, room := range rooms.scan(tx, nil) {
			if room.Kind == pokerKind && room.Seats[0].IsRated() {
				g = room
			}
		}
		first := Ladder{g.Server, Poker, tx.Server(g.Server).Season()}
		tx.PutServer(g.Server, Server{PastSeasons: first.Season})
		second := Ladder{g.Server, Poker, first.Season + 1}
		again, _ := tx.Room(g.ID)
		again.ID = 0
		tx.FinishRoom(again, Poker, decodePart[pokerState](tx, g.State).mode())

		equal(t, "voided", tx.Void(g.ID, noon), true)
		standing, _ := tx.Standing(second, g.Seats[0].ID)
		equal(t, "games in the new season", standing.Tally.Games(), 1)
		equal(t, "games in the record", tx.Record(g.Seats[0].ID, g.Server, Poker).Total.Games(), 1)
	})
}
