package route

import (
	"context"
	"errors"

	"github.com/pokebot/pokebot/store"
)

// ErrTooLate is the cause with which a transport ends a handler's context once the member can no longer be answered.
var ErrTooLate = errors.New("it is too late to answer the interaction")

// View runs read on a snapshot of the store.
func (req *Request) View(read func(*store.Tx) error) error { return req.services.Store.View(read) }

// Update is a request's one change to the store. If Discord delivers the request again, it is not repeated.
// A change that goes through also ends the member's draft, if the request has sent one of its fields again.
func (req *Request) Update(change func(*store.Tx) error) error {
	return req.services.Store.Update(func(tx *store.Tx) error {
		if errors.Is(context.Cause(req.Context), ErrTooLate) { // The member could not be told of the change.
			return Refuse("I was too slow, so nothing has changed. Please try again.")
		}
		if !tx.Claim(req.ID, req.Now) {
			return Refuse("I have done that already. `/history` and `/profile` show where things stand.")
		}
		req.endDraftIfResent(tx)
		return change(tx)
	})
}

// Read is [Request.View] with a result.
func Read[T any](req *Request, read func(*store.Tx) (T, error)) (T, error) {
	return withResult(req.View, read)
}

// Write is [Request.Update] with a result.
func Write[T any](req *Request, change func(*store.Tx) (T, error)) (T, error) {
	return withResult(req.Update, change)
}

func withResult[T any](transact func(func(*store.Tx) error) error, run func(*store.Tx) (T, error)) (T, error) {
	var result T
	err := transact(func(tx *store.Tx) (err error) {
		result, err = run(tx)
		return err
	})
	return result, err
}

// Saved returns what the acting user has saved.
func (req *Request) Saved() (store.User, error) {
	return Read(req, func(tx *store.Tx) (store.User, error) { return tx.User(req.User.ID), nil })
}

// UpdateSaved is [Request.Update] for what the acting user has saved.
func (req *Request) UpdateSaved(change func(*store.User)) error {
	return req.Update(func(tx *store.Tx) error {
		user := tx.User(req.User.ID)
		change(&user)
		tx.PutUser(req.User.ID, user)
		return nil
	})
}
