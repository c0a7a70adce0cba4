package tui

import (
	"context"
	"os"
	"slices"
	"strings"

	"charm.land/bubbles/v2/filepicker"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/explain"
	"snnlab/lessons/progress"
	"snnlab/model"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// picker chooses a file to open.
type picker struct {
	files filepicker.Model
	store progress.Store
}

// openPicker opens a picker in the present folder.
func openPicker(store progress.Store) outcome {
	folder, err := os.Getwd()
	if err != nil {
		return complain(err)
	}
	files := filepicker.New()
	files.CurrentDirectory = folder
	files.ShowPermissions = false
	files.AutoHeight = false
	files.Cursor = ">"
	files.KeyMap = filepicker.KeyMap{
		GoToTop: keys.First, GoToLast: keys.Last,
		Up: keys.Up, Down: keys.Down,
		PageUp: keys.PageUp, PageDown: keys.PageDown,
		Back:   key.NewBinding(key.WithKeys("left", "backspace")),
		Open:   key.NewBinding(key.WithKeys("right", "enter")),
		Select: keys.Enter,
	}
	files.Styles.EmptyDirectory = files.Styles.EmptyDirectory.SetString("This folder is empty.")
	return outcome{open: &picker{files, store}}
}

func (p *picker) Update(_ context.Context, msg tea.Msg, d display) (o outcome) {
	p.files.SetHeight(max(1, d.height-2))
	if _, isShown := msg.(shownMsg); isShown {
		return outcome{cmd: p.files.Init()}
	}
	if isPress(msg, keys.Back) {
		return outcome{close: true}
	}
	switch mouse := msg.(type) {
	case tea.MouseClickMsg:
		return p.View(d).click(mouse.X, mouse.Y)
	case tea.MouseWheelMsg:
		p.move(wheelRows(mouse))
	}
	p.files, o.cmd = p.files.Update(msg)
	if chosen, path := p.files.DidSelectFile(msg); chosen {
		return o.replacedBy(inFile(path, p.store))
	}
	return o
}

// move moves the cursor by keys, since the widget has no other way.
func (p *picker) move(rows int) {
	press := tea.KeyPressMsg{Code: tea.KeyDown}
	if rows < 0 {
		press.Code, rows = tea.KeyUp, -rows
	}
	for range rows {
		p.files, _ = p.files.Update(press) // these keys give no command
	}
}

func (p *picker) View(d display) (f frame) {
	title := " " + d.Paint(explain.Selected, "Open a table or a lesson") + "  "
	folder := draw.Clip(d.Theme, model.Printable(p.files.CurrentDirectory), d.width-draw.Width(title)-1)
	f.add(title+folder, rule(d))
	// A file's name may hold escape codes, so the lines are stripped and painted anew.
	lines := strings.Split(strings.TrimRight(ansi.Strip(p.files.View()), " \n"), "\n")
	current := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, p.files.Cursor) })
	f.clickable(0, d.width, len(lines), func(_, y int) outcome {
		p.move(y - current)
		return outcome{press: keys.Enter.Keys()[0]}
	})
	for at, line := range lines {
		line, tone := model.Printable(line), explain.Plain
		if at == current {
			line, tone = d.Text("▸")+strings.TrimPrefix(line, p.files.Cursor), explain.Selected
		}
		f.add(" " + d.Paint(tone, line))
	}
	return f
}

func (p *picker) Keys() []keys.Offer {
	return []keys.Offer{
		keys.Offering("open", keys.Enter),
		selectKeys,
		keys.Offering("up a folder", keys.Left),
		backKey,
	}
}
