package commands

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// Discord cannot answer a form with another form. So what was refused is kept as a draft, and the
// form opens with it the next time.
const (
	draftTopic = "refused team"
	draftLife  = time.Hour

	maxOrderText = 20
)

// draft is what a member typed for one form.
type draft struct {
	Form   ui.Route `json:"form"`
	Lineup string   `json:"lineup"`
	Order  string   `json:"order,omitempty"`
}

// teamForm asks for a team.
type teamForm struct {
	title string
	// open is the route of the button that shows the form, and submit is the form's own.
	open, submit ui.Route
	format       battle.Format
	// eitherFormat takes a team of the other format too.
	eitherFormat bool
	// askOrder adds an input for the order, which matters only in optimised mode.
	askOrder bool
}

func (r *Router) openForm(req *request, form teamForm) (Reply, error) {
	return view(r, func(tx *store.Tx) (Reply, error) {
		var typed draft
		if memo, found := tx.Memo(req.user.ID, draftTopic, req.now); found {
			if err := json.Unmarshal([]byte(memo.Text), &typed); err != nil {
				return Reply{}, err
			}
		}
		if typed.Form != form.submit {
			typed = draft{}
		}
		return form.view(typed), nil
	})
}

func (form teamForm) view(typed draft) Reply {
	lineup := discordgo.TextInput{
		CustomID: "lineup", Value: typed.Lineup, Style: discordgo.TextInputShort, Required: true, MaxLength: battle.MaxTeamText,
	}
	switch {
	case form.eitherFormat:
		lineup.Label = "Three counts, or up to six names"
		lineup.Placeholder = "2 3 1; or " + teamExamples[battle.Open]
	case form.format == battle.Open:
		lineup.Label = fmt.Sprintf("Up to six Pokémon, for %d points", battle.Budget)
		lineup.Placeholder = teamExamples[battle.Open] + "; or random"
	default:
		lineup.Label = "Charmander, Bulbasaur, Squirtle"
		lineup.Placeholder = "How many of each, like 2 3 1; or random"
	}
	rows := ui.Rows(ui.Row(lineup))
	if form.askOrder {
		rows = append(rows, ui.Row(discordgo.TextInput{
			CustomID: "order", Label: "Order", Placeholder: "hp, level, attack, defence or speed",
			Value: typed.Order, Style: discordgo.TextInputShort, MaxLength: maxOrderText,
		}))
	}
	return Reply{Kind: ReplyForm, FormID: string(form.submit), FormTitle: form.title, Rows: rows}
}

// refuseTeam keeps what was typed, and adds to a refusal a note and a button that opens the form with it.
func (r *Router) refuseTeam(req *request, form teamForm, cause error, note string) error {
	if _, refused := errors.AsType[*refusal](cause); !refused {
		return cause
	}
	text, err := json.Marshal(draft{
		Form:   form.submit,
		Lineup: ui.Clip(req.options["lineup"], battle.MaxTeamText),
		Order:  ui.Clip(req.options["order"], maxOrderText),
	})
	if err != nil {
		return err
	}
	err = r.store.Update(func(tx *store.Tx) error {
		tx.PutMemo(req.user.ID, store.Memo{Topic: draftTopic, Text: string(text), Expires: req.now.Add(draftLife)})
		return nil
	})
	if err != nil {
		return err
	}
	if note != "" {
		note = "-# " + note
	}
	return offer(ui.Lines(cause.Error(), note), ui.Styled(discordgo.PrimaryButton, "Edit my team", form.open))
}
