package pokedex

import "github.com/pokebot/pokebot/internal/dexdata"

// Pokemon is a species in its default form, or one of its other forms.
type Pokemon struct {
	// Number is the National Pokédex number, which a species' forms share.
	Number int
	// Name is unique, and written as players say it: "Mr. Mime", "Alolan Vulpix", "Giratina (Origin)".
	Name string
	// Species is the default form: for that form, itself.
	Species *Pokemon
	// Forms lists a default form's other forms.
	Forms      []*Pokemon
	Generation int

	Types             []Type
	HeightM, WeightKg float64
	Abilities         []string
	HiddenAbility     string
	// AbilityUnknown marks a Mega Evolution that no game has given an ability yet, as far as the data tells.
	AbilityUnknown bool
	// Stats are zero if the data has only Pokémon GO's.
	Stats Stats
	// Moves are those it can learn in any main-series game or in Champions, by name.
	Moves []*Move
	// LatestGeneration is that of the latest games in which it learns moves. [Pokemon.Learnset] is theirs.
	LatestGeneration int
	Go               GoStats
	// GoOnly marks a form that only Pokémon GO has, such as Armored Mewtwo. Look-ups find it, and it is in no battle.
	GoOnly bool

	EggGroups []string
	// FemaleShare is from 0 to 1. It means nothing for one that is Genderless, or that has no EggGroups.
	FemaleShare float64
	Genderless  bool
	// CatchRate is from 3, the hardest, to 255, or zero if the data has none.
	CatchRate int
	Pictures  Pictures

	EvolvesFrom *Pokemon
	// Condition says how it evolves from EvolvesFrom, such as "level 16" or "use a Fire Stone".
	Condition string
	EvolvesTo []*Pokemon

	// Names are its official names in other languages. A form has few or none.
	Names []LocalName

	lessons lessons

	otherNames
}

// Stats are main-series base stats.
type Stats struct {
	HP, Attack, Defense, SpecialAttack, SpecialDefense, Speed int
}

// Total adds up the six stats.
func (s Stats) Total() int {
	return s.HP + s.Attack + s.Defense + s.SpecialAttack + s.SpecialDefense + s.Speed
}

// GoStats are a Pokémon's figures in Pokémon GO.
type GoStats struct {
	Attack, Defense, Stamina int
	// Estimated says that GO has no figures, and these are derived from the main-series stats.
	Estimated bool
	// Fast and Special are empty where GO has only placeholders.
	Fast, Special []*Move
	// Elite are those of Fast and Special that an ordinary TM cannot teach: elite, legacy and event moves.
	Elite []*Move
	// Candy is the cost of evolving into this Pokémon, or zero.
	Candy int
}

// LocalName is a name in one language.
type LocalName struct {
	// Language is a BCP 47 tag, such as "de" or "zh-Hans". Romaji is "ja-Latn".
	Language, Name string
}

// Move is an attack. It has figures from the main series, from Pokémon GO, or both.
type Move struct {
	Name string
	Type Type
	// Effect says what it does in the main series.
	Effect string
	// Z marks a Z-Move, and Max a Max or G-Max Move. No Pokémon learns either.
	Z, Max bool
	Main   *MainMove
	Go     *GoMove
	// Champions is nil if that game lacks the move.
	Champions *ChampionsMove
	// Varying is nil unless the move's type depends on its user or on the field.
	Varying *Varying
	// Flags are for the battle engine, which goes by them for a move that it lacks.
	Flags dexdata.MoveFlags
	// Learners can learn it in a main-series game or in Champions, and GoLearners in GO. Both are in the order of [Dex.All],
	// and leave out a form whose species is there.
	Learners, GoLearners []*Pokemon

	names []LocalName
	otherNames
	// namesake says that its name alone finds a type or a Pokémon.
	namesake bool
	// index is its place in [Dex.Moves].
	index int
}

// IsStatus reports whether it is a status move in the main series.
func (m *Move) IsStatus() bool { return m.Main != nil && m.Main.Category == "Status" }

// ChampionsMove is a move as it is in Pokémon Champions.
type ChampionsMove struct {
	Type Type
	// Power and Accuracy are as in a [MainMove]. PP is final, since the game has no PP Ups.
	Power, Accuracy, PP int
	// Effect says what else differs, if anything does.
	Effect string
}

// MainMove is a move's figures in the main series.
type MainMove struct {
	// Category is "Physical", "Special" or "Status", or "Physical or Special" where it is that of the move replaced.
	Category string
	// Power is zero if it varies or does no damage, and Accuracy if it cannot miss.
	Power, Accuracy, PP, Priority int
}

// GoMove is a move's figures in Pokémon GO's gyms and raids.
type GoMove struct {
	ID   int
	Fast bool
	// Energy is what a fast move gains, or a special move spends.
	Damage, Energy, DurationMS int
	// DPS is damage a second, to two decimal places.
	DPS float64
}
