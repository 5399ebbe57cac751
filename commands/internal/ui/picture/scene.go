package picture

// Scene is a battle as one viewer sees it. Make it from that viewer's view, so that it cannot hold a secret.
type Scene struct {
	// Near is seen from behind, and Far from the front.
	Near, Far Side
	Weather   Weather
	Terrain   Terrain
	TrickRoom bool
}

// Side is one trainer's half of a scene.
type Side struct {
	// Trainer is a plain name, not markdown.
	Trainer string
	// Blue says that the message marks this side with a blue square. The other has a red disc.
	Blue bool
	// Fighters are the one or two that are out.
	Fighters []Fighter
	// Balls has one for each member of the team, up to six.
	Balls []Ball
	// Conditions lists a hazard once for each layer.
	Conditions []SideCondition
}

// Fighter is a Pokémon that is out.
type Fighter struct {
	// Species is the name of its Pokédex entry, such as "Rotom (Wash)".
	Species string
	// Looks names the entry whose sprite it has, if that is another's, as after Transform.
	Looks string
	Level int
	// Percent is the share of its HP that is left. At zero it has fainted.
	Percent int
	// HP and MaxHP are shown in place of Percent, unless MaxHP is zero.
	HP, MaxHP int
	Status    Status
	Stages    Stages
	// Tera is the name of the type that it has terastallized into, such as "Fire", if any.
	Tera       string
	Substitute bool
}

// Stages are the changes to a fighter's stats, each from -6 to 6.
type Stages struct {
	Attack, Defense, SpAttack, SpDefense, Speed, Accuracy, Evasion int
}

// Ball is how one member of a team is doing.
type Ball uint8

// The balls. An ailing member has a status.
const (
	Healthy Ball = iota
	Ailing
	Fainted
)

// Status is a lasting ailment, by its name within a sentence. The zero value is none.
type Status string

// The statuses.
const (
	Burn      Status = "burn"
	Freeze    Status = "freeze"
	Paralysis Status = "paralysis"
	Poison    Status = "poison"
	BadPoison Status = "bad poison"
	Sleep     Status = "sleep"
)

// Weather is named as it is within a sentence. The zero value is a clear sky.
type Weather string

// The weathers.
const (
	Sun       Weather = "sun"
	Rain      Weather = "rain"
	Sandstorm Weather = "sandstorm"
	Snow      Weather = "snow"
)

// Terrain is named as its move is. The zero value is plain ground.
type Terrain string

// The terrains.
const (
	ElectricTerrain Terrain = "Electric Terrain"
	GrassyTerrain   Terrain = "Grassy Terrain"
	MistyTerrain    Terrain = "Misty Terrain"
	PsychicTerrain  Terrain = "Psychic Terrain"
)

// SideCondition is named as its move is. One that is not listed here, such as "Wish", is described but not drawn.
type SideCondition string

// The hazards and screens.
const (
	StealthRock SideCondition = "Stealth Rock"
	Spikes      SideCondition = "Spikes"
	ToxicSpikes SideCondition = "Toxic Spikes"
	StickyWeb   SideCondition = "Sticky Web"
	Reflect     SideCondition = "Reflect"
	LightScreen SideCondition = "Light Screen"
	AuroraVeil  SideCondition = "Aurora Veil"
)
