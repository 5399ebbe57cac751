package bot_test

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

type fault = fakediscord.Fault

const (
	beforeHello = fakediscord.BeforeHello
	atSignIn    = fakediscord.AtSignIn
	whenOnline  = fakediscord.WhenOnline
)

func discordWith(t *testing.T, cfg fakediscord.Config, faults ...fault) *fakediscord.Server {
	cfg.Deadline = cmp.Or(cfg.Deadline, patience)
	discord := fakediscord.New(cfg)
	t.Cleanup(discord.Close)
	discord.Misbehave(faults...)
	return discord
}

func answers(t *testing.T, discord *fakediscord.Server) {
	t.Helper()
	equal(t, "reply", must(t)(discord.Member("ash").Command("say", what("hi"))).Message.Content, "hi")
}

func TestRecoversByItself(t *testing.T) {
	t.Parallel()
	cut := fault{When: whenOnline, Cut: true}
	for name, test := range map[string]struct {
		faults []fault
		// signIns has an I for each Identify and an R for each Resume.
		signIns string
	}{
		"op 7 before Hello":          {[]fault{{When: beforeHello, Op: 7}}, "I"},
		"op 7 at Identify":           {[]fault{{When: atSignIn, Op: 7}}, "II"},
		"op 7 online and in resumes": {[]fault{{When: whenOnline, Op: 7}, {When: beforeHello, Op: 7}, {When: atSignIn, Op: 7}}, "IRR"},
		"op 9":                       {[]fault{cut, {When: atSignIn, Op: 9}}, "IRI"},
		"op 9, resumable":            {[]fault{{When: whenOnline, Op: 9, Resumable: true}}, "IR"},
		"close 4000":                 {[]fault{{When: whenOnline, Close: 4000}}, "IR"},
		"close 4007":                 {[]fault{cut, {When: atSignIn, Close: 4007}}, "IRI"},
		"close 4003":                 {[]fault{cut, {When: atSignIn, Close: 4003}}, "IRI"},
		"close 4009":                 {[]fault{{When: whenOnline, Close: 4009}}, "II"},
		"no Hello":                   {[]fault{{When: beforeHello}}, "I"},
		"no Resumed":                 {[]fault{cut, {When: atSignIn, Mute: true}}, "IRR"},
		"resumes that keep failing":  {append([]fault{cut}, slices.Repeat([]fault{{When: atSignIn, Close: 4000}}, 5)...), "IRRRRRI"},
		"a flapping link":            {slices.Repeat([]fault{cut}, 6), "IRRRRRR"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord := discordWith(t, fakediscord.Config{}, test.faults...)
			b := start(t, config(discord, echo))
			answers(t, discord)
			got := ""
			for _, signIn := range discord.SignIns() {
				got += map[bool]string{false: "I", true: "R"}[signIn.Resume]
			}
			equal(t, "sign-ins", got, test.signIns)
			equal(t, "online", b.Online(), true)
			b.log.next(t, "not connected to Discord")
		})
	}
}

func TestWaitsForASlowReadyWhileHeartbeatsAreAnswered(t *testing.T) {
	t.Parallel()
	discord := discordWith(t, fakediscord.Config{}, fault{When: atSignIn, Delay: bot.ConnectTimeout * 3 / 2})
	start(t, config(discord, echo))
	answers(t, discord)
	equal(t, "sign-ins", len(discord.SignIns()), 1)
}

func TestLeavesAGatewayThatAnswersHeartbeatsButIsNeverReady(t *testing.T) {
	t.Parallel()
	discord := discordWith(t, fakediscord.Config{}, fault{When: atSignIn})
	b := start(t, config(discord, echo))
	b.log.next(t, "does not start the session")
	answers(t, discord)
}

func TestLeavesAResumeHostThatKeepsClosing(t *testing.T) {
	t.Parallel()
	for name, broken := range map[string]fault{
		"before Hello":        {When: beforeHello, Cut: true},
		"at Resume":           {When: atSignIn, Close: 4000},
		"after Resumed":       {When: whenOnline, Close: 1001},
		"asking to reconnect": {When: atSignIn, Op: 7},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord, _ := serve(t, echo)
			discord.BreakResumeHost(broken)
			discord.Disconnect()
			answers(t, discord)
			equal(t, "identifies", len(discord.Intents()), 1)
		})
	}
}

func TestLeavesALinkThatHasGoneDeaf(t *testing.T) {
	t.Parallel()
	discord := discordWith(t, fakediscord.Config{Heartbeat: 500 * time.Millisecond}, fault{When: fakediscord.AtHeartbeat})
	b := start(t, config(discord, echo))
	b.log.next(t, "heartbeat went unanswered")
	answers(t, discord)
	equal(t, "the sequence resumed from", discord.SignIns()[1].Sequence, 1)
}

