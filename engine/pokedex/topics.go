package pokedex

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// Topic is something to ask about a Pokémon.
type Topic string

// The topics. The zero value is none.
const (
	TopicOverview   Topic = "overview"
	TopicMatchups   Topic = "matchups"
	TopicMoves      Topic = "moves"
	TopicEvolutions Topic = "evolutions"
	TopicForms      Topic = "forms"
	TopicSpeed      Topic = "speed"
	TopicTier       Topic = "tier"
	TopicSets       Topic = "sets"
)

var (
	topicWords = map[Topic][]string{
		TopicOverview:   {"stats", "abilities", "types", "typing"},
		TopicMatchups:   {"matchups", "matchup", "weakness", "weaknesses", "resistances", "counters"},
		TopicMoves:      {"moves", "learnset", "movepool"},
		TopicEvolutions: {"evolutions", "evolution", "evolve", "evo"},
		TopicForms:      {"forms"},
		TopicSpeed:      {"speed", "speeds", "spe", "fast"},
		TopicTier:       {"tier", "tiers", "legal", "legality", "banned", "rules", "formats"},
		TopicSets:       {"sets", "set", "moveset", "movesets", "build", "builds", "rentals", "rental"},
	}
	// topicFillers are the words that a question may have besides a name and its topic. "s" is that of "Mew's".
	topicFillers = strings.Fields("s of for is how what the best good max min")
)

func topicOf(word string) Topic {
	for topic, words := range topicWords {
		if slices.Contains(words, word) {
			return topic
		}
	}
	return ""
}

// splitTopic takes the word for a topic from one end of a question, and leaves the name.
func splitTopic(words []string) (Topic, []string) {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(topicFillers, word) })
	last := len(words) - 1
	switch {
	case last < 1:
		return "", nil
	case last > 1 && words[last-1] == "speed" && topicOf(words[last]) == TopicTier && words[0] != "deoxys":
		return TopicSpeed, words[:last-1] // A speed tier is no tier, except that Deoxys has a Speed form.
	case topicOf(words[last]) != "":
		return topicOf(words[last]), words[:last]
	default:
		return topicOf(words[0]), words[1:]
	}
}

// asked reads a question about a Pokémon, which find is to name.
func asked(words []string, kind Kind, find func(words []string) Result) Result {
	if kind != AnyKind {
		return Result{}
	}
	topic, name := splitTopic(words)
	if topic == "" {
		return Result{}
	}
	result := find(name)
	result.Topic = topic
	return result
}

// surePokemon finds a Pokémon with no guess.
func (ix *index) surePokemon(words []string) Result {
	if result := ix.named(strings.Join(words, ""), KindPokemon); result.Found {
		return result
	}
	return ix.qualified(words, KindPokemon)
}

func (d *Dex) anyPokemon(words []string) Result { return d.Find(strings.Join(words, " "), KindPokemon) }

// CompleteTopic reads a Pokémon's name and perhaps the start of a word, and lists those of some topics that could follow.
func (d *Dex) CompleteTopic(typed string, among ...Topic) (*Pokemon, []Topic) {
	if len(typed) > MaxQuery {
		return nil, nil
	}
	ix, words := d.index(), dexdata.Words(typed)
	if p := ix.named(strings.Join(words, ""), KindPokemon).Pokemon; p != nil {
		return p, among
	}
	if len(words) < 2 {
		return nil, nil
	}
	name, start := words[:len(words)-1], words[len(words)-1]
	topics := slices.DeleteFunc(slices.Clone(among), func(topic Topic) bool {
		return !slices.ContainsFunc(topicWords[topic], func(word string) bool { return strings.HasPrefix(word, start) })
	})
	if p := ix.surePokemon(name).Pokemon; p != nil {
		return p, topics
	}
	return nil, nil
}
