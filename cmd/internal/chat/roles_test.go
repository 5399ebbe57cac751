package chat

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands"
)

func TestAMemberCarriesTheRolesThatTheyOrTheBotHaveGiven(t *testing.T) {
	var out strings.Builder
	var carried []string
	err := Run(t.Context(), Config{
		Commands: definitions, In: strings.NewReader(":role @Hosts\n:role managers\n/team 1\n"), Out: &out, Err: &out,
		Start: func(m commands.Messenger) func() {
			if err := m.SetRole(t.Context(), serverID, idOf("ash"), idOf("champion"), true); err != nil {
				t.Error(err)
			}
			return func() {}
		},
		Handle: func(_ context.Context, i commands.Interaction) commands.Reply {
			carried = i.Member.Roles
			return commands.Reply{Content: "Saved"}
		},
	})
	if want := []string{idOf("champion"), idOf("hosts")}; err != nil || !slices.Equal(carried, want) {
		t.Errorf("roles = %v (%v), want %v", carried, err, want)
	}
	if !strings.Contains(out.String(), "ash now has the role @champion.") {
		t.Errorf("the chat does not tell of the bot's change:\n%s", &out)
	}
}
