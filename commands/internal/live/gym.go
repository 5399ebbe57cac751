package live

import (
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/gyms"
	"github.com/pokebot/pokebot/store"
)

var (
	gymPickRoute = route.New[links.LiveGym]("live/gympick/{place?}")
	// gymFightRoute answers the form too, which brings a line-up.
	gymFightRoute = route.New[links.LiveGym]("live/gymfight/{place?}")
)

func (f feature) gymVariant() route.Variant {
	return route.Variant{
		Command: "gym", Format: format, Hint: lineup.LiveHint,
		Help: "With `format:live` you choose every move, against Kanto's eight leaders, the Elite Four and the Champion. " +
			"Bring your saved live team, name one, or let me deal you one.",
		Examples: []string{"/gym format:live"},
		Run:      func(req *route.Request) (ui.Reply, error) { return f.showGym(req, links.LiveGym{}) },
	}
}

func (f feature) gymRoutes() []route.Binding {
	return []route.Binding{
		links.LiveGymRoute.Handle(route.JoinsGame, f.showGym),
		gymPickRoute.Handle(route.StartsGame, f.askForGymPick),
		gymFightRoute.Handle(route.StartsGame, f.fightLeader),
	}
}

// gym is one leader's, as one member finds it.
type gym struct {
	gyms.Leader
	place int
	saved store.LiveTrainer
	// waiting is the battle that the member has left unfinished here, if any.
	waiting *battle
}

func gymAt(place int) links.LiveGym { return links.LiveGym{Place: new(uint8(place))} }

func (g gym) form() lineup.Form {
	form := newForm(g.Size(), gymPickRoute.ID(gymAt(g.place)), gymFightRoute.ID(gymAt(g.place)))
	form.Title = "Your team against " + g.Name
	return form
}

// findGym refuses one that the acting user has not reached.
func (f feature) findGym(req *route.Request, ref links.LiveGym) (gym, error) {
	user, err := req.Saved()
	if err != nil {
		return gym{}, err
	}
	place := min(user.Live.Badges, gyms.Count-1)
	if ref.Place != nil {
		if int(*ref.Place) > place {
			next := ui.Button("Gyms", links.LiveGymRoute.ID(links.LiveGym{}))
			return gym{}, route.Refuse("You must beat **%s** first. Type `/gym format:live`.", gyms.At(place).Name).With(next)
		}
		place = int(*ref.Place)
	}

	g := gym{Leader: gyms.At(place), place: place, saved: user.Live}
	playing, err := f.kind.Playing(req)
	for _, b := range playing {
		if at, inGym := b.State.gymPlace(); inGym && at == place && req.Now.Before(b.Due) {
			g.waiting = b
		}
	}
	return g, err
}

func (f feature) showGym(req *route.Request, ref links.LiveGym) (ui.Reply, error) {
	g, err := f.findGym(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(f.views.gym(g)), nil
}

func (f feature) askForGymPick(req *route.Request, ref links.LiveGym) (ui.Reply, error) {
	g, err := f.findGym(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	return g.form().Open(req)
}

// fightLeader begins a battle. Unless a team was typed, it goes on with one that is waiting instead.
func (f feature) fightLeader(req *route.Request, ref links.LiveGym) (ui.Reply, error) {
	g, err := f.findGym(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	var p pick
	switch {
	case req.Has(lineupOption.Name()):
		if p, err = readPick(req, g.Size()); err != nil {
			return ui.Reply{}, g.form().Refuse(req, err)
		}
	case g.waiting != nil:
		return f.resume(req, g.waiting)
	default:
		p.names = fitTeam(g.saved.Team, g.Size(), req.Dice())
	}

	reply, err := f.kind.Challenge(req, game.Challenge[state]{
		Opponent: store.Person{ID: req.BotID, Name: g.Name},
		Terms:    state{terms: terms{Size: g.Size(), Own: len(p.names) > 0, Difficulty: difficultyOf(g.Player), Gym: g.place + 1}},
		Pick:     p.names,
	})
	return withNote(reply, pickNote(req, p)), err
}

// fitTeam takes the first so many of a saved team, and deals any that it lacks. With no team it names none, so all are dealt.
func fitTeam(saved []string, size int, dice *rand.Rand) []string {
	if len(saved) == 0 {
		return nil
	}
	team := slices.Clone(saved)
	for _, set := range live.Deal(live.MaxTeam, dice.Uint64()) {
		species := pokemonNamed(set.Species).Species
		if !slices.ContainsFunc(saved, func(name string) bool { return pokemonNamed(name).Species == species }) {
			team = append(team, set.Species)
		}
	}
	return team[:size]
}

// gymPlace gives the place of the leader whom the bot plays, if it plays one.
func (t terms) gymPlace() (place int, inGym bool) { return t.Gym - 1, t.Gym > 0 }

// award gives the badge or title for a battle that has just been fought out, if the member has won and it is their next.
func award(g *battle, tx *store.Tx) {
	place, inGym := g.State.gymPlace()
	if !inGym || winnerOf(g) != memberSide {
		return
	}
	id := g.Seats[memberSide].ID
	user := tx.User(id)
	if user.Live.Badges != place {
		return
	}
	user.Live.Badges++
	tx.PutUser(id, user)
	g.State.Result.Awarded = true
}
