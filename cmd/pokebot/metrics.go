package main

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/pokebot/pokebot/commands"
)

// metrics are listed in docs/operations.md. No label holds anything that a member typed.
type metrics struct {
	registry *prometheus.Registry
	handling *prometheus.HistogramVec
	events   *prometheus.CounterVec
	errors   prometheus.Counter
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	return &metrics{
		registry: registry,
		handling: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "pokebot_interaction_seconds", Help: "Time from an interaction to its reply, before sending.",
			Buckets: []float64{0.001, 0.005, 0.025, 0.1, 0.25, 1, 2},
		}, []string{"kind"}),
		events: add.NewCounterVec(prometheus.CounterOpts{Name: "pokebot_events_total", Help: "Events on the link to Discord."}, []string{"event"}),
		errors: add.NewCounter(prometheus.CounterOpts{Name: "pokebot_errors_total", Help: "Errors logged."}),
	}
}

func (m *metrics) observe(event string) { m.events.WithLabelValues(event).Inc() }

type handler = func(context.Context, commands.Interaction) commands.Reply

var interactionKinds = map[discordgo.InteractionType]string{
	discordgo.InteractionApplicationCommand: "command", discordgo.InteractionMessageComponent: "button",
	discordgo.InteractionApplicationCommandAutocomplete: "autocomplete", discordgo.InteractionModalSubmit: "form",
}

func (m *metrics) timing(handle handler) handler {
	return func(ctx context.Context, i commands.Interaction) commands.Reply {
		start := time.Now()
		reply := handle(ctx, i)
		m.handling.WithLabelValues(interactionKinds[i.Type]).Observe(time.Since(start).Seconds())
		return reply
	}
}

func (m *metrics) countingLogs(next slog.Handler) slog.Handler { return errorCounter{next, m.errors} }

type errorCounter struct {
	slog.Handler
	count prometheus.Counter
}

func (e errorCounter) Handle(ctx context.Context, record slog.Record) error {
	if record.Level >= slog.LevelError {
		e.count.Inc()
	}
	return e.Handler.Handle(ctx, record)
}

// routes are the paths for operators.
func (m *metrics) routes(ready func() bool) map[string]http.Handler {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: "pokebot_ready", Help: "1 while /readyz says so."}, func() float64 {
		if ready() {
			return 1
		}
		return 0
	})
	return map[string]http.Handler{
		"/metrics": promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}),
		"/healthz": http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") }),
		"/readyz": http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			if ready() {
				fmt.Fprintln(w, "ok")
			} else {
				http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
			}
		}),
	}
}
