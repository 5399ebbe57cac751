package live

// Condition is something that lasts, on a Pokémon, a side or the field, or a rule that an event names as its cause.
type Condition uint8

// NoCondition is the zero value: no status, no weather or no terrain.
const NoCondition Condition = 0

// The statuses. A Pokémon has at most one, and keeps it on the bench.
const (
	Burn Condition = iota + 1
	Freeze
	Paralysis
	Poison
	BadPoison
	Sleep

	// The weathers.
	Sun
	Rain
	Sandstorm
	Snow
	ExtremeSun
	HeavyRain

	// The terrains.
	ElectricTerrain
	GrassyTerrain
	MistyTerrain
	PsychicTerrain

	// The other conditions of the whole field.
	TrickRoom
	Gravity
	WonderRoom
	MagicRoom
	FairyLock
	IonDeluge
	EchoedVoice

	// The conditions of a side, hazards first.
	StealthRock
	Spikes
	ToxicSpikes
	StickyWeb
	Reflect
	LightScreen
	AuroraVeil
	Safeguard
	Mist
	Tailwind
	Rainbow
	SeaOfFire
	Swamp
	QuickGuard
	WideGuard

	// The conditions of a position, which wait for whoever stands there.
	Wish
	FutureAttack
	HealingWish
	LunarDance
	RevivalBlessing

	// The conditions that a Pokémon loses when it leaves.
	Substitute
	Confusion
	Flinch
	LeechSeed
	Curse
	Bound
	SaltCure
	Octolock
	SyrupBomb
	Trapped
	Infatuation
	Yawn
	PerishSong
	TarShot
	SmackDown
	GastroAcid
	Electrify
	SparklingAria
	Taunt
	Encore
	Disable
	Torment
	HealBlock
	ThroatChop
	Imprison
	ChoiceLock
	Protect
	BanefulBunker
	BurningBulwark
	KingsShield
	Obstruct
	SilkTrap
	SpikyShield
	Endure
	ProtectStreak
	AllySwitchStreak
	FollowMe
	RagePowder
	HelpingHand
	Rampage
	Uproar
	Rollout
	FuryCutter
	Recharging
	Charging
	Flying
	Bouncing
	Underground
	Underwater
	Vanished
	Focusing
	HeatingBeak
	Countering
	MirrorCoating
	GlaiveRush
	Roost
	NoRetreat
	DestinyBond
	AquaRing
	Ingrain
	MagnetRise
	FocusEnergy
	DragonCheer
	Charge
	Stockpile
	DefenseCurl
	Minimize
	LockOn
	PowerTrick
	PowerShift
	Commanding
	Commanded
	Flinging
	GemBoost
	MicleBoost
	MetronomeStreak

	// The rules that are only ever a cause.
	Recoil
	Crash
	Strain
	Drain
	SleepClause
	NoPP

	conditionCount
)

// String returns the name as it would stand in the middle of a sentence, such as "burn" or "Stealth Rock".
func (c Condition) String() string {
	Gen9.load()
	return conditions[c].name
}

// IsStatus reports whether it is one of the six statuses.
func (c Condition) IsStatus() bool { return c != NoCondition && c.kind() == statusKind }

// IsHazard reports whether it lies on a side and meets whoever comes out.
func (c Condition) IsHazard() bool { return StealthRock <= c && c <= StickyWeb }

// conditionKind says what holds a condition.
type conditionKind uint8

const (
	statusKind conditionKind = iota
	weatherKind
	terrainKind
	fieldKind
	sideKind
	spotKind
	volatileKind
	ruleKind
)

func (c Condition) kind() conditionKind {
	switch {
	case c >= Recoil:
		return ruleKind
	case c >= Substitute:
		return volatileKind
	case c < Sun:
		return statusKind
	case c >= Wish:
		return spotKind
	case c >= StealthRock:
		return sideKind
	case c >= TrickRoom:
		return fieldKind
	case c >= ElectricTerrain:
		return terrainKind
	}
	return weatherKind
}

// tier is where the hooks of a kind of condition come among those of one rank and Speed.
func (k conditionKind) tier() int8 {
	return [...]int8{volatileKind: 2, spotKind: 3, sideKind: 4, weatherKind: 5, fieldKind: 5, ruleKind: 5}[k]
}

func ruleNames() map[Condition]effect {
	return map[Condition]effect{
		Recoil:      {name: "recoil"},
		Crash:       {name: "crash"},
		Strain:      {name: "strain"},
		Drain:       {name: "drain"},
		SleepClause: {name: "sleep clause"},
		NoPP:        {name: "no PP"},
	}
}
