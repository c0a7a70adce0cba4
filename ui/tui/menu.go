package tui

import (
	"context"
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/examples"
	"snnlab/lessons/explain"
	"snnlab/lessons/practice"
	"snnlab/lessons/progress"
	"snnlab/model"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// menu lists the lessons, with what is done, and the other ways in.
type menu struct {
	store  progress.Store
	items  []item // nil until the menu is first shown
	cursor int
}

type item struct {
	section, title, about string
	status                explain.Entry
	open                  func() outcome
}

func newMenu(store progress.Store) *menu { return &menu{store: store} }

func (m *menu) load() (o outcome) {
	previous := m.items
	m.items = nil
	for i, entry := range course.List() {
		record, err := m.store.Load(entry.Key)
		if err != nil {
			o = complain(err)
		}
		it := item{title: fmt.Sprintf("%2d %s", i+1, entry.Title), about: entry.About, open: func() outcome { return m.openLesson(entry.Name) }}
		if record.Done {
			it.status = explain.Tick(true)
		} else if record.Screen > 0 {
			it.status = explain.Entry{Text: fmt.Sprintf("%d/%d", record.Screen+1, entry.Screens), Tone: explain.Changed}
		}
		m.items = append(m.items, it)
	}
	// The cursor starts on the first lesson not done, and moves on when its own is.
	if previous == nil || m.cursor < len(m.items) && previous[m.cursor].status != m.items[m.cursor].status && m.items[m.cursor].status == explain.Tick(true) {
		m.cursor = max(0, slices.IndexFunc(m.items, func(it item) bool { return it.status != explain.Tick(true) }))
	}
	m.items[0].section = "Learn"
	m.items = append(m.items, item{section: "Practise", title: "   Endless problems", about: "Help is withdrawn as you get them right", open: func() outcome {
		return outcome{open: newLesson(practice.NewSession(practice.AnySeed(), practice.Topics), 0, m.store)}
	}})
	for i, example := range examples.All {
		m.items = append(m.items, item{title: "   " + example.Name, about: example.About, open: func() outcome { return openExample(example.Name) }})
		if i == 0 {
			m.items[len(m.items)-1].section = "Explore"
		}
	}
	m.items = append(m.items,
		item{section: "Your own", title: "   Open a file", about: "CSV, text or .xlsx; or paste a table here", open: func() outcome { return outcome{open: newPicker()} }},
		item{title: "   Type a table", about: "Distances, entry by entry", open: askForGrid})
	return o
}

func (m *menu) openLesson(name string) outcome {
	deck, err := course.Open(context.Background(), name)
	if err != nil {
		return complain(err)
	}
	return outcome{open: newLesson(deck, 0, m.store)}
}

func openExample(name string) outcome {
	source, err := examples.BuiltIn(name)
	if err != nil {
		return complain(err)
	}
	w, err := model.New(source, source.DefaultSettings())
	if err != nil {
		return complain(err)
	}
	return outcome{open: newWalk(w, "")}
}

func (m *menu) Update(msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case shownMsg:
		return m.load()
	case tea.MouseClickMsg:
		return m.layout(d).click(msg.X, msg.Y)
	case tea.MouseWheelMsg:
		m.move(wheelRows(msg))
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, keys.Enter, keys.Next):
			return m.items[m.cursor].open()
		case key.Matches(msg, keys.Up):
			m.move(-1)
		case key.Matches(msg, keys.Down):
			m.move(1)
		case key.Matches(msg, keys.First):
			m.move(-len(m.items))
		case key.Matches(msg, keys.Last):
			m.move(len(m.items))
		}
	}
	return outcome{}
}

func (m *menu) move(rows int) { m.cursor = max(0, min(m.cursor+rows, len(m.items)-1)) }

func (m *menu) View(d display) []string { return m.layout(d).lines }

func (m *menu) layout(d display) (f frame) {
	const widest = 92
	width := min(d.width-2, widest)
	margin := (d.width - width) / 2
	pad := func(lines ...string) []string { return draw.Beside(nil, margin, "", lines) }
	f.add(draw.Fit(nil, max(0, (d.height-len(m.items)-5)/3))...)
	f.add(pad("", "  "+d.Paint(explain.Selected, "snnlab")+"  how single-cell tools turn distances into clusters",
		"  "+d.Paint(explain.Faint, d.Text("distances → neighbors → edges → weights → modularity → clusters")))...)
	table := explain.Table{
		Rows: len(m.items), Columns: 4, Row: m.cursor,
		Column: func(c int) explain.Column { return explain.Column{Loose: c == 3} },
		Entry: func(r, c int) explain.Entry {
			it := m.items[r]
			return []explain.Entry{{Text: it.section, Tone: explain.Strong}, {Text: it.title}, it.status, {Text: it.about, Tone: explain.Faint}}[c]
		},
	}
	grid := draw.Table(d.Theme, table, width, d.height-len(f.lines), true)
	f.clickable(margin, width, len(grid.Lines), func(x, y int) outcome {
		if row, _, found := grid.At(x, y); found {
			m.cursor = row
			return m.items[row].open()
		}
		return outcome{}
	})
	f.add(pad(grid.Lines...)...)
	return f
}

func (m *menu) Keys() []key.Binding {
	return []key.Binding{keys.Brief(keys.Enter, "start"), keys.Labelled(keys.Down, "↑/↓", "select")}
}
