package teams

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/namelist"
	"github.com/pokebot/pokebot/store"
)

const (
	namesField   = "names"
	exampleNames = "garchomp, rotom wash, corviknight"
)

// With no team, these routes start a new one.
var (
	buildRoute = route.New[route.None]("teams/build")
	namesRoute = route.New[rulesRef]("teams/names/{team}/{rules}")
	namedRoute = route.New[rulesRef]("teams/named/{team}/{rules}")
)

func askForRules(req *route.Request) (ui.Reply, error) {
	if _, err := loadOrStart(req, 0); err != nil {
		return ui.Reply{}, err
	}
	embed := &discordgo.MessageEmbed{Title: "Which rules is it for?", Color: ui.Blue}
	var buttons []discordgo.MessageComponent
	for _, rules := range builtRules() {
		embed.Description = ui.Lines(embed.Description, "**"+rules.Title+"**", ui.Small(describeRules(rules)))
		buttons = append(buttons, ui.Primary(rules.Title, namesRoute.ID(rulesRef{Rules: rules.Name})))
	}
	var rows []discordgo.ActionsRow
	for row := range slices.Chunk(append(buttons, links.TeamsButton), 2) {
		rows = append(rows, ui.Row(row...))
	}
	return req.Browse(ui.Card(embed, rows...)), nil
}

func (ref rulesRef) loadOrStart(req *route.Request) (store.BuiltTeam, *ruleset.Ruleset, error) {
	rules, err := ref.rules()
	if err != nil {
		return store.BuiltTeam{}, nil, err
	}
	team, err := loadOrStart(req, ref.Team)
	return team, rules, err
}

func askForNames(req *route.Request, ref rulesRef) (ui.Reply, error) {
	team, rules, err := ref.loadOrStart(req)
	if err != nil {
		return ui.Reply{}, err
	}
	field := discordgo.TextInput{
		CustomID: namesField, Label: "Up to six Pokémon", Placeholder: exampleNames,
		Style: discordgo.TextInputShort, MaxLength: lineup.MaxText,
	}
	if team.ID != 0 {
		field.Label = "Up to six. Those that stay keep their sets"
		field.Value = strings.Join(speciesOf(team.Sets), ", ")
	}
	return formWithDraft(req, "A team for "+rules.Title, namedRoute.ID(ref), field)
}

// build makes a team of the Pokémon that a form names, or changes a team's to those.
func build(req *route.Request, ref rulesRef) (ui.Reply, error) {
	typed := ui.Clip(req.Text(namesField), lineup.MaxText)
	sent := attempt{form: namedRoute.ID(ref), field: namesField, text: typed, reopen: ui.Primary("Edit the names", namesRoute.ID(ref))}
	old, rules, err := ref.loadOrStart(req)
	if err != nil {
		return ui.Reply{}, err
	}
	names, stones, notes, err := readNames(typed)
	if err != nil {
		return sent.refuse(req, route.RefuseInput(err))
	}
	if added := fillers(rules, names, req.Dice()); len(added) > 0 {
		names = append(names, added...)
		notes = append(notes, fmt.Sprintf("%s needs %d, so I added %s.", rules.Title, rules.MinTeam, ui.List(added)))
	}
	good, problems := rules.GoodTeam(names)
	if len(problems) > 0 {
		return sent.keep(req, refusalView(rules, textsOf(problems)))
	}

	team := store.BuiltTeam{Sets: good}
	if old.ID != 0 {
		team = withMembers(old, names, rules)
	}
	notes = append(notes, giveStones(team.Sets, stones, speciesOf(old.Sets), rules)...)
	team.Rules = rules.Name
	if team, err = sent.save(req, team); err != nil {
		return sent.refuse(req, err)
	}
	reply, err := show(req, team)
	return withNotes(reply, notes), err
}

var nameRules = namelist.Rules{
	// Which of them the rules allow is for their check to say.
	CanBattle: func(p *pokedex.Pokemon) bool {
		_, known := live.SpeciesNamed(p.Name)
		return known
	},
	RefuseForm: func(form, advice string) error {
		return fmt.Errorf("%s is a form that live battles do not have; type %s instead", form, advice)
	},
	RefuseUnknown: func(typed string) error {
		return fmt.Errorf("%.30q is not a Pokémon; type names, like %s", typed, exampleNames)
	},
}

