//go:build js

package main

import (
	"cmp"
	"context"
	"io"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/examples"
	"snnlab/lessons/progress"
	"snnlab/lessons/prose"
	"snnlab/ui/cli"
	"snnlab/ui/link"
	"snnlab/ui/tui"
)

// visit is the command of one link. In plain mode it goes on until the learner ends it, and is its streams.
type visit struct {
	stop    context.CancelFunc
	stopped <-chan struct{}
	lines   chan string
	unread  strings.Reader

	begin   sync.Once
	isPlain bool
	opened  chan tui.LinkMsg // gets what the program is to show, once
}

// follow ends the last visit, and waits until the link's own has a view or has begun in plain mode.
// The table is the one that the tab's history holds, if any.
func (s *session) follow(ctx context.Context, fragment, table string) tea.Msg {
	const mostWaitingLines = 100
	if s.link != nil {
		s.link.stop()
	}
	ctx, stop := context.WithCancel(ctx)
	v := &visit{stop: stop, stopped: ctx.Done()}
	v.lines, v.opened = make(chan string, mostWaitingLines), make(chan tui.LinkMsg, 1)
	s.link = v
	env := cli.Env{In: v, Out: v, Err: v, Store: progress.InMemory(s.files), Shelf: s.shelf}
	go func() {
		var start *tui.Start
		command, err := link.Parse(fragment)
		if err == nil {
			command.Input = cmp.Or(table, command.Input)
			start, err = cli.Follow(ctx, env, command)
		}
		switch {
		case ctx.Err() != nil:
		case start != nil:
			v.opened <- tui.LinkMsg{Start: *start, Table: table}
		case err != nil && !v.isPlain:
			v.opened <- tui.LinkMsg{Err: err}
		default:
			v.say(err)
			s.offerPlainLinks()
		}
	}()
	opened := <-v.opened
	if !v.isPlain {
		browser{}.post("screen", message{})
	}
	return opened
}

// say tells the listener of an error, if there is one.
func (v *visit) say(err error) {
	var text string
	if err != nil {
		text = prose.Message(err.Error()).String() + "\n"
	}
	_, _ = io.WriteString(v, text) // it fails only once the visit is over
}

func (v *visit) Write(data []byte) (int, error) {
	select {
	case <-v.stopped:
		return 0, io.ErrClosedPipe
	default:
	}
	v.begin.Do(func() {
		v.isPlain = true
		browser{}.post("plain", message{})
		v.opened <- tui.LinkMsg{IsHidden: true}
	})
	return browser{}.Write(data)
}

func (v *visit) Read(data []byte) (int, error) {
	if v.unread.Len() == 0 {
		browser{}.post("listen", message{})
		select {
		case line := <-v.lines:
			v.unread.Reset(line + "\n")
		case <-v.stopped:
			return 0, io.EOF
		}
	}
	return v.unread.Read(data)
}

func (v *visit) hear(line string) {
	select {
	case v.lines <- line:
	default: // nothing is reading
	}
}

// notice tells the user something, in whichever mode the page is.
func (s *session) notice(err error) tea.Msg {
	if s.link.isPlain {
		s.link.say(err)
		return nil
	}
	return tui.NoticeMsg{Err: err}
}

type plainLink struct {
	Title    string `json:"title"`
	Fragment string `json:"fragment"`
}

// offerPlainLinks gives the page the menu of plain mode.
func (s *session) offerPlainLinks() {
	var links []plainLink
	add := func(title string, arguments ...string) {
		links = append(links, plainLink{title, link.Command{Arguments: append(arguments, "--plain")}.Fragment()})
	}
	entries, err := s.shelf.List()
	s.link.say(err)
	for _, entry := range entries {
		if record, _ := progress.InMemory(s.files).Load(entry.Key); record.Done { // the lesson reports a failure
			entry.Title += " (done)"
		}
		add(entry.Title+": "+entry.About, "lesson", entry.Name)
	}
	add("Practice: endless problems", "practice")
	for _, example := range examples.All {
		add("The whole working of "+example.Name+": "+example.About, example.Name)
	}
	browser{}.post("links", message{"links": links})
}
