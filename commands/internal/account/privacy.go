package account

import (
	"time"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const timeToConfirm = 10 * time.Minute

var allowChallengesOption = route.Bool("allow", "False refuses them. Leave it out to switch")

// confirmation is who was asked whether to erase their data, and when, in Unix seconds.
type confirmation struct {
	User  string
	Asked int64
}

var (
	askToEraseRoute = route.New[route.None]("privacy/delete")
	eraseRoute      = route.New[confirmation]("privacy/erase/{user}/{asked}")
	keepRoute       = route.New[route.None]("privacy/keep")
)

func privacyCommand(exports *exporter) route.Command {
	return route.Command{
		Name:    "privacy",
		Summary: "Get a copy of your data, erase it, or refuse challenges",
		Help: "I keep your Discord id, the name you had when you played, your teams, and your games and results. I never see messages.\n" +
			"Erasing covers every server. Battles stay in your opponents' history as against “a former member”. " +
			"The bot's daily backups keep older data for a week, unless its owner has chosen otherwise, " +
			"and restoring one does not bring yours back.",
		Examples: []string{"/privacy export", "/privacy delete", "/privacy challenges allow:true"},
		Subcommands: []route.Command{
			{Name: "export", Summary: "Get a file of all that I keep about you", Run: exports.start},
			{Name: "delete", Summary: "Erase all that I keep about you, after you confirm", Run: askToErase},
			{
				Name: "challenges", Summary: "Refuse challenges that name you, or take them again",
				Options: []route.AnyOption{allowChallengesOption}, Run: allowChallenges,
			},
		},
	}
}

func askToErase(req *route.Request) (ui.Reply, error) {
	const question = "Erase your teams, records, ratings, points, trophies and badges, in **every server**? It cannot be undone, " +
		"and it also forgets whether you refuse challenges. `/privacy export` gives you a copy first.\n" +
		"You forfeit any game that you are playing, and any champion's role. If a server has banned you from its games, your id alone stays on its list."
	return ui.Whisper(question, ui.Row(
		ui.Danger("Erase my data", eraseRoute.ID(confirmation{req.User.ID, req.Now.Unix()})),
		ui.Button("Cancel", keepRoute.ID(route.None{})),
	)), nil
}

func keepData(*route.Request, route.None) (ui.Reply, error) {
	return ui.Reply{Content: "Nothing has been erased."}.InPlace(), nil
}

func (f feature) erase(req *route.Request, c confirmation) (ui.Reply, error) {
	if c.User != req.User.ID || req.Now.Sub(time.Unix(c.Asked, 0)) > timeToConfirm {
		again := ui.Button("Ask me again", askToEraseRoute.ID(route.None{}))
		return ui.Reply{}, route.Refuse("That button has lapsed, so nothing has been erased. Type `/privacy delete` again.").With(again)
	}
	if err := f.games.LeaveAll(req, func(tx *store.Tx) { tx.Erase(req.User.ID, req.Now) }); err != nil {
		return ui.Reply{}, err
	}
	return ui.Reply{Content: "Your data is erased. Messages already in channels are Discord's, and stay."}.InPlace(), nil
}

func allowChallenges(req *route.Request) (ui.Reply, error) {
	var allowed bool
	err := req.UpdateSaved(func(user *store.User) {
		allowed = allowChallengesOption.Or(req, user.NoChallenges)
		user.NoChallenges = !allowed
	})
	if err != nil {
		return ui.Reply{}, err
	}
	if allowed {
		return ui.Whisper("Members can challenge you."), nil
	}
	return ui.Whisper("Nobody can challenge you by name now. You can still make challenges and accept open ones. `/privacy challenges allow:true` undoes this."), nil
}
