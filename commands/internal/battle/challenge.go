package battle

import (
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// proposal is a battle that a member means to start, all but their pick. Its routes carry the
// opponent's name, since Discord tells a button nothing of other members.
type proposal struct {
	Format    battle.Format
	Mode      battle.Mode
	NoFatigue bool
	// Opponent is empty if anyone may accept.
	Opponent, Name string
}

const proposalPattern = "/{format}/{mode}/{nofatigue}/{opponent}/{name...}"

var (
	startRoute = route.New[proposal]("battle/start" + proposalPattern)
	readyRoute = route.New[proposal]("battle/ready" + proposalPattern)
	askRoute   = route.New[proposal]("battle/ask" + proposalPattern)
)

func (p proposal) terms() terms { return terms{Format: p.Format, Mode: p.Mode, NoFatigue: p.NoFatigue} }

func (p proposal) against(opponent store.Person) proposal {
	p.Opponent = opponent.ID
	p.Name = ui.Clip(opponent.Name, 32)
	return p
}

func (p proposal) withAnyone() ui.ID { return startRoute.ID(p.against(store.Person{})) }

func (p proposal) form() lineup.Form {
	return lineup.Form{Title: "Your team", Opener: askRoute.ID(p), ID: startRoute.ID(p), Format: p.Format, Mode: p.Mode}
}

// usualFormat leaves a line-up to say its own format. Only the live one has the word "mine".
func usualFormat(req *route.Request, user store.User) store.Format {
	switch {
	case strings.EqualFold(strings.TrimSpace(norm.NFKC.String(req.Text("lineup"))), "mine"):
		return store.FormatLive
	case lineup.Given(req):
		return ""
	default:
		return user.UsualFormat()
	}
}

// challenge answers /battle.
func (f feature) challenge(req *route.Request) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	pick, typingErr := lineup.Read(req, lineup.FormatOption.Or(req, battle.Open))
	format := lineup.UsualFormat(user)
	switch {
	case pick.Typed():
		format = pick.Team.Format()
	case typingErr != nil && strings.ContainsAny(req.Text("lineup"), "0123456789"):
		format = battle.Classic
	case typingErr != nil:
		format = battle.Open
	}
	p := proposal{Format: lineup.FormatOption.Or(req, format), Mode: lineup.ModeOption.Get(req), NoFatigue: !fatigueOption.Or(req, true)}

	opponent, err := game.Opponent(req, p.withAnyone())
	if err != nil {
		return ui.Reply{}, err
	}
	p = p.against(opponent)
	if typingErr != nil {
		return ui.Reply{}, p.form().Refuse(req, typingErr)
	}
	return f.start(req, start{proposal: p, pick: pick, form: p.form()})
}

func askForFirstTeam(req *route.Request, p proposal) (ui.Reply, error) { return p.form().Open(req) }

// startProposed answers the form of a first team, and the buttons that start a battle with the saved one.
func (f feature) startProposed(req *route.Request, p proposal) (ui.Reply, error) {
	pick, err := lineup.Read(req, p.Format)
	if err != nil {
		return ui.Reply{}, p.form().Refuse(req, err)
	}
	return f.start(req, start{proposal: p, pick: pick, form: p.form(), keep: true})
}

func (f feature) startWithReadyTeam(req *route.Request, p proposal) (ui.Reply, error) {
	team, err := lineup.Random(req, p.Format)
	if err != nil {
		return ui.Reply{}, err
	}
	return f.start(req, start{proposal: p, pick: lineup.Pick{Team: team}, form: p.form(), keep: true})
}

// start is a proposal with the challenger's pick.
type start struct {
	proposal
	pick lineup.Pick
	// form is where a team that is refused can be mended.
	form lineup.Form
	// keep saves the team, if the user has none in its format.
	keep bool
}

