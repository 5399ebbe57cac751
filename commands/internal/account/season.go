package account

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// maxPodiumNames keeps the podiums of all the games within one message, should equals share a place.
const maxPodiumNames = 5

// toQualify says what a season's trophy takes.
var toQualify = fmt.Sprintf("%d rated games against at least %d different opponents", league.GamesToQualify, league.OpponentsToQualify)

// eventsToQualify is the same for the board of tournaments.
var eventsToQualify = fmt.Sprintf("%d tournaments or a title", league.EventsToQualify)

// seasonRef names the season that a button ends, so that a second press ends no other.
type seasonRef struct{ Ending int }

var (
	seasonRoute     = route.New[seasonRef]("settings/season/{ending}")
	keepSeasonRoute = route.New[route.None]("settings/keep")
)

func seasonQuestion(ending int) string {
	return fmt.Sprintf("Start season %d? Every rating goes back to %d and tournament points to 0, and that cannot be undone. Records and this season's standings stay.\n"+
		"I will announce each board's top three here and give them trophies. That takes %s, or on the board of tournaments %s, and no ban. "+
		"Use `/moderate void` first on results that should not count.",
		ending+1, league.FirstRating, toQualify, eventsToQualify)
}

func keepSeason(*route.Request) (ui.Reply, error) {
	return ui.Reply{Content: "The season goes on."}.InPlace(), nil
}

// podium is the top of one ladder at the end of a season.
type podium struct {
	title     string
	standings []store.Standing
}

func (f feature) startSeason(req *route.Request, ref seasonRef) (ui.Reply, error) {
	podiums, err := route.Write(req, func(tx *store.Tx) ([]podium, error) {
		settings := tx.Server(req.Server)
		if settings.Season() != ref.Ending {
			return nil, route.Refuse("Season %d has begun already. For another, type `/settings new_season:true`.", settings.Season())
		}

		var podiums []podium
		for _, registered := range f.ladders() {
			ladder := store.Ladder{Server: req.Server, Game: registered.Name, Season: ref.Ending}
			top, players := tx.Podium(ladder), tx.LadderSize(ladder)
			for _, s := range top {
				tx.AddTrophy(s.Member.ID, store.Trophy{Server: s.Server, Game: s.Game, Season: s.Season, Place: s.Rank, Players: players, Won: req.Now})
			}
			if len(top) > 0 {
				podiums = append(podiums, podium{title: registered.Title, standings: top})
			}
		}
		tx.StartSeason(req.Server, req.Now)
		return podiums, nil
	})
	return newSeasonView(ref.Ending, podiums), err
}

func newSeasonView(ended int, podiums []podium) ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title:       fmt.Sprintf("🏁 Season %d has begun!", ended+1),
		Description: fmt.Sprintf("These were the best of season %d. Their trophies are in `/profile`, and `/leaderboard season:%[1]d` has all its standings.", ended),
		Color:       ui.Gold,
	}
	if len(podiums) == 0 {
		embed.Description = fmt.Sprintf("Nobody qualified for a trophy in season %d. That takes %s on one board, or else %s.", ended, toQualify, eventsToQualify)
	}
	for _, p := range podiums {
		shown := p.standings[:min(len(p.standings), maxPodiumNames)]
		lines := standingLines(shown, func(s store.Standing) (rank, mark string) { return medals[s.Rank], "" })
		if more := len(p.standings) - len(shown); more > 0 {
			lines = append(lines, fmt.Sprintf("…and %d more, tied", more))
		}
		embed.Fields = append(embed.Fields, ui.Field(p.title, ui.Lines(lines...)))
	}
	return ui.Card(embed)
}
