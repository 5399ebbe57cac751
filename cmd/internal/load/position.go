package main

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// position is how far into a live battle one version of a message is, going by what a member sees on it.
type position struct {
	// deadline tells the steps apart, provided that they are a second or more apart. It is in Unix seconds.
	deadline int64
	// chosen says that the message shows a choice as made.
	chosen bool
}

// theEnd is the position of the result.
var theEnd = position{deadline: math.MaxInt64}

var countdown = regexp.MustCompile(`<t:(\d+):R>`)

func positionOf(message *fakediscord.Message) position {
	text := message.Text()
	p := position{chosen: strings.Contains(text, "✅")}
	if match := countdown.FindStringSubmatch(text); match != nil {
		p.deadline, _ = strconv.ParseInt(match[1], 10, 64)
	} else if slices.Contains(message.Buttons(), "Rematch") {
		return theEnd
	}
	return p
}

func (p position) before(other position) bool {
	order := cmp.Compare(p.deadline, other.deadline)
	return order < 0 || order == 0 && !p.chosen && other.chosen
}

// countSetbacks counts the versions of a message that show an earlier state of the battle than the one before.
func countSetbacks(versions []*fakediscord.Message) (setbacks int) {
	var previous position
	for _, version := range versions {
		p := positionOf(version)
		if p.before(previous) {
			setbacks++
		}
		previous = p
	}
	return setbacks
}
