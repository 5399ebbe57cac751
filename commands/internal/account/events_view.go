package account

import (
	"fmt"
	"strconv"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// eventsLadder belongs to no one game, and has points where the others have ratings.
var eventsLadder = game.Ladder{Name: store.Events, Title: "🏟️ Tournament points"}

// wording is what a board says in words of its own.
type wording struct {
	empty string
	// absent follows the viewer's name, and honours is the key of a season in play.
	absent, honours string
	score           func(int) string
}

var (
	ratingWording = wording{
		empty:   "Nobody is ranked on this board. An accepted `/battle` or `/poker play` puts both players on one.",
		absent:  "has no rated game in it.",
		honours: qualifiedMark + " qualifies for the season's three trophies: " + toQualify,
		score:   strconv.Itoa,
	}
	eventsWording = wording{
		empty:   "Nobody has points on this board. Every place in a `/tournament` earns some.",
		absent:  "has played no tournament in it.",
		honours: qualifiedMark + " qualifies for the season's three trophies: " + eventsToQualify,
		score:   func(points int) string { return narrate.Count(points, "point") },
	}
)

func wordingOf(name store.Game) wording {
	if name == store.Events {
		return eventsWording
	}
	return ratingWording
}

func eventsStillNeeded(tally store.EventTally) string {
	more := league.EventsToQualify - tally.Played
	if more <= 0 || tally.Titles > 0 {
		return ""
	}
	return "To qualify, they need " + narrate.Count(more, "more tournament") + " or a title."
}

// tallyOf sums up the games behind a standing, as in "3W 1L 0D" or "4 played · 🏆 2".
func tallyOf(s store.Standing) string {
	if s.Game != store.Events {
		return s.Tally.String()
	}
	titles := ""
	if s.Events.Titles > 0 {
		titles = fmt.Sprint("🏆 ", s.Events.Titles)
	}
	return ui.Dotted(fmt.Sprint(s.Events.Played, " played"), titles)
}

// eventLines are for a profile.
func eventLines(s store.Standing) string {
	points := fmt.Sprintf("**%s** · number %d this season", eventsWording.score(s.Rating), s.Rank)
	best := ""
	if s.Events.BestPlace > 1 {
		best = fmt.Sprint("best place: ", s.Events.BestPlace)
	}
	return ui.Lines(points, ui.Dotted(tallyOf(s), best))
}

func eventSummary(s store.Standing) string {
	return fmt.Sprintf("Events **%s** (#%d)", eventsWording.score(s.Rating), s.Rank)
}
