package league

import (
	"fmt"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

func gymCommand() route.Command {
	return route.Command{
		Name:    "gym",
		Summary: "Win badges from gym leaders",
		Help: "Each format has eight leaders, to be beaten in order. Try as often as you like: gym battles are private and unrated. " +
			"Your badges show in `/profile`, in every server. Alone, it follows the format that you last saved or played.",
		Examples:    []string{"/gym", "/gym format:open"},
		Policy:      route.StartsGame,
		Options:     []route.AnyOption{lineup.FormatOption},
		Run:         showNextGym,
		UsualFormat: func(_ *route.Request, user store.User) store.Format { return user.UsualGyms() },
	}
}

var (
	gymPickRoute  = route.New[links.Gym]("gym/pick/{format}/{place}")
	gymFightRoute = route.New[links.Gym]("gym/fight/{format}/{place}")
)

func gymRoutes() []route.Binding {
	return []route.Binding{
		links.GymRoute.Handle(route.JoinsGame, showGym),
		gymPickRoute.Handle(route.JoinsGame, askForGymPick),
		gymFightRoute.Handle(route.JoinsGame, fightLeader),
	}
}

// gym is one leader's, as one user finds it.
type gym struct {
	league.Leader
	format battle.Format
	place  int
	// badges counts the user's in the format.
	badges int
}

func (g gym) ref() links.Gym { return links.Gym{Format: g.format, Place: new(uint8(g.place))} }

func (g gym) form() lineup.Form {
	return lineup.Form{
		Title: "Your team against " + g.Name, Opener: gymPickRoute.ID(g.ref()), ID: gymFightRoute.ID(g.ref()), Format: g.format, Mode: g.Mode,
	}
}

// findGym refuses one that the acting user has not reached.
func findGym(req *route.Request, ref links.Gym) (gym, error) {
	user, err := req.Saved()
	if err != nil {
		return gym{}, err
	}
	leaders := league.Leaders(ref.Format)
	g := gym{format: ref.Format, badges: user.In(ref.Format).Badges}
	g.place = min(g.badges, len(leaders)-1)
	if ref.Place != nil {
		if int(*ref.Place) > g.place {
			gyms := ui.Button("Gyms", links.GymRoute.ID(links.Gym{Format: ref.Format}))
			return gym{}, route.Refuse("You must beat **%s** first. Type `/gym`.", leaders[g.place].Name).With(gyms)
		}
		g.place = int(*ref.Place)
	}
	g.Leader = leaders[g.place]
	return g, nil
}

func showNextGym(req *route.Request) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	usual := battle.Classic
	if user.UsualGyms() == store.FormatOpen {
		usual = battle.Open
	}
	return showGym(req, links.Gym{Format: lineup.FormatOption.Or(req, usual)})
}

func showGym(req *route.Request, ref links.Gym) (ui.Reply, error) {
	g, err := findGym(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(gymView(g, req.Artist())), nil
}

func askForGymPick(req *route.Request, ref links.Gym) (ui.Reply, error) {
	g, err := findGym(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	return g.form().Open(req)
}

func fightLeader(req *route.Request, ref links.Gym) (ui.Reply, error) {
	g, err := findGym(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	pick, entry, err := g.form().Entry(req)
	if err != nil {
		return ui.Reply{}, err
	}
	if lineup.IsEmpty(entry.Team) {
		return g.form().OpenWithReadyTeam(req)
	}

	setup := battle.Setup{Entries: [2]battle.Entry{entry, g.Entry}, Mode: g.Mode, Seed: req.Dice().Uint64()}
	earned := false
	fought, err := route.Write(req, func(tx *store.Tx) (autobattle.Fought, error) {
		fought, err := autobattle.FightBot(tx, req, store.AtGym, g.Name, setup)
		user := tx.User(req.User.ID)
		earned = fought.Verdict == battle.FirstWins && user.In(g.format).Badges == g.place
		if earned {
			user.In(g.format).Badges++
		}
		user.LastFormat = store.FormatOf(g.format)
		tx.PutUser(req.User.ID, user)
		return fought, err
	})
	if err != nil {
		return ui.Reply{}, err
	}
	if !earned {
		return fought.Result(req.Artist()).AsPrivate().WithNote(pick.Corrections), nil
	}
	reply := fought.Result(req.Artist(), links.ShareBadgeButton(g.format.String(), g.place))
	reply.Content = fmt.Sprintf("🏅 You have earned the **%s Badge**!", g.Badge)
	return reply.AsPrivate().WithNote(pick.Corrections), nil
}
