//go:build js

package main

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"syscall/js"

	"snnlab/ui/tui"
)

// browser asks the page to do things. page/src/messages.ts has the same messages.
type browser struct{}

type message map[string]any

func (browser) post(kind string, m message) {
	m["kind"] = kind
	text, err := json.Marshal(m, jsontext.AllowInvalidUTF8(true)) // a user's file may hold any bytes
	must(err)
	js.Global().Call("postMessage", string(text))
}

func (b browser) Show(frame tui.PageFrame) { b.post("frame", message{"frame": frame}) }
func (b browser) ChooseFile()              { b.post("choose", message{}) }
func (b browser) AskForPaste()             { b.post("paste", message{}) }
func (b browser) Copy(text string)         { b.post("copy", message{"text": text}) }

func (b browser) Hold(table string) { b.post("hold", message{"text": table}) }

func (b browser) Download(name string, data []byte) {
	b.post("download", message{"name": name, "text": string(data)})
}

func (b browser) store(path string, text *string) {
	b.post("store", message{"path": path, "text": text})
}

// Write shows the output of plain mode.
func (b browser) Write(data []byte) (int, error) {
	b.post("print", message{"text": string(data)})
	return len(data), nil
}
