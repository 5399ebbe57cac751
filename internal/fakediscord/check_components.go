package fakediscord

import (
	"encoding/json"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// Component is a row, label, button, menu or text input, as it is sent.
type Component struct {
	Type        discordgo.ComponentType      `json:"type"`
	CustomID    string                       `json:"custom_id,omitempty"`
	Label       string                       `json:"label,omitempty"`
	Emoji       *discordgo.ComponentEmoji    `json:"emoji,omitempty"`
	Style       int                          `json:"style,omitempty"`
	URL         string                       `json:"url,omitempty"`
	Disabled    bool                         `json:"disabled,omitempty"`
	Placeholder string                       `json:"placeholder,omitempty"`
	Options     []discordgo.SelectMenuOption `json:"options,omitempty"`
	MinValues   int                          `json:"min_values,omitempty"`
	MaxValues   int                          `json:"max_values,omitempty"`
	Value       string                       `json:"value,omitempty"`
	Required    bool                         `json:"required,omitempty"`
	MinLength   int                          `json:"min_length,omitempty"`
	MaxLength   int                          `json:"max_length,omitempty"`
	Components  []Component                  `json:"components,omitempty"`
	Component   *Component                   `json:"component,omitempty"`
}

// labelComponent holds one input of a form.
const labelComponent discordgo.ComponentType = 18

func (c Component) isMenu() bool {
	return c.Type == discordgo.SelectMenuComponent ||
		c.Type >= discordgo.UserSelectMenuComponent && c.Type <= discordgo.ChannelSelectMenuComponent
}

func (c *checker) row(place string, row Component) {
	if row.Type != discordgo.ActionsRowComponent {
		c.fault(place, "type %d is not a row", row.Type)
	}
	c.between(place+".components", len(row.Components), 1, 5)
}

func (c *checker) customID(place, id string, seen map[string]bool) {
	c.text(place+".custom_id", id, 1, 100)
	c.unique(place+".custom_id", id, seen)
}

func (c *checker) messageRows(rows []Component) {
	c.between("components", len(rows), 0, 5)
	ids := map[string]bool{}
	for i, row := range rows {
		c.row(at("components", i), row)
		for j, item := range row.Components {
			place := at(at("components", i)+".components", j)
			switch {
			case item.Type == discordgo.ButtonComponent:
				c.button(place, item, ids)
			case !item.isMenu():
				c.fault(place, "type %d cannot stand in a message's row", item.Type)
			case len(row.Components) > 1:
				c.fault(place, "a menu needs a row to itself")
			default:
				c.menu(place, item, ids)
			}
		}
	}
}

func (c *checker) button(place string, button Component, ids map[string]bool) {
	c.between(place+".style", button.Style, 1, 5)
	c.text(place+".label", button.Label, 0, 80)
	if blank(button.Label) && button.Emoji == nil {
		c.fault(place, "needs a label or an emoji")
	}
	if button.Emoji != nil && button.Emoji.ID == "" {
		c.text(place+".emoji.name", button.Emoji.Name, 1, 32)
	}
	if button.URL != "" && button.CustomID != "" {
		c.fault(place, "has both a url and a custom_id")
	}
	if button.Style == int(discordgo.LinkButton) {
		c.text(place+".url", button.URL, 1, 512)
		c.address(place+".url", button.URL, nil)
		return
	}
	c.customID(place, button.CustomID, ids)
}

func (c *checker) menu(place string, menu Component, ids map[string]bool) {
	c.customID(place, menu.CustomID, ids)
	c.text(place+".placeholder", menu.Placeholder, 0, 150)
	c.between(place+".min_values", menu.MinValues, 0, max(menu.MaxValues, 1))
	if menu.Type != discordgo.SelectMenuComponent {
		c.between(place+".max_values", menu.MaxValues, 0, 25)
		return
	}
	c.between(place+".options", len(menu.Options), 1, 25)
	c.between(place+".max_values", menu.MaxValues, 0, len(menu.Options))
	values := map[string]bool{}
	for i, option := range menu.Options {
		place := at(place+".options", i)
		c.text(place+".label", option.Label, 1, 100)
		c.text(place+".value", option.Value, 1, 100)
		c.unique(place+".value", option.Value, values)
		c.text(place+".description", option.Description, 0, 100)
	}
}

// Form is a modal that the bot opened.
type Form struct {
	CustomID, Title string
	// Inputs are its text inputs, each with the words of the label that holds it.
	Inputs []Component

	origin *Message // the message whose button opened it, if any
	inRows bool
}

// InRows returns the form as the last release would have opened it. It is submitted in action rows, not labels.
func (f Form) InRows() *Form {
	f.inRows = true
	return &f
}

func parseForm(data []byte, takesRows bool) (*Form, error) {
	var sent struct {
		CustomID string      `json:"custom_id"`
		Title    string      `json:"title"`
		Labels   []Component `json:"components"`
	}
	if err := json.Unmarshal(data, &sent); err != nil {
		return nil, fmt.Errorf("form: %w", err)
	}
	var c checker
	c.text("custom_id", sent.CustomID, 1, 100)
	c.text("title", sent.Title, 1, 45)
	c.between("components", len(sent.Labels), 1, 5)
	form := &Form{CustomID: sent.CustomID, Title: sent.Title}
	ids := map[string]bool{}
	for i, label := range sent.Labels {
		place := at("components", i)
		if takesRows && label.Type == discordgo.ActionsRowComponent && len(label.Components) == 1 {
			form.inRows = true
			label = labelled(label.Components[0])
		}
		if label.Type != labelComponent || label.Component == nil {
			c.fault(place, "is not a label with a component")
			continue
		}
		c.text(place+".label", label.Label, 1, 45)
		input := *label.Component
		c.input(place+".component", input, ids)
		input.Label = label.Label
		form.Inputs = append(form.Inputs, input)
	}
	return form, c.err()
}

// labelled moves an input's own words to a label that holds it.
func labelled(input Component) Component {
	label := Component{Type: labelComponent, Label: input.Label, Component: &input}
	input.Label = ""
	return label
}

func (c *checker) input(place string, input Component, ids map[string]bool) {
	if input.Type != discordgo.TextInputComponent {
		c.fault(place, "type %d cannot stand in a form's label", input.Type)
		return
	}
	if input.Label != "" {
		c.fault(place+".label", "belongs to the label that holds the input")
	}
	c.customID(place, input.CustomID, ids)
	c.between(place+".style", input.Style, 1, 2)
	c.text(place+".placeholder", input.Placeholder, 0, 100)
	c.text(place+".value", input.Value, 0, input.longest())
	c.between(place+".max_length", input.MaxLength, 0, 4000)
	c.between(place+".min_length", input.MinLength, 0, input.longest())
}

// longest is the most that may be typed in a text input.
func (c Component) longest() int {
	if c.MaxLength == 0 {
		return 4000
	}
	return c.MaxLength
}

func parseChoices(data []byte) ([]*discordgo.ApplicationCommandOptionChoice, error) {
	var result struct {
		Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices"`
	}
	if err := json.Unmarshal(data, &result); err != nil {
		return nil, fmt.Errorf("choices: %w", err)
	}
	var c checker
	if result.Choices == nil {
		c.fault("choices", "is missing; no suggestions are sent as []")
	}
	c.choices("choices", result.Choices)
	return result.Choices, c.err()
}

func (c *checker) choices(place string, choices []*discordgo.ApplicationCommandOptionChoice) {
	c.between(place, len(choices), 0, 25)
	for i, choice := range choices {
		place := at(place, i)
		if choice == nil {
			c.fault(place, "is null")
			continue
		}
		c.text(place+".name", choice.Name, 1, 100)
		switch value := choice.Value.(type) {
		case string:
			c.text(place+".value", value, 1, 100)
		case float64:
		default:
			c.fault(place+".value", "must be text or a number")
		}
	}
}
