package commands

import (
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const timeToConfirm = 10 * time.Minute

func (r *Router) privacyCommand() command {
	exports := newExporter(r.store)
	return command{
		name:    "privacy",
		summary: "Get a copy of your data, erase it, or refuse challenges",
		help: "I keep your Discord id, the name you had when you played, your teams, and your games and results. I never see messages.\n" +
			"Erasing covers every server. Battles stay in your opponents' history as against “a former member”. " +
			"The bot's daily backups keep older data for a week, unless its owner has chosen otherwise.",
		examples:   []string{"/privacy export", "/privacy delete", "/privacy challenges allow:true"},
		anyChannel: true,
		subcommands: []command{
			{name: "export", summary: "Get a file of all that I keep about you", run: exports.start},
			{name: "delete", summary: "Erase all that I keep about you, after you confirm", run: askToErase},
			{name: "challenges", summary: "Refuse challenges that name you, or take them again", run: r.allowChallenges, options: []option{
				flagOption("allow", "False refuses them. Leave it out to switch"),
			}},
		},
		actions: map[string]handler{"more": exports.resume, "erase": r.eraseData, "keep": func(*request) (Reply, error) {
			return inPlace(Reply{Content: "Nothing has been erased."}), nil
		}},
	}
}

func askToErase(req *request) (Reply, error) {
	return Reply{
		Private: true,
		Content: "Erase your teams, records, ratings and badges, in **every server**? It cannot be undone, and it also forgets whether you refuse challenges. `/privacy export` gives you a copy first.",
		Rows: ui.Rows(ui.Row(
			ui.Styled(discordgo.DangerButton, "Erase my data", ui.NewRoute("privacy", "erase", req.user.ID, req.now.Unix())),
			ui.Button("Cancel", ui.NewRoute("privacy", "keep")),
		)),
	}, nil
}

func (r *Router) eraseData(req *request) (Reply, error) {
	if req.argument(0) != req.user.ID || req.now.Sub(time.Unix(int64(req.number(1)), 0)) > timeToConfirm {
		return Reply{}, refuse("That button has lapsed, so nothing has been erased. Type `/privacy delete` again.")
	}
	return inPlace(Reply{Content: "Your data is erased. Messages already in channels are Discord's, and stay."}), r.change(req, func(tx *store.Tx) error {
		tx.Erase(req.user.ID, req.now)
		return nil
	})
}

func (r *Router) allowChallenges(req *request) (Reply, error) {
	var allowed bool
	err := r.changeUser(req, func(user *store.User) {
		allowed = req.flag("allow", user.NoChallenges)
		user.NoChallenges = !allowed
	})
	if allowed {
		return Reply{Private: true, Content: "Members can challenge you."}, err
	}
	return Reply{Private: true, Content: "Nobody can challenge you by name now. You can still make challenges and accept open ones. `/privacy challenges allow:true` undoes this."}, err
}
