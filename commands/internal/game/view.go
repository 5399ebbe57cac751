package game

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// subject is a game as the courier sees it.
type subject[S any] struct{ g *Game[S] }

func (k *Kind[S]) subject(tx *store.Tx, room store.Room) (delivery.Subject, error) {
	g, err := k.decodeToRead(room)
	if err != nil {
		return nil, err
	}
	g.prepare(tx)
	return subject[S]{g}, nil
}

func (s subject[S]) Card() ui.Reply { return s.g.card() }

func (s subject[S]) Panel(viewer string) ui.Reply {
	if !s.g.hasPanel(viewer) {
		return s.g.card()
	}
	return s.g.panel(viewer, s.g.kind.Views.Panel)
}

func (s subject[S]) Announcements() []ui.Reply {
	g := s.g
	if !g.IsOpen() && !g.Started() || g.outdated() {
		return nil
	}
	if g.kind.Views.Announcements != nil {
		return g.kind.Views.Announcements(g)
	}
	if notice := g.startNotice(""); notice.Content != "" {
		return []ui.Reply{notice}
	}
	return nil
}

func (s subject[S]) DeservesNewCard() bool {
	if s.g.Phase == store.PhaseLobby {
		return s.g.Scheduled && s.g.Messages.Card.ID == "" // It will start by itself, so it must be seen.
	}
	limit := s.g.kind.MaxNewCards
	return s.g.Started() && !s.g.Voided && (limit == 0 || s.g.Messages.NewCards < limit)
}

// prepare lets the views read what they need, so that they can be drawn outside the transaction.
func (g *Game[S]) prepare(tx *store.Tx) {
	if g.kind.Views.Prepare != nil && g.Started() && !g.outdated() {
		g.kind.Views.Prepare(g, tx)
	}
}

// hasPanel reports whether a user has a private view of the game.
func (g *Game[S]) hasPanel(user string) bool {
	_, seated := g.SeatOf(user)
	return seated && g.kind.hasPanels() && g.Started() && !g.outdated()
}

// panel draws one of the private views of a user who has them.
func (g *Game[S]) panel(user string, view func(*Game[S], int) ui.Reply) ui.Reply {
	seat, _ := g.SeatOf(user)
	return g.markIfVoided(view(g, seat))
}

func (g *Game[S]) card() ui.Reply {
	switch {
	case g.outdated() || !g.Started() && g.Phase != store.PhaseLobby:
		return g.closedCard()
	case g.Started():
		return g.startedCard()
	case g.kind.Views.SignUps != nil:
		return g.kind.Views.SignUps(g)
	case g.kind.Lobby.isSignUps():
		return g.signUpCard()
	default:
		return g.challengeCard()
	}
}

func (g *Game[S]) startedCard() ui.Reply {
	card := g.kind.Views.Card(g)
	if g.ByManager != "" {
		card.Content = ui.Lines(card.Content, ui.Small("A manager started this "+g.kind.Noun+"."))
	}
	return g.markIfVoided(card)
}

func (g *Game[S]) markIfVoided(view ui.Reply) ui.Reply {
	if g.Voided {
		return view.AsVoided()
	}
	return view
}

func (g *Game[S]) acceptButton() discordgo.Button { return ui.Success("Accept", g.id(actionAccept)) }

func (g *Game[S]) declineButton() discordgo.Button { return ui.Danger("Decline", g.id(actionDecline)) }

func (g *Game[S]) withdrawButton() discordgo.Button {
	return ui.Button("Withdraw", g.id(actionWithdraw))
}
func (g *Game[S]) joinButton() discordgo.Button { return ui.Success("Join", g.id(actionJoin)) }

// waysIn starts a row with a button that takes a seat, and one for a pick if the game has picks.
func (g *Game[S]) waysIn(first discordgo.Button) []discordgo.MessageComponent {
	buttons := []discordgo.MessageComponent{first}
	switch lobby := g.kind.Lobby; {
	case lobby.OtherWaysIn != nil:
		buttons = append(buttons, lobby.OtherWaysIn(g)...)
	case lobby.Picks:
		buttons = append(buttons, ui.Primary("Pick a team", g.id(actionPick)))
	}
	return buttons
}

