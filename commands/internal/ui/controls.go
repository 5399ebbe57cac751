package ui

import (
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// ID is the id of a button, menu or form, such as "1/battle/accept/k3x". A route makes it.
type ID string

// Button makes a grey button.
func Button(label string, id ID) discordgo.Button {
	return styled(discordgo.SecondaryButton, label, id)
}

// Primary makes a blue button, for the usual next step.
func Primary(label string, id ID) discordgo.Button { return styled(discordgo.PrimaryButton, label, id) }

// Success makes a green button, for saying yes.
func Success(label string, id ID) discordgo.Button { return styled(discordgo.SuccessButton, label, id) }

// Danger makes a red button, for saying no, or for what cannot be undone.
func Danger(label string, id ID) discordgo.Button { return styled(discordgo.DangerButton, label, id) }

func styled(style discordgo.ButtonStyle, label string, id ID) discordgo.Button {
	return discordgo.Button{Label: label, Style: style, CustomID: string(id)}
}

// Row sets controls side by side.
func Row(controls ...discordgo.MessageComponent) discordgo.ActionsRow {
	return discordgo.ActionsRow{Components: controls}
}

// Rows lists those of the rows that are not empty.
func Rows(rows ...discordgo.ActionsRow) []discordgo.ActionsRow {
	var present []discordgo.ActionsRow
	for _, row := range rows {
		if len(row.Components) > 0 {
			present = append(present, row)
		}
	}
	return present
}

// Menu makes the row of a menu from which one entry is chosen: an empty row if there are no entries.
func Menu(placeholder string, id ID, entries []discordgo.SelectMenuOption) discordgo.ActionsRow {
	if len(entries) == 0 {
		return Row()
	}
	return Row(discordgo.SelectMenu{CustomID: string(id), Placeholder: placeholder, Options: entries})
}

// Field makes a field that takes the embed's whole width.
func Field(name, value string) *discordgo.MessageEmbedField {
	return &discordgo.MessageEmbedField{Name: name, Value: value}
}

// Footer makes a footer, or none for no text.
func Footer(text string) *discordgo.MessageEmbedFooter {
	if text == "" {
		return nil
	}
	return &discordgo.MessageEmbedFooter{Text: text}
}

// Page is one page of a list.
type Page struct {
	// Number counts from 1 to Last.
	Number, Last int
	// Start and End bound the page's items, as in a slice.
	Start, End int
}

// Paginate returns the page nearest to number, of a list with so many items.
func Paginate(items, perPage, number int) Page {
	last := max((items+perPage-1)/perPage, 1)
	number = min(max(number, 1), last)
	return Page{Number: number, Last: last, Start: (number - 1) * perPage, End: min(number*perPage, items)}
}

// String returns "Page 2 of 5", or nothing if there is only one.
func (p Page) String() string {
	if p.Last == 1 {
		return ""
	}
	return "Page " + strconv.Itoa(p.Number) + " of " + strconv.Itoa(p.Last)
}

// Buttons lead to the page before and the page after. A list of one page has none.
func (p Page) Buttons(id func(page int) ID) []discordgo.MessageComponent {
	if p.Last == 1 {
		return nil
	}
	previous, next := Button("◀ Previous", id(p.Number-1)), Button("Next ▶", id(p.Number+1))
	previous.Disabled, next.Disabled = p.Number == 1, p.Number == p.Last
	return []discordgo.MessageComponent{previous, next}
}