// start challenges the opponent, or practises.
func (f feature) start(req *route.Request, s start) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	entry, err := s.pick.Entry(user, s.Format)
	if err != nil {
		return ui.Reply{}, s.form.Refuse(req, err)
	}
	if lineup.IsEmpty(entry.Team) {
		return noTeamView(s.proposal), nil
	}

	saved := user.In(s.Format).Team
	notes := s.pick.Corrections
	keep := func(tx *store.Tx) { tx.SetLastFormat(req.User.ID, store.FormatOf(s.Format)) }
	if s.keep && lineup.IsEmpty(saved) {
		notes = ui.Lines(notes, "This is now your saved team.")
		keep = func(tx *store.Tx) { saveEntry(tx, req.User.ID, entry) }
	}
	if s.Opponent == req.BotID {
		return practise(req, s.proposal, entry, keep, notes)
	}

	warning, err := pickWarning(req, entry.Team, saved)
	if err != nil {
		return ui.Reply{}, err
	}
	// Whoever sees a command's response can open the options that were typed, so the card must not be it.
	typedSecret := req.IsCommand() && (s.pick.Typed() || s.pick.Order != nil)
	return f.kind.Challenge(req, game.Challenge[terms]{
		Opponent: store.Person{ID: s.Opponent, Name: s.Name},
		Terms:    s.terms(),
		Pick:     entry,
		Anyone:   s.withAnyone(),
		Also:     keep,
		Present: func(g *game.Game[terms], card ui.Reply) ui.Reply {
			own := pickView(g, entry, warning).WithNote(notes)
			switch {
			case typedSecret || req.OnPrivate():
				own.FollowUps = []ui.Reply{card}
				return req.Browse(own)
			case warning != "":
				card.FollowUps = []ui.Reply{own}
				return card
			default:
				return card.WithNote(notes)
			}
		},
	})
}

// practiseMeanwhile brings the challenger's pick for them alone. Anyone else brings their own saved team.
func (f feature) practiseMeanwhile(req *route.Request, waiting *game.Game[terms], bot store.Person) (ui.Reply, error) {
	t := waiting.State
	p := proposal{Format: t.Format, Mode: t.Mode, NoFatigue: t.NoFatigue}.against(bot)
	s := start{proposal: p, form: p.form()}
	if waiting.Host.ID == req.User.ID {
		picks, err := game.Picks[battle.Entry](waiting.Seats)
		if err != nil {
			return ui.Reply{}, err
		}
		s.pick = lineup.Pick{Team: picks[0].Team, Order: &picks[0].Order}
	}
	return f.start(req, s)
}

func practise(req *route.Request, p proposal, entry battle.Entry, also func(*store.Tx), notes string) (ui.Reply, error) {
	dice := req.Dice()
	setup := p.terms().setup([2]battle.Entry{entry, sparringPartner(entry, dice)}, dice)
	fought, err := route.Write(req, func(tx *store.Tx) (autobattle.Fought, error) {
		also(tx)
		return autobattle.FightBot(tx, req, store.Practice, p.Name, setup)
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return fought.Result(req.Artist()).AsPrivate().WithNote(notes), nil
}

// sparringPartner picks at random among the teams of the same size or, in the open format, cost.
func sparringPartner(pick battle.Entry, dice *rand.Rand) battle.Entry {
	size := len(pick.Team.Members())
	if pick.Team.Format() == battle.Open {
		return battle.Entry{Team: battle.Pool{Size: size, Budget: pick.Team.Cost()}.Random(dice)}
	}
	return battle.Entry{Team: lineup.RandomClassic(size, dice), Order: battle.Order(dice.IntN(int(battle.BySpeed) + 1))}
}

// pickWarning says what a challenger should know of their pick before anyone accepts.
func pickWarning(req *route.Request, pick, saved battle.Team) (string, error) {
	warning := lineup.BudgetWarning(pick)
	if pick != saved {
		return warning, nil
	}
	results, err := latestBattles(req, false)
	shown := slices.ContainsFunc(results, func(b store.Battle) bool {
		side, _ := b.Side(req.User.ID)
		return b.Setup.Entries[side].Team == saved
	})
	if shown {
		warning = ui.Lines("⚠️ A result has shown this team, so anyone can ask `/coach` how to beat it.", warning)
	}
	return warning, err
}

// latestBattles lists the acting user's in this server, as far back as /coach looks.
func latestBattles(req *route.Request, withPrivate bool) ([]store.Battle, error) {
	return route.Read(req, func(tx *store.Tx) ([]store.Battle, error) {
		query := store.HistoryQuery{User: req.User.ID, Server: req.Server, WithPrivate: withPrivate, Size: ui.MaxChoices}
		var battles []store.Battle
		for _, r := range tx.History(query).Results {
			if b, ok := r.Battle(); ok {
				battles = append(battles, b)
			}
		}
		return battles, nil
	})
}
