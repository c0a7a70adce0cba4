package keys

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Offer is one entry of a screen's bottom line: a key, or a few that belong together, and what they do.
type Offer struct {
	Keys     []string // as the bindings name them
	Help     string
	IsAmount bool // its first key lowers a number, and its second raises it
}

// Offering returns the offer of every key of the bindings.
func Offering(help string, bindings ...key.Binding) Offer {
	o := Offer{Help: help}
	for _, b := range bindings {
		o.Keys = append(o.Keys, b.Keys()...)
	}
	return o
}

// Adjusting returns the offer of the two keys that lower and raise a number.
func Adjusting(help string, b key.Binding) Offer {
	return Offer{Keys: b.Keys(), Help: help, IsAmount: true}
}

// named holds each key that types no character: its code, and what is written on it.
var named = map[string]struct {
	code  rune
	label string
}{
	"up": {tea.KeyUp, "↑"}, "down": {tea.KeyDown, "↓"}, "left": {tea.KeyLeft, "←"}, "right": {tea.KeyRight, "→"},
	"pgup": {tea.KeyPgUp, "PgUp"}, "pgdown": {tea.KeyPgDown, "PgDn"},
	"home": {tea.KeyHome, "Home"}, "end": {tea.KeyEnd, "End"},
	"enter": {tea.KeyEnter, "Enter"}, "esc": {tea.KeyEscape, "Esc"}, "tab": {tea.KeyTab, "Tab"},
	"space": {tea.KeySpace, "Space"}, "backspace": {tea.KeyBackspace, "Backspace"}, "f5": {tea.KeyF5, "F5"},
}

// Press returns the message for a key that is named as in a binding, such as "k", "enter" or "ctrl+s".
func Press(name string) tea.KeyPressMsg {
	for prefix, mod := range map[string]tea.KeyMod{"shift+": tea.ModShift, "ctrl+": tea.ModCtrl} {
		if rest, found := strings.CutPrefix(name, prefix); found {
			return tea.KeyPressMsg{Code: Press(rest).Code, Mod: mod}
		}
	}
	if name == "space" {
		return tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}
	}
	if k, isNamed := named[name]; isNamed {
		return tea.KeyPressMsg{Code: k.code}
	}
	code, _ := utf8.DecodeRuneInString(name)
	return tea.KeyPressMsg{Code: code, Text: name}
}

// Labels returns what is written on each key. Only the first names a key that is held with them all.
func (o Offer) Labels() (labels []string) {
	for at, name := range o.Keys {
		press, label := Press(name), ""
		switch {
		case press.Mod == tea.ModCtrl:
			labels = append(labels, "Ctrl+"+string(unicode.ToUpper(press.Code)))
			continue
		case press.Mod == tea.ModShift && at == 0:
			label = "Shift+"
		}
		name = strings.TrimPrefix(name, "shift+")
		if k, isNamed := named[name]; isNamed {
			name = k.label
		}
		labels = append(labels, label+name)
	}
	return labels
}
