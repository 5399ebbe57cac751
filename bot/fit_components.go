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
func (f *fitter) row(row discordgo.ActionsRow) (discordgo.ActionsRow, bool) {
	most, fitOne := maxButtons, f.button
	if len(row.Components) > 0 {
		if _, isMenu := as[discordgo.SelectMenu](row.Components[0]); isMenu {
			most, fitOne = 1, f.menu
		}
	}
	row.Components = keep(f, "buttons or menus", row.Components, most, fitOne)
	return row, len(row.Components) > 0
}

func (f *fitter) button(component discordgo.MessageComponent) (discordgo.MessageComponent, bool) {
	button, ok := as[discordgo.Button](component)
	if !ok {
		return nil, false
	}
	if button.Emoji == nil || button.Label != "" {
		button.Label = f.required("button label", button.Label, maxButtonLabel)
	}
	if button.Style == discordgo.LinkButton {
		return button, button.URL != "" && utf8.RuneCountInString(button.URL) <= maxLink
	}
	return button, claim(&f.ids, button.CustomID)
}

func (f *fitter) menu(component discordgo.MessageComponent) (discordgo.MessageComponent, bool) {
	menu, ok := as[discordgo.SelectMenu](component)
	if !ok {
		return nil, false
	}
	menu.Placeholder = f.text("menu placeholder", menu.Placeholder, maxMenuPlaceholder)
	entries := maxEntries
	if menu.Type() == discordgo.SelectMenuComponent {
		var values []string
		menu.Options = keep(f, "menu entries", menu.Options, maxEntries, func(entry discordgo.SelectMenuOption) (discordgo.SelectMenuOption, bool) {
			entry.Label = f.required("menu entry", entry.Label, maxEntryText)
			entry.Description = f.text("menu entry", entry.Description, maxEntryText)
			return entry, claim(&values, entry.Value)
		})
		entries = len(menu.Options)
	}
	menu.MaxValues = min(menu.MaxValues, entries)
	if menu.MinValues != nil {
		menu.MinValues = new(min(*menu.MinValues, max(menu.MaxValues, 1)))
	}
	return menu, entries > 0 && claim(&f.ids, menu.CustomID)
}

// formRows gives each text input the row to itself that Discord asks for.
func (f *fitter) formRows(rows []discordgo.ActionsRow) []discordgo.ActionsRow {
	var inputs []discordgo.MessageComponent
	for _, row := range rows {
		inputs = append(inputs, row.Components...)
	}
	var fitted []discordgo.ActionsRow
	for _, input := range keep(f, "form inputs", inputs, maxRows, f.input) {
		fitted = append(fitted, discordgo.ActionsRow{Components: []discordgo.MessageComponent{input}})
	}
	return fitted
}

func (f *fitter) input(component discordgo.MessageComponent) (discordgo.MessageComponent, bool) {
	input, ok := as[discordgo.TextInput](component)
	if !ok {
		return nil, false
	}
	input.Style = cmp.Or(input.Style, discordgo.TextInputShort)
	input.MaxLength = min(input.MaxLength, maxInput)
	longest := cmp.Or(input.MaxLength, maxInput)
	input.MinLength = min(input.MinLength, longest)
	input.Label = f.required("input label", input.Label, maxFormLabel)
	input.Placeholder = f.text("input placeholder", input.Placeholder, maxInputPlaceholder)
	input.Value = f.text("input value", input.Value, longest)
	return input, claim(&f.ids, input.CustomID)
}

func (f *fitter) choice(original *discordgo.ApplicationCommandOptionChoice) (*discordgo.ApplicationCommandOptionChoice, bool) {
	if original == nil || original.Value == nil {
		return nil, false
	}
	choice := *original
	choice.Name = f.required("choice name", choice.Name, maxEntryText)
	value, isText := choice.Value.(string)
	return &choice, !isText || usableID(value)
}
