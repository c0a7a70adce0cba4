package tui

import (
	"context"
	"os"
	"strings"

	"charm.land/bubbles/v2/filepicker"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// picker chooses a file to open.
type picker struct{ files filepicker.Model }

// openPicker opens a picker in the present folder.
func openPicker() outcome {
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
	return outcome{open: &picker{files}}
}

func (p *picker) Update(_ context.Context, msg tea.Msg, d display) (o outcome) {
	p.files.SetHeight(max(1, d.height-2))
	if _, isShown := msg.(shownMsg); isShown {
		return outcome{cmd: p.files.Init()}
	}
	if press, isKey := msg.(tea.KeyPressMsg); isKey && key.Matches(press, keys.Back) {
		return outcome{close: true}
	}
	p.files, o.cmd = p.files.Update(msg)
	if chosen, path := p.files.DidSelectFile(msg); chosen {
		return o.replacedBy(inFile(path))
	}
	return o
}

func (p *picker) View(d display) frame {
	title := " " + d.Paint(explain.Selected, "Open a table") + "  "
	folder := draw.Clip(d.Theme, model.Printable(p.files.CurrentDirectory), d.width-draw.Width(title)-1)
	lines := []string{title + folder, rule(d)}
	for line := range strings.SplitSeq(p.files.View(), "\n") {
		// A file's name may hold escape codes, so the line is stripped and painted anew.
		line, tone := model.Printable(ansi.Strip(line)), explain.Plain
		if rest, isCurrent := strings.CutPrefix(line, p.files.Cursor); isCurrent {
			line, tone = d.Text("▸")+rest, explain.Selected
		}
		lines = append(lines, " "+d.Paint(tone, line))
	}
	return frame{lines: lines}
}

func (p *picker) Keys() []key.Binding {
	return []key.Binding{
		keys.Brief(keys.Enter, "open"),
		selectKeys,
		keys.Labelled(keys.Previous, "←", "up a folder"),
		keys.Brief(keys.Back, "back"),
	}
}
