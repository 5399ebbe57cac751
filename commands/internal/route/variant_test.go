package route

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

func saying(text string) Handler {
	return func(*Request) (ui.Reply, error) { return ui.Reply{Content: text}, nil }
}

// raceFeatures are /race, with a variant from a feature that comes before it.
func raceFeatures() []Feature {
	parseFormat := func(text string) (string, error) {
		if text != "flat" {
			return "", errors.New("not flat")
		}
		return text, nil
	}
	runner := String("runner", "Who runs", 20).Suggested()
	return []Feature{
		{Variants: []Variant{{
			Command: "race", Format: "relay", Hint: "Relay: in teams", Help: "A relay has legs.", Examples: []string{"/race format:relay"},
			Options: []AnyOption{runner, Int("legs", "How many", 2, 4)},
			Run:     saying("relay"), Suggest: saying("relay suggestions"),
		}}},
		{Commands: []Command{{
			Name: "race", Policy: Open, Help: "Run.", Examples: []string{"/race"},
			Options: []AnyOption{runner, String("lane", "Where", 1), Choice("format", "Flat: alone", parseFormat, "flat")},
			Run:     saying("flat"), Suggest: saying("flat suggestions"),
		}}},
	}
}

// race gives the answer to /race with options such as "legs:2", or its refusal.
func race(t *testing.T, features []Feature, kind discordgo.InteractionType, options string) string {
	t.Helper()
	data := discordgo.ApplicationCommandInteractionData{Name: "race"}
	for option := range strings.FieldsSeq(options) {
		name, value, _ := strings.Cut(option, ":")
		data.Options = append(data.Options, &discordgo.ApplicationCommandInteractionDataOption{
			Name: name, Type: discordgo.ApplicationCommandOptionString, Value: value,
		})
	}
	var req Request
	if err := req.Decode(t.Context(), &Services{Now: time.Now}, Interaction{Interaction: &discordgo.Interaction{Type: kind, Data: data, User: &discordgo.User{ID: "1"}}}); err != nil {
		t.Fatal(err)
	}
	reply, err := NewMux(Combine(features)...).Handle(&req)
	if IsRefusal(err) {
		return err.Error()
	} else if err != nil {
		t.Fatal(err)
	}
	return reply.Content
}

func TestAVariantAnswersWhenItIsNamedOrImplied(t *testing.T) {
	for options, want := range map[string]string{
		"":                        "flat",
		"runner:ash lane:1":       "flat",
		"format:flat":             "flat",
		"format:relay runner:ash": "relay",
		"format:RELAY":            "relay",
		"legs:2":                  "relay",
		"legs:2 format:flat":      "`legs` is only for the relay format",
		"lane:1 format:relay":     "The relay format has no `lane`",
		"lane:1 legs:2":           "The relay format has no `lane`",
		"legs:9":                  "Legs cannot be 9",
		"format:hurdles":          `"hurdles" is not a format; choose among flat and relay`,
	} {
		if got := race(t, raceFeatures(), discordgo.InteractionApplicationCommand, options); !strings.HasPrefix(got, want) {
			t.Errorf("/race %s gives %q, want %q", options, got, want)
		}
	}
}

func TestSuggestionsFollowTheFormat(t *testing.T) {
	for options, want := range map[string]string{"runner:a": "flat suggestions", "format:relay": "relay suggestions", "legs:2": "relay suggestions"} {
		if got := race(t, raceFeatures(), discordgo.InteractionApplicationCommandAutocomplete, options); got != want {
			t.Errorf("/race %s gives %q, want %q", options, got, want)
		}
	}
}

func TestCombineAddsToTheCommandAndLeavesItsArgumentAlone(t *testing.T) {
	features := raceFeatures()
	describe := func(c Command) []string {
		parts := append([]string{c.Help}, c.Examples...)
		for _, option := range c.Definition().Options {
			parts = append(parts, option.Name+": "+option.Description)
			for _, choice := range option.Choices {
				parts = append(parts, choice.Name)
			}
		}
		return parts
	}
	before := describe(features[1].Commands[0])
	want := []string{
		"Run.\nA relay has legs.", "/race", "/race format:relay",
		"runner: Who runs", "lane: Where", "format: Flat: alone. Relay: in teams", "flat", "relay", "legs: How many",
	}
	if got := describe(Combine(features)[1].Commands[0]); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if after := describe(features[1].Commands[0]); !slices.Equal(after, before) {
		t.Errorf("the feature's own command became %q", after)
	}
}

func TestACommandTakesSeveralVariants(t *testing.T) {
	features := append(raceFeatures(), Feature{Variants: []Variant{{Command: "race", Format: "hurdles", Run: saying("hurdles")}}})
	for _, format := range []string{"flat", "relay", "hurdles"} {
		if got := race(t, features, discordgo.InteractionApplicationCommand, "format:"+format); got != format {
			t.Errorf("format:%s gives %q", format, got)
		}
	}
}

func TestAVariantWithNowhereToGoPanics(t *testing.T) {
	for name, commands := range map[string][]Command{"no command": nil, "no format option": {{Name: "race"}}} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if message, _ := recover().(string); !strings.Contains(message, `"race"`) {
					t.Errorf("the panic is %q", message)
				}
			}()
			Combine([]Feature{raceFeatures()[0], {Commands: commands}})
		})
	}
}
