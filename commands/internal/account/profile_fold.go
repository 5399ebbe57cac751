package account

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/gyms"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// profileLines is how many lines of fields a phone shows of a profile, with its title and buttons.
const profileLines = 23

// partRef names a part of a member's profile.
type partRef struct{ Member, Part string }

var profilePartRoute = route.New[partRef]("profile/part/{member}/{part}")

// part is a share of a profile. Where the whole would not fit, it is folded into a summary and a button.
type part struct {
	// name is its button's label, and in its route.
	name    string
	fields  []*discordgo.MessageEmbedField
	summary *discordgo.MessageEmbedField
}

func linesOf(fields ...*discordgo.MessageEmbedField) (lines int) {
	for _, field := range fields {
		lines += 1 + ui.TextLines(field.Value)
	}
	return lines + len(fields)/2 // The gaps between them.
}

// fold shortens parts, the one that saves most first, until all fit in so many lines.
func fold(member string, parts []part, room int) (fields []*discordgo.MessageEmbedField, buttons []discordgo.MessageComponent) {
	saving := func(p part) int { return linesOf(p.fields...) - linesOf(p.summary) }
	for _, p := range parts {
		room -= linesOf(p.fields...)
	}
	folded := map[string]bool{}
	for _, p := range slices.SortedStableFunc(slices.Values(parts), func(a, b part) int { return saving(b) - saving(a) }) {
		if room < 0 && saving(p) > 0 {
			folded[p.name] = true
			room += saving(p)
		}
	}
	for _, p := range parts {
		if folded[p.name] {
			fields = append(fields, p.summary)
			buttons = append(buttons, ui.Button(p.name, profilePartRoute.ID(partRef{member, p.name})))
		} else {
			fields = append(fields, p.fields...)
		}
	}
	return fields, buttons
}

// showPart sends a new message, so that the profile stays for the next choice.
func (f feature) showPart(req *route.Request, ref partRef) (ui.Reply, error) {
	p, err := f.readProfile(req, store.Person{ID: ref.Member})
	if err != nil {
		return ui.Reply{}, err
	}
	parts := p.publicParts()
	if ref.Member == req.User.ID {
		parts = append(parts, p.teamsPart())
	}
	index := slices.IndexFunc(parts, func(p part) bool { return p.name == ref.Part })
	if index < 0 {
		return ui.Reply{}, route.Refuse("That is no longer on the profile. Type `/profile` to see it as it is now.")
	}
	embed := &discordgo.MessageEmbed{Description: ui.Mention(ref.Member), Fields: parts[index].fields, Color: ui.Blue}
	return ui.Card(embed).AsPrivate(), nil
}

func recordSummary(g gameProfile) string {
	rating := ""
	if s := g.standing; s.Rank > 0 {
		rating = fmt.Sprintf("%d (#%d)", s.Rating, s.Rank)
	}
	return ui.Dotted(strings.TrimSuffix(g.Title, " battles")+" **"+g.record.Total.String()+"**", rating)
}

// trophySummary counts each kind, as in "🏆 3 · 🥇 1".
func trophySummary(trophies []store.Trophy) string {
	counts := map[string]int{}
	for _, trophy := range trophies {
		if trophy.Season == 0 {
			counts["🏆"]++
		} else {
			counts[medals[trophy.Place]]++
		}
	}
	var kinds []string
	for _, sign := range []string{"🏆", medals[1], medals[2], medals[3]} {
		if counts[sign] > 0 {
			kinds = append(kinds, fmt.Sprint(sign, " ", counts[sign]))
		}
	}
	return ui.Dotted(kinds...)
}

func badgeSummary(saved store.User) string {
	var counts []string
	for _, format := range formats {
		if badges := league.Badges(saved.In(format).Badges); len(badges) > 0 {
			counts = append(counts, fmt.Sprint(ui.Capital(format.String()), " ", len(badges)))
		}
	}
	badges, titles := liveAwards(saved)
	if len(badges) > 0 {
		counts = append(counts, fmt.Sprint("Live ", len(badges)))
	}
	if len(titles) > 0 {
		counts = append(counts, "👑 "+titles[len(titles)-1])
	}
	return ui.Lines(ui.Dotted(counts...), dailyLine(saved))
}

// liveAwards tells the gyms' badges from the titles that the Elite Four and the Champion give.
func liveAwards(saved store.User) (badges, titles []string) {
	for _, award := range gyms.Awards(saved.Live.Badges) {
		if badge, isBadge := strings.CutSuffix(award, " Badge"); isBadge {
			badges = append(badges, badge)
		} else {
			titles = append(titles, award)
		}
	}
	return badges, titles
}

func dailyLine(saved store.User) string {
	d := saved.Daily
	if d.BestStreak == 0 {
		return ""
	}
	return fmt.Sprintf("Daily puzzle: %s in a row · best %d", narrate.Count(d.Streak, "day"), d.BestStreak)
}

func teamSummary(saved store.User, built int) string {
	var kinds []string
	for _, format := range formats {
		if saved.In(format).Team != (battle.Team{}) {
			kinds = append(kinds, format.String())
		}
	}
	if len(saved.Live.Team) > 0 || built > 0 {
		kinds = append(kinds, "live")
	}
	return "Saved for " + ui.List(kinds) + " battles"
}
