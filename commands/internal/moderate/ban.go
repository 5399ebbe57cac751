package moderate

import (
	"fmt"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// bansPerPage keeps a page within a message's 2000 characters.
const bansPerPage = 25

type bansPage struct{ Page int }

var (
	banOption   = route.User("member", "Whom to ban").Required()
	unbanOption = route.User("member", "Whose ban to lift").Required()
	bansRoute   = route.New[bansPage]("moderate/bans/{page}")

	bansButton = ui.Button("List the bans", bansRoute.ID(bansPage{1}))
)

func (f feature) ban(req *route.Request) (ui.Reply, error) {
	member := banOption.Get(req)
	name := ui.BoldName(member.Person)
	switch {
	case member.ID == "":
		return ui.Reply{}, route.Refuse("Name the `member` to ban.")
	case member.ID == req.User.ID:
		return ui.Reply{}, route.Refuse("You can't ban yourself. Name another member.")
	case member.Bot:
		return ui.Reply{}, route.Refuse("%s is a bot, and bots can't be banned. Name a member.", name)
	}

	var lobbies, running int
	var losesRole bool
	err := f.games.Manage(req, func(m *game.Manager) error {
		if m.Tx.Banned(member.ID, req.Server) {
			return route.Refuse("%s is banned already. `/moderate unban` lifts it.", name)
		}
		losesRole = m.Tx.Champion(req.Server).User == member.ID && m.Tx.Server(req.Server).ChampionRole != ""
		m.Tx.SetBanned(member.ID, req.Server, true)
		lobbies, running = m.RemoveFromLobbies(member.ID)
		return nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	f.games.Audit(req, "ban", "member", member.ID)

	text := name + " is banned from this server's games. `/moderate unban` lifts it."
	if losesRole {
		text += "\nThey lose the champion's role while the ban lasts."
	}
	if lobbies > 0 {
		text += fmt.Sprintf("\nI took them out of %s that had not begun.", narrate.Count(lobbies, "game"))
	}
	if running > 0 {
		text += fmt.Sprintf("\nThey may finish %s that they are playing, but in a tournament they forfeit, even in mid-battle. "+
			"`/moderate end` stops a game unrated.", narrate.Count(running, "game"))
	}
	return ui.Whisper(text), nil
}

func (f feature) unban(req *route.Request) (ui.Reply, error) {
	member := unbanOption.Get(req)
	name := ui.BoldName(member.Person)
	err := req.Update(func(tx *store.Tx) error {
		if !tx.Banned(member.ID, req.Server) {
			return route.Refuse("%s is not banned here. `/moderate bans` lists those who are.", name).With(bansButton)
		}
		tx.SetBanned(member.ID, req.Server, false)
		return nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	f.games.Audit(req, "unban", "member", member.ID)
	return ui.Whisper(name + " can play here again."), nil
}

func listBans(req *route.Request) (ui.Reply, error) { return pageBans(req, bansPage{1}) }

// pageBans shows mentions, since a ban keeps no name. The id serves for a member who has left the server.
func pageBans(req *route.Request, ref bansPage) (ui.Reply, error) {
	banned, err := route.Read(req, func(tx *store.Tx) ([]string, error) { return tx.Bans(req.Server), nil })
	if err != nil {
		return ui.Reply{}, err
	}
	if len(banned) == 0 {
		return req.Browse(ui.Whisper("Nobody is banned from this server's games.")), nil
	}
	page := ui.Paginate(len(banned), bansPerPage, ref.Page)
	lines := []string{fmt.Sprintf("**Banned from this server's games: %d**", len(banned))}
	for _, id := range banned[page.Start:page.End] {
		lines = append(lines, ui.Dotted(ui.Mention(id), "`"+id+"`"))
	}
	lines = append(lines, ui.Small(ui.Dotted(page.String(), "`/moderate unban` takes a member or an id.")))
	buttons := page.Buttons(func(number int) ui.ID { return bansRoute.ID(bansPage{number}) })
	return req.Browse(ui.Whisper(ui.Lines(lines...), ui.Row(buttons...))), nil
}
