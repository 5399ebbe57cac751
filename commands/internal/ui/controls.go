package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// routeVersion starts every id. Buttons stay in channels for years, so a route never changes its meaning.
const routeVersion = "1"

// Route is the id of a button, menu or form, such as "1/battle/accept/k3x". It holds no secret.
type Route string

// NewRoute makes the route to one of a command's actions. No argument may contain a slash.
func NewRoute(command, action string, arguments ...any) Route {
	return Route(routeVersion + "/" + command + "/" + action).With(arguments...)
}

// With returns the route with more arguments.
func (r Route) With(arguments ...any) Route {
	for _, argument := range arguments {
		r += Route("/" + fmt.Sprint(argument))
	}
	return r
}

// Parts undoes [NewRoute]. It gives no command for any other text.
func (r Route) Parts() (command, action string, arguments []string) {
	parts := strings.Split(string(r), "/")
	if len(parts) < 3 || parts[0] != routeVersion {
		return "", "", nil
	}
	return parts[1], parts[2], parts[3:]
}

// Button makes a grey button.
func Button(label string, route Route) discordgo.Button {
	return Styled(discordgo.SecondaryButton, label, route)
}

// Styled makes a button of another colour.
func Styled(style discordgo.ButtonStyle, label string, route Route) discordgo.Button {
	return discordgo.Button{Label: label, Style: style, CustomID: string(route)}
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
func Menu(placeholder string, route Route, entries []discordgo.SelectMenuOption) discordgo.ActionsRow {
	if len(entries) == 0 {
		return Row()
	}
	return Row(discordgo.SelectMenu{CustomID: string(route), Placeholder: placeholder, Options: entries})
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

// Buttons lead to route with the number of the page before and the page after. One page has none.
func (p Page) Buttons(route Route) []discordgo.MessageComponent {
	if p.Last == 1 {
		return nil
	}
	previous, next := Button("◀ Previous", route.With(p.Number-1)), Button("Next ▶", route.With(p.Number+1))
	previous.Disabled, next.Disabled = p.Number == 1, p.Number == p.Last
	return []discordgo.MessageComponent{previous, next}
}

// Artwork links to a species' official artwork, which the project does not store. Number 0 has none.
func Artwork(number int) *discordgo.MessageEmbedThumbnail {
	if number == 0 {
		return nil
	}
	const folder = "https://raw.githubusercontent.com/PokeAPI/sprites/master/sprites/pokemon/other/official-artwork/"
	return &discordgo.MessageEmbedThumbnail{URL: folder + strconv.Itoa(number) + ".png"}
}
