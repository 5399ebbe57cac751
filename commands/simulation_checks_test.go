package commands_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/permission"
	"github.com/pokebot/pokebot/store"
)

var (
	gameInID       = regexp.MustCompile(`^1/\w+/\w+/([0-9a-z]{10})\b`)
	commandMention = regexp.MustCompile(`<(/[a-z ]+):\d+>`)
	// These find what only ever rises within a game: the step in a move's id, and the turn or the hand in words.
	stepInID   = regexp.MustCompile(`/(?:live/choose|holdem/act|holdem/next)/\w+/(\d+)`)
	turnInText = regexp.MustCompile(`(?:\*\*Turn|· hand) (\d+)`)
)

func controlsOf(m *fakediscord.Message) (controls []fakediscord.Component) {
	for _, row := range m.Rows {
		controls = append(controls, row.Components...)
	}
	return controls
}

func idsOf(m *fakediscord.Message) (ids string) {
	for _, control := range controlsOf(m) {
		ids += control.CustomID + "\n"
	}
	return ids
}

// gameOf is the game or the match that a message's controls name, or zero.
func gameOf(m *fakediscord.Message) store.ID {
	for _, control := range controlsOf(m) {
		if found := gameInID.FindStringSubmatch(control.CustomID); found != nil {
			return store.ParseID(found[1])
		}
	}
	return 0
}

func numberIn(pattern *regexp.Regexp, text string) (number int) {
	for _, found := range pattern.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(found[1])
		number = max(number, n)
	}
	return number
}

// phaseShown is 1 for a lobby, 2 for a game in play and 3 for a result, or 0 if the message does not say.
func phaseShown(m *fakediscord.Message) int {
	has := func(labels ...string) bool {
		return slices.ContainsFunc(m.Buttons(), func(label string) bool { return slices.Contains(labels, label) })
	}
	switch {
	case len(m.Embeds) == 0:
		return 0
	case has("Rematch"):
		return 3
	case has("Fight", "My cards", "My hand", "Play my match") || m.HoldsSecret():
		return 2
	case has("Accept", "Join"):
		return 1
	default:
		return 0
	}
}

// calm stops the faults, and checks every message.
func (s *simulation) calm() {
	s.faults.set(fair)
	s.Discord.SetPermissions(s.Ash.ChannelID, permission.Needed)
	s.Settle()
	for _, leak := range s.Discord.TakeLeaks() {
		s.T.Error(leak)
	}
	s.checkNoPanelIsAnothers()
	for _, m := range s.members {
		for _, message := range m.Messages() {
			s.checkNeverGoesBack(message)
		}
	}
	for _, room := range s.rooms() {
		s.checkCard(room.ID)
		s.checkPanels(room.ID)
	}
	s.checkLog()
	s.ExpectedRejections = len(s.Discord.Rejected())
}

// rooms lists those that are open, or have ended lately.
func (s *simulation) rooms() (rooms []store.Room) {
	expect.Equal(s.T, "error", s.Store.View(func(tx *store.Tx) error {
		for _, id := range tx.DueRooms(s.Now().AddDate(1, 0, 0)) {
			room, _ := tx.Room(id)
			rooms = append(rooms, room)
		}
		return nil
	}), nil)
	return rooms
}

func (s *simulation) room(id store.ID) (room store.Room) {
	expect.Equal(s.T, "error", s.Store.View(func(tx *store.Tx) error {
		room, _ = tx.Room(id)
		return nil
	}), nil)
	return room
}

// checkNoPanelIsAnothers goes by two things: only a player has a panel, and no two players' are alike.
func (s *simulation) checkNoPanelIsAnothers() {
	owners := map[string]string{}
	for _, m := range s.members {
		for _, message := range m.Messages() {
			for _, version := range message.Versions() {
				if !version.Private || !version.HoldsSecret() || gameOf(version) == 0 {
					continue
				}
				room := s.room(gameOf(version))
				shown := idsOf(version) + version.Text()
				if owner, seen := owners[shown]; seen && owner != m.ID && !mayBeAlike(version) || !slices.Contains(room.Members(), m.ID) {
					s.T.Errorf("%s was shown another's panel:\n%s", m.Name, version.Text())
				}
				owners[shown] = m.ID
			}
		}
	}
}

// mayBeAlike finds the panels that two players can rightly share: a battle's log, and a table as seen by those who went out together.
func mayBeAlike(m *fakediscord.Message) bool {
	return isBattleLog(m) || strings.Contains(m.Text(), "You are out, in ")
}

