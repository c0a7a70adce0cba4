package tui

import (
	"slices"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/draw"
)

// settingText is a painted setting, which a click changes. With no option it is a heading.
type settingText struct {
	text   string
	option *model.Option
}

// settingTexts paints each setting worth showing: in full, and briefly, where a
// value that speaks for itself goes without its name.
func (w *walk) settingTexts(d display) (full, brief []settingText) {
	for _, s := range w.Settings() {
		tone := explain.Plain
		if s.HasChanged {
			tone = explain.Changed
		}
		value := d.Paint(tone, d.Text(s.Value))
		if translation := w.Translation(); s.Option == model.KOption && translation != nil {
			value += d.Paint(explain.Faint, " ("+translation.String()+")")
		}
		named := d.Paint(explain.Faint, d.Text(s.Name)+" ") + value
		if !s.SelfEvident {
			value = named
		}
		full, brief = append(full, settingText{named, s.Option}), append(brief, settingText{value, s.Option})
	}
	return full, brief
}

// joined puts settings on a line, after a space.
func joined(settings []settingText, gap string) (line pieces) {
	before := " "
	for _, s := range settings {
		var click func() outcome
		if s.option != nil {
			click = func() outcome { return outcome{send: settingMsg{s.option}} }
		}
		line.add(before, nil)
		line.add(s.text, click)
		before = gap
	}
	return line
}

// inRule joins settings for a rule, with a space on each side.
func inRule(settings []settingText) pieces {
	line := joined(settings, "  ")
	if len(settings) > 0 {
		line.add(" ", nil)
	}
	return line
}

// addSettings adds the line of settings, as fully as it fits, and returns any that did not.
func (w *walk) addSettings(f *frame, d display, title string) (overflow pieces) {
	full, brief := w.settingTexts(d)
	var heading []settingText
	if title != "" {
		heading = []settingText{{text: d.Paint(explain.Strong, title)}}
	}
	for _, settings := range [][]settingText{slices.Concat(heading, full), slices.Concat(heading, brief)} {
		for _, gap := range []string{"   ", "  "} {
			if line := joined(settings, gap); line.width < d.width {
				f.addPieces(line)
				return overflow
			}
		}
	}
	shown := fitting(brief, d.width-2)
	f.addPieces(joined(brief[:shown], "  "))
	return inRule(brief[shown:])
}

// fitting returns how many of the settings fit a width, two spaces apart.
func fitting(settings []settingText, width int) (count int) {
	const gap = 2
	for _, s := range settings {
		if width -= draw.Width(s.text); width < 0 {
			break
		}
		width -= gap
		count++
	}
	return count
}
