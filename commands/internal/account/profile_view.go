package account

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// profileView is what anyone may see.
func profileView(p profile) ui.Reply {
	fields, buttons := fold(p.member.ID, p.publicParts(), profileLines)
	return ui.Card(p.embed(fields), ui.Row(buttons...))
}

func ownProfileView(p profile) ui.Reply {
	const linesPerButton = 2
	fields, buttons := fold(p.member.ID, append(p.publicParts(), p.teamsPart()), profileLines-linesPerButton*len(p.resume))
	buttons = append(buttons, ui.Button("Share", shareProfileRoute.ID(route.None{})))
	return ui.Card(p.embed(fields), ui.Row(p.resume...), ui.Row(buttons...)).AsPrivate()
}

func (p profile) embed(fields []*discordgo.MessageEmbedField) *discordgo.MessageEmbed {
	return &discordgo.MessageEmbed{
		Title: ui.Name(p.member), Color: ui.Blue, Fields: fields, Footer: ui.Footer("Records count this server's rated games"),
	}
}

func (p profile) publicParts() []part {
	parts := []part{p.recordsPart()}
	if len(p.trophies) > 0 {
		parts = append(parts, onePart("Trophies", "🏆 Trophies", p.trophyLines(), trophySummary(p.trophies)))
	}
	if won := achievements(p.saved); won != "" {
		parts = append(parts, onePart("Badges", "🏅 Badges and puzzles", won, badgeSummary(p.saved)))
	}
	return parts
}

func (p profile) teamsPart() part {
	return onePart("Teams", "🔒 Your team", savedTeams(p.saved, p.builtTeams), teamSummary(p.saved, p.builtTeams))
}

func onePart(name, heading, whole, summary string) part {
	return part{name: name, fields: []*discordgo.MessageEmbedField{ui.Field(heading, whole)}, summary: ui.Field(heading, summary)}
}

func (p profile) recordsPart() part {
	played := slices.DeleteFunc(slices.Clone(p.games), func(g gameProfile) bool { return g.record.Total.Games() == 0 })
	if len(played) == 0 && p.events.Rank == 0 {
		// A newcomer sees the first game's empty record, and so what a profile is for.
		played = p.games[:1]
	}
	records := part{name: "Records"}
	var summaries []string
	for _, g := range played {
		records.fields = append(records.fields, ui.Field(g.Title, recordLines(g)))
		summaries = append(summaries, recordSummary(g))
	}
	if p.events.Rank > 0 {
		records.fields = append(records.fields, ui.Field(eventsLadder.Title, eventLines(p.events)))
		summaries = append(summaries, eventSummary(p.events))
	}
	records.summary = ui.Field("Records and ratings", ui.Lines(summaries...))
	return records
}

// maxTrophiesShown keeps a profile short on a phone.
const maxTrophiesShown = 6

// trophyLines lists the latest first.
func (p profile) trophyLines() string {
	var lines []string
	for _, trophy := range slices.Backward(p.trophies) {
		if len(lines) == maxTrophiesShown {
			lines = append(lines, fmt.Sprintf("…and %d more", len(p.trophies)-maxTrophiesShown))
			break
		}
		game := p.label(trophy.Game)
		if trophy.Season == 0 {
			lines = append(lines, fmt.Sprintf("🏆 %s tournament of %d, %s", game, trophy.Players, ui.Relative(trophy.Won)))
		} else {
			lines = append(lines, fmt.Sprintf("%s %s season %d, among %d", medals[trophy.Place], game, trophy.Season, trophy.Players))
		}
	}
	return ui.Lines(lines...)
}

func (p profile) label(name store.Game) string {
	for _, g := range p.games {
		if g.Name == name && g.Label != "" {
			return g.Label
		}
	}
	return ui.Capital(string(name))
}

func recordLines(g gameProfile) string {
	record := g.record
	lines := []string{"**" + record.Total.String() + "**"}
	if games := record.Total.Games(); games > 0 {
		lines[0] += fmt.Sprintf(" · %d%% won", (200*record.Total.Wins+games)/(2*games))
	}
	for _, mode := range slices.Sorted(maps.Keys(record.ByMode)) {
		lines = append(lines, ui.Capital(mode)+": "+record.ByMode[mode].String())
	}
	if record.Total.Games() > 0 {
		lines = append(lines, fmt.Sprintf("Streak: %s · longest run of wins: %d", streak(record.Streak), record.BestStreak))
	}
	if s := g.standing; s.Rank > 0 {
		lines = append(lines, fmt.Sprintf("Rating %d · number %d this season", s.Rating, s.Rank))
	}
	if g.versus.Games() > 0 {
		lines = append(lines, "You against them: "+g.versus.String())
	}
	return ui.Lines(lines...)
}

func streak(length int) string {
	switch {
	case length > 0:
		return fmt.Sprintf("won %d", length)
	case length < 0:
		return fmt.Sprintf("lost %d", -length)
	default:
		return "none"
	}
}

var formats = []battle.Format{battle.Classic, battle.Open}

func achievements(saved store.User) (text string) {
	for _, format := range formats {
		if badges := league.Badges(saved.In(format).Badges); len(badges) > 0 {
			text = ui.Lines(text, ui.Capital(format.String())+": "+strings.Join(badges, ", "))
		}
	}
	badges, titles := liveAwards(saved)
	if len(badges) > 0 {
		text = ui.Lines(text, "Live: "+strings.Join(badges, ", "))
	}
	if len(titles) > 0 {
		text = ui.Lines(text, "Live titles: "+strings.Join(titles, ", "))
	}
	return ui.Lines(text, dailyLine(saved))
}

func savedTeams(saved store.User, built int) (text string) {
	if classic := saved.Classic.Entry; classic.Team != (battle.Team{}) {
		text = fmt.Sprintf("`%s` %s", classic.Team, autobattle.DescribeEntry(classic, battle.Optimised))
	}
	if open := saved.Open.Entry; open.Team != (battle.Team{}) {
		text = ui.Lines(text, fmt.Sprintf("%s · %d of %d points", autobattle.DescribeEntry(open, battle.Optimised), open.Team.Cost(), battle.Budget))
	}
	if team := saved.Live.Team; len(team) > 0 {
		text = ui.Lines(text, "Live: "+strings.Join(team, ", "))
	}
	if built > 0 {
		text = ui.Lines(text, fmt.Sprintf("Built: %d in `/teams`", built))
	}
	return cmp.Or(text, "None yet. Save one with `/team 2 3 1`.")
}
