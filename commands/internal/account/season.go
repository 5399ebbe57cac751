package account

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

const (
	// podiumRanks are those that earn a trophy. Equals share one, so more than three members may.
	podiumRanks = 3
	// maxPodiumNames keeps the podiums of all the games within one message.
	maxPodiumNames = 5
)

// seasonRef names the season that a button ends, so that a second press ends no other.
type seasonRef struct{ Ending int }

var (
	seasonRoute     = route.New[seasonRef]("settings/season/{ending}")
	keepSeasonRoute = route.New[route.None]("settings/keep")
)

func seasonQuestion(ending int) string {
	return fmt.Sprintf("Start season %d? Every rating goes back to %d, and that cannot be undone. Records and this season's standings stay.\n"+
		"I will announce the top three here and give them trophies, even if one is banned. Use `/moderate void` first on results that should not count.",
		ending+1, league.FirstRating)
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
		settings.PastSeasons++
		tx.PutServer(req.Server, settings)

		var podiums []podium
		for _, registered := range f.games.Ladders() {
			ladder := store.Ladder{Server: req.Server, Game: registered.Name, Season: ref.Ending}
			top, players := topOf(tx, ladder), tx.LadderSize(ladder)
			for _, s := range top {
				tx.AddTrophy(s.Member.ID, store.Trophy{Server: s.Server, Game: s.Game, Season: s.Season, Place: s.Rank, Players: players, Won: req.Now})
			}
			if len(top) > 0 {
				podiums = append(podiums, podium{title: registered.Title, standings: top})
			}
		}
		return podiums, nil
	})
	return newSeasonView(ref.Ending, podiums), err
}

func topOf(tx *store.Tx, ladder store.Ladder) []store.Standing {
	const pageSize = 100
	var top []store.Standing
	for {
		page := tx.Standings(ladder, len(top), pageSize)
		for _, standing := range page {
			if standing.Rank > podiumRanks {
				return top
			}
			top = append(top, standing)
		}
		if len(page) < pageSize {
			return top
		}
	}
}

func newSeasonView(ended int, podiums []podium) ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title:       fmt.Sprintf("🏁 Season %d has begun!", ended+1),
		Description: fmt.Sprintf("These were the best of season %d. Their trophies are in `/profile`, and `/leaderboard season:%[1]d` has all its standings.", ended),
		Color:       ui.Gold,
	}
	if len(podiums) == 0 {
		embed.Description = fmt.Sprintf("Season %d had no rated games.", ended)
	}
	for _, p := range podiums {
		shown := p.standings[:min(len(p.standings), maxPodiumNames)]
		lines := standingLines(shown)
		if more := len(p.standings) - len(shown); more > 0 {
			lines = append(lines, fmt.Sprintf("…and %d more, tied", more))
		}
		embed.Fields = append(embed.Fields, ui.Field(p.title, ui.Lines(lines...)))
	}
	return ui.Card(embed)
}
