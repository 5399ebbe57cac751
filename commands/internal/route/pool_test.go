package route

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/pokebot/pokebot/store"
)

// poolTest hands a pool work that runs until it is told to finish. After each step all is at rest.
type poolTest struct {
	t    *testing.T
	ctx  context.Context
	pool *Pool

	mu      sync.Mutex
	started []string
	refused int
	ends    map[string]chan struct{}
}

func testPool(t *testing.T, workers int, test func(*poolTest)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		test(&poolTest{t: t, ctx: t.Context(), pool: &Pool{workers: workers}, ends: map[string]chan struct{}{}})
	})
}

func (p *poolTest) submit(name string, run func(work func()) error) {
	end := make(chan struct{})
	p.ends[name] = end
	go func() {
		err := run(func() {
			p.mu.Lock()
			p.started = append(p.started, name)
			p.mu.Unlock()
			select {
			case <-end:
			case <-p.t.Context().Done():
			}
		})
		p.mu.Lock()
		defer p.mu.Unlock()
		if errors.Is(err, ErrBusy) {
			p.refused++
		}
	}()
	synctest.Wait()
}

// ask takes names such as "ash/1", which is a question of Ash's.
func (p *poolTest) ask(names ...string) {
	for _, name := range names {
		user, _, _ := strings.Cut(name, "/")
		p.submit(name, func(work func()) error { return p.pool.runForMember(p.ctx, user, work) })
	}
}

func (p *poolTest) think(games ...store.ID) {
	for _, game := range games {
		p.submit("game"+game.String(), func(work func()) error { return p.pool.RunForGame(p.ctx, game, work) })
	}
}

func (p *poolTest) finish(names ...string) {
	for _, name := range names {
		close(p.ends[name])
		synctest.Wait()
	}
}

func (p *poolTest) expect(started string, refused int) {
	p.t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	if got := strings.Join(p.started, " "); got != started || p.refused != refused {
		p.t.Errorf("%q have started and %d were refused, want %q and %d", got, p.refused, started, refused)
	}
}

func TestAMemberWhoFloodsThePoolGetsOnlyTheirShare(t *testing.T) {
	testPool(t, 1, func(p *poolTest) {
		for n := range 100 {
			p.ask(fmt.Sprint("ash/", n))
		}
		p.ask("misty")
		p.finish("ash/0", "misty", "ash/1")
		p.expect("ash/0 misty ash/1 ash/2", 100-maxShare)
	})
}

func TestAMemberTakesOneWorkerAtATime(t *testing.T) {
	testPool(t, 2, func(p *poolTest) {
		p.ask("ash/1", "ash/2", "misty", "brock")
		p.expect("ash/1 misty", 0)
	})
}

func TestGamesWaitForNoQuestion(t *testing.T) {
	testPool(t, 1, func(p *poolTest) {
		p.ask("ash", "misty")
		p.think(1, 2)
		p.expect("ash game1", 0)
		p.finish("ash", "game1")
		p.expect("ash game1 game2", 0)
		p.finish("game2")
		p.expect("ash game1 game2 misty", 0)
	})
}

func TestAFullPoolRefusesQuestionsAndNoGame(t *testing.T) {
	testPool(t, 1, func(p *poolTest) {
		for n := range 1 + maxWaiting + 10 {
			p.ask(fmt.Sprint("member", n))
		}
		for game := range store.ID(200) {
			p.think(game)
		}
		p.expect("member0 game0", 10)
	})
}

func TestAGameHasAShareToo(t *testing.T) {
	testPool(t, 2, func(p *poolTest) {
		p.think(1, 1, 1, 1, 2)
		p.expect("game1 game2", 1)
	})
}

func TestWorkThatIsGivenUpFreesItsPlace(t *testing.T) {
	testPool(t, 1, func(p *poolTest) {
		p.ask("ash")
		impatient, cancel := context.WithCancel(p.ctx)
		p.ctx = impatient
		p.ask("misty/1", "misty/2", "misty/3")
		cancel()
		p.ask("brock")

		p.ctx = p.t.Context()
		p.ask("misty/4")
		p.finish("ash")
		p.expect("ash misty/4", 4)
	})
}

func TestWorkThatPanicsFreesItsWorker(t *testing.T) {
	testPool(t, 1, func(p *poolTest) {
		func() {
			defer func() { _ = recover() }()
			_ = p.pool.runForMember(p.ctx, "ash", func() { panic("a bug") })
		}()
		p.ask("misty")
		p.expect("misty", 0)
	})
}
