package teams

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/pokepaste"
	"github.com/pokebot/pokebot/store"
)

const (
	textField = "text"
	// However many members ask, the bot fetches no faster than this.
	fetchesPerSecond, fetchBurst = 2, 20
)

var (
	pasteRoute  = route.New[teamRef]("teams/paste/{team?}")
	pastedRoute = route.New[teamRef]("teams/pasted/{team?}")
)

// lineupOption reads the option that /team declares.
var lineupOption = lineup.Option("")

// paster saves teams that come as text or as links.
type paster struct {
	site    pokepaste.Client
	fetches *rate.Limiter
}

func newPaster(site pokepaste.Client) paster {
	return paster{site: site, fetches: rate.NewLimiter(fetchesPerSecond, fetchBurst)}
}

// bringsPaste reports whether a command was given a paste or a link, and no format that has no use for one.
func bringsPaste(req *route.Request) bool {
	text, format := lineupOption.Get(req), req.Text(lineup.FormatOption.Name())
	forLive := format == "" || strings.EqualFold(format, string(store.FormatLive))
	return forLive && lineup.IsPaste(text)
}

// bringsPasteToBattle is bringsPaste for /battle, where a short line-up that only looks like a paste may name a team.
func bringsPasteToBattle(req *route.Request) bool {
	text := lineupOption.Get(req)
	return bringsPaste(req) && (pokepaste.Mentions(text) || utf8.RuneCountInString(text) > paste.MaxName)
}

func askForPaste(req *route.Request, ref teamRef) (ui.Reply, error) {
	team, err := loadOrStart(req, ref.Team)
	if err != nil {
		return ui.Reply{}, err
	}
	title, field := "Paste a team", discordgo.TextInput{
		CustomID: textField, Label: "Showdown's text, or a pokepast.es link", Style: discordgo.TextInputParagraph,
		Placeholder: "Garchomp @ Life Orb …", MaxLength: lineup.MaxPaste,
	}
	if team.ID != 0 {
		title, field.Value = "Edit your team", textOf(team)
	}
	return formWithDraft(req, title, pastedRoute.ID(ref), field)
}

func (p paster) saveLineup(req *route.Request) (ui.Reply, error) {
	return p.saveText(req, store.BuiltTeam{}, lineupOption.Get(req))
}

// saveBeforeBattle posts no challenge, since the team should be seen first, and says so.
func (p paster) saveBeforeBattle(req *route.Request) (ui.Reply, error) {
	return p.saveText(req, store.BuiltTeam{}, lineupOption.Get(req),
		"Nobody is challenged yet. **Battle** challenges anyone. To choose whom, or the rules, type `/battle` again with the team's name as `lineup`.")
}

func (p paster) saveForm(req *route.Request, ref teamRef) (ui.Reply, error) {
	var team store.BuiltTeam
	if ref.Team != 0 {
		var err error
		if team, err = load(req, ref.Team); err != nil {
			return pasteAttempt(teamRef{}, req.Text(textField)).refuse(req, err)
		}
	}
	return p.saveText(req, team, req.Text(textField))
}

func pasteAttempt(ref teamRef, text string) attempt {
	return attempt{
		form: pastedRoute.ID(ref), field: textField, text: ui.Clip(text, lineup.MaxPaste),
		reopen: ui.Primary("Edit the text", pasteRoute.ID(ref)),
	}
}

// saveText puts a paste in a team's place, if any rules allow it.
func (p paster) saveText(req *route.Request, team store.BuiltTeam, typed string, notes ...string) (ui.Reply, error) {
	sent := pasteAttempt(teamRef{team.ID}, typed)
	text, err := p.follow(req, typed)
	if err != nil {
		return sent.refuse(req, err)
	}
	if utf8.RuneCountInString(text) <= lineup.MaxPaste {
		sent.text = text
	}

	var read reading
	if err := req.Compute(func() { read = readPaste(text) }); err != nil {
		return sent.refuse(req, err)
	}
	if len(read.problems) > 0 {
		return sent.keep(req, refusalView(read.rules, read.problems))
	}
	team, err = sent.save(req, read.into(team))
	if err != nil {
		return sent.refuse(req, err)
	}
	for _, note := range read.Notes {
		notes = append(notes, ui.Escape(note))
	}
	reply, err := show(req, team)
	return withNotes(reply, notes), err
}

// follow gives the text behind a link. Any other text is itself.
func (p paster) follow(req *route.Request, text string) (string, error) {
	if paste.Resembles(text) || !pokepaste.Mentions(text) {
		return text, nil
	}
	links := pokepaste.Find(text)
	switch {
	case len(links) == 0:
		return "", route.Refuse("That link names no paste. Copy the whole of it, or paste the team's text.")
	case len(links) > 1:
		return "", route.Refuse("That is %d links. Send one team at a time.", len(links))
	case !p.fetches.AllowN(req.Now, 1):
		return "", route.Refuse("I am fetching too many links just now. Try again in a moment, or paste the team's text.")
	}
	fetched, err := p.site.Fetch(req.Context, links[0])
	for _, known := range []error{pokepaste.ErrNotFound, pokepaste.ErrTooLarge, pokepaste.ErrUnavailable} {
		if errors.Is(err, known) {
			return "", route.Refuse("I could not read that link: %s.", known)
		}
	}
	return fetched, err
}

// reading is a paste, with the rules that it names or else comes nearest to. It has problems only if no rules allow it.
type reading struct {
	paste.Team
	rules    *ruleset.Ruleset
	problems []string
}

func readPaste(text string) reading {
	team, unread := paste.Read(text, nil)
	var best reading
	for _, rules := range likelyRules(team) {
		problems := team.Judge(rules, unread)
		if best.rules == nil || len(problems) < len(best.problems) {
			best = reading{team, rules, problems}
		}
	}
	if named, known := ruleset.Named(team.Rules); known && !named.Dealt {
		best.rules = named
		if len(best.problems) > 0 {
			best.problems = team.Judge(named, unread)
		}
	}
	return best
}

// likelyRules lists all rules for built teams. Those at level 50 come first for a team that was written at that level.
func likelyRules(team paste.Team) []*ruleset.Ruleset {
	var likely, others []*ruleset.Ruleset
	for _, rules := range builtRules() {
		if rules.Level != 0 && slices.ContainsFunc(team.Members, func(m paste.Member) bool { return m.Level == rules.Level }) {
			likely = append(likely, rules)
		} else {
			others = append(others, rules)
		}
	}
	return append(likely, others...)
}

// into keeps the team's name unless the paste has one.
func (r reading) into(team store.BuiltTeam) store.BuiltTeam {
	if isUsable(r.Name) {
		team.Name = r.Name
	}
	team.Rules = r.rules.Name
	team.Sets = r.Sets()
	clear(team.Nicknames[:])
	for slot, member := range r.Members {
		team.Nicknames[slot] = member.Nickname
	}
	return team
}

// textOf writes a team as Showdown exports it.
func textOf(team store.BuiltTeam) string {
	written := paste.Team{Name: team.Name, Rules: team.Rules}
	for slot, set := range team.Sets {
		written.Members = append(written.Members, paste.Member{Set: set, Nickname: team.Nicknames[slot]})
	}
	return written.Export()
}
