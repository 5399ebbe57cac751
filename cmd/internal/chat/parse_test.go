package chat

import "testing"

func TestCommandLines(t *testing.T) {
	for line, want := range map[string]string{
		"/team 2 3 1":                      `team lineup="2 3 1"`,
		"/TEAM\t2  3\u00a01 ORDER: Speed":  `team lineup="2 3 1" order="speed"`,
		"／team ２ ３ １":                      `team lineup="2 3 1"`,
		"/team order:hp 2 3 1":             `team order="hp" lineup="2 3 1"`,
		"/team “2 3 1” speed":              `team lineup="2 3 1" order="speed"`,
		"/team 1 order:lvl":                `team lineup="1" order="lvl"`,
		`/team "order:hp"`:                 `team lineup="order:hp"`,
		"/battle @Misty mode:rotating":     `battle opponent=@misty mode="rotating"`,
		"/battle opponent:brock":           `battle opponent=@brock`,
		"/battle rotating @misty":          `battle mode="rotating" opponent=@misty`,
		"/battle lineup:2 3 1 @misty":      `battle lineup="2 3 1" opponent=@misty`,
		"/battle @misty set 2 3 1":         `battle opponent=@misty mode="set" lineup="2 3 1"`,
		"/battle fatigue:No":               `battle fatigue=false`,
		"/pokedex Type: Null":              `pokedex query="Type: Null"`,
		"/pokedex mr. mime versus:mime jr": `pokedex query="mr. mime" versus="mime jr"`,
		"/poker rules":                     `poker rules`,
		"/poker play 3 off":                `poker play cards=3 draw=false`,
		"/poker play true":                 `poker play draw=true`,
		"/poker  Deal cards:7":             `poker deal cards=7`,
		"/settings #arena":                 `settings channel=#arena`,
	} {
		t.Run(line, func(t *testing.T) { play(t, line).check(t, "", "ash "+want) })
	}
}

func TestMistakesSendNothing(t *testing.T) {
	for line, complaint := range map[string]string{
		"/":                           "commands: /team, /battle",
		"/taem 1":                     "did you mean /team?",
		"/poker":                      "usage: /poker play|deal|rules",
		"/poker rule":                 "did you mean /poker rules?",
		"/poker rules now":            `no option left for "now"`,
		"/team":                       "needs lineup (Your counts)\nusage: /team lineup:… [order:…]",
		"/team lineup:":               "type a value after lineup:",
		"/team 1 oder:hp":             "did you mean order:?",
		"/team 1 order:hp order:hp":   "order is given twice",
		`/team "2 3`:                  "no closing quote",
		"/team 123456789012345678901": "at most 20 characters",
		"/battle misty":               "add the @",
		"/battle @":                   "is not a name",
		"/battle colour:red":          `no option "colour"`,
		"/battle fatigue:maybe":       "true or false",
		"/poker play 6":               "one of 3, 4, 5",
		"/poker deal two":             "takes a number",
		"/poker deal NaN":             "takes a number",
		"/poker deal 2.5":             "whole number",
		"/poker deal 0":               "at least 1",
		"/poker deal 8":               "at most 7",
	} {
		t.Run(line, func(t *testing.T) { play(t, line).check(t, complaint) })
	}
}
