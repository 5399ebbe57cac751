package league

import (
	"time"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/knockout"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

const timeBetweenRounds = 10 * time.Second

func startTournament(g *game.Game[tournament], env game.Env) error {
	g.State.Bracket = league.NewBracket(len(g.Seats), env.Dice)
	g.NextStep(env.Now, timeBetweenRounds)
	g.Announce()
	return nil
}

// fightRound fights a round only when it is to be shown, so that no history or export can spoil it.
func fightRound(g *game.Game[tournament], env game.Env) error {
	entries, err := game.Picks[battle.Entry](g.Seats)
	if err != nil {
		return err
	}
	stays := func(entrant int) bool {
		return g.Seats[entrant].Pick != nil && !env.Tx.Banned(g.Seats[entrant].ID, g.Server)
	}
	t := &g.State
	round := t.Bracket.Round()
	for i, bout := range round {
		if bout.Winner != league.Undecided {
			continue
		}
		if first, second := stays(bout.Entrants[0]), stays(bout.Entrants[1]); !first || !second {
			round[i].Walkover(first, second)
			t.Battles = append(t.Battles, 0)
			continue
		}
		fought, err := fightBout(g, bout, entries, env)
		if err != nil {
			return err
		}
		round[i].Decide(fought.Verdict)
		t.Battles = append(t.Battles, fought.ID)
	}

	knockout.PlaceLosers(g.Seats, t.Bracket)
	if t.Bracket.Advance() {
		g.NextStep(env.Now, timeBetweenRounds)
	} else {
		knockout.Conclude(g, t.Bracket, stays, store.Game(t.Format.String()), env)
	}
	return nil
}

func fightBout(g *game.Game[tournament], bout league.Bout, entries []battle.Entry, env game.Env) (store.Battle, error) {
	first, second := bout.Entrants[0], bout.Entrants[1]
	fought, err := autobattle.Fight(env.Tx, store.Battle{
		Server: g.Server, Played: env.Now, Occasion: store.InTournament,
		Players: [2]store.Person{g.Seats[first].Person, g.Seats[second].Person},
		Setup:   battle.Setup{Entries: [2]battle.Entry{entries[first], entries[second]}, Mode: g.State.Mode, Seed: env.Dice.Uint64()},
	})
	return fought.Battle, err
}

func withdrawTeam(g *game.Game[tournament], seat int, _ game.Env) error {
	g.Seats[seat].Pick = nil
	return nil
}
