package account

import (
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// maxRefusalsShown keeps the card on a phone's screen.
const maxRefusalsShown = 2

// cures say what a manager can do about each fault. The %s is the role.
var cures = map[store.RoleFault]string{
	store.RoleNeedsPermission: "I need **Manage Roles** for %s. In Server Settings → Roles, allow it for my role and keep mine higher, then type `/settings`.",
	store.RoleTooHigh:         "%s is not below my own role. In Server Settings → Roles, drag mine above it, then type `/settings`.",
	store.RoleDeleted:         "%s has been deleted. Choose another with `champion_role`.",
	store.RoleUnsafe:          "%s now has a moderator's permissions, so I give it to nobody. Take those off it and type `/settings`, or choose another.",
	store.RoleMemberLeft:      "They were not in this server. Once they are back, `/settings` gives them %s.",
	store.RoleForbidden: "Discord refused. I need **Manage Roles**, and a role above %s. " +
		"If this server asks moderators for two-factor sign-in, whoever runs me needs that too.",
}

// roleTrouble says what has been refused, and then what to do about it.
func (c settingsCard) roleTrouble() string {
	var failures, advice []string
	advise := func(fault store.RoleFault, role string) {
		if cure := fmt.Sprintf(cures[fault], ui.MentionRole(role)); fault != "" && !slices.Contains(advice, cure) {
			advice = append(advice, cure)
		}
	}
	for _, grant := range c.champion.Grants {
		if grant.Fault == "" || len(failures) == maxRefusalsShown {
			continue
		}
		failures = append(failures, failureLine(grant, c.foreseen == "" || grant.Role != c.ChampionRole))
		// What the present role's own state explains is either foreseen, or mended by now.
		if grant.Role != c.ChampionRole || grant.Fault == store.RoleMemberLeft || grant.Fault == store.RoleForbidden {
			advise(grant.Fault, grant.Role)
		}
	}
	advise(c.foreseen, c.ChampionRole)
	return ui.Lines(append(failures, advice...)...)
}

func failureLine(grant store.Grant, hopeful bool) string {
	role, member := ui.MentionRole(grant.Role), ui.Mention(grant.User)
	if grant.User == "" {
		return fmt.Sprintf("I could not take %s from a champion who has erased their data. Please remove it by hand.", role)
	}
	line := fmt.Sprintf("I could not give %s to %s", role, member)
	if grant.Change == store.TakeRole {
		line = fmt.Sprintf("I could not take %s from %s", role, member)
	}
	if hopeful {
		return line + ", and am trying again now."
	}
	return line + "."
}
