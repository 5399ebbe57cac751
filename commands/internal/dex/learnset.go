package dex

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

const movesPerPage = menuSize

// methods words each way of learning, as a heading and to follow "It learns it".
var methods = map[string]struct{ heading, phrase string }{
	"level":         {"By level", "at level"},
	"evolution":     {"On evolving", "on evolving"},
	"form change":   {"On changing form", "on changing form"},
	"machine":       {"By TM", "by TM"},
	"tutor":         {"From a tutor", "from a tutor"},
	"egg":           {"Egg moves", "as an egg move"},
	"event":         {"From an event", "from an event"},
	"earlier stage": {"From an earlier stage", "before it evolves"},
}

var gameSections = []struct {
	game         pokedex.Game
	key, heading string
}{
	{pokedex.Champions, "champions", "All its moves in Champions"},
	{pokedex.LegendsZA, "za", "Also in Legends: Z-A"},
	{pokedex.LegendsArceus, "arceus", "Also in Legends: Arceus"},
	{pokedex.OlderGames, "older", "Only in older games"},
}

// section is the moves under one heading, each with its line.
type section struct {
	// key names it in a route.
	key, heading string
	moves        []*pokedex.Move
	lines        []string
}

// sections lists a Pokémon's moves in GO, then those of its latest games by method, then all those in
// Champions, and then the rest by the newest game that has them.
func sections(p *pokedex.Pokemon) []section {
	var list []section
	put := func(key, heading string, m *pokedex.Move, line string) {
		if len(list) == 0 || list[len(list)-1].key != key {
			list = append(list, section{key: key, heading: heading})
		}
		last := &list[len(list)-1]
		last.moves = append(last.moves, m)
		last.lines = append(last.lines, line)
	}
	for _, m := range p.Go.Fast {
		put("fast", "Pokémon GO: fast moves", m, goMoveLine(p, m))
	}
	for _, m := range p.Go.Special {
		put("charged", "Pokémon GO: charged moves", m, goMoveLine(p, m))
	}
	for _, lesson := range p.Learnset() {
		line := mainMoveLine(lesson.Move)
		if lesson.Method == "level" {
			line = fmt.Sprintf("`%2d` %s", lesson.Level, line)
		}
		put(lesson.Method, methods[lesson.Method].heading, lesson.Move, line)
	}
	byGame := map[pokedex.Game][]*pokedex.Move{}
	for _, m := range p.Moves {
		if games := p.GamesWith(m); len(games) > 0 && (games[0] == pokedex.Champions || !p.LearnsNow(m)) {
			byGame[games[0]] = append(byGame[games[0]], m)
		}
	}
	for _, g := range gameSections {
		for _, m := range byGame[g.game] {
			put(g.key, g.heading, m, gameMoveLine(m, g.game))
		}
	}
	return list
}

// paginate starts a new page for any section that does not fit whole on the last.
func paginate(all []section) [][]section {
	pages, used := [][]section{nil}, 0
	for _, s := range all {
		for start := 0; start < len(s.moves); start += movesPerPage {
			end := min(start+movesPerPage, len(s.moves))
			if used+end-start > movesPerPage {
				pages, used = append(pages, nil), 0
			}
			last := len(pages) - 1
			pages[last] = append(pages[last], section{s.key, s.heading, s.moves[start:end], s.lines[start:end]})
			used += end - start
		}
	}
	return pages
}

// sectionPage is the number of the page where a section starts, or zero if the Pokémon has no such moves.
func sectionPage(p *pokedex.Pokemon, key string) int {
	return 1 + slices.IndexFunc(paginate(sections(p)), func(page []section) bool {
		return slices.ContainsFunc(page, func(s section) bool { return s.key == key })
	})
}

func moves(embed *discordgo.MessageEmbed, p *pokedex.Pokemon, number int) []discordgo.ActionsRow {
	all := sections(p)
	pages := paginate(all)
	page := ui.Paginate(len(pages), 1, number)
	var shown []*pokedex.Move
	var games, note string
	for _, s := range pages[page.Start] {
		add(embed, s.heading, s.lines...)
		shown = append(shown, s.moves...)
		switch {
		case s.key != "fast" && s.key != "charged":
			games = fmt.Sprint("\nMain series: its latest games are of generation ", p.LatestGeneration, ".")
		case len(p.Go.Elite) > 0:
			note = eliteNote
		}
	}
	embed.Description += games
	if page.Number == 1 && len(p.Go.Fast)+len(p.Go.Special) == 0 {
		embed.Description += "\nIt has no moves in Pokémon GO."
	}
	embed.Footer = ui.Footer(ui.Dotted(page.String(), note))

	entry := pokedex.Entry{Pokemon: p}
	var jumps []discordgo.SelectMenuOption
	if len(pages) > 2 {
		jumps = each(all, func(s section) discordgo.SelectMenuOption {
			return discordgo.SelectMenuOption{Label: fmt.Sprintf("%s (%d)", s.heading, len(s.moves)), Value: s.key}
		})
	}
	return ui.Rows(
		ui.Row(page.Buttons(tabPages(entry, Moves))...),
		ui.Menu("Jump to a way of learning", sectionRoute.MenuID(sectionRef{Entry: reference(entry)}, "section"), jumps),
		menu("Open a move", moveEntries(shown)),
	)
}

func goMoveLine(p *pokedex.Pokemon, m *pokedex.Move) string {
	return fmt.Sprintf("%s %s%s · %d damage · %.1f dps", ui.TypeEmoji(m.Type), ui.Escape(m.Name), eliteMark(p, m), m.Go.Damage, m.Go.DPS)
}

// gameMoveLine has Champions' own figures.
func gameMoveLine(m *pokedex.Move, game pokedex.Game) string {
	if game != pokedex.Champions || m.Champions == nil {
		return mainMoveLine(m)
	}
	return mainMoveLine(&pokedex.Move{Name: m.Name, Type: m.Champions.Type, Main: &pokedex.MainMove{Category: m.Main.Category, Power: m.Champions.Power}})
}

func mainMoveLine(m *pokedex.Move) string {
	detail := strings.ToLower(m.Main.Category)
	if m.Main.Power > 0 {
		detail = fmt.Sprint(m.Main.Power, " ", detail)
	}
	return ui.TypeEmoji(m.Type) + " " + ui.Escape(m.Name) + " · " + detail
}
