package main

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// memoryMiB reads a line of the process's status: VmRSS is what is resident now, and VmHWM its peak.
func (t *target) memoryMiB(line string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", t.process.Process.Pid))
	match := regexp.MustCompile(line + `:\s*(\d+) kB`).FindSubmatch(status)
	if match == nil {
		return math.NaN()
	}
	kibibytes, _ := strconv.ParseFloat(string(match[1]), 64)
	return kibibytes / 1024
}

// usage is the processor time that was spent in a window. The machine's includes the other two.
type usage struct {
	window, bot, fake, machine time.Duration
}

// watchProcessors returns when the window ends.
func (t *target) watchProcessors(w window) usage {
	time.Sleep(time.Until(w.from))
	stop := t.startWatching()
	time.Sleep(time.Until(w.until))
	return stop()
}

func (t *target) startWatching() (stop func() usage) {
	pid := t.process.Process.Pid
	began, bot, fake, machine := time.Now(), processTime(pid), processTime(os.Getpid()), machineTime()
	return func() usage {
		return usage{window: time.Since(began), bot: processTime(pid) - bot, fake: processTime(os.Getpid()) - fake, machine: machineTime() - machine}
	}
}

func (u usage) String() string {
	cores := func(spent time.Duration) float64 { return spent.Seconds() / u.window.Seconds() }
	return fmt.Sprintf("cores in use: %.2f by the bot, %.2f by the fake, %.2f by other work", cores(u.bot), cores(u.fake), cores(max(u.machine-u.bot-u.fake, 0)))
}

// processTime adds up the user and system time.
func processTime(pid int) time.Duration { return sumTicks(fmt.Sprintf("/proc/%d/stat", pid), 13, 14) }

// machineTime adds up all but the time spent idle or waiting for the disk.
func machineTime() time.Duration { return sumTicks("/proc/stat", 1, 2, 3, 6, 7, 8) }

// sumTicks adds up some fields of a file in /proc, counted from zero, which are in hundredths of a second.
func sumTicks(path string, places ...int) (sum time.Duration) {
	data, _ := os.ReadFile(path)
	fields := strings.Fields(string(data))
	for _, place := range places {
		if place < len(fields) {
			ticks, _ := strconv.Atoi(fields[place])
			sum += time.Duration(ticks) * 10 * time.Millisecond
		}
	}
	return sum
}
