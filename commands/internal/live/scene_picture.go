package live

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
)

// plainWeather is what an extreme weather is drawn as.
var plainWeather = map[live.Condition]live.Condition{live.ExtremeSun: live.Sun, live.HeavyRain: live.Rain}

// picture puts the scene in the artist's terms. Conditions have the same names in both.
func (s scene) picture() picture.Scene {
	return picture.Scene{
		Near:      s.pictureOfSide(s.near()),
		Far:       s.pictureOfSide(s.near().Foe()),
		Weather:   picture.Weather(cmp.Or(plainWeather[s.Weather], s.Weather).String()),
		Terrain:   picture.Terrain(s.Terrain.String()),
		TrickRoom: slices.Contains(s.Field, live.TrickRoom),
	}
}

func (s scene) pictureOfSide(side live.Side) picture.Side {
	team := s.Sides[side]
	drawn := picture.Side{Trainer: s.cast.Plain(int(side)), Blue: side == 1}
	for _, f := range s.fighters(side) {
		drawn.Fighters = append(drawn.Fighters, f.picture())
	}
	for _, member := range brought(team) {
		drawn.Balls = append(drawn.Balls, ballOf(member))
	}
	for _, condition := range team.Conditions {
		drawn.Conditions = append(drawn.Conditions, picture.SideCondition(condition.String()))
	}
	return drawn
}

func (f fighter) picture() picture.Fighter {
	stages := f.Stages
	drawn := picture.Fighter{
		Species: f.Form, Looks: cmp.Or(f.Copying, f.disguise), Level: f.Level,
		Percent: f.Percent, HP: f.HP, MaxHP: f.Stats[live.HP],
		Status:     picture.Status(f.Status.String()),
		Substitute: slices.Contains(f.Volatiles, live.Substitute),
		Stages: picture.Stages{
			Attack: stages[live.Attack], Defense: stages[live.Defense], SpAttack: stages[live.SpAttack], SpDefense: stages[live.SpDefense],
			Speed: stages[live.Speed], Accuracy: stages[live.Accuracy], Evasion: stages[live.Evasion],
		},
	}
	if f.Terastallized {
		drawn.Tera = f.Tera
	}
	return drawn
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
