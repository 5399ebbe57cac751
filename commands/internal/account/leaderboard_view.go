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

// tabsPerRow is few enough that a phone wraps no row.
const tabsPerRow = 3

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

	// A season that is over has the places of its trophies, by member. The one in play has who qualifies, and the
	// viewer's progress, if they are on a board where qualifying takes any.
	over      bool
	places    map[string]int
	qualified map[string]bool
	progress  *store.Progress
}

// A page of more lines than boardLines has its names cut to shortNameWidth.
const boardLines, shortNameWidth = 17, 12

func (r ranking) view() ui.Reply {
	if lines := ui.Lines(standingLines(r.standings, r.signs)...); ui.TextLines(lines) <= boardLines {
		return r.card(lines)
	}
	short := ui.NewShortCast(shortNameWidth, membersOf(r.standings)...)
	fullNames := ui.Button("Full names", fullNamesRoute.ID(board{r.ladder.Game, r.ladder.Season, r.page.Number}))
	return r.card(ui.Lines(castLines(short, r.standings, r.signs)...), fullNames)
}

func (r ranking) fullView() ui.Reply { return r.card(ui.Lines(standingLines(r.standings, r.signs)...)) }

func (r ranking) card(lines string, more ...discordgo.MessageComponent) ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title: ui.Dotted(r.title, fmt.Sprint("season ", r.ladder.Season)), Description: r.describe(lines), Color: ui.Gold,
		Footer: ui.Footer(ui.Dotted(r.page.String(), r.key())),
	}
	paging := r.page.Buttons(func(page int) ui.ID { return leaderboardRoute.ID(board{r.ladder.Game, r.ladder.Season, page}) })
	rows := []discordgo.ActionsRow{ui.Row(append(paging, more...)...)}
	for buttons := range slices.Chunk(r.tabs(), tabsPerRow) {
		rows = append(rows, ui.Row(buttons...))
	}
	return ui.Card(embed, rows...)
}

// tabs include the ladder that is shown, so that each keeps its place.
func (r ranking) tabs() (tabs []discordgo.MessageComponent) {
	for _, ladder := range r.all {
		tab := ui.Button(ui.Capital(string(ladder.Name)), leaderboardRoute.ID(board{ladder.Name, r.ladder.Season, 1}))
		if ladder.Name == r.ladder.Game {
			// Its id must differ from those of the pages.
			tab = ui.Primary(tab.Label, fullNamesRoute.ID(board{ladder.Name, r.ladder.Season, 0}))
			tab.Disabled = true
		}
		tabs = append(tabs, tab)
	}
	return tabs
}

func (r ranking) describe(lines string) string {
	words := wordingOf(r.ladder.Game)
	if len(r.standings) == 0 {
		return words.empty
	}
	viewer := ui.NewShortCast(2*shortNameWidth, r.viewer).Bold(0)
	place := viewer + " " + words.absent
	if r.own.Rank > 0 {
		place = fmt.Sprintf("%s is number %d, with %s.", viewer, r.own.Rank, words.score(r.own.Rating))
	}
	return ui.Paragraphs(lines, ui.Lines(place, ui.Small(r.stillNeeded())))
}

func (r ranking) key() string {
	if r.over || len(r.standings) == 0 {
		return ""
	}
	return wordingOf(r.ladder.Game).honours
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
	if r.progress == nil {
		return ""
	}
	if r.ladder.Game == store.Events {
		return eventsStillNeeded(r.progress.Events)
	}
	var needs []string
	if games := league.GamesToQualify - r.progress.Games; games > 0 {
		needs = append(needs, narrate.Count(games, "more game"))
	}
	if opponents := league.OpponentsToQualify - r.progress.Opponents; opponents > 0 {
		needs = append(needs, narrate.Count(opponents, "new opponent"))
	}
	if len(needs) == 0 {
		return ""
	}
	return "To qualify, they need " + ui.List(needs) + "."
}

func membersOf(standings []store.Standing) []store.Person {
	members := make([]store.Person, len(standings))
	for i, s := range standings {
		members[i] = s.Member
	}
	return members
}

// standingLines puts each line between the signs that it is given.
func standingLines(standings []store.Standing, signs func(store.Standing) (rank, mark string)) []string {
	return castLines(ui.NewCast(membersOf(standings)...), standings, signs)
}

func castLines(cast ui.Cast, standings []store.Standing, signs func(store.Standing) (rank, mark string)) []string {
	var lines []string
	for i, s := range standings {
		rank, mark := signs(s)
		lines = append(lines, ui.Dotted(fmt.Sprintf("%s **%d** %s", rank, s.Rating, cast.Name(i)), tallyOf(s), mark))
	}
	return lines
}
