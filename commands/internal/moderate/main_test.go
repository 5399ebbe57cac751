package moderate_test

import (
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type (
	options = fakediscord.Options
	member  = commandtest.Member
	message = fakediscord.Message
)

func manager(w *commandtest.World) member { return w.Member("oak").AsManager() }

// suggested gives the ids that autocomplete offers for `/moderate end` or `/moderate void`.
func suggested(m member, subcommand string, given options) (ids []string) {
	option := map[string]string{"end": "game", "void": "battle"}[subcommand]
	for _, choice := range m.Must(m.Autocomplete("moderate "+subcommand, option, given)).Choices {
		ids = append(ids, choice.Value.(string))
	}
	return ids
}

// askToVoid and askToEnd choose the first suggestion.
func askToVoid(w *commandtest.World) *message {
	return manager(w).Run("moderate void", options{"battle": suggested(manager(w), "void", nil)[0]})
}

func askToEnd(w *commandtest.World) *message {
	return manager(w).Run("moderate end", options{"game": suggested(manager(w), "end", nil)[0]})
}

// liveBattle starts one between Ash and Misty, and returns its card.
func liveBattle(w *commandtest.World) *message {
	return w.Misty.Press(w.Ash.Run("battle", options{"format": "live", "opponent": w.Misty}), "Accept")
}

func forfeit(m member, card *message) {
	question := m.Press(m.Press(card, "Fight"), "Forfeit")
	m.Press(question, "Forfeit")
}

// signUps opens a tournament that Ash hosts, and has Ash, Misty and Brock join it.
func signUps(w *commandtest.World, format string) *message {
	card := w.Ash.Run("tournament", options{"format": format})
	for _, m := range []member{w.Ash, w.Misty, w.Brock} {
		m.Team("2 2 2")
		card = m.Press(card, "Join")
	}
	return card
}

func holdemTable(w *commandtest.World) *message {
	return w.Ash.Press(w.Misty.Press(w.Ash.Run("poker table", nil), "Join"), "Start")
}

// buttonID is the id behind a label.
func buttonID(m *message, label string) string {
	for _, row := range m.Rows {
		for _, button := range row.Components {
			if strings.HasPrefix(button.Label, label) {
				return button.CustomID
			}
		}
	}
	return ""
}
