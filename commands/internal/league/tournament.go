package league

import (
	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/knockout"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// tournament is the state of one: its terms, and the rounds that have been drawn.
type tournament struct {
	Format  battle.Format  `json:"format"`
	Mode    battle.Mode    `json:"mode"`
	Bracket league.Bracket `json:"bracket,omitempty"`
	// Battles are those of the bracket's bouts in order, leaving out the byes. A walkover has zero.
	Battles []store.ID `json:"matches,omitempty"`
}

// boutRef is a choice from one of a bracket's menus, which differ only by their numbers.
type boutRef struct {
	Menu   int
	Battle store.ID
}

var (
	newTournamentRoute  = route.New[route.None]("tournament/new")
	joinRoute           = route.New[game.Ref]("tournament/join/{game}")
	tournamentPickRoute = route.New[game.Ref]("tournament/pick/{game}")
	boutRoute           = route.New[boutRef]("tournament/log/{menu}/{battle}")
)

var tournamentDefinition = game.Definition[tournament]{
	Name:      "tournament",
	Noun:      "tournament",
	Usage:     "/tournament",
	New:       newTournamentRoute.ID(route.None{}),
	Retention: knockout.Retention,
	Lobby: game.Lobby[tournament]{
		Title: "🏟️ Tournament sign-ups", Terms: describeTournament, Life: knockout.SignUpLife,
		MinSeats: league.MinEntrants, MaxSeats: league.MaxEntrants, Picks: true,
	},
	Rules: game.Rules[tournament]{Start: startTournament, TimeOut: fightRound, Leave: withdrawTeam},
	Views: game.Views[tournament]{
		Card: bracketView, Announcement: announcement, Export: game.ExportAll[tournament],
		Bracket: func(g *game.Game[tournament]) league.Bracket { return g.State.Bracket },
	},
}

type tournaments struct {
	kind *game.Kind[tournament]
}

func (t tournaments) command() route.Command {
	return route.Command{
		Name:    "tournament",
		Summary: "Host a knockout for 3 to 32 members",
		Help: "Members **Join** with their saved team, or **Pick a team** for this tournament alone. It begins at the `start` time, or when the host presses **Start** within a day. " +
			"Places and byes are drawn by lot, and a round is fought every ten seconds. It is unrated, and the champion gets a trophy.",
		Examples: []string{"/tournament", "/tournament format:open mode:rotating start:2h"},
		Policy:   route.StartsGame,
		Options:  []route.AnyOption{lineup.FormatOption, lineup.ModeOption, knockout.StartOption},
		Run:      t.open,
	}
}

func (t tournaments) routes() []route.Binding {
	return append(t.kind.Routes(),
		newTournamentRoute.Handle(route.StartsGame, route.WithoutArguments(t.open)),
		joinRoute.Handle(route.JoinsGame, t.join),
		tournamentPickRoute.Handle(route.JoinsGame, t.askForPick),
		boutRoute.Handle(route.Open, func(req *route.Request, bout boutRef) (ui.Reply, error) { return autobattle.Open(req, bout.Battle) }),
	)
}

func (t tournaments) open(req *route.Request) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	start, err := knockout.ReadStart(req)
	if err != nil {
		return ui.Reply{}, err
	}
	terms := tournament{Format: lineup.FormatOption.Or(req, lineup.UsualFormat(user)), Mode: lineup.ModeOption.Get(req)}
	return t.kind.ScheduleSignUps(req, terms, start)
}

func tournamentForm(g *game.Game[tournament]) lineup.Form {
	ref := game.Ref{Game: g.ID}
	return lineup.Form{
		Title: "Your team for the tournament", Opener: tournamentPickRoute.ID(ref), ID: joinRoute.ID(ref), Format: g.State.Format, Mode: g.State.Mode,
	}
}

// whileSigningUp passes on sign-ups that the acting user may join. Once they have started, it shows the bracket.
func (t tournaments) whileSigningUp(req *route.Request, ref game.Ref, next func(lineup.Form) (ui.Reply, error)) (ui.Reply, error) {
	g, err := t.kind.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	if g.Started() {
		return t.kind.RefreshCard(req, ref)
	}
	if err := g.CheckJoin(req); err != nil {
		return ui.Reply{}, err
	}
	return next(tournamentForm(g))
}

func (t tournaments) askForPick(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return t.whileSigningUp(req, ref, func(form lineup.Form) (ui.Reply, error) { return form.Open(req) })
}

// join also changes the pick of one who has joined.
func (t tournaments) join(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return t.whileSigningUp(req, ref, func(form lineup.Form) (ui.Reply, error) {
		pick, entry, err := form.Entry(req)
		if err != nil {
			return ui.Reply{}, err
		}
		if lineup.IsEmpty(entry.Team) {
			return form.Open(req)
		}
		reply, err := t.kind.Join(req, ref.Game, entry)
		joined := "You are in, with **" + entry.Team.Describe() + "**. **Pick a team** changes it."
		return reply.WithNote(ui.Lines(pick.Corrections, joined, lineup.BudgetWarning(entry.Team))), err
	})
}
