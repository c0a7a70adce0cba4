package tui

import (
	"fmt"
	"slices"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
)

func (l *lesson) View(d display) (f frame) {
	const leastBody, leastNarration, usualNarration = 7, 7, 9
	f.add(l.title(d))
	show := l.show(d)
	if show.parts == course.ShowText {
		f.add(rule(d))
		if !l.IsFinished() {
			f.add(show.own...)
		}
		f.add("")
		f.addFrame(l.narration(d))
		return f
	}
	if !d.presenting {
		var heading string // beside a lesson's title, a step's number would read as a lesson's
		if l.IsExploring() && !l.HasGoal() {
			heading = stepHeading(l.Walk.View.Step)
		}
		var overflow pieces
		if show.panels == nil { // each of those has settings of its own
			overflow = l.walk.addSettings(&f, d, heading)
		}
		l.walk.addTopRule(&f, d, show, overflow)
	}
	room := d.height - len(f.lines) - 1 // minus the rule under the body
	narration := l.narration(d)
	lines := max(len(narration.lines), leastNarration, min(usualNarration, room/4))
	lines = min(lines, room-max(leastBody, len(show.own)))
	l.walk.addBody(&f, d, room-lines, show)
	f.addFrame(narration)
	f.add(l.underNarration(d, lines-len(narration.lines))...)
	return f
}

// show returns what the screen has between its title and its narration.
func (l *lesson) show(d display) body {
	show := body{parts: l.Show()}
	if l.IsExploring() && !l.HasGoal() {
		show.parts = course.ShowBoth
	}
	if show.panels = l.Panels(); show.panels != nil {
		show.parts = course.ShowPicture
	}
	if own := l.OwnTable(); own != nil {
		show.own = draw.Table(d.Theme, *own, d.width, own.Rows+1, false).Lines
		return show
	}
	isNarrow := d.presenting && d.width < minWidth
	if show.parts == course.ShowBoth && isNarrow && !l.walk.showsMatrix() {
		show.parts = course.ShowPicture
	}
	return show
}

func (l *lesson) title(d display) string {
	var place string
	if total := l.Deck().Len(); total > 0 {
		place = fmt.Sprintf("  %d/%d", l.Number(), total)
	}
	title := " " + d.Paint(explain.Selected, draw.Clip(d.Theme, d.Text(l.Screen().Title), d.width-len(place)-3))
	if withDeck := spread(d, title, d.Paint(explain.Faint, d.Text(l.Deck().Title())+place)); withDeck != title {
		return withDeck
	}
	return spread(d, title, d.Paint(explain.Faint, place))
}

func (l *lesson) narration(d display) (f frame) {
	lines := l.Narration()
	switch {
	case !l.IsFinished() || l.IsExploring() || d.presenting || !d.host.hasKeyLine():
	case len(l.Missed()) > 0:
		lines.Sayf("Press Enter to open “%s”.", l.Missed()[0].Title)
	default:
		lines.Sayf("Press Enter for the menu.")
	}
	hanging := ""
	hasOnlyText := l.Show() == course.ShowText && !l.IsExploring() && l.Screen().Task == nil && l.Screen().Rows == nil
	if hasOnlyText { // it is most often a numbered list
		hanging = "   "
	}
	for _, line := range lines {
		rows := paragraphs(d, hanging, line)
		if q := l.Question(); q != nil {
			if at := slices.IndexFunc(q.Choices, line.Text.Equal); at >= 0 {
				choose := func(int, int) outcome { return outcome{send: ReplyMsg(q.Replies[at])} }
				f.clickable(0, d.width, len(rows), choose)
			}
		}
		f.add(rows...)
	}
	return f
}

// underNarration uses the room that is left for the selected row's arithmetic.
func (l *lesson) underNarration(d display, room int) []string {
	if room <= 0 || l.Walk.Page == nil {
		return nil
	}
	if l.IsExploring() {
		return l.walk.arithmetic(d, room)
	}
	headline := l.Arithmetic().Headline()
	if headline == nil {
		return nil
	}
	lines := paragraphs(d, "  ", prose.Aside.Linef("▸ %s", headline))
	if len(lines) > room {
		lines = paragraphs(d, "  ", prose.Aside.Linef("▸ %s", headline.Abridged()))
	}
	if len(lines) > room {
		return nil
	}
	return append(draw.Fit(nil, room-len(lines)), lines...)
}
