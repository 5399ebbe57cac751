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

// change is a request's one change to the store. If Discord delivers the request again, it is not repeated.
func (r *Router) change(req *request, change func(*store.Tx) error) error {
	return r.store.Update(func(tx *store.Tx) error {
		if !tx.Claim(req.id, req.now) {
			return refuse("I have done that already. `/history` and `/profile` show where things stand.")
		}
		if _, typed := req.options["lineup"]; typed {
			tx.DeleteMemo(req.user.ID, draftTopic)
		}
		return change(tx)
	})
}

// update is [Router.change] with a result.
func update[T any](r *Router, req *request, change func(*store.Tx) (T, error)) (value T, err error) {
	err = r.change(req, func(tx *store.Tx) (err error) {
		value, err = change(tx)
		return err
	})
	return value, err
}

func (r *Router) user(req *request) (store.User, error) {
	return view(r, func(tx *store.Tx) (store.User, error) { return tx.User(req.user.ID), nil })
}

func (r *Router) changeUser(req *request, change func(*store.User)) error {
	return r.change(req, func(tx *store.Tx) error {
		user := tx.User(req.user.ID)
		change(&user)
		tx.PutUser(req.user.ID, user)
		return nil
	})
}
