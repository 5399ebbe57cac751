package commands

import "github.com/pokebot/pokebot/store"

// view reads something from the store.
func view[T any](r *Router, read func(*store.Tx) (T, error)) (value T, err error) {
	err = r.store.View(func(tx *store.Tx) (err error) {
		value, err = read(tx)
		return err
	})
	return value, err
}

// update is a request's one change to the store. If Discord delivers the request again, it is not repeated.
func update[T any](r *Router, req *request, change func(*store.Tx) (T, error)) (value T, err error) {
	err = r.store.Update(func(tx *store.Tx) (err error) {
		if !tx.Claim(req.id, req.now) {
			return refuse("I have done that already. `/history` and `/profile` show where things stand.")
		}
		value, err = change(tx)
		return err
	})
	return value, err
}
