package live

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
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
	rules    *ruleset.Ruleset
	cast     ui.Cast
	lastTurn commentary.Turn
	// brief is the last turn in fewer lines.
	brief string
}

func newScene(g *battle, viewer live.Side) scene {
	b := g.State.Battle
	recent := b.EventsSince(b.Turn() - 1) // This turn has events only if it has stopped for a switch.
	return scene{
		View: b.View(viewer), viewer: viewer, rules: g.State.rules(), cast: g.Cast(),
		lastTurn: commentary.LastTurn(b.Rules(), recent), brief: commentary.Brief(recent),
	}
}

// fighter is the Pokémon at a position.
type fighter struct {
	live.PokemonView
	live.ActiveView
	side live.Side
	// disguise is whom others take it for. Only its own side is told.
	disguise string
}

// fighters has one for each of a side's positions.
func (s scene) fighters(side live.Side) (out []fighter) {
	team := s.Sides[side]
	for _, active := range team.Active {
		f := fighter{PokemonView: team.Team[active.Slot], ActiveView: active, side: side}
		if active.LooksLike != active.Slot {
			f.disguise = team.Team[active.LooksLike].Form
		}
		out = append(out, f)
	}
	return out
}

// brought has as many members as battle. Until all have come out, some stand in for those that were really brought.
func brought(team live.SideView) []live.PokemonView {
	members := slices.DeleteFunc(slices.Clone(team.Team), func(p live.PokemonView) bool { return p.LeftOut })
	for i := len(members) - 1; i >= 0 && len(members) > team.Size; i-- {
		if !members[i].Seen {
			members = slices.Delete(members, i, i+1)
		}
	}
	return members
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
	embed := &discordgo.MessageEmbed{Title: f.title, Description: s.words(f), Color: f.colour}
	reply := ui.Card(embed)
	scene := s.picture()
	if png, drawn := artist.Scene(scene); drawn {
		reply.Files = ui.Attach(embed, "scene.png", scene.Description(), png)
	} else {
		embed.Description = ui.Paragraphs(embed.Description, s.inWords())
	}
	return reply
}

// words gives the last turn what room is left. In doubles, the figures that the picture has too give way to it.
func (s scene) words(f frame) string {
	foe, near, who := s.near().Foe(), s.near(), s.namesakes()
	title := 2*ui.TitleLines(f.title) - 1 // A line that a title wraps onto is taller than one of text.
	roomBeside := func(standing string) int {
		return f.lines - title - ui.TextLines(ui.Lines(who, standing, ui.Small(s.undrawnField()), f.below))
	}
	turn, heading, standing := s.lastTurn.Text, s.lastTurnName(), ui.Lines(s.standing(foe), s.standing(near))
	// Singles give up the full words only if they would otherwise lose a move.
	doubles := len(s.Sides[near].Active) > 1
	room := roomBeside(standing)
	if s.brief != "" && overflowsEvenTerse(turn, room) && (doubles || essentialLines(turn) > room+1) {
		turn, heading = s.brief, heading+", in brief"
		if doubles && ui.TextLines(turn) > room {
			standing = ui.Lines(s.onlyUndrawn(foe), s.onlyUndrawn(near))
		}
		if ui.TextLines(turn) > roomBeside(standing)+1 {
			turn = smallLines(turn)
		}
	}
	join, room := ui.Paragraphs, roomBeside(standing)
	if overflowsEvenTerse(turn, room) { // The gap below the turn goes before any of its lines do.
		join, room = ui.Lines, room+1
	}
	return ui.Lines(who, join(shortTurn(heading, turn, room), ui.Lines(standing, ui.Small(s.undrawnField()), f.below)))
}

// onlyUndrawn is a side's standing without its figures.
func (s scene) onlyUndrawn(side live.Side) (text string) {
	for _, f := range s.fighters(side) {
		if notes := s.undrawn(f); notes != "" && f.Percent > 0 {
			text = ui.Dotted(text, commentary.Marks[side]+" "+shortName(f.PokemonView)+": "+notes)
		}
	}
	return ui.Small(text)
}

// namesakes tells two players of one name apart, and for any other two is empty.
func (s scene) namesakes() string { return ui.Small(ui.Dotted(s.cast.Who(0), s.cast.Who(1))) }

// standing has the figures that a choice rests on, and the conditions that the picture lacks, in a line for a side.
func (s scene) standing(side live.Side) string {
	start, out := commentary.Marks[side]+" ", s.fighters(side)
	if side == s.viewer && len(out) == 1 {
		start += "Your "
	}
	if len(out) == 1 {
		return start + s.standingAlone(out[0])
	}
	var pair []string
	for _, f := range out {
		name := "**" + shortName(f.PokemonView) + "** "
		if f.Percent > 0 {
			pair = append(pair, ui.Dotted(name+percent(f.Percent), s.undrawn(f)))
		} else if f.MustSwitch {
			pair = append(pair, name+"fainted")
		}
	}
	return start + strings.Join(pair, ", ")
}

func (s scene) standingAlone(f fighter) string {
	name := "**" + f.Form + "**"
	if f.Percent == 0 {
		return ui.Dotted(name, "fainted")
	}
	parts := []string{name, percent(f.Percent)}
	if f.side != s.viewer || f.Terastallized {
		parts = append(parts, typing(f.PokemonView))
	}
	return ui.Dotted(append(parts, s.undrawn(f))...)
}

func (s scene) undrawn(f fighter) string {
	var parts []string
	if f.side == s.viewer && isChoiceItem(f.Item) { // The next move binds it.
		parts = append(parts, f.Item)
	}
	if f.disguise != "" {
		parts = append(parts, "looks like "+f.disguise)
	}
	return ui.Dotted(append(parts, volatiles(f, live.Substitute))...)
}

// inWords is all that the picture adds to the standing.
func (s scene) inWords() string {
	var lines []string
	for _, side := range []live.Side{s.near().Foe(), s.near()} {
		team := s.Sides[side]
		for _, f := range s.fighters(side) {
			hp := ""
			if side == s.viewer {
				hp = hitPoints(f.PokemonView)
			}
			bar := commentary.Marks[side] + " `" + narrate.Bar(f.Percent, 100, hpCells) + "`"
			lines = append(lines, ui.Dotted(bar, shortName(f.PokemonView), level(f.Level), hp, ailments(f)))
		}
		lines = append(lines, ui.Small(ui.Dotted(s.cast.Name(int(side)), balls(brought(team)), sideConditions(team.Conditions))))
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

// field names the weather, the terrain and all else that is over the whole field.
func (s scene) field() string {
	names := conditionNames(append([]live.Condition{s.Weather, s.Terrain}, s.Field...))
	if names == "" {
		return ""
	}
	return "🌐 " + names
}

// undrawnField names what the picture has no way to show.
func (s scene) undrawnField() string {
	undrawn := slices.DeleteFunc(slices.Clone(s.Field), func(c live.Condition) bool { return c == live.TrickRoom })
	if _, extreme := plainWeather[s.Weather]; extreme {
		undrawn = append(undrawn, s.Weather)
	}
	return conditionNames(undrawn)
}

func conditionNames(conditions []live.Condition) string {
	var names []string
	for _, c := range conditions {
		names = append(names, ui.Capital(c.String()))
	}
	return ui.Dotted(names...)
}
