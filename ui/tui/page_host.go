package tui

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
	"snnlab/model"
	"snnlab/model/table"
	"snnlab/ui/keys"
	"snnlab/ui/link"
)

// pageHost is the host that has a browser in place of a shell and a disk.
type pageHost struct{ *page }

func (pageHost) hasKeyLine() bool { return false }

func (h pageHost) chooseFile() outcome {
	h.Browser.ChooseFile()
	return outcome{}
}

func (h pageHost) askForPaste() outcome {
	h.Browser.AskForPaste()
	return outcome{}
}

func (h pageHost) copy(text string) tea.Cmd {
	h.Browser.Copy(text)
	return nil
}

// binding leaves out the keys that a browser keeps for itself.
func (pageHost) binding(b key.Binding) (key.Binding, bool) {
	is := func(other key.Binding) bool { return slices.Equal(b.Keys(), other.Keys()) }
	switch {
	case is(keys.New):
		b.SetHelp(b.Keys()[1], b.Help().Desc)
	case is(keys.Quit):
		b.SetHelp(b.Help().Key, "go to the menu")
	}
	return b, !is(keys.Suspend) && !is(keys.Interrupt) && !is(keys.Start)
}

func (pageHost) waysOut(a *app) []keys.Offer {
	// A screen that lies on the menu names its own way back, if it has room to.
	isBack := func(o keys.Offer) bool { return slices.Equal(o.Keys, keys.Back.Keys()) }
	switch {
	case a.presenting:
		return []keys.Offer{keys.Offering("stop presenting", keys.Present)}
	case len(a.stack) == 1, len(a.stack) == 2 && slices.ContainsFunc(a.top().Keys(), isBack):
		return nil
	}
	return []keys.Offer{keys.Offering("menu", keys.Quit)}
}

func (h pageHost) quit(a *app) outcome {
	o := complain(a.saveProgress())
	h.dropScreens(func(screen) bool { return true })
	o.send = shownMsg{}
	return o
}

// save downloads a file. The browser decides where it goes, and never replaces another.
func (h pageHost) save(s saving) outcome {
	var file bytes.Buffer
	if err := s.write(&file); err != nil {
		return complain(err)
	}
	if s.opened != nil && filepath.Ext(s.opened.Name) != "" {
		s.name = strings.TrimSuffix(s.opened.Name, filepath.Ext(s.opened.Name)) + "-edited" + filepath.Ext(s.name)
	}
	h.Browser.Download(s.name, file.Bytes())
	s.done(s.name)
	return s.report(model.Printable(s.name) + " goes to your downloads.")
}

// share copies a link, and shows it in a field for a browser that does not let a page copy.
func (h pageHost) share(v sharedView) outcome {
	command, hint := link.Command{Arguments: v.command}, "The link to this view is copied."
	if v.withTable != nil {
		var text strings.Builder
		if err := table.Write(&text, v.table); err != nil {
			return complain(err)
		}
		command, hint = link.Command{Arguments: v.withTable, Input: text.String()}, hint+" It holds your table."
	}
	if !h.canOpen(v.lesson) {
		return tell("No link opens this lesson, because it is not a part of the page. Share its file.")
	}
	address, err := command.At(h.Address)
	if errors.Is(err, link.ErrTooLong) {
		return tell("This table is too large for a link. Ctrl+S saves it as a file, which you can share.")
	}
	h.Browser.Copy(address)
	return outcome{ask: ask("Link:", hint, address, func(string) (outcome, error) { return outcome{}, nil })}
}

// canOpen reports whether a link can open a view's lesson. It is true for a view that has none.
func (p *page) canOpen(lesson course.Entry) bool {
	isIt := func(e course.Entry) bool { return e.Key == lesson.Key }
	return lesson.Name == "" || slices.ContainsFunc(p.lessons, isIt)
}

func (h pageHost) keptTables() (items []item) {
	for _, path := range slices.Backward(h.Store.Rescued()) {
		if !h.rescuer.has(path) {
			open := func() outcome { return h.openKept(path) }
			about := progress.RescuedAt(path).Format("From 2 January, 15:04:05")
			items = append(items, item{title: "   Unsaved table", about: about, open: open})
		}
	}
	return items
}

const stillUnsaved = "This is the table that you had not saved. Ctrl+S saves it."

// openKept opens a table that was kept. It stays unsaved, and its file stays its copy.
func (h pageHost) openKept(path string) outcome {
	data, err := h.Store.Read(path)
	if err != nil {
		return complain(err)
	}
	l := File{"unsaved table", data}.loader(true)
	l.opened = func(s screen) { h.rescuer.adopt(s, path) }
	read := l.prepare
	l.prepare = func(ctx context.Context) (outcome, error) {
		o, err := read(ctx)
		o.say = tell(stillUnsaved).say
		return o, err
	}
	return outcome{open: l}
}

// openFiles opens a table, or a lesson with the tables that it reads.
func (p *page) openFiles(files []File) outcome {
	isLesson := func(f File) bool { return course.IsLesson(f.Name, f.Data) }
	at := slices.IndexFunc(files, isLesson)
	switch {
	case at >= 0 && !slices.ContainsFunc(files[at+1:], isLesson):
		return outcome{open: files[at].lessonLoader(p.Store, files...)}
	case len(files) == 1:
		return outcome{open: files[0].loader(false)}
	}
	return tell("Open one table at a time, or one lesson together with its tables.")
}
