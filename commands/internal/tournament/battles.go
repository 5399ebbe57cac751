package tournament

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// maxCards is the most matches in a round whose battles each get a card in the channel. In a larger one they have only panels.
const maxCards = 4

func (s *state) postsCards() bool {
	return len(slices.DeleteFunc(s.matches(), func(m match) bool { return m.IsBye() })) <= maxCards
}

func seatsOf(g *event, m match) []store.Seat {
	var seats []store.Seat
	for _, entrant := range m.Entrants {
		seats = append(seats, store.Seat{Person: g.Seats[entrant].Person, Pick: g.Seats[entrant].Pick})
	}
	return seats
}

// fightMatch plays a classic or open match. It is not fought before it is shown, so that no history or export can spoil it.
func fightMatch(g *event, m match, env game.Env) error {
	s := &g.State
	seats := seatsOf(g, m)
	entries, err := game.Picks[battle.Entry](seats)
	if err != nil {
		return err
	}
	for m.isOpen() {
		fought, err := autobattle.Fight(env.Tx, store.Battle{
			Server: g.Server, Played: env.Now, Occasion: store.InTournament,
			Players: [2]store.Person{seats[0].Person, seats[1].Person},
			Setup:   battle.Setup{Entries: [2]battle.Entry(entries), Mode: s.Mode, Seed: env.Dice.Uint64()},
		})
		if err != nil {
			return err
		}
		s.beginBattle(m, fought.ID)
		s.endBattle(m, fought.Verdict)
	}
	return nil
}

// startLiveBattle is for a pair who are both there.
func (f feature) startLiveBattle(g *event, m match, env game.Env) error {
	s := &g.State
	part := game.Part{Parent: g.Room, Seats: seatsOf(g, m), NoCard: !s.postsCards()}
	id, err := f.battles.Start(part, s.rules(), s.Size, env)
	if err != nil {
		return err
	}
	s.beginBattle(m, id)
	if part.NoCard {
		callLater(g, m, timeToOpen, env.Now)
	}
	return nil
}

func (s *state) beginBattle(m match, id store.ID) {
	m.Battle = id
	m.CallAt = time.Time{}
	s.Battles = append(s.Battles, fight{ID: id, Round: s.round(), Bout: m.index, Winner: league.Undecided})
}

// endBattle counts the result of the match's battle. Both must come again for any more.
func (s *state) endBattle(m match, verdict battle.Verdict) {
	fought := &s.Battles[slices.IndexFunc(s.Battles, func(f fight) bool { return f.ID == m.Battle })]
	fought.Winner = league.Tied
	if side, won := verdict.Winner(); won {
		fought.Winner = m.Entrants[side]
	}
	s.Draw.AddBattle(m.Bout, verdict)
	*m.meeting = meeting{Due: m.Due}
}

// forgetBattle is for one that was stopped with no result.
func (s *state) forgetBattle(m match) {
	s.Battles = slices.DeleteFunc(s.Battles, func(f fight) bool { return f.ID == m.Battle })
	*m.meeting = meeting{Due: m.Due}
}

// stopBattle clears the way for a match to be decided without the battle that is being fought, if there is one.
func stopBattle(g *event, m match, env game.Env) {
	if m.Battle != 0 {
		g.StopPart(m.Battle, env)
		g.State.forgetBattle(m)
	}
}

// collectResults enters the live battles that have ended.
func (f feature) collectResults(g *event, env game.Env) error {
	return change(g, env, func() error {
		for _, m := range g.State.matches() {
			if m.Battle == 0 {
				continue
			}
			if fought := g.Part(m.Battle, env); !fought.IsOpen() {
				if err := f.collectResult(g, m, fought, env); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// collectResult has a battle played again if it was stopped, or if both players left it, so that neither goes through for that.
func (f feature) collectResult(g *event, m match, fought store.Room, env game.Env) error {
	counts := fought.Phase == store.PhaseFinished
	if counts {
		deserted, err := f.battles.Deserted(fought)
		if err != nil {
			return err
		}
		counts = !deserted
	}
	if counts {
		g.State.endBattle(m, verdictOf(fought))
		if m.isOpen() && g.State.RoundDays == 0 {
			callLater(g, m, timeToReadResult, env.Now)
		}
	} else {
		g.State.forgetBattle(m)
		call(g, env, m.Entrants[:]...)
	}
	if next := env.Now.Add(timeToCome); next.After(m.Due) {
		m.Due = next
	}
	return nil
}

func verdictOf(fought store.Room) battle.Verdict {
	switch first, second := fought.Seats[0].Place, fought.Seats[1].Place; {
	case first < second:
		return battle.FirstWins
	case second < first:
		return battle.SecondWins
	default:
		return battle.Draw
	}
}
