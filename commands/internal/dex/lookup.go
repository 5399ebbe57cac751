package dex

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// lookup finds the things that one request names, and remembers the corrections that the reply must mention.
type lookup struct {
	dex *pokedex.Dex
	// locale is the member's, in which no name is doubtful.
	locale      discordgo.Locale
	corrections []string
	// doubtful is set once a name is a guess that should not be public.
	doubtful bool
}

var kindHints = map[pokedex.Kind]struct{ noun, example string }{
	pokedex.AnyKind:     {"Pokémon, move, ability, item, nature, type or term", "pikachu, 25, thunderbolt, levitate or fire"},
	pokedex.KindPokemon: {"Pokémon", "pikachu or 25"},
	pokedex.KindMove:    {"move", "thunderbolt"},
	pokedex.KindType:    {"type", "fire or ground/flying"},
	pokedex.KindAbility: {"ability", "levitate"},
}

func (l *lookup) find(typed string, kind pokedex.Kind) (pokedex.Result, error) {
	result := l.dex.Find(typed, kind)
	quoted, hint := "“"+ui.Escape(ui.Clip(typed, 40))+"”", kindHints[kind]
	isDoubtful := result.Doubtful && dexdata.Fold(l.dex.NameIn(result.Entry, string(l.locale))) != dexdata.Fold(typed)
	l.doubtful = l.doubtful || isDoubtful
	switch {
	case result.As != nil:
		l.corrections = append(l.corrections, ui.TookToMean(typed, result.Name()+" of the "+result.As.String()+" type"))
	case len(result.SetAside) > 0:
		aside := "I set “" + ui.Escape(strings.Join(result.SetAside, " ")) + "” aside, as I have no such form of it."
		l.corrections = append(l.corrections, ui.TookToMean(typed, result.Name())+" "+aside)
	case result.Corrected && result.Found, isDoubtful:
		l.corrections = append(l.corrections, ui.TookToMean(typed, result.Name()))
	case result.Found:
	case result.LeftOut:
		return result, offer(result.Others, quoted+" is in the games, but I have no entry for it. "+leftOutHint(kind))
	case len(result.Others) == 0:
		return result, route.Refuse("I know no %s called %s. Try one like %s.", hint.noun, quoted, hint.example)
	default:
		return result, offer(result.Others, "I am not sure what you mean by "+quoted+".")
	}
	return result, nil
}

func leftOutHint(kind pokedex.Kind) string {
	if kind == pokedex.AnyKind {
		return "Of items, I know the ninth generation's held items, berries and evolution items, and the Mega Stones."
	}
	return "Try one like " + kindHints[kind].example + "."
}

// offer refuses for a reason, and offers what else may have been meant.
func offer(others []pokedex.Entry, reason string) error {
	if len(others) == 0 {
		return route.Refuse("%s", reason)
	}
	others = others[:min(len(others), maxButtons)]
	names := each(others, func(other pokedex.Entry) string { return "**" + ui.Escape(other.Name()) + "**" })
	return route.Refuse("%s Did you mean %s?", reason, strings.Join(names, " or ")).With(Buttons(others).Components...)
}

// findSide finds one side of `versus`. Of a type and a move of one name it takes the move, whose card says more.
// It would rather guess at a Pokémon than at something that cannot be compared.
func (l *lookup) findSide(typed string) (pokedex.Result, error) {
	kind := pokedex.AnyKind
	first := l.dex.Find(typed, kind)
	isNamesake := func(other pokedex.Entry) bool { return other.Move != nil && other.Name() == first.Name() }
	switch {
	case first.Found && slices.ContainsFunc(first.Others, isNamesake):
		kind = pokedex.KindMove
	case (!first.Found || first.Corrected) && !isAttack(first.Entry) && l.dex.Find(typed, pokedex.KindPokemon).Found:
		kind = pokedex.KindPokemon
	}
	return l.find(typed, kind)
}

func isAttack(entry pokedex.Entry) bool { return entry.Move != nil || entry.Types != nil }

// withCorrections puts the corrections above a reply, and keeps a doubtful guess private.
func (l *lookup) withCorrections(reply ui.Reply) ui.Reply {
	reply.Content = ui.Lines(l.corrections...)
	reply.Private = reply.Private || l.doubtful
	return reply
}
