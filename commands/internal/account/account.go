// Package account is what the bot keeps about members and servers, whatever the game: /profile,
// /history, /leaderboard, /settings and /privacy. It learns of each game from the host.
package account

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/champion"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

type feature struct {
	games *game.Host
	roles *champion.Keeper
}

// New returns the commands. Every game must have been registered, since their options list the games.
func New(host *game.Host, db *store.Store, roles *champion.Keeper) route.Feature {
	f := feature{games: host, roles: roles}
	exports := newExporter(db, host)
	return route.Feature{
		Commands: []route.Command{f.profileCommand(), f.historyCommand(), f.leaderboardCommand(), f.settingsCommand(), privacyCommand(exports)},
		Routes: []route.Binding{
			profileRoute.Handle(route.Open, route.WithoutArguments(f.showProfile)),
			profilePartRoute.Handle(route.InServer, f.showPart),
			shareProfileRoute.Handle(route.InServer, route.WithoutArguments(f.shareProfile)),
			links.ShareBadgeRoute.Handle(route.InServer, shareBadge),
			links.HistoryRoute.Handle(route.Open, route.WithoutArguments(f.showHistory)),
			historyPageRoute.Handle(route.Open, f.pageHistory),
			historyOpenRoute.Handle(route.Open, f.openFromHistory),
			leaderboardRoute.Handle(route.Open, f.pageLeaderboard),
			fullNamesRoute.Handle(route.Open, f.showFullNames),
			seasonRoute.Handle(route.Policy{ManagersOnly: true}, f.startSeason),
			keepSeasonRoute.Handle(route.Open, route.WithoutArguments(keepSeason)),
			exportRoute.Handle(route.Open, route.WithoutArguments(exports.start)),
			moreRoute.Handle(route.Open, exports.resume),
			askToEraseRoute.Handle(route.Open, route.WithoutArguments(askToErase)),
			eraseRoute.Handle(route.Open, f.erase),
			keepRoute.Handle(route.Open, keepData),
		},
	}
}

// subject is the member whom a command is about: the acting user unless the option names another.
func subject(req *route.Request, option route.Option[route.Member], own discordgo.Button) (store.Person, error) {
	member := option.Or(req, route.Member{Person: req.User})
	if member.Bot {
		return store.Person{}, route.Refuse("%s is a bot, and bots have no records. Name a member, or leave `member` out for your own.", ui.BoldName(member.Person)).With(own)
	}
	return member.Person, nil
}
