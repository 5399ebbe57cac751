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
	Banned           bool
	// lastPlayed is the latest stamp of their rivalries.
	lastPlayed ID
}

// Qualifies reports whether the member is in the running for a trophy.
func (p Progress) Qualifies() bool {
	return p.Games >= league.GamesToQualify && p.Opponents >= league.OpponentsToQualify && !p.Banned
}

// Progress is for a standing of the season in play. Opponents who have erased their data count as one
// between them: nothing tells them apart, and one friend could otherwise pass for many.
func (tx *Tx) Progress(s Standing) Progress {
	user, settings := s.Member.ID, tx.Server(s.Server)
	progress := Progress{Games: s.Tally.Games(), Banned: tx.Banned(user, s.Server)}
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

// Podium lists the best of those who qualify on a ladder of the season in play, ranked among themselves. Of
// equal ratings, more wins come first, and then whoever got there first. Those who are still equal share a rank.
func (tx *Tx) Podium(l Ladder) []Standing {
	type contender struct {
		Standing
		lastPlayed ID
	}
	var contenders []contender
	for k := range tx.ascend(ladders, l.key(), l.key()) {
		user := k[len(l.key())+idSize:].parts(1)[0]
		standing, _ := standings.get(tx, l.memberKey(user))
		if len(contenders) >= league.PodiumPlaces && standing.Rating < contenders[league.PodiumPlaces-1].Rating {
			break
		}
		if progress := tx.Progress(standing); progress.Qualifies() {
			contenders = append(contenders, contender{standing, progress.lastPlayed})
		}
	}

	compare := func(a, b contender) int {
		return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(b.Tally.Wins, a.Tally.Wins), cmp.Compare(a.lastPlayed, b.lastPlayed))
	}
	slices.SortStableFunc(contenders, compare)
	var podium []Standing
	for _, c := range contenders {
		firstEqual, _ := slices.BinarySearchFunc(contenders, c, compare)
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
