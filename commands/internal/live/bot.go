package live

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/gyms"
)

// difficulty is how well the bot plays, by name.
type difficulty string

const (
	easy   difficulty = "easy"
	normal difficulty = "normal"
	hard   difficulty = "hard"
)

var players = map[difficulty]live.Difficulty{easy: live.Easy, normal: live.Normal, hard: live.Hard}

func parseDifficulty(text string) (difficulty, error) {
	d := difficulty(strings.ToLower(text))
	if _, known := players[d]; !known {
		return "", fmt.Errorf("%.20q is not a difficulty; choose easy, normal or hard", text)
	}
	return d, nil
}

func difficultyOf(player live.Player) difficulty {
	for name, d := range players {
		if d == player.Difficulty {
			return name
		}
	}
	return ""
}

// bot is the player that takes the bot's side.
func (t terms) bot() live.Player {
	if place, inGym := t.gymPlace(); inGym {
		return gyms.At(place).Player
	}
	return live.Player{
		Difficulty: players[t.Difficulty], Effort: live.DefaultEffort, ReadsHints: true, Scout: t.rules().Scout(),
	}
}

// needsThought reports whether a battle against the bot waits for the bot alone.
func needsThought(g *battle) bool {
	member := g.State.member()
	return g.Private && g.State.owes(member.Foe()) && !g.State.owes(member)
}

// think plays the member's choice with the bot's, and goes on until the member is asked again.
// The bot goes by the battle alone, which does not hold what the member has chosen.
func (c *crowd) think(g *battle, now time.Time, dice *rand.Rand) error {
	for s := &g.State; needsThought(g); {
		player, side := s.bot(), s.member().Foe()
		if player.Difficulty == live.Hard {
			player.Effort = c.effortIn(g, now)
		}
		s.Chosen[side] = player.Choose(s.Battle, side, dice.Uint64())
		if err := s.step(); err != nil {
			return err
		}
	}
	return nil
}
