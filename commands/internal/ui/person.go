package ui

import (
	"fmt"

	"github.com/pokebot/pokebot/internal/plaintext"
	"github.com/pokebot/pokebot/store"
)

// PlainName is for where there is no markdown, such as a footer or a menu.
func PlainName(who store.Person) string {
	if who.ID == "" {
		return "A former member"
	}
	if !plaintext.Visible(who.Name) {
		return "Trainer"
	}
	return who.Name
}

// Name is a person's name in markdown.
func Name(who store.Person) string { return Escape(PlainName(who)) }

// BoldName is Name in bold.
func BoldName(who store.Person) string { return "**" + Name(who) + "**" }

// Rating is a form such as "1016 (+16)", or nothing for an unrated game.
func Rating(change store.RatingChange) string {
	if change == (store.RatingChange{}) {
		return ""
	}
	return fmt.Sprintf("%d (%+d)", change.After, change.After-change.Before)
}
