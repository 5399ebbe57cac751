package tournament

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
)

// byteOrderMark tells a spreadsheet that the file is UTF-8.
const byteOrderMark = "\ufeff"

// formulaStart matches what would begin a formula in a cell. Many spreadsheets split cells at semicolons, and then pay no heed
// to the quotes around a name, so a name may hold the start of more than one.
var formulaStart = regexp.MustCompile(`((?:^|[,;\t])[\s\p{Z}\p{Cf}"]*)([-+=@＝＋－＠])`)

// asText puts an apostrophe wherever a formula could begin.
func asText(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }

func standingsFile(g *event, rows []league.Standing) ui.File {
	s := &g.State
	cast := g.Cast()
	records := [][]string{{"place", "name", "user_id", "wins", "losses", "ties", "opponents_win_rate", "season_points", "dropped"}}
	for _, row := range rows {
		var rate, earned string
		if s.System == league.Swiss {
			rate = fmt.Sprintf("%.4f", row.OpponentsWinRate)
		}
		if !g.Running() {
			earned = strconv.Itoa(points(g, row))
		}
		records = append(records, []string{
			strconv.Itoa(row.Place), asText(cast.Plain(row.Entrant)), g.Seats[row.Entrant].ID,
			strconv.Itoa(row.Wins), strconv.Itoa(row.Losses), strconv.Itoa(row.Ties), rate, earned, strconv.FormatBool(s.Draw.Dropped[row.Entrant]),
		})
	}
	file := bytes.NewBufferString(byteOrderMark)
	_ = csv.NewWriter(file).WriteAll(records) // Writing to memory cannot fail.
	return ui.File{Name: "standings.csv", ContentType: "text/csv; charset=utf-8", Description: "The whole table, for a spreadsheet.", Data: file.Bytes()}
}
