package battle

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

func battleChoice(b store.Battle, user string) string {
	side, _ := b.Side(user)
	return ui.Dotted(autobattle.OutcomeVerb(b.Outcome(side))+" "+ui.Plain(ui.PlainName(b.Players[side.Other()])), b.Setup.Format().String(),
		b.Played.UTC().Format("2 Jan 15:04:05 MST"))
}

func counterField(number int, c battle.Counter) *discordgo.MessageEmbedField {
	result, _ := battle.Play(c.Setup) // It has been played already.
	entry := c.Setup.Entries[battle.First]
	verdict := fmt.Sprintf("Wins in %s, keeping %d%% of its HP.", narrate.Count(result.Rounds, "round"), c.PercentLeft)
	if c.PercentWon < 100 {
		verdict = fmt.Sprintf("Wins %d%% of the time, as MissingNo's luck allows.", c.PercentWon)
	}
	heading, toType := entry.Team.Describe(), "/team "+entry.Team.String()
	if entry.Team.Format() == battle.Open {
		heading = "For " + narrate.Count(entry.Team.Cost(), "point")
	}
	if c.Setup.Mode == battle.Optimised {
		toType += " order:" + entry.Order.String()
	}
	return ui.Field(fmt.Sprintf("%d. %s", number, heading), ui.Lines("`"+toType+"`", ui.Small(verdict)))
}

func turningPoint(log battle.Log, own battle.Side) string {
	var voice narrate.Voice
	voice.Marks[own], voice.Marks[own.Other()] = "your ", "their "
	index := log.TurningPoint()
	lines := []string{fmt.Sprintf("It turns in round %d:", index+1)}
	for _, line := range voice.Round(log, index) {
		if line.Kind != battle.LevelUp {
			lines = append(lines, autobattle.EventText(line))
		}
	}
	return ui.Lines(lines...)
}
