package battle

import (
	"slices"

	"golang.org/x/time/rate"

	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// savedTeams is /team.
type savedTeams struct {
	pictures *rate.Limiter
}

func newSavedTeams() *savedTeams {
	return &savedTeams{pictures: rate.NewLimiter(teamPicturesPerSecond, 2*teamPicturesPerSecond)}
}

func (s *savedTeams) command() route.Command {
	return route.Command{
		Name:    "team",
		Summary: "Save your team of up to six Pokémon. Only you see it",
		Help: "For a **classic** team, type how many Charmander, Bulbasaur and Squirtle you want, 1 to 6 in all. " +
			"A fourth number, 0 or 1, adds MissingNo.\n" +
			"For an **open** team, name up to six different Pokémon that cost 100 points or less, or type `random`.\n" +
			"You keep one of each, the same in every server. `order` sorts your team in optimised mode.",
		Examples: []string{"/team 2 3 1", "/team 2 2 1 1", "/team 1 2 3 order:speed", "/team pikachu, charizard, gengar", "/team random"},
		Policy:   route.Anywhere,
		Options: []route.AnyOption{
			lineup.OptionOrPaste("Counts of Charmander, Bulbasaur and Squirtle, like 2 3 1; any Pokémon by name; or a paste").Required(),
			lineup.OrderOption,
			lineup.FormatOption,
		},
		Run:     s.save,
		Suggest: lineup.Suggest,
	}
}

var (
	editTeamRoute    = route.New[route.None]("team/edit")
	saveTeamRoute    = route.New[route.None]("team/save")
	classicTeamRoute = route.New[route.None]("team/classic")
	teamStatsRoute   = route.New[route.None]("team/stats")
)

func (s *savedTeams) routes() []route.Binding {
	return []route.Binding{
		editTeamRoute.Handle(route.Open, route.WithoutArguments(teamForm.Open)),
		saveTeamRoute.Handle(route.Open, route.WithoutArguments(s.save)),
		classicTeamRoute.Handle(route.Open, s.saveAsClassic),
		teamStatsRoute.Handle(route.Open, route.WithoutArguments(showOpenStats)),
	}
}

var teamForm = lineup.Form{
	Title: "Your team", Opener: editTeamRoute.ID(route.None{}), ID: saveTeamRoute.ID(route.None{}),
	EitherFormat: true, Mode: battle.Optimised, Unchanged: "Your saved team has not changed.",
}

func (s *savedTeams) save(req *route.Request) (ui.Reply, error) {
	pick, err := lineup.Read(req, lineup.FormatOption.Or(req, battle.Open))
	if err != nil {
		return ui.Reply{}, teamForm.Refuse(req, err)
	}
	if !pick.Typed() {
		return ui.Reply{}, teamForm.Refuse(req, lineup.ErrBlank)
	}
	entry, err := pick.Entry(store.User{}, lineup.FormatOption.Or(req, pick.Team.Format()))
	if err != nil {
		return ui.Reply{}, teamForm.Refuse(req, err)
	}
	err = req.Update(func(tx *store.Tx) error {
		saveEntry(tx, req.User.ID, entry)
		return nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(s.teamView(req, entry)).WithNote(pick.Corrections), nil
}

func saveEntry(tx *store.Tx, id string, entry battle.Entry) {
	user := tx.User(id)
	user.In(entry.Team.Format()).Entry = entry
	user.LastFormat = store.FormatOf(entry.Team.Format())
	tx.PutUser(id, user)
}

// classicTwin is the classic team that was probably meant by an open one of nothing but starters. It fills all six places.
func classicTwin(open battle.Team) (battle.Team, bool) {
	members := open.Members()
	counts := map[battle.Species]int{}
	for _, species := range members {
		counts[species] = battle.MaxTeamSize / len(members)
	}
	twin, err := battle.ClassicTeam(counts[battle.Charmander], counts[battle.Bulbasaur], counts[battle.Squirtle], 0)
	isOther := func(species battle.Species) bool { return !slices.Contains(twin.Members(), species) }
	return twin, err == nil && !slices.ContainsFunc(members, isOther)
}

// saveAsClassic works the team out again, so that the button need not carry it.
func (s *savedTeams) saveAsClassic(req *route.Request, _ route.None) (ui.Reply, error) {
	entry, err := route.Write(req, func(tx *store.Tx) (battle.Entry, error) {
		user := tx.User(req.User.ID)
		twin, ok := classicTwin(user.Open.Team)
		if !ok {
			return battle.Entry{}, route.Refuse("Your open team has changed since. Type the classic one, like `/team 2 2 2`.").With(ui.Button("Type a team", teamForm.Opener))
		}
		entry := battle.Entry{Team: twin, Order: user.Open.Order}
		saveEntry(tx, req.User.ID, entry)
		return entry, nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(s.teamView(req, entry)), nil
}

func showOpenStats(req *route.Request) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	if lineup.IsEmpty(user.Open.Team) {
		return ui.Reply{}, route.Refuse("You have no open team now. Save one, like `/team %s`.", lineup.Example(battle.Open))
	}
	return openStatsView(user.Open.Team), nil
}