// readNames also says what it guessed. A form taken in battle stands for the one that is brought, and a Mega Evolution
// for its stone too, by place in the team.
func readNames(typed string) (names []string, stones map[int]string, notes []string, err error) {
	reader := namelist.Reader{Rules: nameRules}
	members, err := reader.Read(strings.ToLower(norm.NFKC.String(typed)))
	if err != nil {
		return nil, nil, nil, err
	}
	if len(members) < 1 || len(members) > live.MaxTeam {
		return nil, nil, nil, fmt.Errorf("that names %d Pokémon; type 1 to %d, like %s", len(members), live.MaxTeam, exampleNames)
	}
	for _, c := range reader.Corrections {
		notes = append(notes, ui.TookToMean(c.Typed, c.Meant.Name))
	}
	stones = map[int]string{}
	megas := live.Megas()
	for slot, member := range members {
		name := member.Name
		if i := slices.IndexFunc(megas, func(mega live.Mega) bool { return mega.To == name }); i >= 0 {
			stones[slot] = megas[i].Stone
		}
		if species, _ := live.SpeciesNamed(name); species.ComesFrom != "" {
			name = species.ComesFrom
			notes = append(notes, fmt.Sprintf("%s is brought as %s.", member.Name, name))
		}
		names = append(names, name)
	}
	if len(reader.SetAside) > 0 {
		notes = append(notes, "I set aside “"+ui.Escape(strings.Join(reader.SetAside, " "))+"”. Change a set from its menu.")
	}
	return names, stones, notes, nil
}

// giveStones gives each member that was named as a Mega Evolution the good set with its stone, or only the stone if it
// was in the team before. It says where the rules have none.
func giveStones(sets []live.Set, stones map[int]string, before []string, rules *ruleset.Ruleset) (notes []string) {
	for slot, set := range sets {
		stone := stones[slot]
		if stone == "" || set.Item == stone {
			continue
		}
		good := rules.GoodSets(set.Species)
		switch i := slices.IndexFunc(good, func(other live.Set) bool { return other.Item == stone }); {
		case i < 0:
			notes = append(notes, fmt.Sprintf("%s does not have %s, so %s cannot Mega Evolve with it.", rules.Title, stone, set.Species))
		case slices.Contains(before, set.Species):
			sets[slot].Item = stone
			notes = append(notes, fmt.Sprintf("%s keeps its set, and now holds %s.", set.Species, stone))
		default:
			sets[slot] = good[i]
		}
	}
	return notes
}

// fillers names as many more Pokémon as the rules need, from lent teams. It passes over those that are lent for their
// Mega Evolution or as restricted ones, since the member may have named their own.
func fillers(rules *ruleset.Ruleset, names []string, dice *rand.Rand) []string {
	all := slices.Clone(names)
	for len(all) < rules.MinTeam {
		for _, lent := range rules.Lend(dice.Uint64()) {
			choices, _ := rules.Choices(lent.Species)
			present := slices.ContainsFunc(all, func(name string) bool { return family(name) == family(lent.Species) })
			isMega := slices.ContainsFunc(live.Megas(), func(mega live.Mega) bool { return mega.Stone == lent.Item })
			if len(all) < rules.MinTeam && !present && !isMega && !choices.Restricted {
				all = append(all, lent.Species)
			}
		}
	}
	return all[len(names):]
}

// withMembers gives a team other Pokémon, all of which the rules allow. Those that stay keep their sets and nicknames.
func withMembers(old store.BuiltTeam, names []string, rules *ruleset.Ruleset) store.BuiltTeam {
	team := old
	team.Sets = make([]live.Set, len(names))
	clear(team.Nicknames[:])
	unplaced := speciesOf(old.Sets)
	for slot, name := range names {
		if from := slices.Index(unplaced, name); from >= 0 {
			team.Sets[slot], team.Nicknames[slot] = old.Sets[from], old.Nicknames[from]
			unplaced[from] = ""
		}
	}
	for slot, name := range names {
		if team.Sets[slot].Species == "" {
			team.Sets[slot] = rules.GoodSetsBeside(name, team.Sets)[0]
		}
	}
	return team
}

func speciesOf(sets []live.Set) []string {
	names := make([]string, len(sets))
	for slot, set := range sets {
		names[slot] = set.Species
	}
	return names
}
