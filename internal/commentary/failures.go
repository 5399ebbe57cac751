package commentary

// The engine says only that a move failed. These tables give the reason, or every reason that there can be.

const (
	fullHP     = "its HP is full"
	noMoreRoom = "no more can be laid"
	alreadyUp  = "it is already up"
	noAttack   = "it works only just before the foe attacks"
	notFresh   = "it works only as the first move after coming in"
	noItems    = "neither Pokémon holds an item"
	noChange   = "it would change nothing"
	noBench    = "the foe has no teammate to switch to"
)

// unaimedFailures is for the moves that need no foe.
var unaimedFailures = map[string]string{
	"Recover":     fullHP,
	"Slack Off":   fullHP,
	"Soft-Boiled": fullHP,
	"Milk Drink":  fullHP,
	"Synthesis":   fullHP,
	"Moonlight":   fullHP,
	"Morning Sun": fullHP,
	"Shore Up":    fullHP,
	"Roost":       fullHP,
	"Rest":        fullHP,
	"Wish":        "one is already on its way",

	"Stealth Rock": noMoreRoom,
	"Spikes":       noMoreRoom,
	"Toxic Spikes": noMoreRoom,
	"Sticky Web":   noMoreRoom,
	"Reflect":      alreadyUp,
	"Light Screen": alreadyUp,
	"Aurora Veil":  "it needs snow, and must not be up already",
	"Sunny Day":    "the sun is already out",
	"Rain Dance":   "it is already raining",
	"Snowscape":    "it is already snowing",

	"Substitute": "it has one already, or too little HP",
	"Belly Drum": "it needs over half its HP, and Attack that can still rise",
	"Teleport":   "it has no teammate to switch to",
	"Splash":     "it never does anything",
}

// aimedFailures is for the moves that also fail when the foe has fainted.
var aimedFailures = map[string]string{
	"Sucker Punch":     noAttack,
	"Thunderclap":      noAttack,
	"Fake Out":         notFresh,
	"First Impression": notFresh,
	"Counter":          "it has no physical hit to return",
	"Mirror Coat":      "it has no special hit to return",

	"Poltergeist": "the foe holds no item",
	"Trick":       noItems,
	"Switcheroo":  noItems,
	"Roar":        noBench,
	"Whirlwind":   noBench,

	"Encore":       "the foe has no move to repeat, or is already repeating one",
	"Taunt":        "the foe is already taunted",
	"Leech Seed":   "the foe is already seeded",
	"Yawn":         "the foe is already drowsy",
	"Curse":        "a curse is already in place",
	"Supersonic":   "the foe is already confused",
	"Strength Sap": "the foe's Attack can go no lower",
	"Pain Split":   "their HP is already even",
	"Transform":    "it cannot copy a substitute or a copy, or copy twice",
}
