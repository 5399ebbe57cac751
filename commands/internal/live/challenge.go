package live

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

var difficultyOption = route.Choice("difficulty", "Live: how well I play (default: normal)", parseDifficulty, string(easy), string(normal), string(hard))

func (f feature) battleVariant() route.Variant {
	return route.Variant{
		Command: "battle", Format: format, Hint: lineup.LiveHint,
		Help: "With `format:live` you choose every move. Both sides are dealt `size` Pokémon, unless you name your own in `lineup`; " +
			"`mine` is your saved live team. `rules` chooses doubles, or a format such as `ou` or `champions`, to which you bring your newest legal team " +
			"from `/teams`, the one that `lineup` names, or else a lent one. Against me, `difficulty` says how well I play, and the battle waits a day for you.",
		Examples:   []string{"/battle format:live", "/battle format:live difficulty:hard size:6", "/battle rules:ou", "/battle rules:random-doubles"},
		Options:    []route.AnyOption{game.OpponentOption, lineupOption, lineup.RulesOption, lineup.SizeOption, difficultyOption},
		Implied:    func(req *route.Request) bool { return rulesOfNamedTeam(req) != nil },
		Run:        f.challenge,
		RunAsUsual: f.challengeAsUsual,
		Suggest:    suggestForBattle,
	}
}

const proposalPattern = "/{size?}/{difficulty?}/{opponent?}/{name...?}"

var (
	// newRoute answers the form too, which brings a line-up.
	newRoute = route.New[proposal]("live/new" + proposalPattern)
	askRoute = route.New[proposal]("live/ask" + proposalPattern)
	// ruledRoute is newRoute for any rules but the default.
	ruledRoute    = route.New[proposal]("live/ruled/{rules}" + proposalPattern)
	practiseRoute = route.New[route.None]("live/practise")
	mineRoute     = route.New[savedTeamBattle]("live/mine/{againstbot}")
)

// savedTeamBattle is a battle with the whole of the acting user's saved team, against anyone or the bot.
type savedTeamBattle struct{ AgainstBot bool }

func (f feature) challengeRoutes() []route.Binding {
	return append(slices.Concat(f.answerRoutes(), f.builtRoutes()),
		ruledRoute.Handle(route.StartsGame, f.propose),
		newRoute.Handle(route.StartsGame, f.propose),
		askRoute.Handle(route.StartsGame, func(req *route.Request, p proposal) (ui.Reply, error) { return p.form().Open(req) }),
		practiseRoute.Handle(route.StartsGame, func(req *route.Request, _ route.None) (ui.Reply, error) {
			return f.propose(req, proposal{}.against(game.Bot(req)))
		}),
		mineRoute.Handle(route.StartsGame, f.battleWithSavedTeam),
	)
}

func (f feature) battleWithSavedTeam(req *route.Request, b savedTeamBattle) (ui.Reply, error) {
	pick, err := savedPick(req, 0)
	if err != nil {
		return ui.Reply{}, err
	}
	var p proposal
	if b.AgainstBot {
		p = p.against(game.Bot(req))
	}
	return f.offer(req, p, pick)
}

// challenge answers /battle. A difficulty says that the opponent is the bot.
func (f feature) challenge(req *route.Request) (ui.Reply, error) {
	rules := lineup.RulesOption.Or(req, cmp.Or(rulesOfNamedTeam(req), ruleset.Random))
	p := proposal{Rules: nameOf(rules), Size: lineup.SizeOption.Get(req), Difficulty: difficultyOption.Get(req)}
	opponent, err := game.Opponent(req, p.withAnyone())
	if err != nil {
		return ui.Reply{}, err
	}
	p = p.against(opponent)
	switch {
	case p.Difficulty == "" || p.Opponent == req.BotID:
	case p.Opponent == "":
		p = p.against(game.Bot(req))
	default:
		p.Difficulty = ""
		return ui.Reply{}, route.Refuse("`difficulty` is only for a battle against me. Leave it out to challenge %s.", ui.BoldName(opponent)).
			With(ui.Primary("Challenge them", p.id()))
	}
	return f.propose(req, p)
}

// challengeAsUsual answers a /battle that names no format. Like the other formats, it brings the saved team, if there is one.
func (f feature) challengeAsUsual(req *route.Request) (ui.Reply, error) {
	if lineup.Given(req) {
		return f.challenge(req)
	}
	var p proposal
	opponent, err := game.Opponent(req, p.withAnyone())
	if err != nil {
		return ui.Reply{}, err
	}
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	return f.offer(req, p.against(opponent), pick{names: user.Live.Team})
}

// practiseMeanwhile gives the challenge's host their own pick, and anyone else a dealt team.
func (f feature) practiseMeanwhile(req *route.Request, waiting *battle, bot store.Person) (ui.Reply, error) {
	p := proposal{Rules: waiting.State.Rules, Size: waiting.State.Size}.against(bot)
	if !waiting.State.rules().Dealt {
		return f.practiseWithEntry(req, waiting, p)
	}
	var own pick
	if waiting.Host.ID == req.User.ID {
		picks, err := game.Picks[[]string](waiting.Seats)
		if err != nil {
			return ui.Reply{}, err
		}
		own.names = picks[0]
	}
	return f.offer(req, p, own)
}

func (f feature) propose(req *route.Request, p proposal) (ui.Reply, error) {
	if err := p.check(req); err != nil {
		return ui.Reply{}, err
	}
	if rules := p.Rules.ruleset(); !rules.Dealt {
		e, err := readEntry(req, rules)
		if err != nil {
			return ui.Reply{}, err
		}
		return f.offerEntry(req, p.challenge(req), e)
	}
	pick, err := readPick(req, p.Size)
	if err != nil {
		if advice := refuseBuiltTeam(req); advice != nil {
			return ui.Reply{}, advice
		}
		return ui.Reply{}, p.form().Refuse(req, err)
	}
	return f.offer(req, p, pick)
}

// offer posts a challenge with rentals, or begins a battle against the bot.
func (f feature) offer(req *route.Request, p proposal, pick pick) (ui.Reply, error) {
	c := p.challenge(req)
	c.Terms.Size = cmp.Or(len(pick.names), p.Size, p.Rules.ruleset().UsualTeam)
	c.Terms.Own = len(pick.names) > 0
	c.Pick = pick.names
	if p.Opponent == req.BotID {
		return f.practise(req, c, pick)
	}
	if c.Terms.Own {
		// Whoever sees a command's response can open the options that were typed, so the card must not be it.
		c.Present = func(g *battle, card ui.Reply) ui.Reply {
			own := f.views.secretPick(g, pick.names).WithNote(pick.corrections)
			own.FollowUps = []ui.Reply{card}
			return req.Browse(own)
		}
	}
	return f.kind.Challenge(req, c)
}

// practise goes on with a dealt battle that is waiting on the same terms, so that the command that began it also resumes it.
func (f feature) practise(req *route.Request, c game.Challenge[state], pick pick) (ui.Reply, error) {
	playing, err := f.kind.Playing(req)
	if err != nil {
		return ui.Reply{}, err
	}
	for _, g := range slices.Backward(playing) {
		if g.State.terms == c.Terms.terms && !c.Terms.Own && req.Now.Before(g.Due) {
			return f.resume(req, g)
		}
	}
	reply, err := f.kind.Challenge(req, c)
	return withNote(reply, pickNote(req, pick)), err
}

func (f feature) resume(req *route.Request, g *battle) (ui.Reply, error) {
	reply, err := f.kind.Resume(req, game.Ref{Game: g.ID})
	return withNote(reply, "Here is the battle that you left. To start afresh, **Forfeit** it first."), err
}
