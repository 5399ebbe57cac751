package live

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/commentary"
	"github.com/pokebot/pokebot/internal/narrate"
)

// hpCells leaves room for a sprite beside the bar on a phone.
const hpCells = 10

var sideColours = [2]int{ui.Red, ui.Blue}

// scene draws a running battle for one viewer. It holds only what that viewer may know.
type scene struct {
	live.View
	// viewer is Nobody for the public card.
	viewer   live.Side
	cast     ui.Cast
	lastTurn commentary.Turn
}

func newScene(g *battle, viewer live.Side) scene {
	b := g.State.Battle
	lastTurn := commentary.LastTurn(b.EventsSince(b.Turn() - 1)) // This turn has events only if it has stopped for a switch.
	return scene{View: b.View(viewer), viewer: viewer, cast: g.Cast(), lastTurn: lastTurn}
}

// picturesByName saves a search for each sprite, of which a turn shows ten.
var picturesByName = sync.OnceValue(func() map[string]*pokedex.Pictures {
	byName := map[string]*pokedex.Pictures{}
	for _, p := range pokedex.Embedded().All() {
		byName[p.Name] = &p.Pictures
	}
	return byName
})

func (s scene) active(side live.Side) live.PokemonView {
	return s.Sides[side].Team[s.Sides[side].Active]
}

// embeds puts the two sides above what has just happened, and the prompt last, next to the buttons.
func (s scene) embeds(top live.Side, prompt string) []*discordgo.MessageEmbed {
	story := &discordgo.MessageEmbed{Description: ui.Paragraphs(turnText(s.lastTurn), s.field(), prompt), Color: ui.Gold}
	return []*discordgo.MessageEmbed{s.sideEmbed(top), s.sideEmbed(top.Foe()), story}
}

func turnText(turn commentary.Turn) string {
	if turn.Number == 0 {
		return turn.Text
	}
	return ui.Lines(ui.Small("Turn "+strconv.Itoa(turn.Number)), turn.Text)
}

func (s scene) sideEmbed(side live.Side) *discordgo.MessageEmbed {
	p, team := s.active(side), s.Sides[side]
	pictures := picturesByName()[cmp.Or(p.Copying, p.Species)]
	title, sprite := sideName(s.cast, side), pictures.Sprite()
	hp := percent(p.Percent)
	if side == s.viewer {
		title, sprite = title+" (you)", pictures.BackSprite()
		hp = fmt.Sprintf("%s (%d HP)", hp, p.HP)
	}
	if p.Percent == 0 {
		hp = "fainted"
	}
	return &discordgo.MessageEmbed{
		Title: title,
		Description: ui.Lines(
			s.cast.Who(int(side)),
			ui.Dotted("**"+p.Species+"**", level(p.Level)),
			"`"+narrate.Bar(p.Percent, 100, hpCells)+"` "+hp,
			ailments(p, team),
			ui.Dotted(balls(team.Team), sideConditions(team.Conditions)),
			ui.Small(s.knowledge(side)),
		),
		Color:     sideColours[side],
		Thumbnail: &discordgo.MessageEmbedThumbnail{URL: sprite},
	}
}

// knowledge is the active Pokémon's types, and what it has shown. Its own side has its moves on the buttons.
func (s scene) knowledge(side live.Side) string {
	p := s.active(side)
	known := []string{strings.ReplaceAll(ui.TypeNames(p.Types), ", ", "/"), p.Ability, p.Item}
	if side != s.viewer {
		var moves []string
		for _, move := range p.Moves {
			moves = append(moves, move.Name)
		}
		known = append(known, strings.Join(moves, ", "))
	}
	return ui.Dotted(known...)
}

var conditionWords = map[live.Condition]string{
	live.Burn: "🔥 burned", live.Freeze: "🧊 frozen", live.Paralysis: "⚡ paralysed", live.Poison: "☠️ poisoned",
	live.BadPoison: "☠️ badly poisoned", live.Sleep: "💤 asleep",

	live.Substitute: "has a substitute", live.Confusion: "confused", live.LeechSeed: "seeded", live.Taunt: "taunted",
	live.Encore: "under Encore", live.Disable: "has a move disabled", live.Yawn: "drowsy", live.Curse: "cursed",
	live.Rampage: "rampaging",
}

var statWords = [...]string{
	live.Attack: "Atk", live.Defense: "Def", live.SpAttack: "Sp. Atk", live.SpDefense: "Sp. Def",
	live.Speed: "Speed", live.Accuracy: "Accuracy", live.Evasion: "Evasion",
}

// ailments is all that the battle has done to an active Pokémon, other than to its HP.
func ailments(p live.PokemonView, team live.SideView) string {
	if p.Percent == 0 {
		return ""
	}
	parts := []string{conditionWords[p.Status]}
	if p.Copying != "" {
		parts = append(parts, "copying "+p.Copying)
	}
	for _, condition := range team.Volatiles {
		parts = append(parts, conditionWords[condition])
	}
	for stat, stage := range team.Stages {
		if stage != 0 {
			parts = append(parts, strings.Replace(fmt.Sprintf("%s\u00a0%+d", statWords[stat], stage), "-", "−", 1))
		}
	}
	return ui.Capital(ui.Dotted(parts...))
}

// balls has one for each member: standing, standing with a status, or fainted.
func balls(team []live.PokemonView) (text string) {
	for _, p := range team {
		switch {
		case p.Percent == 0:
			text += "✖️"
		case p.Status != live.NoCondition:
			text += "🟡"
		default:
			text += "🟢"
		}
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

var weatherEmoji = map[live.Condition]string{live.Sun: "☀️", live.Rain: "🌧️", live.Sandstorm: "🌪️", live.Snow: "🌨️"}

func (s scene) field() string {
	describe := func(emoji string, condition live.Condition, turns int) string {
		if condition == live.NoCondition {
			return ""
		}
		return fmt.Sprintf("%s %s, %s left", emoji, ui.Capital(condition.String()), narrate.Count(turns, "turn"))
	}
	return ui.Lines(describe(weatherEmoji[s.Weather], s.Weather, s.WeatherTurns), describe("🌐", s.Terrain, s.TerrainTurns))
}

func sideName(cast ui.Cast, side live.Side) string {
	return commentary.Marks[side] + " " + cast.Name(int(side))
}

func level(n int) string   { return "Lv\u00a0" + strconv.Itoa(n) }
func percent(n int) string { return strconv.Itoa(n) + "%" }
