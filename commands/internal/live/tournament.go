package live

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/knockout"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

// boutRef is a choice from one of a bracket's menus, which differ only by their numbers.
type boutRef struct {
	Menu   int
	Battle store.ID
}

// tournamentKind is in stored games and in posted buttons, so it cannot change. "tournament" is the classic kind.
const tournamentKind = "cup"

var (
	newTournamentRoute = route.New[route.None](tournamentKind + "/new")
	playRoute          = route.New[game.Ref](tournamentKind + "/play/{game}")
	boutRoute          = route.New[boutRef](tournamentKind + "/watch/{menu}/{battle}")
)

var tournamentDefinition = game.Definition[tournamentState]{
	Name:      tournamentKind,
	Noun:      "live tournament",
	Usage:     "/tournament format:live",
	New:       newTournamentRoute.ID(route.None{}),
	Retention: knockout.Retention,
	Lobby: game.Lobby[tournamentState]{
		Title: "🏟️ Live tournament sign-ups", Terms: describeTournament, Life: knockout.SignUpLife,
		MinSeats: league.MinEntrants, MaxSeats: league.MaxEntrants,
	},
	Rules: game.Rules[tournamentState]{Start: startTournament, TimeOut: forfeitAbsentees, Leave: leaveTournament, PartEnded: collectResults},
	Views: game.Views[tournamentState]{
		Card: bracketView, Announcement: announcement, Export: game.ExportAll[tournamentState],
		Bracket: func(g *tournament) league.Bracket { return g.State.Bracket },
	},
}

// tournaments is /tournament format:live. Each bout is a live battle of its own.
type tournaments struct {
	kind    *game.Kind[tournamentState]
	battles *game.Kind[state]
}

func (t tournaments) variant() route.Variant {
	return route.Variant{
		Command: "tournament", Format: format, Hint: formatHint,
		Help: "With `format:live` each pair fights a live battle, with dealt teams of `size`. " +
			"Press **Play my match** within five minutes of a round's start, or you forfeit.",
		Examples: []string{"/tournament format:live start:30m"},
		Options:  []route.AnyOption{sizeOption, knockout.StartOption},
		Run:      t.open,
	}
}

func (t tournaments) routes() []route.Binding {
	return append(t.kind.Routes(),
		newTournamentRoute.Handle(route.StartsGame, route.WithoutArguments(t.open)),
		playRoute.Handle(route.JoinsGame, t.play),
		boutRoute.Handle(route.Open, func(req *route.Request, bout boutRef) (ui.Reply, error) {
			return t.battles.Show(req, game.Ref{Game: bout.Battle})
		}),
	)
}

func (t tournaments) open(req *route.Request) (ui.Reply, error) {
	start, err := knockout.ReadStart(req)
	if err != nil {
		return ui.Reply{}, err
	}
	return t.kind.ScheduleSignUps(req, tournamentState{Size: cmp.Or(sizeOption.Get(req), ruleset.Random.UsualTeam)}, start)
}

// play notes that the acting user has come to their match, and starts it if their opponent has too.
func (t tournaments) play(req *route.Request, ref game.Ref) (ui.Reply, error) {
	var begun *battle
	note := ""
	reply, err := t.kind.Act(req, ref.Game, game.AnyStep, func(g *tournament, seat int, env game.Env) (err error) {
		if env.Tx.Banned(req.User.ID, g.Server) { // The ban may have come since the policy was checked.
			return route.ErrBanned
		}
		current, err := t.awaitedBout(g, seat)
		if err != nil {
			return err
		}
		s := &g.State
		opponent := knockout.Opponent(*current.Bout, seat)
		s.Present[seat] = true
		noteBans(g, env)
		if s.Gone[opponent] {
			note = "Your opponent is out of the tournament, so you go through."
			moveOn(g, env)
			return nil
		}
		if !s.Present[opponent] {
			note = "You are ready. I will ping you when " + g.Cast().Bold(opponent) + " comes. Otherwise you go through " + ui.Relative(g.Due) + "."
			return nil
		}
		players := []store.Person{g.Seats[current.Entrants[0]].Person, g.Seats[current.Entrants[1]].Person}
		begun, err = t.battles.StartPart(g.Room, players, state{terms: terms{Size: s.Size}}, env)
		if err != nil {
			return err
		}
		*current.battle = begun.ID
		note = "Your match has begun. Press **Fight** on its card."
		return nil
	})
	switch {
	case err != nil || note == "":
		return reply, err
	case reply.Private: // The press came from a ping, and a private copy of the bracket would only be in the way.
		reply = ui.Whisper(note)
	case begun == nil:
		reply = reply.WithNote(note)
	}
	if begun == nil {
		return reply, nil
	}
	return t.battles.WithCard(req, reply, begun), nil
}

// awaitedBout refuses unless an entrant has a match that is yet to begin.
func (t tournaments) awaitedBout(g *tournament, seat int) (bout, error) {
	round := g.State.round()
	index := slices.IndexFunc(round, func(b bout) bool { return slices.Contains(b.Entrants[:], seat) })
	through := slices.ContainsFunc(g.State.Bracket.Round(), func(b league.Bout) bool { return b.Winner == seat })
	switch {
	case through:
		return bout{}, route.Refuse("You are through this round. I will ping you when the next begins.")
	case index < 0 || g.State.Gone[seat] || round[index].Winner != league.Undecided:
		return bout{}, route.Refuse("You are out of this tournament. `/battle format:live` starts a battle of your own.").With(ui.Primary("New challenge", definition.New))
	case *round[index].battle != 0:
		return bout{}, route.Refuse("Your match has begun. Press **Fight** to choose.").With(t.battles.PanelButton(*round[index].battle))
	}
	return round[index], nil
}
