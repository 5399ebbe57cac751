package teams

import (
	"cmp"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// form opens a form of one field, which must be filled in.
func form(title string, id ui.ID, field discordgo.TextInput) ui.Reply {
	field.Required = true
	return ui.Reply{Kind: ui.KindForm, FormID: id, FormTitle: title, Rows: ui.Rows(ui.Row(field))}
}

// formWithDraft opens with the text that was last refused, if there is any.
func formWithDraft(req *route.Request, title string, id ui.ID, field discordgo.TextInput) (ui.Reply, error) {
	draft, err := req.Draft(id)
	field.Value = ui.Clip(cmp.Or(draft[field.CustomID], field.Value), field.MaxLength)
	return form(title, id, field), err
}

// attempt is text that a member has sent, and the way back to the form that takes it.
type attempt struct {
	form        ui.ID
	field, text string
	reopen      discordgo.Button
}

// save stores the team that the text has made, and forgets any earlier try at the same form.
func (a attempt) save(req *route.Request, team store.BuiltTeam) (store.BuiltTeam, error) {
	return route.Write(req, func(tx *store.Tx) (store.BuiltTeam, error) {
		req.EndDraft(tx, a.form)
		return put(req, tx, team)
	})
}

// keep has the form open with the text, and answers with the reply.
func (a attempt) keep(req *route.Request, reply ui.Reply) (ui.Reply, error) {
	reply.Rows = append(ui.Rows(ui.Row(a.reopen)), reply.Rows...)
	return reply, req.KeepDraft(a.form, map[string]string{a.field: a.text})
}

// refuse is keep for a refusal. A fault passes through.
func (a attempt) refuse(req *route.Request, cause error) (ui.Reply, error) {
	refusal, refused := errors.AsType[*route.RefusalError](cause)
	if !refused {
		return ui.Reply{}, cause
	}
	return a.keep(req, refusal.Reply())
}
