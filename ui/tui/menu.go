package tui

import (
	"cmp"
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
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// menu lists the lessons, with what is done, and the other ways in.
type menu struct {
	store         progress.Store
	shelf         course.Shelf
	items         []item // nil until the menu is first shown
	cursor        int
	listsOptional bool // it lists only the optional lessons, and leads back to the main menu
}

type item struct {
	section, title, about string
	status                explain.Entry
	isDone                bool
	resumes               string // what opening it does, if it is half done
	open                  func() outcome
}

func (m *menu) load(ctx context.Context, h host) error {
	lessons, err := m.lessonItems(ctx)
	isFirstTime := m.items == nil
	hasJustFinished := !isFirstTime && m.cursor < len(lessons) && lessons[m.cursor].isDone && !m.items[m.cursor].isDone
	if isFirstTime || hasJustFinished {
		m.cursor = m.nextToTake(lessons)
	}
	if m.listsOptional {
		m.items = lessons
		return err
	}
	m.items = slices.Concat(
		lessons,
		section("Optional", item{
			title: "   More lessons", about: "Ties, order, Leiden and four packages",
			open: func() outcome { return outcome{open: &menu{store: m.store, listsOptional: true}} },
		}),
		section("Practise", item{
			title: "   Endless problems",
			about: "You get less help as you get them right",
			open: func() outcome {
				return openDeck(ctx, practice.NewDeck(practice.AnySeed(), practice.All), 0, m.store)
			},
		}),
		section("Explore", exampleItems(ctx)...),
		section("Your own",
			item{title: "   Open a file", about: "A table or a lesson; or paste one here", open: h.chooseFile},
			item{title: "   Type a table", about: "Distances, points, edges or neighbor lists", open: askForKind},
			item{
				title: "   Check my homework", about: "Marks your answers to any exercise",
				open: func() outcome { return openHomework(ctx, h) },
			}),
		h.keptTables(),
	)
	m.move(0) // a row may have gone
	return err
}

// nextToTake returns the row of a lesson that is half done, or else of the first that is not done.
func (m *menu) nextToTake(lessons []item) int {
	halfDone := slices.IndexFunc(lessons, func(it item) bool { return it.resumes != "" && !it.isDone })
	notDone := slices.IndexFunc(lessons, func(it item) bool { return !it.isDone })
	switch {
	case halfDone >= 0:
		return halfDone
	case notDone >= 0:
		return notDone
	case m.listsOptional:
		return 0
	}
	return len(lessons) // this row leads to the optional lessons
}

// section puts a heading on the first of the items.
func section(heading string, items ...item) []item {
	if len(items) > 0 {
		items[0].section = heading
	}
	return items
}

// lessonItems lists the lessons, even those whose progress cannot be read.
func (m *menu) lessonItems(ctx context.Context) (items []item, failure error) {
	entries, failure := m.shelf.List()
	heading, number := "", 0
	for _, entry := range entries {
		if entry.IsOptional != m.listsOptional {
			continue
		}
		record, err := m.store.Load(entry.Key)
		if err != nil {
			failure = err
		}
		it := item{about: entry.About, isDone: record.Done}
		if heading != headingOf(entry) {
			heading, number = headingOf(entry), 0
			it.section = heading
		}
		number++
		it.title = fmt.Sprintf("%2d %s", number, entry.Title)
		open := func(ctx context.Context) outcome { return openLesson(ctx, m.shelf, entry.Name, 0, m.store) }
		it.open = func() outcome { return open(ctx) }
		screen := min(record.Screen+1, entry.Screens)
		if record.Screen > 0 {
			it.resumes = fmt.Sprintf("continue at screen %d", screen)
			it.open = func() outcome { return outcome{open: loadingScreen(open)} }
		}
		switch revealed := len(record.Revealed); {
		case record.Done && revealed > 0:
			it.status = explain.Entry{Text: "◐", Tone: explain.Changed}
			it.about = fmt.Sprintf("Done, but with %s only revealed", prose.Count(revealed, "answer"))
		case record.Done:
			it.status = explain.Tick(true)
		case record.Screen > 0:
			it.status = explain.Entry{Text: fmt.Sprintf("%d/%d", screen, entry.Screens), Tone: explain.Changed}
		}
		items = append(items, it)
	}
	return items, failure
}

func headingOf(entry course.Entry) string {
	switch {
	case entry.IsOwn:
		return "Your class"
	case entry.IsOptional:
		return "Optional"
	}
	return "Learn"
}

func exampleItems(ctx context.Context) (items []item) {
	for _, example := range examples.All {
		open := func() outcome {
			o, err := openExample(ctx, example.Name)
			o.say = complain(err).say
			return o
		}
		items = append(items, item{title: "   " + example.Name, about: example.About, open: open})
	}
	return items
}

func openExample(ctx context.Context, name string) (outcome, error) {
	source, err := examples.BuiltIn(ctx, name)
	if err != nil {
		return outcome{}, err
	}
	w, err := startWalk(source)
	if err != nil {
		return outcome{}, err
	}
	return outcome{open: w}, nil
}

func (m *menu) Update(ctx context.Context, msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case shownMsg:
		return complain(m.load(ctx, d.host))
	case tea.MouseClickMsg:
		return m.View(d).click(msg.X, msg.Y)
	case tea.MouseWheelMsg:
		m.move(wheelRows(msg))
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, keys.Enter, keys.Next):
			return m.items[m.cursor].open()
		case key.Matches(msg, keys.Back, keys.Previous):
			return outcome{close: m.listsOptional}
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

func (m *menu) View(d display) (f frame) {
	const widest, chrome = 92, 5
	width := min(d.width-2, widest)
	margin := (d.width - width) / 2
	centred := func(lines ...string) []string { return draw.Beside(nil, margin, "", lines) }
	f.add(draw.Fit(nil, (d.height-len(m.items)-chrome)/3)...)
	f.add(centred("", "  "+d.Paint(explain.Selected, "snnlab")+"  how single-cell tools turn distances into clusters",
		"  "+d.Paint(explain.Faint, d.Text("distances → neighbors → edges → weights → modularity → clusters")))...)
	grid := draw.Table(d.Theme, m.table(), width, d.height-len(f.lines), true)
	f.clickableTable(margin, width, grid, func(row, _ int) outcome {
		m.cursor = row
		return m.items[row].open()
	})
	f.add(centred(grid.Lines...)...)
	return f
}

func (m *menu) table() explain.Table {
	columns := []explain.Column{{}, {}, {}, {Loose: true}}
	return explain.Table{
		Rows: len(m.items), Columns: len(columns), Row: m.cursor,
		Column: func(c int) explain.Column { return columns[c] },
		Entry: func(r, c int) explain.Entry {
			it := m.items[r]
			return []explain.Entry{
				{Text: it.section, Tone: explain.Strong},
				{Text: it.title},
				it.status,
				{Text: it.about, Tone: explain.Faint},
			}[c]
		},
	}
}

func (m *menu) Keys() []keys.Offer {
	action := "start"
	if m.items != nil {
		action = cmp.Or(m.items[m.cursor].resumes, action)
	}
	bindings := []keys.Offer{keys.Offering(action, keys.Enter), selectKeys}
	if m.listsOptional {
		bindings = append(bindings, backKey)
	}
	return bindings
}
