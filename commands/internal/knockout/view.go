package knockout

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// Board is what the card of a tournament shows.
type Board struct {
	Room    store.Room
	Bracket league.Bracket
	// Battles are those of the bouts in order, leaving out the byes. A bout that has had none has zero, or is past the end.
	Battles []store.ID
	// MenuID gives the id of one of the menus that open a battle.
	MenuID func(menu int) ui.ID
	// Terms go in the footer.
	Terms string

	// Prompt says what happens next, and Button, if set, makes it happen. Both are for a tournament that is running.
	Prompt string
	Button *discordgo.Button
	// Marks, if set, has one for each entrant who is still in.
	Marks []Mark
}

// Mark says how an entrant stands: by a sign in the text, and a word in the picture.
type Mark struct{ Sign, Word string }

// spareLines is how many lines of names a phone shows beside the picture of a small round.
const spareLines = 7

// Card draws the stage that has been reached. Names that have no room in its text are under Standings.
func (b Board) Card() ui.Reply {
	cast := ui.NewCast(b.Room.Players()...)
	embed := &discordgo.MessageEmbed{
		Color:  ui.Gold,
		Footer: ui.Footer(ui.Dotted(fmt.Sprint(len(b.Room.Seats), " entrants"), b.Terms, "a draw goes to whoever signed up first")),
	}
	var buttons []discordgo.MessageComponent
	switch champion := b.Bracket.Champion(); {
	case b.Room.IsOpen():
		embed.Title = ui.Dotted("🏟️ Tournament", RoundName(len(b.Bracket.Round())))
		embed.Description = ui.Paragraphs(b.Prompt, ifRoom(b.pairs(cast), b.knockedOut(cast)))
		if b.Button != nil {
			buttons = append(buttons, *b.Button)
		}
	case champion == league.Undecided:
		embed.Title, embed.Color = "Tournament abandoned", ui.Grey
		embed.Description = ui.Paragraphs("Nobody who came to play is left in, so there is no champion.", ifRoom(b.entrants(cast)))
	default:
		embed.Title = "🏆 " + cast.Name(champion) + " wins the tournament"
		embed.Description = b.runnerUp(cast)
	}

	buttons = append(buttons, ui.Button("Standings", game.EntrantsRoute.ID(game.Ref{Game: b.Room.ID})))
	// The buttons come last, where they stay put as the menus grow.
	reply := ui.Card(embed, append(b.menus(cast), ui.Row(buttons...))...)
	reply.Files = ui.Attach(embed, "bracket.png", b.describeStage(), b.stage(cast))
	return reply
}

// ifRoom gives as many of the paragraphs as fit, from the first.
func ifRoom(paragraphs ...string) string {
	for ui.TextLines(ui.Paragraphs(paragraphs...)) > spareLines {
		paragraphs = paragraphs[:len(paragraphs)-1]
	}
	return ui.Paragraphs(paragraphs...)
}

// runnerUp names only one who fought the final.
func (b Board) runnerUp(cast ui.Cast) string {
	final := b.Bracket.Round()[0]
	if final.Entrants[1] == league.Bye || len(b.Battles) == 0 || b.Battles[len(b.Battles)-1] == 0 {
		return "The final was a walkover, so there is no runner-up."
	}
	return cast.Bold(Opponent(final, final.Winner)) + " is the runner-up."
}

func numbered(cast ui.Cast, entrant int) string {
	return ui.Dotted(fmt.Sprintf("`%d` %s", entrant+1, cast.Name(entrant)), cast.Who(entrant))
}

// pairs lists the round in play.
func (b Board) pairs(cast ui.Cast) string {
	marked := func(entrant int) string {
		if b.Marks == nil {
			return numbered(cast, entrant)
		}
		return b.Marks[entrant].Sign + " " + numbered(cast, entrant)
	}
	var lines []string
	for _, bout := range b.Bracket.Round() {
		switch {
		case bout.Winner == league.Bye:
		case bout.Entrants[1] == league.Bye:
			lines = append(lines, numbered(cast, bout.Winner)+" has a bye")
		case bout.Winner != league.Undecided:
			lines = append(lines, numbered(cast, bout.Winner)+" is through")
		default:
			lines = append(lines, marked(bout.Entrants[0])+" vs "+marked(bout.Entrants[1]))
		}
	}
	return ui.Lines(lines...)
}

// knockedOut lists the latest first.
func (b Board) knockedOut(cast ui.Cast) string {
	var names []string
	for _, bout := range slices.Backward(slices.Concat(b.Bracket...)) {
		for _, loser := range bout.Losers() {
			names = append(names, numbered(cast, loser))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "**Out:** " + strings.Join(names, ", ")
}

// playedBout is a bout between two entrants, with the index of its round.
type playedBout struct {
	league.Bout
	round int
}

// bouts gives each bout that is not a bye, with its battle or zero.
func (b Board) bouts() iter.Seq2[playedBout, store.ID] {
	return func(yield func(playedBout, store.ID) bool) {
		battles := b.Battles
		for round, bouts := range b.Bracket {
			for _, bout := range bouts {
				if bout.Entrants[1] == league.Bye {
					continue
				}
				var battle store.ID
				if len(battles) > 0 {
					battle, battles = battles[0], battles[1:]
				}
				if !yield(playedBout{bout, round}, battle) {
					return
				}
			}
		}
	}
}

// menus list the battles, the latest first.
func (b Board) menus(cast ui.Cast) []discordgo.ActionsRow {
	var entries []discordgo.SelectMenuOption
	for bout, battle := range b.bouts() {
		if battle == 0 {
			continue
		}
		var outcome string
		switch bout.Winner {
		case league.Undecided:
			outcome = "being fought"
		case league.Bye:
			outcome = "nobody went through"
		default:
			outcome = cast.Label(bout.Winner) + " won"
		}
		entries = append(entries, discordgo.SelectMenuOption{
			Label: cast.Label(bout.Entrants[0]) + " vs " + cast.Label(bout.Entrants[1]), Value: battle.String(),
			Description: RoundName(len(b.Bracket[bout.round])) + ": " + outcome,
		})
	}
	slices.Reverse(entries)

	var rows []discordgo.ActionsRow
	placeholder := "Open a battle's log"
	for part := range slices.Chunk(entries, ui.MaxChoices) {
		rows = append(rows, ui.Menu(placeholder, b.MenuID(len(rows)), part))
		placeholder = "More of the first round"
	}
	return rows
}
