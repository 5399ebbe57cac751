package commands

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

func (r *Router) dailyCommand() command {
	return command{
		name:    "daily",
		summary: "Today's puzzle: beat one team under one restriction, in three tries",
		help: "Everyone has the same puzzle, and a new one comes at midnight UTC. The formats take turns. " +
			"Your tries are private, and a team that breaks the rule does not use one. **Share** posts your result without your team.",
		examples:   []string{"/daily"},
		serverOnly: true,
		options:    []option{lineupOption("Your answer. Leave it out to see the puzzle")},
		run:        r.playDaily,
		suggest:    suggestLineup,
		actions:    map[string]handler{"show": r.playDaily, "ask": r.askForAnswer, "answer": r.playDaily, "share": r.shareDaily},
	}
}

// datedPuzzle is a puzzle with its day.
type datedPuzzle struct {
	league.Puzzle
	day league.Day
}

// puzzle gives today's, unless the route is another day's.
func (r *Router) puzzle(req *request) (*datedPuzzle, error) {
	today := league.DayOf(req.now)
	if req.argument(0) != "" && league.Day(req.number(0)) != today {
		return nil, offer("That puzzle is over. Type `/daily` for today's.", todaysPuzzleButton)
	}
	p := r.latestPuzzle.Load()
	if p == nil || p.day != today {
		p = &datedPuzzle{league.Daily(today), today}
		r.latestPuzzle.Store(p)
	}
	return p, nil
}

func (r *Router) askForAnswer(req *request) (Reply, error) {
	p, err := r.puzzle(req)
	if err != nil {
		return Reply{}, err
	}
	return r.openForm(req, p.form())
}

var todaysPuzzleButton = ui.Button("Today's puzzle", ui.NewRoute("daily", "show"))

func (p *datedPuzzle) form() teamForm {
	return teamForm{
		title: "Your answer", open: ui.NewRoute("daily", "ask", p.day), submit: ui.NewRoute("daily", "answer", p.day),
		format: p.Against.Team.Format(), askOrder: p.Mode == battle.Optimised,
	}
}

func (r *Router) playDaily(req *request) (Reply, error) {
	puzzle, err := r.puzzle(req)
	if err != nil {
		return Reply{}, err
	}
	answer, err := r.readPick(req, puzzle.Against.Team.Format())
	if err == nil && !answer.typed() {
		user, err := r.user(req)
		return req.browse(puzzleView(puzzle, user.Daily.On(puzzle.day))), err
	}
	if err == nil {
		if err = puzzle.Check(answer.team); err != nil {
			err = refuseInput(err)
		}
	}
	if err != nil {
		return Reply{}, r.refuseTeam(req, puzzle.form(), refuse("%s", ui.Lines(answer.guesses, err.Error())), "That has not used a try.")
	}

	var user store.User
	m, err := update(r, req, func(tx *store.Tx) (fought, error) {
		user = tx.User(req.user.ID)
		if user.Daily = user.Daily.On(puzzle.day); user.Daily.Over() {
			return fought{}, refuse("You have finished today's puzzle. The next comes %s.", ui.Relative((puzzle.day + 1).Start()))
		}
		if slices.Contains(user.Daily.Answers, answer.team) {
			return fought{}, offer("You have tried that team, and it would lose again. Type another: this has not used a try.", puzzleButton(user.Daily))
		}
		m, err := req.fight(tx, store.AtPuzzle, [2]store.Person{req.user, {ID: req.botID, Name: "The puzzle"}}, puzzle.Setup(answer.team))
		user.Daily.Try(answer.team, m.Verdict == battle.FirstWins)
		tx.PutUser(req.user.ID, user)
		return m, err
	})
	if err != nil {
		return Reply{}, err
	}
	reply := private(resultView(m, 1))
	reply.Content, reply.Rows = puzzleStatus(puzzle, user.Daily), append(reply.Rows, ui.Row(puzzleButton(user.Daily)))
	return answer.ownUp(reply), nil
}

func (r *Router) shareDaily(req *request) (Reply, error) {
	user, err := r.user(req)
	if err != nil {
		return Reply{}, err
	}
	if d := user.Daily; d.Day != league.Day(req.number(0)) || len(d.Answers) == 0 || !d.Over() {
		return Reply{}, offer("You have no finished puzzle of that day to share. Type `/daily` for today's.", todaysPuzzleButton)
	}
	return sharedPuzzleView(req.user, user.Daily), nil
}
