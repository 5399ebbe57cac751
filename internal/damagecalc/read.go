package damagecalc

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// MaxQuery is the most characters that a question may have.
const MaxQuery = 800

// Example is the simplest kind of question.
const Example = "garchomp earthquake vs heatran"

// Ask answers a question. The rules may be nil, and the teams are the asker's, newest first.
// An error says what to write instead, and may quote the question.
func Ask(text string, rules *ruleset.Ruleset, teams []paste.Team) (Answer, error) {
	if utf8.RuneCountInString(text) > MaxQuery {
		return Answer{}, fmt.Errorf("the query is longer than the limit of %d characters; give one calculation", MaxQuery)
	}
	r := reader{Query: Query{Rules: rules}, teams: teams}
	if err := r.ask(text); err != nil {
		return Answer{}, r.withGuesses(err)
	}
	answer, err := r.answerWith(r.savedMoves)
	answer.Corrections, answer.UsesSavedSet = r.corrections, r.usesSavedSet
	answer.Notes = append(r.notes, answer.Notes...)
	return answer, err
}

// Restore reads what [Query.String] wrote.
func Restore(text string) (Query, error) {
	var r reader
	err := r.read(text)
	return r.Query, err
}

// reader builds a query from tokens, and keeps the first thing that is wrong with them.
type reader struct {
	Query
	teams []paste.Team
	line  pastedLine
	err   error

	corrections  []Correction
	notes        []string
	usesSavedSet bool
	savedMoves   []string

	// typed is the words of the token in hand.
	typed string
	// hasVersus says that a word divides the two sides. Without one, the move does.
	hasVersus, defending, ofAlly bool
	// attacksWith is the stat of the attacker's EVs, and lastTrained that of the latest.
	attacksWith, lastTrained live.Stat
	spikes                   int
	abilities                map[*Side][]string
	claims                   map[*Side]*claim
}

// withGuesses adds to an error the guesses that may have led to it.
func (r *reader) withGuesses(err error) error {
	var guesses phrase
	for _, c := range r.corrections {
		guesses.add(true, "%q to mean %s", c.Typed, c.Meant)
	}
	if len(guesses) == 0 {
		return err
	}
	return fmt.Errorf("%w (I took %s)", err, listed(guesses))
}

func (r *reader) ask(text string) error {
	err := r.read(text)
	if err == nil && r.line.isPasted {
		r.settlePasted()
	}
	return err
}

var dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-")

func (r *reader) read(text string) error {
	r.abilities, r.claims, r.lastTrained = map[*Side][]string{}, map[*Side]*claim{}, UsedStat
	text = r.cutResult(dashes.Replace(plaintext.Inked(norm.NFKC.String(text))))
	tokens := scan(text, r.ownPhrases())
	if unknown := unknownIn(tokens); len(unknown) > 0 {
		return unknownError(unknown)
	}
	r.hasVersus = divide(tokens)
	for _, t := range tokens {
		r.typed = t.typed
		t.apply(r)
		if t.corrected {
			r.corrections = append(r.corrections, Correction{t.typed, t.name})
		}
	}
	if r.ofAlly {
		r.refuse("say what the ally has, as in: with an ally's Friend Guard")
	}
	for _, side := range r.sides() {
		r.findSaved(side)
		r.shareAbilities(side)
		r.takeSaved(side)
	}
	for _, apply := range r.line.effects {
		apply(r)
	}
	if r.err == nil && (r.Attacker.Species == "" || r.Defender.Species == "") {
		return errors.New("name the Pokémon that attacks, its move, and the one that is hit, as in " + Example)
	}
	return r.err
}

const versusWords = "vs|v|versus|against|into"

// divide reports whether a word divides the two sides. For want of another, it makes that of an "on" between the Pokémon.
func divide(tokens []token) bool {
	if slices.ContainsFunc(tokens, func(t token) bool { return slices.Contains(strings.Split(versusWords, "|"), strings.ToLower(t.typed)) }) {
		return true
	}
	named, divider := 0, -1
	for i, t := range tokens {
		if t.usualWords != 0 {
			named++
		} else if named == 1 && strings.EqualFold(t.typed, "on") {
			divider = i
		}
	}
	// In "garchomp on a crit earthquake heatran" it divides nothing.
	isBeforeMove := slices.ContainsFunc(tokens[divider+1:], func(t token) bool { return t.isMove })
	if divider < 0 || named < 2 || isBeforeMove {
		return false
	}
	tokens[divider].apply = (*reader).turnToDefender
	return true
}

func (r *reader) refuse(format string, arguments ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, arguments...)
	}
}

func (r *reader) side() *Side {
	if r.defending {
		return &r.Defender
	}
	return &r.Attacker
}

// once sets a field, unless it has another value already.
func once[T comparable](r *reader, field *T, value T, plural string) {
	var unset T
	switch {
	case value == unset:
	case *field == unset:
		*field = value
	case *field != value:
		r.refuse("the query gives two %s, of which %q is the second; keep one", plural, r.typed)
	}
}

// onceGiven is once for a field whose zero value can be asked for.
func onceGiven[T comparable](r *reader, field **T, value T, plural string) {
	if *field != nil && **field != value {
		r.refuse("the query gives two %s, of which %q is the second; keep one", plural, r.typed)
	}
	*field = &value
}

func (r *reader) turnToDefender() {
	if r.defending && r.Defender.Species != "" {
		r.refuse("the query has more than two sides; give one calculation, as in %s", Example)
	}
	r.defending, r.lastTrained = true, UsedStat
}

func (r *reader) setSpecies(name string) {
	if !r.hasVersus && !r.defending && r.Attacker.Species != "" {
		r.turnToDefender()
	}
	once(r, &r.side().Species, name, "Pokémon on one side")
}

func (r *reader) setMove(move string) {
	if r.Move != "" && r.Move != move {
		r.refuse("the query gives two moves, %s and %s; keep one, and write a boost as +2", r.Move, move)
	} else if r.defending {
		r.refuse("%s comes on the defender's side; put the attacker and its move first, as in %s", move, Example)
	}
	r.Move = move
	if !r.hasVersus && (r.Attacker.Species != "" || r.claim().nickname != "") {
		r.turnToDefender()
	}
}

func (r *reader) setRules(rules *ruleset.Ruleset) {
	if r.Rules != nil && r.Rules != rules {
		r.refuse("the rules are given as both %s and %s; keep one", r.Rules.Name, rules.Name)
	}
	r.Rules = rules
}

func (r *reader) setNature(raises, lowers live.Stat) {
	side := r.side()
	once(r, &side.Raises, raises, "stats that one nature raises")
	once(r, &side.Lowers, lowers, "stats that one nature lowers")
	if side.Raises == side.Lowers && side.Raises != live.HP {
		r.refuse("no nature both raises and lowers a stat; keep the + or the -")
	}
}
