package live

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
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
	return live.Player{Difficulty: players[t.Difficulty], Effort: live.DefaultEffort}
}

// chooseAgainstBot plays the member's choice with the bot's, and goes on until the member is asked again.
// The bot thinks on a copy of the battle, outside the transaction, and the step says that the copy is still good.
func (f feature) chooseAgainstBot(req *route.Request, ref choiceRef) (ui.Reply, error) {
	copied, err := f.kind.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	var steps [][2]live.Choice
	if b := copied.State.Battle; copied.Private && copied.Step == ref.Step && b != nil {
		steps, err = playAhead(b, ref.choice(), func() (live.Choice, error) { return f.think(req, copied) })
		if err != nil {
			return ui.Reply{}, err
		}
	}
	return f.kind.Act(req, ref.Game, ref.Step, func(g *battle, _ int, env game.Env) error {
		if len(steps) == 0 {
			return game.ErrStale
		}
		for _, choices := range steps {
			if err := playStep(g, choices, env); err != nil {
				return err
			}
		}
		return nil
	})
}

// playAhead lists the steps that it has played on b: none if the member's choice is not legal.
func playAhead(b *live.Battle, choice live.Choice, botChoice func() (live.Choice, error)) (steps [][2]live.Choice, _ error) {
	if !slices.Contains(b.Choices(memberSide), choice) {
		return nil, nil
	}
	for {
		answer, err := botChoice()
		if err != nil {
			return nil, err
		}
		choices := [2]live.Choice{memberSide: choice, botSide: answer}
		steps = append(steps, choices)
		_, refusal := b.Step(choices) // The battle itself will refuse them too.
		playsOn := refusal == nil && !isAsked(b, memberSide) && isAsked(b, botSide)
		if !playsOn {
			return steps, nil
		}
		choice = live.Wait
	}
}

// think gives the bot's choice. If the pool cannot search for it, the move is refused rather than played weakly.
func (f feature) think(req *route.Request, g *battle) (choice live.Choice, err error) {
	b, seed := g.State.Battle, req.Dice().Uint64()
	player := g.State.bot()
	if player.Difficulty != live.Hard || len(b.Choices(botSide)) < 2 {
		return player.Choose(b, botSide, seed), nil
	}
	player.Effort = f.crowd.effortIn(g, req.Now)
	err = req.ComputeForGame(g.ID, func() { choice = player.Choose(b, botSide, seed) })
	return choice, err
}
