package tournament

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// teamChoice is one of the acting user's built teams, for an event that they join.
type teamChoice struct{ Game, Team store.ID }

var (
	newRoute = route.New[route.None]("tournament/new")
	// joinRoute answers the form too, which brings a line-up.
	joinRoute    = route.New[game.Ref]("tournament/join/{game}")
	checkInRoute = route.New[game.Ref]("tournament/checkin/{game}")
	pickRoute    = route.New[game.Ref]("tournament/pick/{game}")
	bringRoute   = route.New[teamChoice]("tournament/bring/{game}/{team}")
)

func (f feature) signUpRoutes() []route.Binding {
	join := func(req *route.Request, ref game.Ref) (ui.Reply, error) {
		return f.whileSigningUp(req, ref.Game, f.join)
	}
	return []route.Binding{
		newRoute.Handle(route.StartsGame, route.WithoutArguments(f.openClassic)),
		cancelWeeklyRoute.Handle(route.Open, f.cancelWeekly),
		joinRoute.Handle(route.JoinsGame, join),
		checkInRoute.Handle(route.JoinsGame, join),
		pickRoute.Handle(route.JoinsGame, func(req *route.Request, ref game.Ref) (ui.Reply, error) {
			return f.whileSigningUp(req, ref.Game, f.askForPick)
		}),
		bringRoute.Handle(route.JoinsGame, func(req *route.Request, chosen teamChoice) (ui.Reply, error) {
			return f.whileSigningUp(req, chosen.Game, func(req *route.Request, g *event) (ui.Reply, error) {
				return f.joinWithBuiltTeam(req, g, chosen.Team)
			})
		}),
	}
}

func pickButtons(g *event) []discordgo.MessageComponent {
	if g.State.dealsTeams() {
		return nil
	}
	return []discordgo.MessageComponent{ui.Primary("Pick a team", pickRoute.ID(game.Ref{Game: g.ID}))}
}

// whileSigningUp passes on sign-ups that the acting user may join. Once they have started, it shows the event.
func (f feature) whileSigningUp(req *route.Request, id store.ID, next func(*route.Request, *event) (ui.Reply, error)) (ui.Reply, error) {
	g, err := f.kind.Load(req, id)
	if err != nil {
		return ui.Reply{}, err
	}
	if g.Started() {
		reply, err := f.kind.RefreshCard(req, game.Ref{Game: id})
		return reply.WithNote("It has started, so the entrants and their teams are fixed."), err
	}
	if err := g.CheckJoin(req); err != nil {
		return ui.Reply{}, err
	}
	return next(req, g)
}

func (f feature) join(req *route.Request, g *event) (ui.Reply, error) {
	_, joined := g.SeatOf(req.User.ID)
	switch {
	case !g.State.isLive():
		return f.joinWithLineUp(req, g)
	case joined || g.State.dealsTeams():
		return f.seat(req, g, nil, "")
	default:
		return f.joinWithBuiltTeam(req, g, 0)
	}
}

func lineUpForm(g *event) lineup.Form {
	ref := game.Ref{Game: g.ID}
	form := lineup.Form{Title: "Your team for the tournament", Opener: pickRoute.ID(ref), ID: joinRoute.ID(ref), Mode: g.State.Mode}
	if g.State.Format == store.FormatOpen {
		form.Format = battle.Open
	}
	return form
}

// joinWithLineUp also changes the pick of one who has joined.
func (f feature) joinWithLineUp(req *route.Request, g *event) (ui.Reply, error) {
	form := lineUpForm(g)
	pick, entry, err := form.Entry(req)
	if err != nil {
		return ui.Reply{}, err
	}
	if lineup.IsEmpty(entry.Team) {
		return form.Open(req)
	}
	joined := "You are in, with **" + entry.Team.Describe() + "**. **Pick a team** changes it."
	return f.seat(req, g, entry, ui.Lines(pick.Corrections, joined, lineup.BudgetWarning(entry.Team)))
}

func (f feature) joinWithBuiltTeam(req *route.Request, g *event, team store.ID) (ui.Reply, error) {
	if !g.State.isLive() || g.State.dealsTeams() {
		return ui.Reply{}, route.ErrUnknown
	}
	pick, note, err := f.battles.Enter(req, g.State.rules(), team)
	if err != nil {
		return ui.Reply{}, err
	}
	return f.seat(req, g, pick, ui.Lines(note, "You are in. The team is locked as it is now, whatever you edit later. Until the start, **Pick a team** enters another."))
}

// seat answers a press on the card with the card. Anywhere else, a copy of the card would only be in the way of the note.
func (f feature) seat(req *route.Request, g *event, pick any, note string) (ui.Reply, error) {
	reply, err := f.kind.Join(req, g.ID, pick)
	if err != nil {
		return ui.Reply{}, err
	}
	if g.CheckIn == store.CheckInOpen {
		note = ui.Lines(note, "You are checked in. I will ping you when it starts, "+ui.Relative(g.StartsAt())+".")
	}
	if reply.Private && reply.Role == (ui.Role{}) && note != "" {
		return req.Browse(ui.Whisper(note)), nil
	}
	return reply.WithNote(note), nil
}

func (f feature) askForPick(req *route.Request, g *event) (ui.Reply, error) {
	if !g.State.isLive() {
		return lineUpForm(g).Open(req)
	}
	rules := g.State.rules()
	teams, err := f.battles.LegalTeams(req, rules)
	if len(teams) == 0 {
		return ui.Whisper("You have no team that is legal in "+rules.Title+". Paste or build one and come back, or press **Join** to be lent one.", ui.Row(links.TeamsButton)), err
	}
	menu := ui.Menu("Your teams", bringRoute.MenuID(teamChoice{Game: g.ID}, "team"), teams)
	return ui.Whisper("Choose your team for "+rules.Title+".", menu, ui.Row(links.TeamsButton)), nil
}
