package live

// Condition is something that lasts, on a Pokémon, a side or the field, or a rule that an event names as its cause.
type Condition uint8

// NoCondition is the zero value: no status, no weather or no terrain.
const NoCondition Condition = 0

// The conditions of a side.
const (
	StealthRock Condition = iota + 1
	Spikes
	ToxicSpikes
	StickyWeb
	Reflect
	LightScreen
	AuroraVeil
	Wish

	sideConditionCount = iota + 1
)

// The statuses. A Pokémon has at most one, and keeps it on the bench.
const (
	Burn Condition = iota + 16
	Freeze
	Paralysis
	Poison
	BadPoison
	Sleep
)

// The weathers and terrains.
const (
	Sun Condition = iota + 24
	Rain
	Sandstorm
	Snow
	ElectricTerrain
	GrassyTerrain
	MistyTerrain
	PsychicTerrain
)

// The conditions that a Pokémon loses when it leaves.
const (
	Substitute Condition = iota + 32
	Confusion
	LeechSeed
	Taunt
	Encore
	Disable
	Yawn
	Curse
	Rampage
	Protect
	Flinch
)

// The rules that are only ever a cause.
const (
	Recoil Condition = iota + 48
	Crash
	Drain
	SleepClause
)

var conditionNames = [...]string{
	StealthRock: "Stealth Rock", Spikes: "Spikes", ToxicSpikes: "Toxic Spikes", StickyWeb: "Sticky Web",
	Reflect: "Reflect", LightScreen: "Light Screen", AuroraVeil: "Aurora Veil", Wish: "Wish",

	Burn: "burn", Freeze: "freeze", Paralysis: "paralysis", Poison: "poison", BadPoison: "bad poison", Sleep: "sleep",

	Sun: "sun", Rain: "rain", Sandstorm: "sandstorm", Snow: "snow",
	ElectricTerrain: "Electric Terrain", GrassyTerrain: "Grassy Terrain",
	MistyTerrain: "Misty Terrain", PsychicTerrain: "Psychic Terrain",

	Substitute: "substitute", Confusion: "confusion", LeechSeed: "Leech Seed", Taunt: "Taunt", Encore: "Encore",
	Disable: "Disable", Yawn: "Yawn", Curse: "Curse", Rampage: "rampage", Protect: "Protect", Flinch: "flinch",

	Recoil: "recoil", Crash: "crash", Drain: "drain", SleepClause: "sleep clause",
}

// String returns the name as it would stand in the middle of a sentence, such as "burn" or "Stealth Rock".
func (c Condition) String() string { return conditionNames[c] }

// conditionSet has a bit for each condition.
type conditionSet uint64

func conditions(list ...Condition) conditionSet {
	var set conditionSet
	for _, c := range list {
		set |= 1 << c
	}
	return set
}

func (set conditionSet) has(c Condition) bool { return set&(1<<c) != 0 }
