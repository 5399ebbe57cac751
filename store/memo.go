package store

import "time"

// Memo is a short-lived note about a user, such as what they typed into a form that was refused.
type Memo struct {
	Topic   string    `json:"topic"`
	Text    string    `json:"text,omitempty"`
	Expires time.Time `json:"expires"`
}

// Memo finds a user's memo on a topic, unless it has expired.
func (tx *Tx) Memo(user, topic string, now time.Time) (Memo, bool) {
	memo, found := memos.get(tx, keyOf(user, topic))
	if !found || !now.Before(memo.Expires) {
		return Memo{}, false
	}
	return memo, true
}

// PutMemo replaces a user's memo on its topic.
func (tx *Tx) PutMemo(user string, memo Memo) { memos.put(tx, keyOf(user, memo.Topic), memo) }

// DeleteMemo removes a user's memo on a topic, if there is one.
func (tx *Tx) DeleteMemo(user, topic string) { memos.remove(tx, keyOf(user, topic)) }
