package store

import "slices"

// Grant is one member's hold on a champion's role.
type Grant struct {
	// User is empty if they have erased their data, and the role could not be taken back.
	User string `json:"user"`
	Role string `json:"role"`
	// Change is what Discord has yet to confirm. It is empty while they hold the role, and should.
	Change RoleChange `json:"change,omitempty"`
	// Fault is why the change was refused. It is not tried again until [Tx.RetryRoleChanges], or the next champion.
	Fault RoleFault `json:"fault,omitempty"`
	// Given says that Discord has confirmed giving it.
	Given  bool `json:"given,omitempty"`
	Erased bool `json:"erased,omitempty"`
}

// RoleChange is what is asked of Discord.
type RoleChange string

// The changes.
const (
	GiveRole RoleChange = "give"
	TakeRole RoleChange = "take"
)

// RoleFault is a reason for which trying a change again is no use.
type RoleFault string

// The faults.
const (
	// RoleNeedsPermission is for a bot without Manage Roles, and RoleTooHigh for a role that is not below its own.
	RoleNeedsPermission RoleFault = "needs permission"
	RoleTooHigh         RoleFault = "too high"
	RoleDeleted         RoleFault = "deleted"
	// RoleUnsafe is for a role that has gained a moderator's permission.
	RoleUnsafe     RoleFault = "unsafe"
	RoleMemberLeft RoleFault = "member left"
	// RoleForbidden is any other refusal by Discord.
	RoleForbidden RoleFault = "forbidden"
)

func (g Grant) isDue() bool { return g.Change != "" && g.Fault == "" }

func (g *Grant) retry() {
	if g.User != "" {
		g.Fault = ""
	}
}

// regrant returns the grants by which only one user comes to hold one role. With no holder, nobody does.
func regrant(grants []Grant, holder, role string) []Grant {
	var others []Grant
	wanted := Grant{User: holder, Role: role, Change: GiveRole}
	for _, g := range grants {
		switch isWanted := holder != "" && g.User == holder && g.Role == role; {
		case isWanted && g.Change == TakeRole:
			wanted.Given = g.Given
		case isWanted:
			wanted = g
		case g.Change == TakeRole:
			others = append(others, g)
		case g.Given || g.Fault == "": // A request with no answer may have gone through.
			others = append(others, Grant{User: g.User, Role: g.Role, Change: TakeRole, Given: g.Given})
		}
	}
	if holder == "" {
		return others
	}
	return append(others, wanted)
}

// DueRoleChanges gives each server's next change, if it has one. A role is taken back before it is given.
func (tx *Tx) DueRoleChanges() map[string]Grant {
	due := map[string]Grant{}
	for k := range tx.ascend(roleChanges, nil, nil) {
		server := k.parts(1)[0]
		grants := tx.Champion(server).Grants
		if next := slices.IndexFunc(grants, Grant.isDue); next >= 0 {
			due[server] = grants[next]
		}
	}
	return due
}

// SettleRoleChange notes that a change was made or, given a fault, refused. If the opposite has come to be
// wanted meanwhile, that stays due.
func (tx *Tx) SettleRoleChange(server string, asked Grant, fault RoleFault) {
	tx.changeChampion(server, func(c *Champion) {
		i := slices.IndexFunc(c.Grants, func(g Grant) bool {
			return g.User == asked.User && g.Role == asked.Role && g.Change == asked.Change
		})
		if i < 0 {
			return
		}
		grant := &c.Grants[i]
		if grant.Erased {
			grant.User = ""
			tx.noteErased()
		}
		switch {
		case grant.Change == TakeRole && (fault == "" || fault == RoleDeleted || fault == RoleMemberLeft):
			c.Grants = slices.Delete(c.Grants, i, i+1)
		case fault == "":
			grant.Change = ""
			grant.Given = true
		default:
			grant.Fault = fault
		}
	})
}

// RetryRoleChanges makes the changes that were refused due again, and drops those that no longer name anyone.
func (tx *Tx) RetryRoleChanges(server string) {
	tx.changeChampion(server, func(c *Champion) {
		c.Grants = slices.DeleteFunc(c.Grants, func(g Grant) bool { return g.User == "" })
		for i := range c.Grants {
			c.Grants[i].retry()
		}
	})
}
