package commentary

import "github.com/pokebot/pokebot/engine/live"

// status holds the words for a status, or for confusion.
type status struct {
	adjective, inflicts, effect string
	// passes is for when it ends by itself, and cures for when something ends it.
	passes, cures string
}

var statuses = map[live.Condition]status{
	live.Burn: {
		adjective: "burned", inflicts: "burns {it}", effect: "damage each turn, weaker physical moves",
		cures: "cures {its} burn",
	},
	live.Freeze: {
		adjective: "frozen", inflicts: "freezes {it}", effect: "no moves until it thaws",
		passes: "{it} thaws and can move again", cures: "thaws {it}",
	},
	live.Paralysis: {
		adjective: "paralyzed", inflicts: "paralyzes {it}", effect: "half Speed, may lose turns",
		cures: "cures {its} paralysis",
	},
	live.Poison: {
		adjective: "poisoned", inflicts: "poisons {it}", effect: "damage each turn",
		cures: "cures {its} poison",
	},
	live.BadPoison: {
		adjective: "badly poisoned", inflicts: "badly poisons {it}", effect: "more damage each turn",
		cures: "cures {its} poison",
	},
	live.Sleep: {
		adjective: "asleep", inflicts: "puts {it} to sleep", effect: "no moves for 1 to 3 turns",
		passes: "{it} wakes", cures: "wakes {it}",
	},
	live.Confusion: {
		adjective: "confused", inflicts: "confuses {it}", effect: "may hit itself",
		passes: "{it} is no longer confused", cures: "ends {its} confusion",
	},
}

// lasting holds the words for any other condition. In them {side} stands for the side, and {move} for a move that it binds.
type lasting struct {
	// noun is set where the condition's name cannot stand alone.
	noun string
	// begins follows the name of what caused it, and passes is a sentence for when it ends by itself.
	begins, passes string
}

var fields = map[live.Condition]lasting{
	live.Sun:        {"the strong sun", "brings strong sun (stronger Fire moves, weaker Water)", "The strong sun ends"},
	live.Rain:       {"the rain", "brings rain (stronger Water moves, weaker Fire)", "The rain ends"},
	live.Sandstorm:  {"the sandstorm", "brings a sandstorm (hurts all but Rock, Ground and Steel types)", "The sandstorm ends"},
	live.Snow:       {"the snow", "brings snow (more Defense for Ice types)", "The snow ends"},
	live.ExtremeSun: {"the extreme sun", "brings extreme sun (stronger Fire moves, no Water attacks)", "The extreme sun ends"},
	live.HeavyRain:  {"the heavy rain", "brings heavy rain (stronger Water moves, no Fire attacks)", "The heavy rain ends"},

	live.ElectricTerrain: {
		begins: "spreads Electric Terrain (on the ground: stronger Electric moves, no sleep)",
		passes: "Electric Terrain ends",
	},
	live.GrassyTerrain: {
		begins: "spreads Grassy Terrain (on the ground: stronger Grass moves, healing each turn)",
		passes: "Grassy Terrain ends",
	},
	live.MistyTerrain: {
		begins: "spreads Misty Terrain (on the ground: less Dragon damage, no new ailments)",
		passes: "Misty Terrain ends",
	},
	live.PsychicTerrain: {
		begins: "spreads Psychic Terrain (on the ground: stronger Psychic moves, safe from moves that strike first)",
		passes: "Psychic Terrain ends",
	},

	live.TrickRoom:  {begins: "lets the slower move first for 5 turns", passes: "Trick Room ends: the faster move first again"},
	live.Gravity:    {begins: "grounds everyone and makes moves more accurate for 5 turns", passes: "Gravity ends"},
	live.WonderRoom: {begins: "swaps everyone's Defense and Sp. Def for 5 turns", passes: "Wonder Room ends"},
	live.MagicRoom:  {begins: "keeps held items from working for 5 turns", passes: "Magic Room ends: items work again"},
	live.FairyLock:  {begins: "keeps everyone from switching next turn", passes: "Fairy Lock ends"},
	live.IonDeluge:  {begins: "turns Normal moves Electric this turn"},
}

var onSides = map[live.Condition]lasting{
	live.StealthRock: {begins: "will hurt Pokémon that come in on {side}"},
	live.Spikes:      {begins: "will hurt Pokémon that come in on {side}"},
	live.StickyWeb:   {begins: "will slow Pokémon that come in on {side}"},
	live.ToxicSpikes: {
		begins: "will poison Pokémon that come in on {side}",
		passes: "{it}, a Poison type, clears away the Toxic Spikes",
	},

	live.Reflect:     {begins: "cuts physical damage to {side} for a few turns", passes: "Reflect stops guarding {side}"},
	live.LightScreen: {begins: "cuts special damage to {side} for a few turns", passes: "Light Screen stops guarding {side}"},
	live.AuroraVeil:  {begins: "cuts damage from attacks to {side} for a few turns", passes: "Aurora Veil stops guarding {side}"},
	live.Safeguard:   {begins: "keeps new ailments from {side} for 5 turns", passes: "Safeguard stops guarding {side}"},
	live.Mist:        {begins: "keeps foes from lowering the stats of {side} for 5 turns", passes: "Mist stops guarding {side}"},
	live.Tailwind:    {begins: "doubles the Speed of {side} for 4 turns", passes: "Tailwind ends for {side}"},
	live.QuickGuard:  {begins: "shields {side} from moves that strike first this turn"},
	live.WideGuard:   {begins: "shields {side} from moves that hit several this turn"},

	live.Rainbow:   {"the rainbow", "leaves a rainbow over {side} (added effects are twice as likely)", "The rainbow over {side} fades"},
	live.SeaOfFire: {"the sea of fire", "leaves a sea of fire on {side} (hurts all but Fire types)", "The sea of fire on {side} dies down"},
	live.Swamp:     {"the swamp", "leaves a swamp on {side} (a quarter of the Speed)", "The swamp on {side} dries up"},
}

