package tui

import (
	"slices"
	"strings"

	"snnlab/ui/keys"
)

// PageFrame is all that the web page shows at one moment.
type PageFrame struct {
	Handled  int       `json:"handled"` // the Number of the last InputMsg
	Lines    []string  `json:"lines"`
	Pictures []Picture `json:"pictures"`
	Zones    []Box     `json:"zones"`  // where a click does something
	Groups   []Buttons `json:"groups"` // in place of the line of keys
	Field    *Field    `json:"field"`

	Least      Box  `json:"least"` // the size that this layout needs
	Presenting bool `json:"presenting"`
	// Fragment is for the address bar, so that a reload comes back here. If it is nil, the address stays as it is.
	Fragment *string `json:"fragment"`
	// OnTable is the fragment that opens this view on the table that went to Hold, if it is a view of that.
	OnTable string `json:"onTable"`
	IsMenu  bool   `json:"isMenu"`
}

// Box is a part of the screen, in characters.
type Box struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Picture is a drawing that lies over a box. A message may cover its last rows.
type Picture struct {
	Box
	Covered int    `json:"covered"`
	SVG     string `json:"svg"`
}

// Buttons are buttons that belong together, and what they do.
type Buttons struct {
	Help    string   `json:"help"`
	Buttons []Button `json:"buttons"`
}

// Button presses a key, or gives a reply.
type Button struct {
	Label string `json:"label"`
	Key   string `json:"key,omitempty"`
	Reply string `json:"reply,omitempty"`
	// OpensField lets the page raise a tablet's keyboard at once, which is allowed only during the tap.
	OpensField bool `json:"opensField,omitzero"`
}

// Field is the open text field.
type Field struct {
	Label      string `json:"label"`
	Text       string `json:"text"`
	IsSelected bool   `json:"isSelected"` // typing replaces the text
}

func (p *page) pageFrame() PageFrame {
	f := p.contents()
	shown := PageFrame{
		Handled: p.handled, Lines: f.lines, Groups: p.buttons(), Presenting: p.presenting, IsMenu: len(p.stack) == 1,
	}
	shown.Fragment, shown.OnTable = p.address()
	shown.Least.Width, shown.Least.Height = p.leastSize()
	for _, z := range f.zones {
		shown.Zones = append(shown.Zones, Box{z.x, z.y, z.width, z.height})
	}
	for _, d := range f.images {
		box := Box{d.box.Min.X, d.box.Min.Y, d.box.Dx(), d.box.Dy()}
		shown.Pictures = append(shown.Pictures, Picture{box, max(0, d.box.Max.Y-d.bottom), d.SVG(p.Theme)})
	}
	if p.prompt != nil && !p.prompt.isQuestion() {
		shown.Field = &Field{Label: p.prompt.label, Text: p.prompt.field.Value(), IsSelected: p.prompt.fresh}
	}
	return shown
}

// asker is a screen on which Enter may open a field for a reply.
type asker interface {
	// replies returns the replies that need no typing, if there are any.
	replies() (ready []string, isAsking bool)
}

func (p *page) buttons() (groups []Buttons) {
	var ready []string
	var isAsking bool
	if s, mayAsk := p.top().(asker); mayAsk && p.prompt == nil {
		ready, isAsking = s.replies()
	}
	for _, offer := range slices.Concat(p.offers()) {
		group := buttonsOf(offer)
		isAnswer := isAsking && slices.Equal(offer.Keys, keys.Enter.Keys())
		if isAnswer {
			group.Buttons[0].OpensField = true
			if ready != nil {
				group.Buttons = nil
			}
			for _, reply := range ready {
				group.Buttons = append(group.Buttons, Button{Label: reply, Reply: reply})
			}
		}
		groups = append(groups, group)
	}
	return groups
}

func buttonsOf(offer keys.Offer) Buttons {
	group, labels := Buttons{Help: offer.Help}, offer.Labels()
	if offer.IsAmount {
		labels = []string{"−", "+"}
	}
	for at, name := range offer.Keys {
		group.Buttons = append(group.Buttons, Button{Label: strings.TrimPrefix(labels[at], "Shift+"), Key: name})
	}
	return group
}
