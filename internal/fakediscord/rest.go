package fakediscord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// Rejection is a request that was refused.
type Rejection struct { //nolint:errname // Outside this package it is a record, not an error.
	Method, Route string
	// Status is the HTTP status, and Code Discord's own error code or the gateway's close code.
	Status, Code int
	Reason       string
}

func (r Rejection) Error() string {
	return fmt.Sprintf("%s %s: %d (code %d): %s", r.Method, r.Route, r.Status, r.Code, r.Reason)
}

func refuse(status, code int, reason string) error {
	return Rejection{Status: status, Code: code, Reason: reason}
}

// request is a REST call with its body taken apart.
type request struct {
	*http.Request
	route    string
	json     []byte
	uploads  []File
	recorded bool
	// dropsEmbeds is set for an edit by a bot that may not embed.
	dropsEmbeds bool
}

// endpoint returns the JSON to answer with, or nil for no content. Any error but a [Rejection] is
// reported as an invalid body.
type endpoint func(*request) (any, error)

func (s *Server) routes() http.Handler {
	const webhook = "/webhooks/{webhook_id}/{webhook_token}"
	mux := http.NewServeMux()
	for pattern, serve := range map[string]endpoint{
		"GET /gateway":                 s.gatewayAddress,
		"GET /gateway/bot":             authorised(s.gatewayAdvice),
		"GET /applications/@me":        authorised(s.application),
		"GET /oauth2/applications/@me": authorised(s.application),

		"PUT /applications/{application_id}/commands":                   authorised(s.register),
		"PUT /applications/{application_id}/guilds/{guild_id}/commands": authorised(s.register),

		"GET /applications/{application_id}/commands":                   authorised(s.listCommands),
		"GET /applications/{application_id}/guilds/{guild_id}/commands": authorised(s.listCommands),

		"POST " + callbackRoute: s.callback,

		"POST /channels/{channel_id}/messages":               authorised(s.postInChannel),
		"PATCH /channels/{channel_id}/messages/{message_id}": authorised(s.editInChannel),

		"GET /guilds/{guild_id}":                   s.inGuild((*guild).describe),
		"GET /guilds/{guild_id}/members/{user_id}": s.inGuild((*guild).describeMember),
		"PUT " + memberRoleRoute:                   s.inGuild((*guild).changeRole),
		"DELETE " + memberRoleRoute:                s.inGuild((*guild).changeRole),

		"POST " + webhook:                             s.webhook((*Exchange).followUp),
		"PATCH " + webhook + "/messages/@original":    s.webhook((*Exchange).editOriginal),
		"PATCH " + webhook + "/messages/{message_id}": s.webhook((*Exchange).editByID),
		"GET " + webhook + "/messages/@original":      s.webhook((*Exchange).getOriginal),
		"DELETE " + webhook + "/messages/@original":   s.webhook((*Exchange).deleteOriginal),
	} {
		method, route, _ := strings.Cut(pattern, " ")
		for _, version := range []string{"/api/v9", "/api/v10"} {
			mux.Handle(method+" "+version+route, s.intercepted(route, s.handler(route, serve)))
		}
	}
	mux.HandleFunc("GET /socket/", s.serveGateway)
	mux.HandleFunc("GET "+resumePath+"/", s.serveGateway)
	mux.Handle("/", s.handler("(unknown route)", func(r *request) (any, error) {
		return nil, refuse(http.StatusNotFound, 0, "404: Not Found: "+r.URL.Path)
	}))
	return mux
}

func (s *Server) handler(route string, serve endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, raw *http.Request) {
		raw.Body = http.MaxBytesReader(w, raw.Body, 25<<20)
		r := &request{Request: raw, route: route}
		var answer any
		err := s.readBody(r)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			err = refuse(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
		} else if err == nil {
			answer, err = serve(r)
		}

		w.Header().Set("Date", s.date())
		status := http.StatusOK
		if err != nil {
			rejection := s.rejectRequest(r, err)
			status, answer = rejection.Status, object{"code": rejection.Code, "message": rejection.Reason}
		}
		if answer == nil {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(answer) // It fails only when the client has gone.
	}
}

func (s *Server) rejectRequest(r *request, cause error) Rejection {
	rejection := Rejection{Status: http.StatusBadRequest, Code: 50035, Reason: "Invalid Form Body: " + cause.Error()}
	errors.As(cause, &rejection)
	rejection.Method, rejection.Route = r.Method, r.route
	s.reject(rejection)
	return rejection
}

func (s *Server) reject(rejection Rejection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rejected = append(s.rejected, rejection)
}

// accept is called before anyone waiting on the request is woken, so that they find it recorded.
func (s *Server) accept(r *request) {
	if !s.config.Record || r.recorded {
		return
	}
	r.recorded = true
	s.mu.Lock()
	defer s.mu.Unlock()
	s.accepted = append(s.accepted, Payload{Method: r.Method, Route: r.route, Body: r.json, Path: r.URL.Path, Protocol: r.Proto})
}

func (s *Server) readBody(r *request) error {
	if err := s.takeApart(r); err != nil || s.config.NullLists {
		return err
	}
	return checkLists(r.json)
}

func (s *Server) takeApart(r *request) (err error) {
	contentType := r.Header.Get("Content-Type")
	if strings.HasPrefix(contentType, "multipart/form-data") {
		return s.readParts(r)
	}
	r.json, err = io.ReadAll(r.Body)
	if len(r.json) > 0 && !strings.HasPrefix(contentType, "application/json") {
		return fmt.Errorf("the Content-Type is %q, not JSON or multipart", contentType)
	}
	return err
}

func (s *Server) readParts(r *request) error {
	parts, err := r.MultipartReader()
	if err != nil {
		return err
	}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		switch {
		case err != nil:
			return err
		case part.FormName() == "payload_json":
			r.json = data
		case part.FormName() == at("files", len(r.uploads)) && part.FileName() != "":
			r.uploads = append(r.uploads, File{
				ID: s.newID(), Name: part.FileName(), ContentType: part.Header.Get("Content-Type"), Data: data,
			})
		default:
			return fmt.Errorf("part %q is neither payload_json nor the next named file", part.FormName())
		}
	}
}

func authorised(serve endpoint) endpoint {
	return func(r *request) (any, error) {
		if r.Header.Get("Authorization") != "Bot "+Token {
			return nil, refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
		}
		return serve(r)
	}
}

func (s *Server) socketOrigin() string { return "ws" + strings.TrimPrefix(s.URL, "http") }

func (s *Server) socketURL() string { return s.socketOrigin() + "/socket" }

func (s *Server) gatewayAddress(*request) (any, error) { return object{"url": s.socketURL()}, nil }

func (s *Server) gatewayAdvice(*request) (any, error) {
	return object{"url": s.socketURL(), "shards": max(s.config.Shards, 1), "session_start_limit": object{
		"total": 1000, "remaining": cmp.Or(s.config.Identifies, 1000) - len(s.Intents()), "reset_after": 86400000, "max_concurrency": max(s.config.Concurrency, 1),
	}}, nil
}
