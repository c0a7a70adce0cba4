package tui

import (
	"slices"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// foot returns the bottom lines: any message, then the text field or the keys.
func (a *app) foot() (f frame) {
	var message []string
	if a.message.Text != nil {
		message = indent(draw.Paragraph(a.Theme, a.message, a.width-2, ""))
	}
	switch {
	case a.prompt != nil:
		f.add(message...)
		f.add(a.prompt.guidance(a.display)...)
	case a.presenting || !a.fits():
		return frame{lines: message}
	// A message takes the place of the rule, so that a short one covers nothing.
	case len(message) == 0:
		f.add(rule(a.display))
	case len(message) == 1 && draw.Width(message[0]) <= a.width-3:
		f.add(rule(a.display, inset{1, message[0] + " "}))
	default:
		f.add(message...)
	}
	switch {
	case !a.host.hasKeyLine():
	case a.prompt != nil && !a.prompt.isQuestion():
		f.add(a.prompt.fieldLine(a.display))
	default:
		a.addKeyLine(&f)
	}
	return f
}

// offers returns the keys that are worth naming now. The last few must stay in sight.
func (a *app) offers() (own, last []keys.Offer) {
	if a.prompt != nil {
		return nil, a.prompt.offers()
	}
	return a.top().Keys(), append([]keys.Offer{keys.Offering("all keys", keys.Help)}, a.host.waysOut(a)...)
}

// addKeyLine adds as many of the offers as fit. A click on a key presses it, and so does one on its help.
func (a *app) addKeyLine(f *frame) {
	for own, last := a.offers(); ; own = own[:len(own)-1] {
		var line pieces
		for _, offer := range slices.Concat(own, last) {
			line.add(" ", nil)
			for at, label := range offer.Labels() {
				if at > 0 {
					line.add(a.Paint(explain.Strong, "/"), nil)
				}
				line.add(a.Paint(explain.Strong, a.Text(label)), pressing(offer.Keys[at]))
			}
			line.add(" "+a.Paint(explain.Faint, a.Text(offer.Help)), pressing(offer.Keys[len(offer.Keys)-1]))
			line.add(" ", nil)
		}
		if line.width <= a.width || len(own) == 0 {
			f.addPieces(line)
			return
		}
	}
}

// pressing returns a click that does what a key does.
func pressing(name string) func() outcome {
	return func() outcome { return outcome{press: name} }
}
