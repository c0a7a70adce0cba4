package draw_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/ui/draw"
)

// numbered returns a matrix whose entries say where they are, such as "r3c5;".
func numbered(rows, columns int) explain.Table {
	return explain.Table{
		Rows: rows, Columns: columns, IsMatrix: true,
		Column: func(c int) explain.Column { return explain.Column{Title: fmt.Sprint("c", c), Numeric: c > 0} },
		Entry:  func(r, c int) explain.Entry { return explain.Entry{Text: fmt.Sprintf("r%dc%d;", r, c)} },
	}
}

func cursorLine(t *testing.T, g draw.Grid) int {
	t.Helper()
	y := slices.IndexFunc(g.Lines, func(line string) bool { return strings.HasPrefix(ansi.Strip(line), "▸") })
	if y < 0 {
		t.Fatalf("the cursor is not in view:\n%s", shown(g.Lines))
	}
	return y
}

func TestATableKeepsTheCursorsRowInView(t *testing.T) {
	onSmallPages(t, func(t *testing.T, page explain.Page) {
		table := page.Table
		for table.Row = range table.Rows {
			for _, height := range []int{2, 3, 5, 20} {
				g := draw.Table(coloured, table, 80, height, true)
				y := cursorLine(t, g)
				row, _, found := g.At(0, y)
				if !found || row != table.Row || !strings.Contains(g.Lines[y], table.Entry(row, 0).Text) {
					t.Fatalf("the cursor is not on row %d:\n%s", table.Row, shown(g.Lines))
				}
			}
		}
	})
}

func TestATableStaysInsideItsBox(t *testing.T) {
	onSmallPages(t, func(t *testing.T, page explain.Page) {
		for _, size := range []spot{{80, 24}, {50, 8}, {36, 5}, {20, 3}, {10, 2}, {3, 1}, {0, 0}} {
			for _, look := range themes {
				checkFits(t, draw.Table(look, page.Table, size.x, size.y, true).Lines, size.x, size.y)
			}
		}
	})
}

func TestATableWithRoomShowsEveryEntry(t *testing.T) {
	onSmallPages(t, func(t *testing.T, page explain.Page) {
		table := page.Table
		lines := draw.Table(plain, table, 300, table.Rows+100, false).Lines
		for r := range table.Rows {
			rest := lines[r+1]
			for c := range table.Columns {
				var found bool
				if _, rest, found = strings.Cut(rest, table.Entry(r, c).Text); !found {
					t.Fatalf("row %d lacks %q:\n%s", r, table.Entry(r, c).Text, shown(lines))
				}
			}
		}
	})
}

func TestAHugeMatrixShowsTheCursorsEntryAndWorksOutFewOthers(t *testing.T) {
	const size, width, height = 50_000, 60, 10
	for _, at := range []spot{{1, 0}, {2, 7}, {25_000, 123}, {size - 1, size - 1}} {
		table := numbered(size, size)
		table.Row, table.Focus = at.y, at.x
		entry, asked := table.Entry, 0
		table.Entry = func(r, c int) explain.Entry {
			asked++
			return entry(r, c)
		}
		g := draw.Table(plain, table, width, height, true)
		checkFits(t, g.Lines, width, height)
		y := cursorLine(t, g)
		before, _, isShown := strings.Cut(g.Lines[y], entry(at.y, at.x).Text)
		if row, column, _ := g.At(draw.Width(before), y); !isShown || row != at.y || column != at.x {
			t.Errorf("a click on %v finds row %d, column %d:\n%s", at, row, column, shown(g.Lines))
		}
		if asked > width*height {
			t.Errorf("%d entries were worked out", asked)
		}
	}
}

func TestATableCountsTheRowsOutOfView(t *testing.T) {
	table := numbered(100, 2)
	table.Row = 50
	// A header and the count leave five lines, for rows 48 to 52.
	lines := draw.Table(plain, table, 40, 7, true).Lines
	if got := strings.TrimSpace(lines[len(lines)-1]); got != "▲ 48  ▼ 47 more" {
		t.Errorf("it ends with %q:\n%s", got, shown(lines))
	}
}

func TestWideNamesKeepNumbersInLine(t *testing.T) {
	rows := [][]string{{"細胞", "1"}, {"e\u0301", "22"}, {"🧬", "333"}, {"plain", "4"}}
	table := numbered(len(rows), 2)
	table.Entry = func(r, c int) explain.Entry { return explain.Entry{Text: rows[r][c]} }
	want := "  c0      c1\n  細胞     1\n  e\u0301       22\n  🧬     333\n  plain    4"
	if got := shown(draw.Table(plain, table, 40, 10, false).Lines); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

var background = regexp.MustCompile(`\x1b\[48;2;\d+;\d+;(\d+)m(?:\x1b\[[\d;]*m)*([\d./]+)`)

// shades returns how blue the background of each entry of a step's first table is.
func shades(t *testing.T, view explain.View) map[string]int {
	t.Helper()
	blues := map[string]int{}
	lines := draw.Table(coloured, open(t, view).Table, 80, 20, false).Lines
	for _, found := range background.FindAllStringSubmatch(strings.Join(lines, "\n"), -1) {
		blues[found[2]], _ = strconv.Atoi(found[1])
	}
	return blues
}

func TestAMatrixIsShadedByValue(t *testing.T) {
	view := explain.View{Working: exampletest.Open(t, "six-point prune=0"), Place: explain.Matrix.Start()}
	if s := shades(t, view); len(s) != 3 || s["1"] <= s["1/2"] || s["1/2"] <= s["1/5"] {
		t.Errorf("the weights have the shades %v", s)
	}
	view.Place = explain.Distances.Start()
	if s := shades(t, view); s["0.14"] <= s["0.61"] || s["0.61"] <= s["1.02"] {
		t.Errorf("the distances have the shades %v", s)
	}
	view.Hide = true
	lines := draw.Table(coloured, open(t, view).Table, 80, 20, false).Lines
	if shadedMark := regexp.MustCompile(`\[48;[\d;]*m(\x1b\[[\d;]*m)*\?`); shadedMark.MatchString(fmt.Sprint(lines)) {
		t.Errorf("hidden entries are shaded: %q", lines)
	}
}
