package league

import (
	"fmt"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/knockout"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

func describeTournament(g *game.Game[tournament]) string {
	t := g.State
	return fmt.Sprintf("a knockout in the **%s** format.\n**%s**: %s.\nPicks stay secret until it starts.", t.Format, autobattle.ModeTitle(t.Mode), autobattle.ModeRule(t.Mode))
}

func bracketView(g *game.Game[tournament]) ui.Reply {
	t := g.State
	return knockout.Board{
		Room: g.Room, Bracket: t.Bracket, Battles: t.Battles,
		MenuID: func(menu int) ui.ID { return boutRoute.MenuID(boutRef{Menu: menu}, "battle") },
		Terms:  ui.Dotted(t.Format.String(), autobattle.ModeTitle(t.Mode)),
		Prompt: "The results come " + ui.Relative(g.Due) + ".",
	}.Card()
}

func announcement(g *game.Game[tournament]) ui.Reply {
	if g.Running() {
		return knockout.Call(g.Seats, "🏟️ %s, your tournament has begun.")
	}
	return knockout.Congratulate(g.Seats, g.State.Bracket)
}
