package live

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
	"github.com/pokebot/pokebot/internal/narrate"
)

const hpCells = 10

var sideColours = [2]int{ui.Red, ui.Blue}

// sceneArtist is what a running battle needs of a [picture.Artist].
type sceneArtist interface {
	Scene(picture.Scene) (png []byte, drawn bool)
}

// scene is a running battle for one viewer. It holds only what that viewer may know.
type scene struct {
	live.View
	// viewer is Nobody for a spectator.
	viewer   live.Side
	cast     ui.Cast
	lastTurn commentary.Turn
}

func newScene(g *battle, viewer live.Side) scene {
	b := g.State.Battle
	lastTurn := commentary.LastTurn(b.EventsSince(b.Turn() - 1)) // This turn has events only if it has stopped for a switch.
	return scene{View: b.View(viewer), viewer: viewer, cast: g.Cast(), lastTurn: lastTurn}
}

func (s scene) active(side live.Side) live.PokemonView {
	return s.Sides[side].Team[s.Sides[side].Active]
}

// near is the side that is seen from behind.
func (s scene) near() live.Side {
	if s.viewer == live.Nobody {
		return 0
	}
	return s.viewer
}

// frame is the words that a card or a panel puts around the last turn.
type frame struct {
	title, below string
	colour       int
	// lines is how many a phone has room for, beside the picture and the buttons. The last turn gets what the rest leaves.
	lines int
}

// draw makes the message of a card or a panel. When the artist declines, words stand in for the picture.
func (s scene) draw(artist sceneArtist, f frame) ui.Reply {
	standing := ui.Lines(s.standing(s.near().Foe()), s.standing(s.near()))
	who := ui.Small(ui.Dotted(s.cast.Who(0), s.cast.Who(1))) // It tells namesakes apart, and for any other two is empty.
	room := f.lines - ui.TitleLines(f.title) - ui.TextLines(ui.Lines(who, standing, f.below))
	embed := &discordgo.MessageEmbed{
		Title:       f.title,
		Description: ui.Lines(who, ui.Paragraphs(shortTurn(s.lastTurnName(), s.lastTurn.Text, room), ui.Lines(standing, f.below))),
		Color:       f.colour,
	}
	reply := ui.Card(embed)
	scene := s.picture()
	if png, drawn := artist.Scene(scene); drawn {
		reply.Files = ui.Attach(embed, "scene.png", scene.Description(), png)
	} else {
		embed.Description = ui.Paragraphs(embed.Description, s.inWords())
	}
	return reply
}

// standing has the figures that a choice rests on, and the conditions that the picture lacks.
func (s scene) standing(side live.Side) string {
	p := s.active(side)
	name := commentary.Marks[side] + " **" + p.Species + "**"
	if side == s.viewer {
		name = commentary.Marks[side] + " Your **" + p.Species + "**"
	}
	if p.Percent == 0 {
		return ui.Dotted(name, "fainted")
	}
	parts := []string{name, percent(p.Percent)}
	if side != s.viewer {
		parts = append(parts, typeNames(p.Types))
	} else if isChoiceItem(p.Item) { // The next move binds it.
		parts = append(parts, p.Item)
	}
	for _, condition := range s.Sides[side].Volatiles {
		if condition != live.Substitute {
			parts = append(parts, conditionWords[condition])
		}
	}
	return ui.Dotted(parts...)
}

// inWords is all that the picture adds to the standing.
func (s scene) inWords() string {
	var lines []string
	for _, side := range []live.Side{s.near().Foe(), s.near()} {
		p, team := s.active(side), s.Sides[side]
		hp := ""
		if side == s.viewer {
			hp = hitPoints(p)
		}
		lines = append(lines,
			ui.Dotted(commentary.Marks[side]+" `"+narrate.Bar(p.Percent, 100, hpCells)+"`", level(p.Level), hp),
			ui.Small(ui.Dotted(s.cast.Name(int(side)), balls(team.Team), ailments(team), sideConditions(team.Conditions))),
		)
	}
	return ui.Lines(append(lines, s.field())...)
}

func (s scene) lastTurnName() string {
	switch s.lastTurn.Number {
	case 0:
		return "The start"
	case s.Turn:
		return fmt.Sprint("Turn ", s.Turn)
	default:
		return "Last turn"
	}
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
