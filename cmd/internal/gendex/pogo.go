package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// pogo is Pokémon GO's data.
type pogo struct {
	// pokemon are by number, then by form. The species' own entry has no form.
	pokemon map[int]map[string]*goPokemon
	// moves are by constant, such as EMBER_FAST.
	moves map[string]dexdata.Move
}

type goStats struct{ BaseAttack, BaseDefense, BaseStamina int }

type goPokemon struct {
	PokemonID                                               string
	Stats                                                   goStats
	QuickMoves, EliteQuickMove                              []string
	CinematicMoves, EliteCinematicMove, NonTmCinematicMoves []string
	EvolutionBranch                                         []struct {
		Evolution string
		CandyCost int
	}
	Shadow           struct{ ShadowChargeMove, PurifiedChargeMove string }
	TempEvoOverrides []struct {
		TempEvoID string
		Stats     goStats
	}
}

// The package writes each entry as a literal type, which is JSON but for its punctuation.
var (
	template      = regexp.MustCompile(`(?ms)^\t\t"V(\d+)_(?:POKEMON|MOVE)_(\w+)",\n(\t\t\{.*?^\t\t\})`)
	bareKey       = regexp.MustCompile(`(?m)^\t+(\w+):`)
	bareObject    = regexp.MustCompile(`\bobject\b`)
	trailingComma = regexp.MustCompile(`,(\s*[}\]])`)
)

func eachTemplate[T any](files fs.FS, folder string, use func(number int, name string, value *T)) error {
	paths, err := fs.Glob(files, "dist/"+folder+"/entries/*.d.ts")
	if err != nil {
		return err
	}
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		for _, match := range template.FindAllStringSubmatch(string(text), -1) {
			literal := bareKey.ReplaceAllString(strings.ReplaceAll(match[3], ";", ","), `"$1":`)
			literal = trailingComma.ReplaceAllString(bareObject.ReplaceAllString(literal, "{}"), "$1")
			value := new(T)
			if err := json.Unmarshal([]byte(literal), value); err != nil {
				return fmt.Errorf("%s in %s: %w", match[2], path, err)
			}
			number, _ := strconv.Atoi(match[1])
			use(number, match[2], value)
		}
	}
	return nil
}

func readPogo(files fs.FS) (pogo, error) {
	g := pogo{pokemon: map[int]map[string]*goPokemon{}, moves: map[string]dexdata.Move{}}
	pokemonErr := eachTemplate(files, "pokemon-settings", func(number int, name string, p *goPokemon) {
		if g.pokemon[number] == nil {
			g.pokemon[number] = map[string]*goPokemon{}
		}
		form := strings.TrimPrefix(strings.TrimPrefix(name, p.PokemonID), "NIDORAN")
		g.pokemon[number][strings.TrimPrefix(form, "_")] = p
	})
	movesErr := eachTemplate(files, "move-settings", func(number int, name string, m *struct {
		PokemonType                    string
		Power, EnergyDelta, DurationMS int
	},
	) {
		g.moves[name] = dexdata.Move{
			Naming: dexdata.Naming{Name: goMoveName(name)}, Type: title(strings.TrimPrefix(m.PokemonType, "POKEMON_TYPE_")),
			Go: &dexdata.GoMove{
				ID: number, Fast: strings.Contains(name, "_FAST"), Damage: m.Power, Energy: max(m.EnergyDelta, -m.EnergyDelta),
				DurationMS: m.DurationMS, DPS: math.Round(float64(m.Power)*1e5/float64(m.DurationMS)) / 100,
			},
		}
	})
	return g, errors.Join(pokemonErr, movesErr, expect("GO moves", len(g.moves), goMoveCount))
}

// moveVariant matches the moves that GO splits by type or user, where the main series has one.
var moveVariant = regexp.MustCompile(`^(Aura Wheel|Techno Blast|Weather Ball|Gulp Missile|Wrap|Scald|Hydro Pump|Water Gun) (.+)$`)

