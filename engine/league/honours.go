package league

// What it takes, on one board in one season, to be in the running for its trophies.
const (
	GamesToQualify     = 5
	OpponentsToQualify = 3
)

// EventsToQualify is how many tournaments it takes on their board, for one who has won none.
const EventsToQualify = 3

// PodiumPlaces is how many places of a season earn a trophy.
const PodiumPlaces = 3
