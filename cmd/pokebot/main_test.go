package main

import (
	"flag"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the golden transcripts")

// TestMain puts pokebot on the PATH of the tests, as this binary under that name.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"pokebot": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", UpdateScripts: *update, RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("POKEBOT_SPRITES", "off")
			return nil
		},
	})
}