func TestAFlappingLinkIsRetriedLessAndLess(t *testing.T) {
	t.Parallel()
	discord := discordWith(t, fakediscord.Config{}, slices.Repeat([]fault{{When: whenOnline, Cut: true}}, 7)...)
	start(t, config(discord, echo))
	answers(t, discord)
	if signIns := discord.SignIns(); signIns[7].At.Sub(signIns[6].At) < 320*time.Millisecond {
		t.Errorf("the seventh retry came after %v", signIns[7].At.Sub(signIns[6].At))
	}
}

func TestIdentifiesArePacedAndStayWithinTheBudget(t *testing.T) {
	t.Parallel()
	discord := discordWith(t, fakediscord.Config{Identifies: 3}, slices.Repeat([]fault{{When: atSignIn, Op: 9}}, 9)...)
	b := launch(t, config(discord, echo))
	for range 3 {
		b.log.next(t, "no longer valid")
	}
	b.log.next(t, "used up")
	equal(t, "online", b.Online(), false)
	b.stop(t)
	signIns := discord.SignIns()
	equal(t, "identifies", len(signIns), 3)
	// The fake may note one late, so one interval is allowed for.
	if span := signIns[2].At.Sub(signIns[0].At); span < bot.IdentifyInterval {
		t.Errorf("three identifies in %v", span)
	}
}

func TestOpensTheShardsThatDiscordAsksFor(t *testing.T) {
	t.Parallel()
	discord := discordWith(t, fakediscord.Config{Shards: 6, Concurrency: 2})
	start(t, config(discord, echo))
	var shards []string
	signIns := discord.SignIns()
	for _, signIn := range signIns {
		shards = append(shards, fmt.Sprint(signIn.Shard))
	}
	equal(t, "shards", slices.Sorted(slices.Values(shards)), []string{"[0 6]", "[1 6]", "[2 6]", "[3 6]", "[4 6]", "[5 6]"})
	if span := signIns[5].At.Sub(signIns[0].At); span < bot.IdentifyInterval {
		t.Errorf("three rounds of identifies in %v", span)
	}
	answers(t, discord)
}

func TestAFatalCloseCodeEndsTheRun(t *testing.T) {
	t.Parallel()
	for code, cure := range map[int]string{4004: "Reset Token", 4010: "start pokebot again", 4011: "more shards", 4012: "upgrade", 4013: "intents", 4014: "intents"} {
		discord := discordWith(t, fakediscord.Config{}, fault{When: atSignIn, Close: code})
		b := launch(t, config(discord, echo))
		<-b.done
		contains(t, fmt.Sprint(b.err), fmt.Sprint(code), cure)
		equal(t, "sign-ins", len(discord.SignIns()), 1)
	}
}

// failing has the first requests to paths with part in them fail, each in its way.
func failing(t *testing.T, discord *fakediscord.Server, part string, failures ...http.HandlerFunc) string {
	proxy := proxyTo(discord)
	var requests atomic.Int64
	return intercept(t, discord, part, func(w http.ResponseWriter, r *http.Request) {
		if n := int(requests.Add(1)); n <= len(failures) {
			failures[n-1](w, r)
		} else {
			proxy.ServeHTTP(w, r)
		}
	})
}

func TestWaitsForDiscordAtTheStart(t *testing.T) {
	t.Parallel()
	quoteToken := func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, r.Header.Get("Authorization"), http.StatusInternalServerError)
	}
	for _, part := range []string{"/applications/@me", "/commands", "/gateway/bot"} {
		discord := newDiscord(t)
		cfg := config(discord, echo)
		cfg.APIURL = failing(t, discord, part, quoteToken, answerWith(http.StatusTooManyRequests, `{"retry_after": 0.01}`), hangUp, hangUp)
		b := start(t, cfg)
		b.log.next(t, "waiting for Discord", "Bot [bot token]")
		answers(t, discord)
	}
}

func TestStopsWhileTheGatewayIsSilent(t *testing.T) {
	t.Parallel()
	discord := discordWith(t, fakediscord.Config{}, fault{When: atSignIn})
	b := launch(t, config(discord, echo))
	for len(discord.SignIns()) == 0 {
		time.Sleep(time.Millisecond)
	}
	b.stop(t)
	equal(t, "times ready", len(b.ready), 0)
}

func TestCheckOpensNoGateway(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	b, err := bot.New(config(discord, echo))
	if err != nil {
		t.Fatal(err)
	}
	invite, err := b.Check(t.Context())
	contains(t, fmt.Sprint(invite, err), fakediscord.AppID, "<nil>")
	equal(t, "sign-ins and commands", len(discord.SignIns())+len(discord.Commands("")), 0)
}
