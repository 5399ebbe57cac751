package store

// erasedKey is in meta while the file may hold the bytes of erased data. Its value rises with every
// deletion for an erasure, so that Scrub can tell whether more was erased while it worked.
var erasedKey = keyOf("erased")

func (tx *Tx) noteErased() {
	count, _ := meta.get(tx, erasedKey)
	meta.put(tx, erasedKey, count+1)
}

// Scrub rewrites the file if a user's data has been erased since the last time, as deleted values
// stay in its free pages. Writers go on meanwhile. It reports whether there was anything to do.
func (s *Store) Scrub() (needed bool, err error) {
	s.scrubbing.Lock()
	defer s.scrubbing.Unlock()
	if err := s.finishErasures(); err != nil {
		return false, err
	}
	var before uint64
	err = s.View(func(tx *Tx) error {
		before, needed = meta.get(tx, erasedKey)
		return nil
	})
	if err != nil || !needed {
		return false, err
	}
	if err := s.file.Rewrite(); err != nil {
		return true, err
	}
	return true, s.Update(func(tx *Tx) error {
		tx.noteScrubbed(before)
		return nil
	})
}

// noteScrubbed marks the file as clean, unless more has been erased since the count was as given.
func (tx *Tx) noteScrubbed(count uint64) {
	if now, _ := meta.get(tx, erasedKey); now == count {
		meta.remove(tx, erasedKey)
	}
}
