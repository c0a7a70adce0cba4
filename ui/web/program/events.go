//go:build js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"syscall/js"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"snnlab/model/table"
	"snnlab/ui/keys"
	"snnlab/ui/tui"
)

// event is one thing that has happened in the page. page/src/messages.ts says which fields each kind has.
type event struct {
	Kind   string
	Path   string
	Table  string
	Text   *string
	X, Y   int
	Aspect float64
}

var errNoStorage = errors.New("this browser is not storing your work, so your progress and any unsaved table " +
	"will be lost when you close the page")

// listen takes the page's events. The page sends more only after a frame has told it that these are handled.
func (s *session) listen(ctx context.Context) {
	batches := make(chan js.Value, 1)
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		batches <- args[0].Get("data")
		return nil
	}))
	browser{}.post("ready", message{})
	for batch := range batches {
		var events []event
		must(json.Unmarshal([]byte(batch.Get("events").String()), &events))
		input := tui.InputMsg{Number: batch.Get("number").Int()}
		for _, e := range events {
			if msg := s.translate(ctx, e); msg != nil {
				input.Msgs = append(input.Msgs, msg)
			}
		}
		if files := batch.Get("files"); files.Length() > 0 {
			input.Msgs = append(input.Msgs, read(files))
		}
		s.program.Send(input)
	}
}

// translate returns the program's message for an event, or nil if the event is dealt with.
func (s *session) translate(ctx context.Context, e event) tea.Msg {
	switch e.Kind {
	case "key":
		return keys.Press(*e.Text)
	case "click":
		return tea.MouseClickMsg{X: e.X, Y: e.Y, Button: tea.MouseLeft}
	case "up":
		return tea.MouseWheelMsg{Button: tea.MouseWheelUp}
	case "down":
		return tea.MouseWheelMsg{Button: tea.MouseWheelDown}
	case "paste":
		return tea.PasteMsg{Content: *e.Text}
	case "field":
		return tui.FieldMsg(*e.Text)
	case "reply":
		return tui.ReplyMsg(*e.Text)
	case "size":
		return tea.WindowSizeMsg{Width: e.X, Height: e.Y}
	case "look":
		return tui.LookMsg{Background: lipgloss.Color(*e.Text), Aspect: e.Aspect}
	case "unstored":
		return s.notice(errNoStorage)
	case "link":
		return s.follow(ctx, *e.Text, e.Table)
	case "stored":
		s.files.Set(e.Path, e.Text)
	case "line":
		s.link.hear(*e.Text)
	default:
		panic("the page sent an event of the kind " + e.Kind)
	}
	return nil
}

// read takes in a list of JavaScript's File, unless they are too large.
func read(list js.Value) tea.Msg {
	var files tui.FilesMsg
	total := 0.0
	for i := range list.Length() {
		file := list.Index(i)
		name := file.Get("name").String()
		if total += file.Get("size").Float(); total > table.MaxBytes {
			return tui.NoticeMsg{Err: fmt.Errorf("%s: %w", name, table.ErrTooLarge)}
		}
		bytes := js.Global().Call("snnlabRead", file)
		if bytes.IsNull() {
			return tui.NoticeMsg{Err: fmt.Errorf("%s cannot be read; open a file, not a folder", name)}
		}
		data := make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		files = append(files, tui.File{Name: name, Data: data})
	}
	return files
}
