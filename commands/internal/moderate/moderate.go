// Package moderate is /moderate: what a server's managers can do about a member, a game or a result.
// It serves every registered game, and the classic and open battles.
package moderate

import (
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

type feature struct {
	games *game.Host
}

var keepRoute = route.New[route.None]("moderate/keep")

// New returns the command.
func New(host *game.Host) route.Feature {
	f := feature{games: host}
	results, openGames := f.results(), f.openGames()
	return route.Feature{
		Commands: []route.Command{{
			Name:    "moderate",
			Summary: "For managers: ban a member from games, end a game, or void a result",
			Help: "`ban` keeps a member from starting or joining this server's games, and lets them finish those they have begun. " +
				"`end` stops a game unrated, or closes a challenge or sign-ups. `void` takes a result out of records and ratings. " +
				"Both list the latest games to choose from, and ask before they act.\n" +
				"A manager can also press **Withdraw**, **Start** or **Cancel** on anyone's card.",
			Examples: []string{"/moderate void", "/moderate end", "/moderate ban @misty", "/moderate unban @misty", "/moderate bans"},
			Policy:   route.Managers,
			Subcommands: []route.Command{
				{Name: "ban", Summary: "Ban a member from this server's games", Options: []route.AnyOption{banOption}, Run: f.ban},
				{Name: "unban", Summary: "Let a banned member play again", Options: []route.AnyOption{unbanOption}, Run: f.unban},
				{Name: "bans", Summary: "List the members who are banned", Run: listBans},
				openGames.command("End a running game unrated, or close a challenge or sign-ups"),
				results.command("Take a result out of records and ratings"),
			},
		}},
		Routes: []route.Binding{
			bansRoute.Handle(route.Managers, pageBans),
			askToEndRoute.Handle(route.Managers, openGames.choose),
			endRoute.Handle(route.Managers, f.end),
			askToVoidRoute.Handle(route.Managers, results.choose),
			voidRoute.Handle(route.Managers, f.void),
			keepRoute.Handle(route.Managers, route.WithoutArguments(keep)),
		},
	}
}

func keep(req *route.Request) (ui.Reply, error) {
	return req.Browse(ui.Whisper("Nothing has changed.")), nil
}
