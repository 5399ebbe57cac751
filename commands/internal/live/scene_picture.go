package live

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
)

// picture puts the scene in the artist's terms. Conditions have the same names in both.
func (s scene) picture() picture.Scene {
	return picture.Scene{
		Near:    s.pictureOfSide(s.near()),
		Far:     s.pictureOfSide(s.near().Foe()),
		Weather: picture.Weather(s.Weather.String()),
		Terrain: picture.Terrain(s.Terrain.String()),
	}
}

func (s scene) pictureOfSide(side live.Side) picture.Side {
	team := s.Sides[side]
	drawn := picture.Side{Trainer: s.cast.Plain(int(side)), Blue: side == 1, Fighters: []picture.Fighter{fighterOf(team)}}
	for _, member := range team.Team {
		drawn.Balls = append(drawn.Balls, ballOf(member))
	}
	for _, condition := range team.Conditions {
		drawn.Conditions = append(drawn.Conditions, picture.SideCondition(condition.String()))
	}
	return drawn
}

func fighterOf(team live.SideView) picture.Fighter {
	p, stages := team.Team[team.Active], team.Stages
	return picture.Fighter{
		Species: p.Species, Looks: p.Copying, Level: p.Level,
		Percent: p.Percent, HP: p.HP, MaxHP: p.Stats[live.HP],
		Status:     picture.Status(p.Status.String()),
		Substitute: slices.Contains(team.Volatiles, live.Substitute),
		Stages: picture.Stages{
			Attack: stages[live.Attack], Defense: stages[live.Defense], SpAttack: stages[live.SpAttack], SpDefense: stages[live.SpDefense],
			Speed: stages[live.Speed], Accuracy: stages[live.Accuracy], Evasion: stages[live.Evasion],
		},
	}
}

func ballOf(p live.PokemonView) picture.Ball {
	switch {
	case p.Percent == 0:
		return picture.Fainted
	case p.Status != live.NoCondition:
		return picture.Ailing
	default:
		return picture.Healthy
	}
}
