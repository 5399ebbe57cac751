package fakediscord

import (
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Call is a REST request on its way in.
type Call struct {
	Method string
	// Route is the path as Discord's API description spells it, and Token is the interaction's, if the path has one.
	Route, Token string
}

// IsResponse reports whether the call is an interaction's first response.
func (c Call) IsResponse() bool { return c.Route == callbackRoute }

// IsFollowUp reports whether the call posts a message with an interaction's token.
func (c Call) IsFollowUp() bool {
	return c.Method == http.MethodPost && strings.HasPrefix(c.Route, "/webhooks/")
}

// IsMessage reports whether the call posts or changes a message, in any way.
func (c Call) IsMessage() bool {
	return c.Method != http.MethodGet && (c.Token != "" || strings.HasPrefix(c.Route, "/channels/"))
}

// IsRoleChange reports whether the call gives a member a role, or takes one.
func (c Call) IsRoleChange() bool { return c.Route == memberRoleRoute }

// Mishap is what goes wrong with one call. The zero value is nothing.
type Mishap struct {
	// Status and Code are the error that the bot is given, and RetryAfter is the wait that it names.
	Status, Code int
	RetryAfter   time.Duration
	// Lands says that Discord acts on the call all the same, and only its answer is lost.
	Lands bool
}

// Intercept has each later REST call decided by a function, which may block to make the call late. Nil ends that.
func (s *Server) Intercept(decide func(Call) Mishap) { s.interceptor.Store(&decide) }

// intercepted stands before a handler. A mishap is not among the rejections, since the bot did nothing wrong.
func (s *Server) intercepted(route string, next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var mishap Mishap
		if decide := s.interceptor.Load(); decide != nil && *decide != nil {
			mishap = (*decide)(Call{Method: r.Method, Route: route, Token: r.PathValue("interaction_token") + r.PathValue("webhook_token")})
		}
		if mishap.Status == 0 {
			next.ServeHTTP(w, r)
			return
		}
		if mishap.Lands {
			next.ServeHTTP(lostAnswer{}, r)
		}
		w.Header().Set("Date", s.date())
		w.Header().Set("Content-Type", "application/json")
		if mishap.RetryAfter > 0 {
			w.Header().Set("Retry-After", strconv.FormatFloat(mishap.RetryAfter.Seconds(), 'f', -1, 64))
		}
		w.WriteHeader(mishap.Status)
		_, _ = w.Write([]byte(`{"message":"A mishap","code":` + strconv.Itoa(mishap.Code) + `}`))
	}
}

// lostAnswer takes an answer that nobody will read.
type lostAnswer struct{}

func (lostAnswer) Header() http.Header            { return http.Header{} }
func (lostAnswer) Write(data []byte) (int, error) { return len(data), nil }
func (lostAnswer) WriteHeader(int)                {}
