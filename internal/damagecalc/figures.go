package damagecalc

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/dexdata"
)

var statWords = map[string]live.Stat{
	"": UsedStat, "hp": live.HP, "atk": live.Attack, "attack": live.Attack,
	"def": live.Defense, "defense": live.Defense, "defence": live.Defense,
	"spa": live.SpAttack, "spatk": live.SpAttack, "satk": live.SpAttack, "specialattack": live.SpAttack,
	"spd": live.SpDefense, "spdef": live.SpDefense, "sdef": live.SpDefense,
	"specialdefense": live.SpDefense, "specialdefence": live.SpDefense,
	"spe": live.Speed, "speed": live.Speed,
}

const stagedStats = `atk|attack|def|defen[sc]e|spa|sp ?atk|satk|special attack|spd|sp ?def|sdef|special defen[sc]e|spe|speed`

// figure is a pattern of words that has a number, in lower case.
type figure struct {
	pattern *regexp.Regexp
	read    func(r *reader, parts []string)
}

var figures = sync.OnceValue(func() []figure {
	const (
		number = `(\d{1,6})`
		stat   = `(hp|` + stagedStats + `)`
		amount = `(\d{1,6}|max)([+-]?) ?`
	)
	types := "(" + strings.ToLower(strings.Join(live.TeraTypes(), "|")) + ")"
	whole := func(pattern string) *regexp.Regexp { return regexp.MustCompile("^(?:" + pattern + ")$") }
	counting := func(pattern string, set func(r *reader, n int)) figure {
		return figure{whole(pattern), func(r *reader, parts []string) { set(r, numberIn(parts[0])) }}
	}
	return []figure{
		{whole(`([+-]\d{1,2}) ?(` + stagedStats + `)?`), readStage},
		// After Power Trick or in Wonder Room, "252 Atk (Def)" has the EVs of the stat in brackets.
		{whole(amount + `(?:evs )?` + stat + `(?: (atk|def|spd))?`), readEVs},
		{whole(amount + `evs()()`), readEVs},
		{whole(`(252|32)([+-]?)()()`), readEVs},
		{whole(number + ` (?:` + stat + ` )?ivs?`), readIVs},
		{whole(`(\d{1,6}(?:\.\d{1,20})?) ?(?:bp|power)(?: ` + types + `)?`), readPower},
		counting(`(?:level|lvl|lv|l)\.? ?`+number, (*reader).setLevel),
		counting(number+`(?:\.\d+)? ?%(?: hp)?`, (*reader).setPercent),
		counting(`at `+number+` ?hp`, func(r *reader, _ int) {
			r.refuse("%q may be EVs or what is left; write EVs before the Pokémon, and what is left as in at 60%%", r.typed)
		}),
		counting(number+` ?hits?`, func(r *reader, n int) { r.setCount(&r.Hits, n, 10, "hits") }),
		counting(`over `+number+` turns?`, func(r *reader, n int) { r.setCount(&r.Uses, n, live.MaxUses, "turns") }),
		counting(number+` uses?`, func(r *reader, n int) { r.setCount(&r.Attacker.Streak, n, live.MaxUses, "uses") }),
		counting(number+` (?:(?:ally|allies) fainted|fainted(?: ally| allies)?)`, func(r *reader, n int) {
			if n > 0 {
				r.setCount(&r.side().Fainted, n, live.MaxTeam-1, "fainted allies")
			}
		}),
		counting(number+` (?:layers? (?:of )?)?spikes`, (*reader).addSpikes),
	}
})

// figureIn returns nil unless the whole text is one figure.
func figureIn(text string) action {
	if !strings.ContainsAny(text, "0123456789") && !strings.HasPrefix(text, "max") {
		return nil
	}
	for _, f := range figures() {
		if parts := f.pattern.FindStringSubmatch(text); parts != nil {
			return func(r *reader) { f.read(r, parts[1:]) }
		}
	}
	return nil
}

// numberIn is for digits that a pattern has matched.
func numberIn(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func readStage(r *reader, parts []string) {
	const mostStages = 6
	side, stage := r.side(), numberIn(parts[0])
	if stage < -mostStages || stage > mostStages {
		r.refuse("%s is past the limit of a stat's stages; give -6 to +6", parts[0])
	}
	side.Staged = true
	once(r, &side.Stages[statWords[dexdata.Fold(parts[1])]], stage, "stages for one stat")
}

func readEVs(r *reader, parts []string) {
	side, stat, amount := r.side(), statWords[dexdata.Fold(parts[2])], numberIn(parts[0])
	if !r.defending {
		r.attacksWith = stat
	}
	if parts[3] != "" {
		stat = statWords[parts[3]]
	}
	if parts[0] == "max" {
		amount = MostEVs
	}
	side.Trained, r.lastTrained = true, stat
	if stat == UsedStat && side.EVs[stat] != 0 {
		r.refuse("the query gives two amounts of EVs with no stat; name each, as in 252 HP / 252 Def")
	}
	once(r, &side.EVs[stat], amount, "amounts of EVs for one stat")
	switch {
	case parts[1] == "":
	case stat == live.HP:
		r.refuse("no nature changes HP; leave out the %s", parts[1])
	case parts[1] == "+":
		r.setNature(stat, live.HP)
	default:
		r.setNature(live.HP, stat)
	}
}

// readIVs takes "0 IVs" to be about the stat whose EVs came before it.
func readIVs(r *reader, parts []string) {
	stat, ivs := statWords[dexdata.Fold(parts[1])], numberIn(parts[0])
	if stat == UsedStat {
		stat = r.lastTrained
	}
	switch {
	case stat == UsedStat:
		r.refuse("say which stat has %d IVs, as in %[1]d Atk IVs", ivs)
	case ivs > live.MaxIVs:
		r.refuse("%d IVs are too many; give 0 to %d", ivs, live.MaxIVs)
	default:
		r.side().MissingIVs[stat] = live.MaxIVs - ivs
	}
}

func readPower(r *reader, parts []string) {
	power, _ := strconv.ParseFloat(parts[0], 64)
	if power < 0.5 {
		r.refuse("%s is too little power; give 1 BP or more", parts[0])
	}
	once(r, &r.Power, power, "powers")
	if typ := parts[1]; typ != "" {
		once(r, &r.Type, strings.ToUpper(typ[:1])+typ[1:], "types for the move")
	}
}

func (r *reader) setLevel(level int) { r.setCount(&r.side().Level, level, live.MaxLevel, "levels") }

func (r *reader) setPercent(percent int) {
	r.setCount(&r.side().Percent, percent, 100, "percent of HP")
}

func (r *reader) setCount(field *int, n, most int, noun string) {
	if n < 1 || n > most {
		r.refuse("%q is out of range; give 1 to %d %s", r.typed, most, noun)
	}
	once(r, field, n, "numbers of "+noun)
}

func (r *reader) addSpikes(layers int) {
	const mostLayers = 3
	if r.spikes += layers; r.spikes > mostLayers {
		r.refuse("there can be only %d layers of Spikes; give up to that", mostLayers)
		return
	}
	for range layers {
		r.Defender.Conditions = append(r.Defender.Conditions, live.Spikes)
	}
}
