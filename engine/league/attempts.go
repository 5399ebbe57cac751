package league

import "github.com/pokebot/pokebot/engine/battle"

// Attempts is how a player has done at the daily puzzle.
type Attempts struct {
	// Answers are those given on Day.
	Day     Day           `json:"day"`
	Answers []battle.Team `json:"answers,omitempty"`
	// Streak counts the days solved in a row, up to the last one Solved.
	Solved     Day `json:"solved,omitempty"`
	Streak     int `json:"streak,omitempty"`
	BestStreak int `json:"best_streak,omitempty"`
}

// On gives how things stand on a day: with fresh tries if it is a new one, and no streak if a day was missed.
func (a Attempts) On(day Day) Attempts {
	if a.Day != day {
		a.Day = day
		a.Answers = nil
	}
	if a.Solved < day-1 {
		a.Streak = 0
	}
	return a
}

// Over reports whether the day's puzzle is solved, or its tries are used up.
func (a Attempts) Over() bool { return a.Solved == a.Day || len(a.Answers) >= Tries }

// Try counts an answer.
func (a *Attempts) Try(answer battle.Team, solved bool) {
	a.Answers = append(a.Answers, answer)
	if solved {
		a.Solved = a.Day
		a.Streak++
		a.BestStreak = max(a.BestStreak, a.Streak)
	}
}
