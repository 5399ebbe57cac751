package live

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/commentary"
)

var conditionWords = map[live.Condition]string{
	live.Burn: "🔥 burned", live.Freeze: "🧊 frozen", live.Paralysis: "⚡ paralyzed", live.Poison: "☠️ poisoned",
	live.BadPoison: "☠️ badly poisoned", live.Sleep: "💤 asleep",

	live.Substitute: "has a substitute", live.Confusion: "confused", live.LeechSeed: "seeded", live.Taunt: "taunted",
	live.Encore: "under Encore", live.Disable: "has a move disabled", live.Yawn: "drowsy", live.Curse: "cursed",
	live.Bound: "bound", live.Trapped: "trapped", live.Infatuation: "in love", live.Torment: "tormented",
	live.SmackDown: "grounded", live.GastroAcid: "ability suppressed", live.Uproar: "in an uproar",
	live.Flying: "high in the air", live.Bouncing: "high in the air", live.Underground: "underground",
	live.Underwater: "underwater", live.Vanished: "vanished",
}

// volatiles words what a Pokémon will lose when it leaves. The rest of a panel tells of a choice lock.
func volatiles(f fighter, except ...live.Condition) string {
	var words []string
	for _, c := range f.Volatiles {
		if c != live.ChoiceLock && !slices.Contains(except, c) {
			words = append(words, cmp.Or(conditionWords[c], c.String()))
		}
	}
	return ui.Dotted(words...)
}

var statWords = [...]string{
	live.Attack: "Atk", live.Defense: "Def", live.SpAttack: "Sp. Atk", live.SpDefense: "Sp. Def",
	live.Speed: "Speed", live.Accuracy: "Accuracy", live.Evasion: "Evasion",
}

// ailments is all that the battle has done to an active Pokémon, other than to its HP.
func ailments(f fighter) string {
	if f.Percent == 0 {
		return ""
	}
	parts := []string{conditionWords[f.Status]}
	if f.Copying != "" {
		parts = append(parts, "copying "+f.Copying)
	}
	parts = append(parts, volatiles(f))
	for stat, stage := range f.Stages {
		if stage != 0 {
			parts = append(parts, strings.Replace(fmt.Sprintf("%s\u00a0%+d", statWords[stat], stage), "-", "−", 1))
		}
	}
	return ui.Capital(ui.Dotted(parts...))
}

var ballMarks = map[picture.Ball]string{picture.Healthy: "🟢", picture.Ailing: "🔸", picture.Fainted: "❌"}

// balls has one for each member: standing, standing with a status, or fainted.
func balls(team []live.PokemonView) (text string) {
	for _, p := range team {
		text += ballMarks[ballOf(p)]
	}
	return text
}

func sideConditions(conditions []live.Condition) string {
	var parts []string
	for _, condition := range slices.Compact(slices.Clone(conditions)) {
		layers := 0
		for _, other := range conditions {
			if other == condition {
				layers++
			}
		}
		if layers > 1 {
			parts = append(parts, fmt.Sprintf("%s ×%d", condition, layers))
		} else {
			parts = append(parts, condition.String())
		}
	}
	return strings.Join(parts, ", ")
}

func sideName(cast ui.Cast, side live.Side) string {
	return commentary.Marks[side] + " " + cast.Name(int(side))
}

func level(n int) string   { return "Lv\u00a0" + strconv.Itoa(n) }
func percent(n int) string { return strconv.Itoa(n) + "%" }

func hitPoints(p live.PokemonView) string { return fmt.Sprintf("%d/%d HP", p.HP, p.Stats[live.HP]) }

func typeNames(types []pokedex.Type) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = live.TypeName(t)
	}
	return strings.Join(names, "/")
}

// typeEmoji allows for the two types that only a battle has.
func typeEmoji(t pokedex.Type) string {
	if t == live.Stellar || t == live.Typeless {
		return "✨"
	}
	return ui.TypeEmoji(t)
}

// teraType is empty for a Pokémon that has none, or has not shown it.
func teraType(name string) string {
	if name == "" {
		return ""
	}
	return "Tera\u00a0" + name
}

// typing is a Pokémon's types, and says if Tera has made them so.
func typing(p live.PokemonView) string {
	switch types := typeNames(p.Types); {
	case !p.Terastallized:
		return types
	case types == p.Tera:
		return teraType(p.Tera)
	default:
		return ui.Dotted(types, teraType(p.Tera))
	}
}

// unusedTera is the type that a Pokémon could still take.
func unusedTera(p live.PokemonView, team live.SideView) string {
	if team.UsedTera || p.Tera == "" {
		return ""
	}
	return "can " + teraType(p.Tera)
}

// shortName leaves out a form's name, which reads badly in a sentence.
func shortName(p live.PokemonView) string {
	name, _, _ := strings.Cut(p.Species, " (")
	return name
}

// namesakeNumber follows the name of a member that a teammate shares. It is the number of its page under Team.
func namesakeNumber(team []live.PokemonView, slot int) string {
	for other, teammate := range team {
		if other != slot && shortName(teammate) == shortName(team[slot]) {
			return fmt.Sprint(" #", slot+1)
		}
	}
	return ""
}

func moveNames(p live.PokemonView) string {
	var names []string
	for _, move := range p.Moves {
		names = append(names, move.Name)
	}
	return strings.Join(names, ", ")
}
