package tournament

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// pingsPerMessage keeps the mentions within Discord's 2,000 characters, with room for the words.
const pingsPerMessage = 64

// announcements remind the entrants to check in, call them to their matches, or name the champion.
func announcements(g *event) []ui.Reply {
	s := &g.State
	heading := "🏟️ "
	if s.Name != "" {
		heading += "**" + title(g) + "** · "
	}
	switch {
	case g.Phase == store.PhaseLobby:
		waiting := slices.DeleteFunc(slices.Clone(g.Seats), func(seat store.Seat) bool { return seat.CheckedIn })
		return ping(heading, waiting, ", the tournament starts "+ui.Relative(g.StartsAt())+". **Check in** by then, or you are left out.", checkInButton(g))
	case g.Running() && s.isLive():
		return callToMatches(g, heading+"**"+roundName(g, s.round())+"**: ")
	case g.Running():
		return ping(heading, g.Seats, ", your tournament has begun.")
	case s.Draw.Champion() == league.Undecided:
		return nil
	default:
		champion := g.Seats[s.Draw.Champion()]
		return ping("🏆 ", []store.Seat{champion}, " is the champion! The trophy is in `/profile`, and the season's points are in `/leaderboard game:events`.", standingsButton(g))
	}
}

// callToMatches leaves out those who have been called, but are no longer wanted.
func callToMatches(g *event, heading string) []ui.Reply {
	s := &g.State
	var wanted []store.Seat
	var awaited []match
	news := ", your battle has begun."
	for _, m := range s.matches() {
		for _, entrant := range m.Entrants {
			isWaiting := m.isAwaited() && s.RoundDays == 0 && m.hasCome(entrant)
			if !m.isOpen() || isWaiting || !slices.Contains(s.Called, entrant) {
				continue
			}
			wanted = append(wanted, g.Seats[entrant])
			if m.isAwaited() {
				awaited = append(awaited, m)
			}
		}
	}
	switch {
	case len(wanted) == 1 && len(awaited) == 1 && s.RoundDays > 0:
		news = ", your opponent is here, and waits ten minutes for you."
	case len(awaited) > 0:
		news = ", your match is waiting. " + timeIsUp(g, awaited)
	}
	return ping(heading, wanted, news, append(playButtons(g), standingsButton(g))...)
}

// ping mentions players between two texts, in as few messages as will hold them. With nobody to ping there are none.
func ping(before string, players []store.Seat, after string, buttons ...discordgo.MessageComponent) (messages []ui.Reply) {
	members := slices.DeleteFunc(slices.Clone(players), func(s store.Seat) bool { return !s.IsMember() })
	for part := range slices.Chunk(members, pingsPerMessage) {
		reply := ui.Reply{Rows: ui.Rows(ui.Row(buttons...))}
		var mentions []string
		for _, player := range part {
			reply.Ping = append(reply.Ping, player.ID)
			mentions = append(mentions, ui.Mention(player.ID))
		}
		reply.Content = before + ui.List(mentions) + after
		messages = append(messages, reply)
	}
	return messages
}
