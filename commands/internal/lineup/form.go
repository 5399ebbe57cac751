package lineup

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
)

const maxOrderText = 20

// Form asks for a team. What it refuses is kept, and is there when it next opens.
type Form struct {
	Title string
	// Opener is the id of a button that shows the form, and ID is the form's own.
	Opener, ID ui.ID
	Format     battle.Format
	// EitherFormat takes a team of the other format too.
	EitherFormat bool
	// Mode adds a field for the order if it is optimised.
	Mode battle.Mode
	// Label and Placeholder, if set, stand in place of the format's own.
	Label, Placeholder string
	// Unchanged, if set, says under a refusal what it has left as it was.
	Unchanged string
}

// Open answers with the form.
func (f Form) Open(req *route.Request) (ui.Reply, error) { return f.open(req, "") }

// OpenWithReadyTeam is for a member who has none. They may send the form as it is, or type their own.
func (f Form) OpenWithReadyTeam(req *route.Request) (ui.Reply, error) {
	team, err := Random(req, f.Format)
	if err != nil {
		return ui.Reply{}, err
	}
	return f.open(req, team.String())
}

func (f Form) open(req *route.Request, offered string) (ui.Reply, error) {
	draft, err := req.Draft(f.ID)
	if err != nil {
		return ui.Reply{}, err
	}
	if offered != "" && draft[lineupName] == "" {
		f.Title = "Send this ready team, or change it"
	}
	team := discordgo.TextInput{
		CustomID: lineupName, Value: cmp.Or(draft[lineupName], offered), Style: discordgo.TextInputShort, Required: true, MaxLength: battle.MaxTeamText,
	}
	switch {
	case f.Label != "":
		team.Label = f.Label
		team.Placeholder = f.Placeholder
	case f.EitherFormat:
		team.Label = "Three counts, or up to six names"
		team.Placeholder = Example(battle.Classic) + "; or " + Example(battle.Open)
	case f.Format == battle.Open:
		team.Label = fmt.Sprintf("Up to six Pokémon, for %d points", battle.Budget)
		team.Placeholder = Example(battle.Open) + "; or random"
	default:
		team.Label = "Charmander, Bulbasaur, Squirtle"
		team.Placeholder = "How many of each, like 2 3 1; or random"
	}
	rows := ui.Rows(ui.Row(team))
	if f.Mode == battle.Optimised {
		rows = append(rows, ui.Row(discordgo.TextInput{
			CustomID: orderName, Label: "Order", Placeholder: "hp, level, attack, defence or speed",
			Value: draft[orderName], Style: discordgo.TextInputShort, MaxLength: maxOrderText,
		}))
	}
	return ui.Reply{Kind: ui.KindForm, FormID: f.ID, FormTitle: f.Title, Rows: rows}, nil
}

// Refuse keeps what was typed, and adds to a refusal a button that opens the form with it. A fault passes through.
func (f Form) Refuse(req *route.Request, cause error) error {
	if !route.IsRefusal(cause) {
		return cause
	}
	err := req.KeepDraft(f.ID, map[string]string{
		lineupName: ui.Clip(req.Text(lineupName), battle.MaxTeamText),
		orderName:  ui.Clip(req.Text(orderName), maxOrderText),
	})
	if err != nil {
		return err
	}
	text := cause.Error()
	if f.Unchanged != "" {
		text += "\n-# " + f.Unchanged
	}
	return route.Refuse("%s", text).With(ui.Primary("Edit my team", f.Opener))
}

// Entry reads a pick, and fills it in from what the user has saved. Its team is empty if there is none.
func (f Form) Entry(req *route.Request) (Pick, battle.Entry, error) {
	user, err := req.Saved()
	if err != nil {
		return Pick{}, battle.Entry{}, err
	}
	pick, err := Read(req, f.Format)
	if err != nil {
		return pick, battle.Entry{}, f.Refuse(req, err)
	}
	entry, err := pick.Entry(user, f.Format)
	if err != nil {
		return pick, entry, f.Refuse(req, err)
	}
	return pick, entry, nil
}
