package account

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

var (
	profileMemberOption = route.User("member", "Whose record (default: yours)")
	profileRoute        = route.New[route.None]("profile/show")
)

func (f feature) profileCommand() route.Command {
	return route.Command{
		Name:    "profile",
		Summary: "See your record in this server, or another member's",
		Help: "Shows wins, losses and draws, by mode too, with streaks, ratings and badges. " +
			"Another member's also shows how you have done against them. Only your own shows a team.",
		Examples: []string{"/profile"},
		Policy:   route.InServer,
		Options:  []route.AnyOption{profileMemberOption},
		Run:      f.showProfile,
	}
}

// profile is what one viewer may know of a member.
type profile struct {
	member store.Person
	own    bool
	games  []gameProfile
	// saved has teams only for its owner.
	saved store.User
	// resume leads its owner back to the games that they are playing.
	resume []discordgo.MessageComponent
}

type gameProfile struct {
	title    string
	record   store.Record
	standing store.Standing
	// versus is the viewer's tally against the member.
	versus store.Tally
}

func (f feature) showProfile(req *route.Request) (ui.Reply, error) {
	member, err := subject(req, profileMemberOption, ui.Button("My profile", profileRoute.ID(route.None{})))
	if err != nil {
		return ui.Reply{}, err
	}
	p := profile{member: member, own: member.ID == req.User.ID}
	err = req.View(func(tx *store.Tx) error {
		season := tx.Server(req.Server).Season()
		for _, ladder := range f.games.Ladders() {
			standing, _ := tx.Standing(store.Ladder{Server: req.Server, Game: ladder.Name, Season: season}, member.ID)
			p.games = append(p.games, gameProfile{
				title:    ladder.Title,
				standing: standing,
				record:   tx.Record(member.ID, req.Server, ladder.Name),
				versus:   tx.HeadToHead(req.User.ID, req.Server, ladder.Name, member.ID),
			})
		}
		p.saved = tx.User(member.ID)
		if p.own {
			p.resume = f.games.ResumeButtons(tx, req)
		}
		return nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	if !p.own {
		p.saved.Classic.Entry = battle.Entry{}
		p.saved.Open.Entry = battle.Entry{}
		p.saved.Live.Team = nil
	}
	p.saved.Daily = store.Daily(league.Attempts(p.saved.Daily).On(league.DayOf(req.Now)))
	return profileView(p), nil
}
