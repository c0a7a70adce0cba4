package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// The smallest windows in which everything fits.
const (
	minWidth, minHeight               = 80, 24
	minPresentWidth, minPresentHeight = 60, 18
)

func (a *app) fits() bool {
	if a.presenting {
		return a.width >= minPresentWidth && a.height >= minPresentHeight
	}
	return a.width >= minWidth && a.height >= minHeight
}

func (a *app) View() tea.View {
	lines, images := a.contents()
	view := tea.NewView(strings.Join(lines, "\n"))
	view.Images = images
	view.AltScreen = true
	view.ReportFocus = true
	view.MouseMode = tea.MouseModeCellMotion
	return view
}

func (a *app) contents() (lines []string, images []tea.Image) {
	var f frame
	switch {
	case a.blank || a.width == 0:
		return nil, nil
	case !a.fits():
		f.add(a.tooSmall()...)
	default:
		f = a.top().View(a.inner())
	}
	foot := a.foot()
	lines = append(draw.Fit(f.lines, a.height-len(foot)), foot...)[:a.height]
	for i, line := range lines {
		if draw.Width(line) > a.width {
			lines[i] = draw.Pad(line, a.width)
		}
	}
	for _, shown := range f.images {
		images = append(images, a.tiles(shown, a.height-len(foot))...)
	}
	return lines, images
}

func (a *app) tooSmall() []string {
	message := prose.Sentence.Linef("This window is %d×%d, and snnlab needs %d×%d. Enlarge it, "+
		"or press f for the projector layout, which needs %d×%d. q quits.",
		a.width, a.height, minWidth, minHeight, minPresentWidth, minPresentHeight)
	return draw.Paragraph(a.Theme, message, a.width, "")
}

// foot returns the bottom lines: any message, then the text field or the keys.
func (a *app) foot() []string {
	var message []string
	if a.message.Text != nil {
		message = indent(draw.Paragraph(a.Theme, a.message, a.width-2, ""))
	}
	switch {
	case a.prompt != nil:
		return append(message, a.prompt.view(a.display)...)
	case a.presenting || !a.fits():
		return message
	case len(message) == 0:
		message = []string{rule(a.display)}
	case len(message) == 1 && draw.Width(message[0]) <= a.width-3:
		message = []string{rule(a.display, inset{1, message[0] + " "})}
	}
	// A message takes the place of the rule, so that a short one covers nothing.
	return append(message, " "+a.helpLine())
}

func (a *app) helpLine() string {
	const separators = 3 // a space after the key, and two after its help
	model := help.Model{ShortSeparator: "  ", Styles: help.Styles{
		ShortKey: a.Style(explain.Strong), ShortDesc: a.Style(explain.Faint), ShortSeparator: lipgloss.NewStyle(),
	}}
	for own := a.top().Keys(); ; own = own[:len(own)-1] {
		// The way to all keys and the way out must stay in sight.
		bindings := slices.Concat(own, []key.Binding{keys.Help, keys.Quit})
		width := 0
		for i, b := range bindings {
			label, text := a.Text(b.Help().Key), a.Text(b.Help().Desc)
			bindings[i] = keys.Labelled(b, label, text)
			width += draw.Width(label+text) + separators
		}
		if width <= a.width || len(own) == 0 {
			return model.ShortHelpView(bindings)
		}
	}
}
