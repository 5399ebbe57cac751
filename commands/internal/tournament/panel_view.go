package tournament

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
)

// outlook is all that an entrant's panel shows, so that a panel is edited only when its outlook has changed.
type outlook struct {
	over, stillIn, came bool
	round               int
	bout                league.Bout
	meeting             meeting
}

func outlooks(g *event) []outlook {
	s := &g.State
	all := make([]outlook, len(g.Seats))
	for seat := range all {
		all[seat] = outlook{over: !g.Running(), stillIn: s.Draw.StillIn(seat), came: s.Entrants[seat].Came}
		if m, paired := s.matchOf(seat); paired && all[seat].stillIn {
			all[seat].round, all[seat].bout, all[seat].meeting = s.round(), *m.Bout, *m.meeting
		}
	}
	return all
}

// panelView tells an entrant what is asked of them.
func panelView(g *event, seat int) ui.Reply {
	s := &g.State
	embed := &discordgo.MessageEmbed{Title: "🏟️ " + title(g), Description: fortune(g, g.Cast(), seat), Color: ui.Gold}
	m, paired := s.matchOf(seat)
	if !g.Running() || !paired || !s.Draw.StillIn(seat) {
		return ui.Card(embed, ui.Row(standingsButton(g)))
	}
	embed.Title = ui.Dotted(embed.Title, roundName(g, s.round()))
	advice, buttons := nextStep(g, m, seat)
	embed.Description = ui.Paragraphs(embed.Description, advice)
	return ui.Card(embed, ui.Row(buttons...), ui.Row(standingsButton(g), ui.Button("Drop out", quitRoute.ID(game.Ref{Game: g.ID}))))
}

func nextStep(g *event, m match, seat int) (advice string, buttons []discordgo.MessageComponent) {
	s := &g.State
	switch due := ui.Relative(deadline(g, m)); {
	case !s.isLive():
		return "The card shows each round as it is fought.", nil
	case !m.isOpen():
		return "I will ping you if there is another match for you.", nil
	case !m.isAwaited():
		return "Your battle has begun. Press **Fight**.", append(buttons, ui.Primary("Fight", fightRoute.ID(game.Ref{Game: m.Battle})))
	case !m.hasCome(seat):
		return "Press **Play my match**. Time is up " + due + ".", playButtons(g)
	case s.RoundDays > 0:
		return "You are ready, and that runs out " + ui.Relative(m.Came[m.Side(seat)].Add(readyFor)) + ". " +
			"The battle begins when you have both pressed **Play my match** within ten minutes, so agree on a time. The round ends " + due + ".", playButtons(g)
	case s.postsCards():
		return "You are ready. I will ping you when they come. Otherwise you win " + due + ".", nil
	default:
		return "You are ready. Keep this open, since it changes when they come. Otherwise you win " + due + ".", nil
	}
}
