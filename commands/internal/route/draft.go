package route

import (
	"encoding/json"
	"time"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// Discord cannot answer a form with another form. So what was refused is kept as a draft, one for
// each member, and the form opens with it the next time.
const (
	draftTopic = "refused form"
	draftLife  = time.Hour
)

type draft struct {
	Form   ui.ID             `json:"form"`
	Fields map[string]string `json:"fields"`
}

// KeepDraft stores the text that a form's fields are to open with.
func (req *Request) KeepDraft(form ui.ID, fields map[string]string) error {
	text, err := json.Marshal(draft{Form: form, Fields: fields})
	if err != nil {
		return err
	}
	return req.services.Store.Update(func(tx *store.Tx) error {
		tx.PutMemo(req.User.ID, store.Memo{Topic: draftTopic, Text: string(text), Expires: req.Now.Add(draftLife)})
		return nil
	})
}

// Draft returns what was kept for a form, by field: nil if nothing was.
func (req *Request) Draft(form ui.ID) (map[string]string, error) {
	return Read(req, func(tx *store.Tx) (map[string]string, error) {
		if kept := req.keptDraft(tx); kept.Form == form {
			return kept.Fields, nil
		}
		return nil, nil
	})
}

// EndDraft forgets what was kept for a form, for when a change has made it out of date.
func (req *Request) EndDraft(tx *store.Tx, form ui.ID) {
	if req.keptDraft(tx).Form == form {
		tx.DeleteMemo(req.User.ID, draftTopic)
	}
}

// endDraftIfResent lets a draft outlast any other change, such as a move in a battle, or a deletion that makes room.
func (req *Request) endDraftIfResent(tx *store.Tx) {
	for field := range req.keptDraft(tx).Fields {
		if req.Has(field) {
			tx.DeleteMemo(req.User.ID, draftTopic)
			return
		}
	}
}

// keptDraft is empty if there is none that can be read.
func (req *Request) keptDraft(tx *store.Tx) draft {
	var kept draft
	memo, found := tx.Memo(req.User.ID, draftTopic, req.Now)
	if !found || json.Unmarshal([]byte(memo.Text), &kept) != nil {
		return draft{}
	}
	return kept
}
