package account

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

var medals = map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}

const qualifiedMark = "🎖️"

// ranking is one page of a leaderboard, as one member sees it.
type ranking struct {
	ladder    store.Ladder
	title     string
	page      ui.Page
	standings []store.Standing
	viewer    store.Person
	// own has no rank if the viewer is not on the ladder.
	own store.Standing
	all []game.Ladder

	// A season that is over has the places of its trophies, by member. The one in play has who qualifies, and the viewer's progress.
	over      bool
	places    map[string]int
	qualified map[string]bool
	progress  store.Progress
}

func (r ranking) view() ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title: ui.Dotted(r.title, fmt.Sprint("season ", r.ladder.Season)), Description: r.describe(), Color: ui.Gold, Footer: ui.Footer(r.page.String()),
	}
	paging := r.page.Buttons(func(page int) ui.ID { return leaderboardRoute.ID(board{r.ladder.Game, r.ladder.Season, page}) })
	rows := []discordgo.ActionsRow{ui.Row(paging...)}

	var others []discordgo.MessageComponent
	for _, other := range r.all {
		if other.Name != r.ladder.Game {
			others = append(others, ui.Button(ui.Capital(string(other.Name)), leaderboardRoute.ID(board{other.Name, r.ladder.Season, 1})))
		}
	}
	for buttons := range slices.Chunk(others, 5) {
		rows = append(rows, ui.Row(buttons...))
	}
	return ui.Card(embed, rows...)
}

func (r ranking) describe() string {
	if len(r.standings) == 0 {
		return "Nobody is ranked on this board. An accepted `/battle` or `/poker play` puts both players on one."
	}
	place := ui.BoldName(r.viewer) + " has no rated game in it."
	if r.own.Rank > 0 {
		place = fmt.Sprintf("%s is number %d, with %d.", ui.BoldName(r.viewer), r.own.Rank, r.own.Rating)
	}
	lines := ui.Lines(standingLines(r.standings, r.signs)...)
	if r.over {
		return ui.Paragraphs(lines, place)
	}
	key := qualifiedMark + " marks those who qualify for the season's three trophies, which takes " + toQualify + "."
	return ui.Paragraphs(lines, ui.Lines(place, r.stillNeeded(), ui.Small(key)))
}

func (r ranking) signs(s store.Standing) (rank, mark string) {
	if r.qualified[s.Member.ID] {
		mark = qualifiedMark
	}
	if medal, won := medals[r.places[s.Member.ID]]; won {
		mark = medal
	}
	return fmt.Sprintf("`%2d`", s.Rank), mark
}

// stillNeeded says nothing of a ban, since the board is public.
func (r ranking) stillNeeded() string {
	var needs []string
	if games := league.GamesToQualify - r.progress.Games; games > 0 {
		needs = append(needs, narrate.Count(games, "more game"))
	}
	if opponents := league.OpponentsToQualify - r.progress.Opponents; opponents > 0 {
		needs = append(needs, narrate.Count(opponents, "new opponent"))
	}
	if r.own.Rank == 0 || len(needs) == 0 {
		return ""
	}
	return "To qualify, they need " + ui.List(needs) + "."
}

// standingLines puts each line between the signs that it is given.
func standingLines(standings []store.Standing, signs func(store.Standing) (rank, mark string)) []string {
	members := make([]store.Person, len(standings))
	for i, s := range standings {
		members[i] = s.Member
	}
	cast := ui.NewCast(members...)
	var lines []string
	for i, s := range standings {
		rank, mark := signs(s)
		lines = append(lines, ui.Dotted(fmt.Sprintf("%s **%d** %s", rank, s.Rating, cast.Name(i)), s.Tally.String(), mark))
	}
	return lines
}
