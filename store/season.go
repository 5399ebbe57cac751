package store

import (
	"cmp"
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/league"
)

// StartSeason ends a server's season in play. Read its [Tx.Podium] first.
func (tx *Tx) StartSeason(server string, now time.Time) {
	settings := tx.Server(server)
	settings.PastSeasons++
	settings.SeasonBegan = now
	tx.PutServer(server, settings)
}

// Progress is how far a member has got towards the honours of the season in play.
type Progress struct {
	Games, Opponents int
	// Events is set in their place on the board of tournaments.
	Events EventTally
	Banned bool
	// lastPlayed is the latest stamp of their rivalries.
	lastPlayed ID
}

// Qualifies reports whether the member is in the running for a trophy.
func (p Progress) Qualifies() bool {
	byGames := p.Games >= league.GamesToQualify && p.Opponents >= league.OpponentsToQualify
	byEvents := p.Events.Played >= league.EventsToQualify || p.Events.Titles > 0
	return (byGames || byEvents) && !p.Banned
}

// Progress is for a standing of the season in play. Opponents who have erased their data count as one
// between them: nothing tells them apart, and one friend could otherwise pass for many.
func (tx *Tx) Progress(s Standing) Progress {
	user, settings := s.Member.ID, tx.Server(s.Server)
	progress := Progress{Games: s.Tally.Games(), Banned: tx.Banned(user, s.Server)}
	if s.Game == Events {
		progress.Events = s.Events
		return progress
	}
	pairings := 0
	for k, r := range rivalries.scan(tx, keyOf(user, s.Server, string(s.Game))) {
		opponent := k.parts(4)[3]
		r = r.in(settings)
		if r.ThatSeason == 0 || tx.erased(user, r.Stamp) || tx.erased(opponent, r.Stamp) {
			continue
		}
		// A rivalry from before seasons were noted may be of an earlier one.
		if _, onLadder := tx.read(bucket(standings), s.memberKey(opponent)); onLadder {
			progress.Opponents++
			progress.lastPlayed = max(progress.lastPlayed, r.Stamp)
			pairings += r.ThatSeason
		}
	}
	if pairings < max(s.Pairings, progress.Games) {
		progress.Opponents++
	}
	return progress
}

// contender is in the running for a season's trophy.
type contender struct {
	Standing
	lastPlayed ID
}

// contender reports whether a standing qualifies.
func (tx *Tx) contender(s Standing) (contender, bool) {
	progress := tx.Progress(s)
	return contender{s, progress.lastPlayed}, progress.Qualifies()
}

// compare puts the better first. Equal ratings go by wins, and then by who got there first. Equal points go by
// titles, and then by the best place.
func (c contender) compare(other contender) int {
	return cmp.Or(
		cmp.Compare(other.Rating, c.Rating),
		cmp.Compare(other.Tally.Wins, c.Tally.Wins),
		cmp.Compare(c.lastPlayed, other.lastPlayed),
		cmp.Compare(other.Events.Titles, c.Events.Titles),
		cmp.Compare(c.Events.BestPlace, other.Events.BestPlace),
	)
}

// Podium lists the best of those who qualify on a ladder of the season in play, ranked among themselves.
// Those whom nothing tells apart share a rank.
func (tx *Tx) Podium(l Ladder) []Standing {
	var contenders []contender
	for k := range tx.ascend(ladders, l.key(), l.key()) {
		user := k[len(l.key())+idSize:].parts(1)[0]
		standing, _ := standings.get(tx, l.memberKey(user))
		if len(contenders) >= league.PodiumPlaces && standing.Rating < contenders[league.PodiumPlaces-1].Rating {
			break
		}
		if c, qualifies := tx.contender(standing); qualifies {
			contenders = append(contenders, c)
		}
	}

	slices.SortStableFunc(contenders, contender.compare)
	var podium []Standing
	for _, c := range contenders {
		firstEqual, _ := slices.BinarySearchFunc(contenders, c, contender.compare)
		c.Rank = firstEqual + 1
		if c.Rank <= league.PodiumPlaces {
			podium = append(podium, c.Standing)
		}
	}
	return podium
}

// in brings a rivalry to the season in play. One from format 2 does not say when its games were, so
// they all count for the season that was under way at the upgrade.
func (r rivalry) in(settings Server) rivalry {
	switch {
	case r.Season == settings.Season():
	case r.Season == 0 && settings.SeasonBegan.IsZero():
		r.ThatSeason = r.Games()
	default:
		r.ThatSeason = 0
	}
	r.Season = settings.Season()
	return r
}
