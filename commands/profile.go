package commands

import (
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

func (r *Router) profileCommand() command {
	return command{
		name:    "profile",
		summary: "See your record in this server, or another member's",
		help: "Shows wins, losses and draws, by mode too, with streaks, ratings and badges. " +
			"Another member's also shows how you have done against them. Only your own shows a team.",
		examples:   []string{"/profile"},
		serverOnly: true,
		options:    []option{memberOption("member", "Whose record (default: yours)")},
		run:        r.showProfile,
	}
}

// profile is what one viewer may know of a member.
type profile struct {
	member store.Person
	own    bool
	games  []gameProfile
	// saved has teams only for its owner.
	saved store.User
}

type gameProfile struct {
	game     store.Game
	record   store.Record
	standing store.Standing
	// versus is the viewer's tally against the member.
	versus store.Tally
}

func (r *Router) showProfile(req *request) (Reply, error) {
	member, err := req.subject()
	if err != nil {
		return Reply{}, err
	}
	p := profile{member: member, own: member.ID == req.user.ID}
	err = r.store.View(func(tx *store.Tx) error {
		season := tx.Server(req.server).Season()
		for _, game := range []store.Game{store.Classic, store.OpenFormat, store.Poker} {
			standing, _ := tx.Standing(store.Ladder{Server: req.server, Game: game, Season: season}, member.ID)
			p.games = append(p.games, gameProfile{
				game: game, standing: standing, record: tx.Record(member.ID, req.server, game), versus: tx.HeadToHead(req.user.ID, req.server, game, member.ID),
			})
		}
		if p.saved = tx.User(member.ID); !p.own {
			p.saved.Classic.Entry, p.saved.Open.Entry = battle.Entry{}, battle.Entry{}
		}
		p.saved.Daily = p.saved.Daily.On(league.DayOf(req.now))
		return nil
	})
	return profileView(p), err
}

// subject is the member whom a command is about: the acting user unless another is named.
func (req *request) subject() (store.Person, error) {
	member, isBot := req.member("member")
	switch {
	case isBot:
		return member, refuse("%s is a bot, and bots have no records. Name a member, or leave `member` out for your own.", ui.BoldName(member))
	case member.ID == "":
		return req.user, nil
	}
	return member, nil
}