func (g *Game[S]) challengeCard() ui.Reply {
	cast := ui.NewCast(g.Host, g.Invited)
	challenger, opponent := ui.BoldName(g.Host), "anyone who dares"
	content := ""
	if g.Invited.ID != "" {
		challenger, opponent = cast.Bold(0), cast.Bold(1)
		content = ui.Mention(g.Invited.ID) + ", you have been challenged!"
	}

	reply := ui.Card(&discordgo.MessageEmbed{
		Title:       g.kind.Lobby.Title,
		Description: fmt.Sprintf("%s challenges %s.\n\n%s\nExpires %s.", challenger, opponent, g.kind.Lobby.Terms(g), ui.Relative(g.Due)),
		Color:       ui.Gold,
	}, g.challengeRows()...)
	reply.Content = content
	return reply
}

// buttonsAcross is how many short buttons a phone shows side by side.
const buttonsAcross = 3

// challengeRows puts the answers first, and the rest under them if all do not fit one row.
func (g *Game[S]) challengeRows() []discordgo.ActionsRow {
	answers := g.waysIn(g.acceptButton())
	if g.Invited.ID != "" {
		answers = append(answers, g.declineButton())
	}
	var rest []discordgo.MessageComponent
	if g.kind.Lobby.Meanwhile != nil {
		rest = append(rest, ui.Button("Play the bot", g.id(actionMeanwhile)))
	}
	rest = append(rest, g.withdrawButton())
	if len(answers)+len(rest) <= buttonsAcross {
		return ui.Rows(ui.Row(append(answers, rest...)...))
	}
	return ui.Rows(ui.Row(answers...), ui.Row(rest...))
}

// closedCard has no buttons.
func (g *Game[S]) closedCard() ui.Reply {
	k := g.kind
	cast := ui.NewCast(g.Host, g.Invited)
	again := "Start a new one with `" + k.Usage + "`."
	if k.Lobby.Sequel != nil {
		again = k.Lobby.Sequel(g, again)
	}
	title, text := "Challenge "+string(g.Phase), ""
	switch {
	case g.closedByManager():
		title, text = g.managersClosing(again)
	case g.Cause == store.StoppedByOutage:
		title = ui.Capital(k.Noun) + " stopped"
		text = "For a day or more I could not show it to its players, so it counts for nobody. " + again
	case g.Cause == store.StoppedByParent:
		title = ui.Capital(k.Noun) + " stopped"
		text = "Its match has been decided without it, so it counts for nobody. The tournament's card says how."
	case g.Cause == store.StoppedByRestore:
		title = ui.Capital(k.Noun) + " stopped"
		text = "My records were restored from a backup that was made while it was running, so it counts for nobody. " + again
	case g.Phase == store.PhaseAborted || g.outdated():
		title = ui.Capital(k.Noun) + " stopped"
		text = "I cannot finish it under the rules that it began with, so it counts for nobody. " + again
	case g.CheckIn == store.CheckInOpen && g.Phase == store.PhaseExpired:
		title, text = "Sign-ups lapsed", "Too few had checked in when the "+k.Noun+" was to start. "+again
	case g.Scheduled && g.Phase == store.PhaseExpired:
		title, text = "Sign-ups lapsed", "Too few had joined when the "+k.Noun+" was to start. "+again
	case k.Lobby.isSignUps() && g.Phase == store.PhaseExpired:
		title, text = "Sign-ups lapsed", "The "+k.Noun+" was not started in time. "+again
	case k.Lobby.isSignUps():
		title, text = ui.Capital(k.Noun)+" cancelled", again
	case g.Phase == store.PhaseExpired:
		text = "Nobody accepted " + ui.BoldName(g.Host) + "'s challenge in time. " + again
	case g.Phase == store.PhaseDeclined:
		text = fmt.Sprintf("%s declined %s's challenge.", cast.Bold(1), cast.Bold(0))
	default:
		text = ui.BoldName(g.Host) + " withdrew the challenge."
	}
	return ui.Card(&discordgo.MessageEmbed{Title: title, Description: text, Color: ui.Grey})
}

func (g *Game[S]) managersClosing(again string) (title, text string) {
	noun := ui.Capital(g.kind.Noun)
	switch {
	case g.Parent != 0:
		return noun + " ended", "A manager ended it, so it counts for nobody. If its tournament goes on, the pair play again from its card."
	case g.Phase == store.PhaseAborted:
		return noun + " ended", "A manager ended it, so it counts for nobody. " + again
	case g.kind.Lobby.isSignUps():
		return noun + " cancelled", "A manager cancelled it. " + again
	default:
		return "Challenge withdrawn", "A manager withdrew " + ui.BoldName(g.Host) + "'s challenge."
	}
}
