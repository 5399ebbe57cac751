package main

import (
	"fmt"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pokebot/pokebot/internal/promises"
)

func TestTheCommandLineKeepsItsPromises(t *testing.T) {
	var offered []string
	var list func(*cobra.Command)
	list = func(cmd *cobra.Command) {
		offered = append(offered, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			offered = append(offered, fmt.Sprintf("%s --%s %s", cmd.CommandPath(), flag.Name, flag.Value.Type()))
		})
		for _, sub := range cmd.Commands() {
			list(sub)
		}
	}
	list(rootCommand())
	if _, err := parseSettings(func(name string) string { offered = append(offered, name); return "" }); err != nil {
		t.Fatal(err)
	}
	promises.Check(t, "testdata/promised/command_line.txt", offered, *update)
}
