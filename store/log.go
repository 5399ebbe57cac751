package store

import (
	"encoding/binary"

	"github.com/pokebot/pokebot/engine/battle"
)

// A log is most of a stored battle, and as JSON it would be ten times the size. It is written as
// varints, in the order of walkLog. A text is its place among the texts so far; a new one is
// followed by its length and bytes.

// logCodec is one direction of the format, so that walkLog can serve both and they cannot disagree.
type logCodec interface {
	number(*int)
	text(*string)
	// length codes the length of a list that now has so many items.
	length(now int) int
}

func walkLog(c logCodec, log *battle.Log) {
	for side := range log.Teams {
		list(c, &log.Teams[side], func(f *battle.Fighter) {
			small(c, &f.Species)
			c.text(&f.Name)
			c.text(&f.Label)
			walkStatus(c, &f.Status)
		})
	}
	list(c, &log.Rounds, func(round *battle.Round) {
		c.number(&round.Slots[battle.First])
		c.number(&round.Slots[battle.Second])
		list(c, &round.Events, func(event *battle.Event) { walkEvent(c, event) })
	})
}

func walkEvent(c logCodec, event *battle.Event) {
	small(c, &event.Kind)
	small(c, &event.Side)
	c.number(&event.Damage)
	walkStatus(c, &event.After)
	if event.Kind == battle.Hit {
		small(c, &event.Effect)
		boolean(c, &event.Halved)
		c.text(&event.Move)
	}
}

func walkStatus(c logCodec, status *battle.Status) {
	c.number(&status.HP)
	c.number(&status.MaxHP)
	c.number(&status.Level)
}

func list[S ~[]T, T any](c logCodec, items *S, each func(*T)) {
	if n := c.length(len(*items)); n != len(*items) {
		*items = make(S, n)
	}
	for i := range *items {
		each(&(*items)[i])
	}
}

func small[T ~uint8 | ~uint16](c logCodec, value *T) {
	n := int(*value)
	if c.number(&n); n != int(*value) {
		*value = T(n)
	}
}

func boolean(c logCodec, value *bool) {
	n := 0
	if *value {
		n = 1
	}
	if c.number(&n); n == 1 && !*value {
		*value = true
	}
}

func encodeLog(log battle.Log) []byte {
	e := logEncoder{data: make([]byte, 0, 1024), places: map[string]int{}}
	walkLog(&e, &log)
	return e.data
}

type logEncoder struct {
	data   []byte
	places map[string]int
}

func (e *logEncoder) number(n *int) { e.data = binary.AppendUvarint(e.data, uint64(*n)) }

func (e *logEncoder) length(now int) int {
	e.number(&now)
	return now
}

func (e *logEncoder) text(text *string) {
	place, seen := e.places[*text]
	if !seen {
		place = len(e.places)
		e.places[*text] = place
	}
	e.number(&place)
	if !seen {
		e.length(len(*text))
		e.data = append(e.data, *text...)
	}
}

func decodeLog(data []byte) (log battle.Log, ok bool) {
	d := logDecoder{data: data}
	walkLog(&d, &log)
	return log, !d.failed && len(d.data) == 0 && replayable(log)
}

// replayable reports whether every side and fighter that a log points to exists.
func replayable(log battle.Log) bool {
	for _, round := range log.Rounds {
		for side, slot := range round.Slots {
			if slot >= len(log.Teams[side]) {
				return false
			}
		}
		for _, event := range round.Events {
			if int(event.Side) >= len(log.Teams) {
				return false
			}
		}
	}
	return true
}

type logDecoder struct {
	data   []byte
	texts  []string
	failed bool
}

func (d *logDecoder) number(n *int) {
	value, size := binary.Uvarint(d.data)
	if size <= 0 || value > 1<<30 {
		d.data, d.failed = nil, true
		return
	}
	*n, d.data = int(value), d.data[size:]
}

func (d *logDecoder) length(int) (n int) {
	if d.number(&n); n > len(d.data) { // Every item takes at least a byte.
		d.data, d.failed = nil, true
		return 0
	}
	return n
}

func (d *logDecoder) text(text *string) {
	var place int
	if d.number(&place); place >= len(d.texts) {
		n := d.length(0)
		place, d.texts, d.data = len(d.texts), append(d.texts, string(d.data[:n])), d.data[n:]
	}
	*text = d.texts[place]
}
