package league

import (
	"slices"
	"sync/atomic"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// dailyPuzzle keeps the latest puzzle, which saves making the same one again.
type dailyPuzzle struct {
	latest atomic.Pointer[datedPuzzle]
}

func (d *dailyPuzzle) command() route.Command {
	return route.Command{
		Name:    "daily",
		Summary: "Today's puzzle: beat one team under one restriction, in three tries",
		Help: "Everyone has the same puzzle, and a new one comes at midnight UTC. The formats take turns. " +
			"Your tries are private, and a team that breaks the rule does not use one. **Share** posts your result without your team.",
		Examples: []string{"/daily"},
		Policy:   route.StartsGame,
		Options:  []route.AnyOption{lineup.Option("Your answer. Leave it out to see the puzzle")},
		Run:      d.play,
		Suggest:  lineup.Suggest,
	}
}

// dayRef is the arguments of a route that belongs to one day's puzzle.
type dayRef struct{ Day league.Day }

var (
	askRoute    = route.New[dayRef]("daily/ask/{day}")
	answerRoute = route.New[dayRef]("daily/answer/{day}")
	shareRoute  = route.New[dayRef]("daily/share/{day}")

	todaysPuzzleButton = ui.Button("Today's puzzle", links.PuzzleRoute.ID(route.None{}))
)

func (d *dailyPuzzle) routes() []route.Binding {
	return []route.Binding{
		links.PuzzleRoute.Handle(route.JoinsGame, route.WithoutArguments(d.play)),
		askRoute.Handle(route.JoinsGame, d.askForAnswer),
		answerRoute.Handle(route.JoinsGame, d.answer),
		shareRoute.Handle(route.Open, shareDaily),
	}
}

// datedPuzzle is a puzzle with its day.
type datedPuzzle struct {
	league.Puzzle
	day league.Day
}

func (p *datedPuzzle) form() lineup.Form {
	form := lineup.Form{
		Title: "Your answer", Opener: askRoute.ID(dayRef{p.day}), ID: answerRoute.ID(dayRef{p.day}),
		Format: p.Against.Team.Format(), Mode: p.Mode, Unchanged: "That has not used a try.",
	}
	if form.Format == battle.Open {
		form.Label = ui.Capital(p.Rule)
		form.Placeholder = "Up to six names, with commas; or random"
	}
	return form
}

// readAnswer makes a random team one that keeps to the rule.
func (p *datedPuzzle) readAnswer(req *route.Request) (lineup.Pick, error) {
	if lineup.AsksForRandom(req) {
		return lineup.Pick{Team: p.Random(req.Dice())}, nil
	}
	return lineup.Read(req, p.Against.Team.Format())
}

// puzzle refuses any day but today.
func (d *dailyPuzzle) puzzle(req *route.Request, day league.Day) (*datedPuzzle, error) {
	if day != league.DayOf(req.Now) {
		return nil, route.Refuse("That puzzle is over. Type `/daily` for today's.").With(todaysPuzzleButton)
	}
	p := d.latest.Load()
	if p == nil || p.day != day {
		p = &datedPuzzle{league.Daily(day), day}
		d.latest.Store(p)
	}
	return p, nil
}

func (d *dailyPuzzle) askForAnswer(req *route.Request, ref dayRef) (ui.Reply, error) {
	p, err := d.puzzle(req, ref.Day)
	if err != nil {
		return ui.Reply{}, err
	}
	return p.form().Open(req)
}

func (d *dailyPuzzle) play(req *route.Request) (ui.Reply, error) {
	return d.answer(req, dayRef{league.DayOf(req.Now)})
}

// answer tries the team that was typed, or shows the puzzle if none was.
func (d *dailyPuzzle) answer(req *route.Request, ref dayRef) (ui.Reply, error) {
	puzzle, err := d.puzzle(req, ref.Day)
	if err != nil {
		return ui.Reply{}, err
	}
	pick, err := puzzle.readAnswer(req)
	if err != nil {
		return ui.Reply{}, puzzle.form().Refuse(req, err)
	}
	if !pick.Typed() {
		return showPuzzle(req, puzzle)
	}
	if err := puzzle.Check(pick.Team); err != nil {
		return ui.Reply{}, puzzle.form().Refuse(req, route.Refuse("%s", ui.Lines(pick.Corrections, route.RefuseInput(err).Error())))
	}

	var attempts league.Attempts
	fought, err := route.Write(req, func(tx *store.Tx) (autobattle.Fought, error) {
		if err := checkNotMarked(tx, req); err != nil {
			return autobattle.Fought{}, err
		}
		user := tx.User(req.User.ID)
		attempts = user.Daily.On(puzzle.day)
		if err := checkAttempt(attempts, pick.Team); err != nil {
			return autobattle.Fought{}, err
		}
		fought, err := autobattle.FightBot(tx, req, store.AtPuzzle, "The puzzle", puzzle.Setup(pick.Team))
		attempts.Try(pick.Team, fought.Verdict == battle.FirstWins)
		user.Daily = attempts
		tx.PutUser(req.User.ID, user)
		return fought, err
	})
	if err != nil {
		return ui.Reply{}, err
	}
	reply := fought.Result(req.Artist(), puzzleButton(attempts)).AsPrivate()
	reply.Content = puzzleStatus(puzzle, attempts)
	return reply.WithNote(pick.Corrections), nil
}

func showPuzzle(req *route.Request, puzzle *datedPuzzle) (ui.Reply, error) {
	attempts, err := route.Read(req, func(tx *store.Tx) (league.Attempts, error) {
		return tx.User(req.User.ID).Daily.On(puzzle.day), checkNotMarked(tx, req)
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(puzzleView(puzzle, attempts, req.Artist())), nil
}

func checkAttempt(attempts league.Attempts, team battle.Team) error {
	if attempts.Over() {
		return route.Refuse("You have finished today's puzzle. The next comes %s.", ui.Relative((attempts.Day + 1).Start())).With(puzzleButton(attempts))
	}
	if slices.Contains(attempts.Answers, team) {
		return route.Refuse("You have tried that team, and it would lose again. Type another: this has not used a try.").With(puzzleButton(attempts))
	}
	return nil
}

func shareDaily(req *route.Request, ref dayRef) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	attempts := user.Daily
	if attempts.Day != ref.Day || len(attempts.Answers) == 0 || !attempts.Over() {
		return ui.Reply{}, route.Refuse("You have no finished puzzle of that day to share. Type `/daily` for today's.").With(todaysPuzzleButton)
	}
	return sharedPuzzleView(req.User, attempts), nil
}
