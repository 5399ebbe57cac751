package teams_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type (
	options = fakediscord.Options
	fields  = fakediscord.Fields
	message = *fakediscord.Message
	member  = commandtest.Member
)

const sand = `Chompy (Garchomp) (F) @ Life Orb
Ability: Rough Skin
Tera Type: Steel
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Earthquake
- Scale Shot
- Swords Dance
- Fire Fang

Rotom-Wash @ Leftovers
Ability: Levitate
EVs: 252 HP / 252 Def / 4 Spe
Bold Nature
IVs: 0 Atk
- Hydro Pump
- Volt Switch
`

// The pastes of the fake site.
const (
	sandLink    = "https://pokepast.es/00000000000000a1"
	spoiltLink  = "https://pokepast.es/00000000000000a2"
	brokenLink  = "https://pokepast.es/00000000000000a3"
	missingLink = "https://pokepast.es/00000000000000a4"

	spoilt = "Garchomp @ Life Orb\nAbility: Levitate\nEVs: 252 Atk\n- Spore\n\nRotom-Wash @ Leftoverz\nAbility: Levitate\n- Hydro Pump"
)

// world has a fake in place of pokepast.es. That calls onFetch, if it is set, before it answers.
type world struct {
	*commandtest.World
	onFetch chan func()
}

func newWorld(t *testing.T) world {
	onFetch := make(chan func(), 1)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case call := <-onFetch:
			call()
		default:
		}
		switch "https://pokepast.es" + r.URL.Path {
		case sandLink + "/raw":
			_, _ = io.WriteString(w, sand)
		case spoiltLink + "/raw":
			_, _ = io.WriteString(w, spoilt)
		case brokenLink + "/raw":
			w.WriteHeader(http.StatusBadGateway)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(site.Close)
	return world{commandtest.Config{NewRouter: func(cfg commands.Config) *commands.Router {
		cfg.Pastes.Origin = site.URL
		return commands.New(cfg)
	}}.New(t), onFetch}
}

func (w world) teamsOf(m member) (teams store.BuiltTeams) {
	w.T.Helper()
	err := w.Store.View(func(tx *store.Tx) error {
		teams = tx.BuiltTeams(m.ID)
		return nil
	})
	if err != nil {
		w.T.Fatal(err)
	}
	return teams
}

func paste(m member, text string) message {
	return m.Fill(m.Run("teams", nil), "Paste a team", fields{"text": text})
}

func build(m member, rules, names string) message {
	return m.Fill(m.Press(m.Run("teams", nil), "Build a team"), rules, fields{"names": names})
}

// entries lists the labels in all of a message's menus.
func entries(m message) (labels []string) {
	for _, row := range m.Rows {
		if menu := row.Components[0]; menu.Type == discordgo.SelectMenuComponent {
			for _, option := range menu.Options {
				labels = append(labels, option.Label)
			}
		}
	}
	return labels
}
