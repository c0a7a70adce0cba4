package tui

import (
	"image/color"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/progress"
	"snnlab/lessons/session"
)

// tab stands for the browser.
type tab struct {
	frame PageFrame
	held  string
}

func (b *tab) Show(frame PageFrame)  { b.frame = frame }
func (b *tab) Hold(table string)     { b.held = table }
func (*tab) ChooseFile()             {}
func (*tab) AskForPaste()            {}
func (*tab) Download(string, []byte) {}
func (*tab) Copy(string)             {}

func inPage(tb testing.TB, start Start) *user {
	tb.Helper()
	start.Store = progress.InMemory(&progress.Memory{Changed: func(string, *string) {}})
	p := newPage(tb.Context(), PageSetup{Browser: &tab{}, Address: "snnlab.html", Store: start.Store})
	u := &user{TB: tb, app: p.app, root: p}
	return u.send(LookMsg{Background: color.White, Aspect: 0.5}).resize(80, 24).send(LinkMsg{Start: start})
}

// frame draws the page, and returns what the browser got.
func (u *user) frame() PageFrame {
	u.root.View()
	return u.root.(*page).Browser.(*tab).frame
}

const towns = "cell,x\nAsh,0\nBray,2\nCole,7\nDent,8"

func TestAReloadComesBackToWhatIsOverATable(t *testing.T) {
	u := inPage(t, Start{}).send(tea.PasteMsg{Content: towns})
	if u.press("?").frame().OnTable == "" {
		t.Error("a page of help made the tab forget its table")
	}
	if onTable := u.press("esc T").enter("3").frame().OnTable; onTable != "" {
		t.Errorf("over a new table, a reload opens the old one at %q", onTable)
	}
	lesson, err := session.Open(t.Context(), builtIn(t, "why"), 3, u.app.rescuer.store)
	if err != nil {
		t.Fatal(err)
	}
	f := u.send(LinkMsg{Start: Start{Lesson: lesson}}).frame()
	if f.OnTable != "" || *f.Fragment != "lesson%20why%20--screen%203" {
		t.Errorf("in a lesson, the address is %q and the history has %q", *f.Fragment, f.OnTable)
	}
}

func TestAReloadDuringLongWorkComesBackToTheTable(t *testing.T) {
	u := inPage(t, Start{Walk: walkOn(manyPoints(t))})
	before := u.frame().OnTable
	u.hurrying = true
	if during := u.press("K").frame().OnTable; u.walk().Page != nil || during == "" || during != before {
		t.Errorf("the history had %q, and now has %q", before, during)
	}
	u.settle()
}

func TestThePagesAddressNeverHoldsTheUsersTable(t *testing.T) {
	u := inPage(t, Start{}).send(tea.PasteMsg{Content: towns}).press("2 k")
	u.root.View()
	b := u.root.(*page).Browser.(*tab)
	if *b.frame.Fragment != "" || !strings.Contains(b.frame.OnTable, "-k%201") || !strings.Contains(b.held, "Bray,2") {
		t.Errorf("the address is %q, and the history has %q for %q", *b.frame.Fragment, b.frame.OnTable, b.held)
	}
}

func TestJoinedEmojiFitHoweverTheTerminalCountsThem(t *testing.T) {
	const scientist = "\U0001f469\U0001f3fd\u200d\U0001f52c"
	u := newUser(t, Start{}).send(tea.PasteMsg{Content: "cell,x,y\n" + scientist + ",0,0\nB,1,2\nC,4,1\nD,5,5"})
	for range 7 {
		for line := range strings.Lines(u.press("right").screen()) {
			if ansi.StringWidthWc(line) != ansi.StringWidth(line) {
				t.Fatalf("%q has two widths", line)
			}
		}
	}
	u.press("2").send(tea.ModeReportMsg{Mode: ansi.ModeUnicodeCore, Value: ansi.ModeReset})
	if !strings.Contains(u.screen(), scientist) {
		t.Errorf("a terminal that joins emoji gets:\n%s", u.screen())
	}
}

func TestGivingUpATableStopsItsWork(t *testing.T) {
	u := inPage(t, Start{Walk: walkOn(manyPoints(t)), Unsaved: true})
	u.hurrying = true
	job, isStopped := u.press("K").walk().job, false
	job.cancel = func() { isStopped = true }
	if u.press("q y").settle(); !isStopped {
		t.Error("the work goes on under the menu")
	}
}
