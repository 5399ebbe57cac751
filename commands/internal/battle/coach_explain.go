package battle

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
)

// counterRef is a whole battle between the coach's team and the one to beat, so that nothing need be stored.
// It has numbers in place of names, since two open teams leave little of an id's 100 characters.
type counterRef struct {
	Team, Foe             string
	Order, FoeOrder, Mode uint8
	NoFatigue             bool
	Seed                  uint64
}

var explainRoute = route.New[counterRef]("coach/why/{team}/{foe}/{order}/{foeorder}/{mode}/{nofatigue}/{seed?}")

func explainID(setup battle.Setup) ui.ID {
	own, foe := setup.Entries[battle.First], setup.Entries[battle.Second]
	// A team always marshals.
	team, _ := own.Team.MarshalText()
	foeTeam, _ := foe.Team.MarshalText()
	ref := counterRef{
		Team: string(team), Foe: string(foeTeam),
		Order: uint8(own.Order), FoeOrder: uint8(foe.Order), Mode: uint8(setup.Mode), NoFatigue: setup.NoFatigue,
	}
	if setup.Format() == battle.Classic { // Only MissingNo has luck.
		ref.Seed = setup.Seed
	}
	return explainRoute.ID(ref)
}

// explain tells the round in which one of the coach's teams gets the upper hand.
func explain(_ *route.Request, ref counterRef) (ui.Reply, error) {
	team, _, teamErr := battle.ReadTeam(ref.Team)
	foe, _, foeErr := battle.ReadTeam(ref.Foe)
	if teamErr != nil || foeErr != nil {
		return ui.Reply{}, route.ErrUnknown
	}
	setup := battle.Setup{
		Entries: [2]battle.Entry{{Team: team, Order: battle.Order(ref.Order)}, {Team: foe, Order: battle.Order(ref.FoeOrder)}},
		Mode:    battle.Mode(ref.Mode), NoFatigue: ref.NoFatigue, Seed: ref.Seed,
	}
	_, log, err := battle.Record(setup)
	if err != nil {
		return ui.Reply{}, route.ErrUnknown
	}
	embed := &discordgo.MessageEmbed{Title: "💡 " + team.Describe(), Description: turningPoint(log, battle.First), Color: ui.Blue}
	return ui.Card(embed).AsPrivate(), nil
}
