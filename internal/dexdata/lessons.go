package dexdata

import (
	"encoding/binary"
	"iter"
	"slices"
)

// Method is a way to learn a move.
type Method uint8

// The methods, in the order in which they are listed.
const (
	ByLevel Method = iota
	ByEvolution
	ByFormChange
	ByMachine
	ByTutor
	ByEgg
	ByEvent
	ByEarlierStage
)

func (m Method) String() string {
	return [...]string{"level", "evolution", "form change", "machine", "tutor", "egg", "event", "earlier stage"}[m]
}

// Lesson is one way in which a Pokémon learns the move with an index.
type Lesson struct {
	Move   int
	Method Method
	Level  int
}

// Lessons packs each lesson into four bytes, as there are some hundred thousand.
type Lessons []byte

const lessonSize = 4

// Add puts a lesson at the end.
func (l *Lessons) Add(lesson Lesson) {
	*l = append(binary.BigEndian.AppendUint16(*l, uint16(lesson.Move)), byte(lesson.Method), byte(lesson.Level))
}

// All gives the lessons in the order in which they were added.
func (l *Lessons) All() iter.Seq[Lesson] {
	return func(yield func(Lesson) bool) {
		for packed := range slices.Chunk(*l, lessonSize) {
			if !yield(Lesson{Move: int(binary.BigEndian.Uint16(packed)), Method: Method(packed[2]), Level: int(packed[3])}) {
				return
			}
		}
	}
}
