package main

import (
	"context"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/cmd/internal/chat"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/store"
)

func TestEveryExampleInHelpWorks(t *testing.T) {
	t.Parallel()
	db, err := store.Open(filepath.Join(t.TempDir(), "pokebot.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	monday := time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC) // One example would be too soon on a Saturday.
	router := commands.New(commands.Config{Store: db, Now: func() time.Time { return monday }})
	enter := func(line string) (reply commands.Reply) {
		var complaints strings.Builder
		err := chat.Run(t.Context(), chat.Config{
			Commands: router.Definitions(), In: strings.NewReader(line + "\n"), Out: io.Discard, Err: &complaints,
			Handle: func(ctx context.Context, i commands.Interaction) commands.Reply {
				reply = router.Handle(ctx, i)
				return reply
			},
		})
		// Of all answers, only refusals and those of /privacy and /moderate have no card.
		plain := strings.HasPrefix(line, "/privacy") || strings.HasPrefix(line, "/moderate")
		if err != nil || complaints.Len() > 0 || len(reply.Embeds) == 0 && (!plain || strings.Contains(reply.Content, "Sorry")) {
			t.Fatalf("%s: %v %s%s", line, err, &complaints, reply.Content)
		}
		return reply
	}

	enter("/battle @pokebot lineup:2 3 1") // A bare /coach needs a battle to look at.

	// An example has a line to itself, or has arguments. Anything else only names a command.
	example, examples := regexp.MustCompile("(?m)^`(/[^`]+)`$|`(/[^` ]+ [^`]+)`"), 0
	rows := enter("/help").Rows
	for _, topic := range rows[len(rows)-1].Components[0].(discordgo.SelectMenu).Options {
		for _, match := range example.FindAllStringSubmatch(enter("/help " + topic.Value).Embeds[0].Description, -1) {
			enter(match[1] + match[2])
			examples++
		}
	}
	if examples < 40 {
		t.Errorf("only %d examples were found", examples)
	}
}
