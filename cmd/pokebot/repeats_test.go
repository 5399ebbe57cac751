package main

import (
	"log/slog"
	"strings"
	"testing"
)

func TestRepeatedLinesAreSummedUp(t *testing.T) {
	var log strings.Builder
	output := slog.NewTextHandler(&log, nil)
	repeats := newRepeats(output)
	logger := slog.New(repeatFilter{output, repeats})
	for n := range 1000 {
		logger.Error("could not send", "interaction", n)
		logger.Info("a manager acted")
	}
	logger.Error("the disk is full")
	repeats.sumUp()
	logger.Error("could not send", "interaction", "later")
	repeats.sumUp()

	for text, want := range map[string]int{
		"could not send": maxRepeats + 2, "more_like_this=995": 1, "more_like_this": 1, "interaction=later": 1, "the disk is full": 1, "a manager acted": 1000,
	} {
		if got := strings.Count(log.String(), text); got != want {
			t.Errorf("%q is logged %d times, want %d", text, got, want)
		}
	}
}
