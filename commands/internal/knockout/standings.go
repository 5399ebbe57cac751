package knockout

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// Standings answers the button that shows a whole tournament, of any format, or all who have signed up.
func Standings(host *game.Host) route.Binding {
	return game.EntrantsRoute.Handle(route.Open, func(req *route.Request, ref game.Ref) (ui.Reply, error) {
		return showStandings(host, req, ref)
	})
}

func showStandings(host *game.Host, req *route.Request, ref game.Ref) (ui.Reply, error) {
	room, err := route.Read(req, func(tx *store.Tx) (store.Room, error) {
		room, found := tx.Room(ref.Game)
		if !found || !room.VisibleTo(req.User.ID, req.Server) {
			return room, route.Refuse("I no longer have that game. `/tournament` opens sign-ups for a new one.")
		}
		return room, nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	bracket, err := host.Bracket(room)
	if err != nil {
		return ui.Reply{}, err
	}
	return Board{Room: room, Bracket: bracket}.standings(req.User.ID).AsPrivate(), nil
}

// standings names every entrant once, since the pictures number them and cannot draw every name.
func (b Board) standings(viewer string) ui.Reply {
	cast := ui.NewCast(b.Room.Players()...)
	embed := &discordgo.MessageEmbed{Title: "🏟️ Standings", Description: b.entrants(cast), Color: ui.Gold}
	if len(b.Bracket) == 0 {
		embed.Title = fmt.Sprint(len(b.Room.Seats), " signed up")
		return ui.Card(embed)
	}
	if b.Room.IsOpen() {
		embed.Title = ui.Dotted(embed.Title, RoundName(len(b.Bracket.Round())))
		embed.Description = ui.Paragraphs(b.pairs(cast), b.knockedOut(cast))
	}
	// A phone shows the end of a long message, so that is where one's own match goes.
	if own := slices.IndexFunc(b.Room.Seats, func(s store.Seat) bool { return s.ID == viewer }); own >= 0 {
		embed.Fields = append(embed.Fields, ui.Field(fmt.Sprint("You are number ", own+1), b.fortune(cast, own)))
	}
	reply := ui.Card(embed)
	reply.Files = ui.Attach(embed, "draw.png", "The whole draw. The card's menu lists every battle in it.", picture.Bracket(b.Bracket, plainNames(cast, b.Room)))
	return reply
}

// fortune tells an entrant of their latest bout.
func (b Board) fortune(cast ui.Cast, entrant int) string {
	for _, round := range slices.Backward(b.Bracket) {
		nth := slices.IndexFunc(round, func(bout league.Bout) bool { return slices.Contains(bout.Entrants[:], entrant) })
		if nth < 0 {
			continue
		}
		bout, start := round[nth], RoundName(len(round))+": "
		switch opponent := Opponent(bout, entrant); {
		case entrant == b.Bracket.Champion():
			return "You are the champion."
		case bout.Winner == league.Undecided:
			return start + "you face " + numbered(cast, opponent)
		case bout.Winner == league.Bye:
			return start + "nobody went through."
		case opponent == league.Bye:
			return start + "you have a bye."
		case bout.Winner == entrant:
			return start + "you went through against " + numbered(cast, opponent)
		default:
			return start + "you went out against " + numbered(cast, opponent)
		}
	}
	return ""
}

func (b Board) entrants(cast ui.Cast) string {
	lines := []string{"**Entrants**, in order of sign-up"}
	for entrant := range b.Room.Seats {
		lines = append(lines, numbered(cast, entrant))
	}
	return ui.Lines(lines...)
}