func goMoveName(constant string) string {
	name := title(strings.Replace(constant, "_FAST", "", 1))
	name = strings.NewReplacer(" Plus", "+", "Vice Grip", "Vise Grip").Replace(name)
	return moveVariant.ReplaceAllString(name, "$1 ($2)")
}

// goForms gives GO's name for a form, where that is not the main series' name in capitals.
var goForms = map[string]string{
	"Zacian": "HERO", "Zamazenta": "HERO", "Urshifu": "SINGLE_STRIKE", "Pumpkaboo": "AVERAGE", "Gourgeist": "AVERAGE", "Dugtrio": "NORMAL",
	"Minior": "RED", "Darmanitan-Galar": "GALARIAN_STANDARD", "Zacian-Crowned": "CROWNED_SWORD", "Zamazenta-Crowned": "CROWNED_SHIELD",
	"Calyrex-Ice": "ICE_RIDER", "Calyrex-Shadow": "SHADOW_RIDER", "Zygarde-10%": "TEN_PERCENT", "Oricorio-Pom-Pom": "POMPOM",
	"Oricorio-Pa'u": "PAU", "Cherrim-Sunshine": "SUNNY", "Maushold-Four": "FAMILY_OF_FOUR", "Dudunsparce-Three-Segment": "THREE",
	"Magearna-Original": "ORIGINAL_COLOR", "Tauros-Paldea-Combat": "PALDEA_COMBAT",
	"Mewtwo-Armored": "A", "Lugia-Apex": "S", "Ho-Oh-Apex": "S",
}

// goOnlyForms are by species.
var goOnlyForms = map[string]string{"Mewtwo": "Armored", "Lugia": "Apex", "Ho-Oh": "Apex"}

// signatureMoves come with a change of form or from an event, and are in none of the form's own lists.
var signatureMoves = map[string]string{
	"Dialga-Origin":       "ROAR_OF_TIME",
	"Keldeo-Resolute":     "SECRET_SWORD",
	"Kyurem-Black":        "FREEZE_SHOCK",
	"Kyurem-White":        "ICE_BURN",
	"Necrozma-Dawn-Wings": "MOONGEIST_BEAM",
	"Necrozma-Dusk-Mane":  "SUNSTEEL_STRIKE",
	"Palkia-Origin":       "SPACIAL_REND",
	"Zacian-Crowned":      "BEHEMOTH_BLADE",
	"Zamazenta-Crowned":   "BEHEMOTH_BASH",
}

var goFormWords = map[string]string{"Galar": "Galarian", "Hisui": "Hisuian", "F": "Female"}

// entry returns GO's own entry for a species or form, or nil.
func (g pogo) entry(s *species) *goPokemon {
	form, ok := goForms[s.Name]
	if !ok {
		form = strings.ToUpper(strings.Join(reworded(s.Forme, goFormWords), "_"))
	}
	return g.pokemon[s.Num][form]
}

// megaStats finds a Mega Evolution's or Primal Reversion's figures, which GO keeps with the species.
func (g pogo) megaStats(s *species) (stats goStats) {
	if base := g.pokemon[s.Num][""]; base != nil {
		for _, mega := range base.TempEvoOverrides {
			if toID(mega.TempEvoID) == "tempevolution"+toID(s.Forme) {
				stats = mega.Stats
			}
		}
	}
	return stats
}

// estimate derives GO's figures from the main series', as GO itself does for most species.
func estimate(s *species) goStats {
	b := s.BaseStats
	speed := 1 + float64(b.Spe-75)/500
	blend := func(physical, special, highShare int) int {
		eighths := highShare*max(physical, special) + (8-highShare)*min(physical, special)
		return int(math.Round(math.Round(2*float64(eighths)/8) * speed))
	}
	return goStats{blend(b.Atk, b.Spa, 7), blend(b.Def, b.Spd, 5), b.HP*7/4 + 50}
}