var onPokemon = map[live.Condition]lasting{
	live.Wish:         {noun: "last turn's Wish", begins: "will heal it, or its replacement, next turn"},
	live.FutureAttack: {begins: "will hit {it}, or its replacement, in 2 turns"},
	live.HealingWish:  {begins: "will heal a replacement in full", passes: "The Healing Wish is spent"},
	live.LunarDance:   {begins: "will restore a replacement in full", passes: "The Lunar Dance is spent"},

	live.Substitute:  {noun: "the substitute", begins: "makes a decoy to take hits for {it}"},
	live.LeechSeed:   {begins: "will drain {its} HP each turn"},
	live.Curse:       {noun: "the curse", begins: "will cost {it} 25% each turn"},
	live.SaltCure:    {begins: "will hurt {it} each turn"},
	live.Bound:       {"the binding move", "binds {it} (damage each turn, no switching)", "{it} is no longer bound"},
	live.Octolock:    {begins: "traps {it} (defenses fall each turn)", passes: "{it} is free of Octolock"},
	live.SyrupBomb:   {begins: "will slow {it} for 3 turns", passes: "{it} is free of the syrup"},
	live.Trapped:     {"the trap", "keeps {it} from switching", "{it} can switch again"},
	live.Infatuation: {begins: "makes {it} fall in love (may lose turns)", passes: "{it} is no longer in love"},
	live.Yawn:        {noun: "last turn's Yawn", begins: "makes {it} drowsy (asleep after next turn, unless it switches out)"},
	live.PerishSong:  {begins: "dooms {it} (whoever stays in faints in 3 turns)"},
	live.TarShot:     {begins: "makes {it} weaker to Fire"},
	live.SmackDown:   {begins: "brings {it} to the ground"},
	live.GastroAcid:  {begins: "keeps {its} ability from working", passes: "{its} ability works again"},
	live.Electrify:   {begins: "makes {its} move Electric this turn"},

	live.Taunt:      {begins: "limits {it} to attacks for a few turns", passes: "{it} is no longer limited to attacks"},
	live.Encore:     {begins: "makes {it} repeat {move} for 3 turns", passes: "{it} no longer has to repeat its move"},
	live.Disable:    {begins: "disables {its} {move} for a few turns", passes: "{it} gets its disabled move back"},
	live.Torment:    {begins: "keeps {it} from using a move twice running"},
	live.HealBlock:  {begins: "keeps {it} from healing for 2 turns", passes: "{it} can heal again"},
	live.ThroatChop: {begins: "keeps {it} from sound moves for 2 turns", passes: "{it} can use sound moves again"},
	live.Imprison:   {begins: "keeps foes from using the moves that {it} knows"},

	live.Protect:        {begins: "shields {it} this turn"},
	live.BanefulBunker:  {begins: "shields {it} this turn (poisons whoever touches it)"},
	live.BurningBulwark: {begins: "shields {it} from attacks this turn (burns whoever touches it)"},
	live.KingsShield:    {begins: "shields {it} from attacks this turn (weakens whoever touches it)"},
	live.Obstruct:       {begins: "shields {it} from attacks this turn (weakens whoever touches it)"},
	live.SilkTrap:       {begins: "shields {it} from attacks this turn (slows whoever touches it)"},
	live.SpikyShield:    {begins: "shields {it} this turn (hurts whoever touches it)"},
	live.Endure:         {begins: "will let {it} survive any hit this turn"},
	live.FollowMe:       {begins: "draws the foes' moves to {it} this turn"},
	live.RagePowder:     {begins: "draws the foes' moves to {it} this turn"},
	live.HelpingHand:    {begins: "strengthens {its} move this turn"},

	live.Uproar:      {"the uproar", "goes on for 3 turns (nobody can sleep)", "{it} ends its uproar"},
	live.Focusing:    {begins: "needs {its} focus (a hit will stop it)"},
	live.HeatingBeak: {noun: "the heated beak", begins: "heats {its} beak (burns whoever touches it)"},
	live.Roost:       {begins: "lands {it} (no Flying type this turn)"},
	live.NoRetreat:   {begins: "keeps {it} from switching"},
	live.DestinyBond: {begins: "will take down whoever knocks {it} out", passes: "{its} Destiny Bond ends"},
	live.AquaRing:    {begins: "will heal {it} each turn"},
	live.Ingrain:     {begins: "roots {it} (healing each turn, no switching)"},
	live.MagnetRise:  {begins: "lifts {it} above Ground moves for 5 turns", passes: "{its} Magnet Rise ends"},
	live.FocusEnergy: {begins: "makes {its} critical hits likelier"},
	live.DragonCheer: {begins: "makes {its} critical hits likelier"},
	live.Charge:      {begins: "doubles the power of {its} next Electric move", passes: "{its} charge is spent"},
	live.Stockpile:   {noun: "the stockpile", begins: "stores energy for {it}"},
	live.LockOn:      {begins: "makes sure that {its} next move hits", passes: "{its} Lock-On ends"},
	live.PowerTrick:  {begins: "swaps {its} Attack and Defense"},
	live.PowerShift:  {begins: "swaps {its} Attack and Defense"},
	live.Commanding:  {begins: "hides {it} in its ally's mouth", passes: "{it} comes out of its ally's mouth"},
	live.Commanded:   {noun: "the command", begins: "takes command of {it} (no switching)", passes: "{it} is no longer commanded"},
}