func (s *simulation) checkNeverGoesBack(message *fakediscord.Message) {
	reached := map[store.ID][3]int{}
	for _, version := range message.Versions() {
		furthest := reached[gameOf(version)]
		shown := [3]int{phaseShown(version), numberIn(stepInID, idsOf(version)), numberIn(turnInText, version.Text())}
		if isLog(version) {
			continue
		}
		for i := range shown {
			if shown[i] != 0 && shown[i] < furthest[i] {
				s.T.Errorf("a message went back from %v to %v:\n%s", furthest, shown, version.Text())
			}
			furthest[i] = max(furthest[i], shown[i])
		}
		reached[gameOf(version)] = furthest
	}
}

// isLog reports whether a message is a page of past turns or hands, which a member may turn back.
func isLog(m *fakediscord.Message) bool {
	return m.Private && (isBattleLog(m) || !m.HoldsSecret() && phaseShown(m) == 0)
}

// isBattleLog finds the one page of a panel that both players have alike.
func isBattleLog(m *fakediscord.Message) bool {
	return len(m.Embeds) > 0 && strings.Contains(m.Embeds[0].Title, " vs ")
}

// checkCard compares the card with one that is drawn afresh. Asking for that also lends the bot a token.
func (s *simulation) checkCard(id store.ID) {
	room := s.room(id)
	if room.Private {
		return
	}
	bystander := s.Member("watching " + id.String())
	s.Wait(time.Millisecond)
	anyMessage := bystander.Run("help", nil)
	fresh := bystander.Posted(bystander.PressID(anyMessage, "1/"+room.Kind+"/show/"+id.String()))
	s.Settle()

	room = s.room(id)
	known := room.Messages
	reachable := known.Card.Token.LastsUntil(s.Now()) || known.Card.ID != "" && known.BotCanPost
	mayHaveNone := room.Phase != store.PhaseRunning || room.Kind == "live" && known.NewCards > 0
	switch card := s.Discord.Message(known.Card.ID); {
	case known.Card.ID == "" && !mayHaveNone:
		s.T.Errorf("a %s that is running has no card: %+v", room.Kind, known)
	case reachable && card != nil:
		s.faults.count("cards checked")
		expect.Equal(s.T, "the card of a "+room.Kind, embedsOf(card), embedsOf(fresh))
	}
}

// embedsOf leaves out the content, where a tournament's bout has its ping. A bot that has just started cannot make commands tappable yet.
func embedsOf(m *fakediscord.Message) string {
	text := strings.TrimSpace(strings.TrimPrefix(m.Text(), m.Content))
	return commandMention.ReplaceAllString(text, "`$1`") + idsOf(m)
}

func (s *simulation) checkPanels(id store.ID) {
	room := s.room(id)
	for _, address := range room.Messages.Panels {
		panel := s.Discord.Message(address.ID)
		if panel == nil || !address.Token.LastsUntil(s.Now()) {
			continue
		}
		s.faults.count("panels checked")
		owner := s.members[slices.IndexFunc(s.members, func(m commandtest.Member) bool { return m.ID == address.Viewer })]
		step := numberIn(stepInID, idsOf(panel))
		switch {
		case !panel.Private || !slices.ContainsFunc(owner.Messages(), func(m *fakediscord.Message) bool { return m.ID == panel.ID }):
			s.T.Errorf("the address of %s's panel leads to a message that is not theirs alone", owner.Name)
		case step != 0 && step != room.Step, !room.IsOpen() && panel.HoldsSecret():
			s.T.Errorf("a panel of a %s at step %d, %s, still reads:\n%s\n%s", room.Kind, room.Step, room.Phase, panel.Text(), idsOf(panel))
		case step != 0 && !panel.HoldsSecret():
			s.T.Errorf("the fake does not know this panel for a secret:\n%s", panel.Text())
		}
	}
}

// checkLog allows only what the faults explain.
func (s *simulation) checkLog() {
	for line := range strings.Lines(s.Log.Take()) {
		explained := slices.ContainsFunc([]string{
			"could not send a reply", "could not update a game's message", "could not tell the member", "could not defer",
			"came too late", "could not learn a message's id",
		}, func(text string) bool { return strings.Contains(line, text) })
		if !explained || strings.Contains(line, "panic") || strings.Contains(line, "Invalid Form Body") {
			s.T.Errorf("unexpected log: %s", line)
		}
	}
}
