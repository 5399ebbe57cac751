package store

var erasedKey = keyOf("erased")

// Scrub rewrites the file if a user has been erased since the last time, as deleted values stay in
// its free pages. Writers wait meanwhile. It reports whether there was anything to do.
func (s *Store) Scrub() (needed bool, err error) {
	err = s.View(func(tx *Tx) error {
		_, needed = meta.get(tx, erasedKey)
		return nil
	})
	if err != nil || !needed {
		return false, err
	}
	return true, s.file.Rewrite(onFile(func(tx *Tx) error {
		meta.remove(tx, erasedKey)
		return nil
	}))
}
