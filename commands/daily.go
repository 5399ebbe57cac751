package commands

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/narrate"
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
		return nil, refuse("That puzzle is over. Type `/daily` for today's.")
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
	return pickForm("Your answer", layout.NewRoute("daily", "answer", p.day), p.Against.Team.Format(), p.Mode), nil
}

func (r *Router) playDaily(req *request) (Reply, error) {
	puzzle, err := r.puzzle(req)
	if err != nil {
		return Reply{}, err
	}
	answer, err := r.readPick(req)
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
		return Reply{}, refuse("%s\n-# That has not used a try.", layout.Lines(answer.guesses, err.Error()))
	}

	var user store.User
	m, err := update(r, req, func(tx *store.Tx) (fought, error) {
		user = tx.User(req.user.ID)
		if user.Daily = user.Daily.On(puzzle.day); user.Daily.Over() {
			return fought{}, refuse("You have finished today's puzzle. The next comes %s.", layout.Relative((puzzle.day + 1).Start()))
		}
		m, err := req.fight(tx, store.AtPuzzle, [2]store.Person{req.user, {ID: req.botID, Name: "The puzzle"}}, puzzle.Setup(answer.team))
		user.Daily.Try(m.Verdict == battle.FirstWins)
		tx.PutUser(req.user.ID, user)
		return m, err
	})
	if err != nil {
		return Reply{}, err
	}
	reply := private(resultView(m, 1))
	reply.Content, reply.Rows = puzzleStatus(puzzle, user.Daily), append(reply.Rows, layout.Row(puzzleButton(user.Daily)))
	return answer.ownUp(reply), nil
}

func (r *Router) shareDaily(req *request) (Reply, error) {
	user, err := r.user(req)
	if d := user.Daily; err == nil && (d.Day != league.Day(req.number(0)) || !d.Over()) {
		err = refuse("You have no finished puzzle of that day to share. Type `/daily` for today's.")
	}
	return card(&discordgo.MessageEmbed{
		Title: puzzleTitle(user.Daily.Day), Color: layout.Gold, Footer: layout.Footer("Try it with /daily"),
		Description: layout.BoldName(req.user) + " " + tryMarks(user.Daily),
	}), err
}

func puzzleTitle(day league.Day) string {
	return "🧩 Daily puzzle, " + day.Start().Format("2 January 2006")
}

func tryMarks(d store.Daily) string {
	unused := strings.Repeat("⬜", league.Tries-d.Tries)
	if d.Solved != d.Day {
		return strings.Repeat("❌", d.Tries) + unused
	}
	return layout.Dotted(strings.Repeat("❌", d.Tries-1)+"✅"+unused, narrate.Count(d.Streak, "day")+" in a row")
}

func puzzleStatus(p *datedPuzzle, d store.Daily) string {
	switch {
	case d.Solved == d.Day:
		return "**Solved!** " + tryMarks(d)
	case d.Over():
		return fmt.Sprintf("%s No tries are left. One answer was **%s**.", tryMarks(d), p.Solution.Describe())
	default:
		return fmt.Sprintf("%s %d of %d tries left.", tryMarks(d), league.Tries-d.Tries, league.Tries)
	}
}

func puzzleButton(d store.Daily) discordgo.Button {
	if d.Over() {
		return layout.Styled(discordgo.PrimaryButton, "Share", layout.NewRoute("daily", "share", d.Day))
	}
	return layout.Styled(discordgo.SuccessButton, "Try a team", layout.NewRoute("daily", "ask", d.Day))
}

func puzzleView(p *datedPuzzle, d store.Daily) Reply {
	return card(&discordgo.MessageEmbed{
		Title: puzzleTitle(p.day), Color: layout.Gold, Thumbnail: layout.Artwork(int(p.Against.Team.Members()[0])),
		Description: fmt.Sprintf("**%s**\nBeat it with **%s**.\n%s: %s.\n\n%s\nThe next puzzle comes %s.",
			p.Against.Team.Describe(), p.Rule, modeTitle(p.Mode), modeRules[p.Mode], puzzleStatus(p, d), layout.Relative((p.day + 1).Start())),
		Footer: layout.Footer(fmt.Sprintf("%s format · of %d teams tried, %d won", layout.Capital(p.Against.Team.Format().String()), p.Tried, p.Solving)),
	}, layout.Row(puzzleButton(d)))
}
