package account

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

var (
	profileMemberOption = route.User("member", "Whose record (default: yours)")
	profileRoute        = route.New[route.None]("profile/show")
	shareProfileRoute   = route.New[route.None]("profile/share")
)

func (f feature) profileCommand() route.Command {
	return route.Command{
		Name:    "profile",
		Summary: "See your record, or another's",
		Help: "Shows wins, losses and draws, by mode too, with streaks, ratings, tournament points, trophies and badges. " +
			"Another member's also shows how you have done against them. Only your own shows a team, and **Share** posts it without that.",
		Examples: []string{"/profile"},
		Policy:   route.InServer,
		Options:  []route.AnyOption{profileMemberOption},
		Run:      f.showProfile,
	}
}

// profile is a member as one viewer finds them.
type profile struct {
	member store.Person
	games  []gameProfile
	// events has no rank if they have played no tournament this season.
	events   store.Standing
	trophies []store.Trophy
	// saved has their teams, which only ownProfileView shows.
	saved store.User
	// resume leads its owner back to the games that they are playing.
	resume []discordgo.MessageComponent
	// builtTeams counts those in /teams. It is read only for the member themselves.
	builtTeams int
}

type gameProfile struct {
	game.Ladder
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
	p, err := f.readProfile(req, member)
	if err != nil {
		return ui.Reply{}, err
	}
	if member.ID == req.User.ID {
		return ownProfileView(p), nil
	}
	return profileView(p).AsPrivate(), nil
}

// shareProfile posts what anyone could have looked up.
func (f feature) shareProfile(req *route.Request) (ui.Reply, error) {
	p, err := f.readProfile(req, req.User)
	return profileView(p), err
}

func (f feature) readProfile(req *route.Request, member store.Person) (profile, error) {
	return route.Read(req, func(tx *store.Tx) (profile, error) {
		p := profile{member: member, saved: tx.User(member.ID), trophies: tx.Trophies(member.ID, req.Server)}
		p.saved.Daily = p.saved.Daily.On(league.DayOf(req.Now))
		season := tx.Server(req.Server).Season()
		p.events, _ = tx.Standing(store.Ladder{Server: req.Server, Game: store.Events, Season: season}, member.ID)
		for _, ladder := range f.games.Ladders() {
			standing, _ := tx.Standing(store.Ladder{Server: req.Server, Game: ladder.Name, Season: season}, member.ID)
			p.games = append(p.games, gameProfile{
				Ladder:   ladder,
				standing: standing,
				record:   tx.Record(member.ID, req.Server, ladder.Name),
				versus:   tx.HeadToHead(req.User.ID, req.Server, ladder.Name, member.ID),
			})
		}
		if member.ID == req.User.ID {
			p.builtTeams = len(tx.BuiltTeams(member.ID))
			p.resume = f.games.ResumeButtons(tx, req)
		}
		return p, nil
	})
}
