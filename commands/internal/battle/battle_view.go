package battle

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

func describeTerms(g *game.Game[terms]) string {
	t := g.State
	format := "**Classic format**: up to six starters."
	if t.Format == battle.Open {
		format = fmt.Sprintf("**Open format**: any six Pokémon, for %d points.", battle.Budget)
	}
	mode := fmt.Sprintf("**%s**: %s.", autobattle.ModeTitle(t.Mode), autobattle.ModeRule(t.Mode))
	text := ui.Lines(format, mode, "Both teams stay secret until the end.")
	if t.NoFatigue {
		text += "\n**No fatigue**, so it is unrated."
	}
	return text
}

// readBattle is not needed by the press that fought the battle, which has it still.
func readBattle(g *game.Game[terms], tx *store.Tx) {
	if g.State.fought != nil {
		return
	}
	if b, found := tx.Battle(g.Result); found {
		g.State.fought = &autobattle.Fought{Battle: b, Log: tx.Log(b.ID)}
	}
}

func (f feature) resultCard(g *game.Game[terms]) ui.Reply {
	if g.State.fought == nil {
		return autobattle.ErrGone.Reply()
	}
	if !f.resultPictures.AllowN(f.now(), 1) {
		return g.State.fought.Result(nil)
	}
	return g.State.fought.Result(f.artist)
}

// pickView shows a challenger their own pick, with a warning if there is one.
func pickView(g *game.Game[terms], pick battle.Entry, warning string) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: "Your secret pick", Description: autobattle.DescribeEntry(pick, g.State.Mode), Color: ui.Green}
	if warning != "" {
		embed.Description += "\n\n" + warning + "\nYou can change your pick until the challenge is accepted."
		embed.Color = ui.Gold
	}
	return ui.Card(embed, ui.Row(ui.Button("Change my pick", changePickForm(g).Opener))).AsPrivate()
}

func noTeamView(p proposal) ui.Reply {
	text := fmt.Sprintf("You have no team yet in the %s format. Take a ready one or pick your own, and I will save it and start the battle.\n"+
		"-# `/team` saves one at any time, like `/team %s`.", p.Format, lineup.Example(p.Format))
	return ui.Whisper(text, ui.Row(ui.Success("Use a ready team", readyRoute.ID(p)), ui.Primary("Pick a team", askRoute.ID(p))))
}
