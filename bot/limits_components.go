package bot

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

func usableID(id string) bool { return !blank(id) && utf8.RuneCountInString(id) <= maxID }

// claim reports whether id is usable and not yet among taken, and if so adds it.
func claim(taken *[]string, id string) bool {
	if !usableID(id) || slices.Contains(*taken, id) {
		return false
	}
	*taken = append(*taken, id)
	return true
}

// as returns a component by value. A pointer to one satisfies the interface too.
func as[T any](component discordgo.MessageComponent) (T, bool) {
	if pointer, ok := any(component).(*T); ok && pointer != nil {
		return *pointer, true
	}
	value, ok := component.(T)
	return value, ok
}

// row keeps one menu or some buttons, whichever the row begins with.
func (e *enforcer) row(row discordgo.ActionsRow) (discordgo.ActionsRow, bool) {
	limit, enforce := maxButtons, e.button
	if len(row.Components) > 0 {
		if _, isMenu := as[discordgo.SelectMenu](row.Components[0]); isMenu {
			limit, enforce = 1, e.menu
		}
	}
	row.Components = keep(e, "buttons or menus", row.Components, limit, enforce)
	return row, len(row.Components) > 0
}

func (e *enforcer) button(component discordgo.MessageComponent) (discordgo.MessageComponent, bool) {
	button, ok := as[discordgo.Button](component)
	if !ok {
		return nil, false
	}
	if button.Emoji == nil || button.Label != "" {
		button.Label = e.required("button label", button.Label, maxButtonLabel)
	}
	if button.Style == discordgo.LinkButton {
		return button, button.URL != "" && utf8.RuneCountInString(button.URL) <= maxLink
	}
	return button, claim(&e.ids, button.CustomID)
}

func (e *enforcer) menu(component discordgo.MessageComponent) (discordgo.MessageComponent, bool) {
	menu, ok := as[discordgo.SelectMenu](component)
	if !ok {
		return nil, false
	}
	menu.Placeholder = e.text("menu placeholder", menu.Placeholder, maxMenuPlaceholder)
	entries := maxEntries
	if menu.Type() == discordgo.SelectMenuComponent {
		var values []string
		menu.Options = keep(e, "menu entries", menu.Options, maxEntries, func(entry discordgo.SelectMenuOption) (discordgo.SelectMenuOption, bool) {
			entry.Label = e.required("menu entry", entry.Label, maxEntryText)
			entry.Description = e.text("menu entry", entry.Description, maxEntryText)
			return entry, claim(&values, entry.Value)
		})
		entries = len(menu.Options)
	}
	menu.MaxValues = min(menu.MaxValues, entries)
	if menu.MinValues != nil {
		menu.MinValues = new(min(*menu.MinValues, max(menu.MaxValues, 1)))
	}
	return menu, entries > 0 && claim(&e.ids, menu.CustomID)
}

// formRows gives each text input a row to itself, which is sent as a label.
func (e *enforcer) formRows(rows []discordgo.ActionsRow) []discordgo.ActionsRow {
	var inputs []discordgo.MessageComponent
	for _, row := range rows {
		inputs = append(inputs, row.Components...)
	}
	var fitted []discordgo.ActionsRow
	for _, input := range keep(e, "form inputs", inputs, maxRows, e.input) {
		fitted = append(fitted, discordgo.ActionsRow{Components: []discordgo.MessageComponent{input}})
	}
	return fitted
}

func (e *enforcer) input(component discordgo.MessageComponent) (discordgo.MessageComponent, bool) {
	input, ok := as[discordgo.TextInput](component)
	if !ok {
		return nil, false
	}
	input.Style = cmp.Or(input.Style, discordgo.TextInputShort)
	input.MaxLength = min(input.MaxLength, maxInput)
	longest := cmp.Or(input.MaxLength, maxInput)
	input.MinLength = min(input.MinLength, longest)
	input.Label = e.required("input label", input.Label, maxFormLabel)
	input.Placeholder = e.text("input placeholder", input.Placeholder, maxInputPlaceholder)
	input.Value = e.text("input value", input.Value, longest)
	return input, claim(&e.ids, input.CustomID)
}

func (e *enforcer) choice(original *discordgo.ApplicationCommandOptionChoice) (*discordgo.ApplicationCommandOptionChoice, bool) {
	if original == nil || original.Value == nil {
		return nil, false
	}
	choice := *original
	choice.Name = e.required("choice name", choice.Name, maxEntryText)
	value, isText := choice.Value.(string)
	return &choice, !isText || usableID(value)
}
