package picture

import (
	"slices"

	"snnlab/lessons/explain"
)

// plot is the stage for partitions' lines of Q against γ.
type plot struct {
	axes
	shown *explain.Plot
}

func (s *stage) addPlot(shown *explain.Plot) {
	p := plot{axes: s.newAxes(shown.MaxX, shown.MinY, shown.MaxY), shown: shown}
	p.say(shown.Caption)
	p.addFrame("Q")
	p.addPresent()
	p.addBreakpoints()
	p.numberBelow("γ")
	p.addLines()
}

func (p plot) on(l explain.PlotLine, gamma float64) Point { return p.at(gamma, l.Start-l.Slope*gamma) }

// addPresent marks the γ of the settings.
func (p plot) addPresent() {
	top := p.at(p.shown.Gamma, p.shown.MaxY)
	p.rule(Dotted, thinLine, explain.Changed, top, p.foot(top))
	label := p.label(p.shown.GammaLabel, tagType, explain.Changed, Bare)
	if p.isGrid {
		p.put(label, Point{min(top.X+columnWidth+label.Half.X, p.size.X-label.Half.X), label.Half.Y})
		return
	}
	p.put(label, Point{max(top.X, p.frame.low().X+label.Half.X), top.Y - label.Half.Y - 4})
}

// addBreakpoints marks each γ at which the best partition changes. The ends of the selected range get their
// labels first.
func (p plot) addBreakpoints() {
	lines := p.shown.Lines
	isSelectedEnd := func(r int) bool { return lines[r].Selected || lines[r-1].Selected }
	for _, first := range []bool{true, false} {
		for r := 1; r < len(lines); r++ {
			corner, label := p.on(lines[r], lines[r].From), p.label(lines[r].FromLabel, tagType, explain.Strong, Bare)
			if isSelectedEnd(r) != first || !p.putBelow(label, corner.X, 4) {
				continue
			}
			p.rule(Guide, 0.8, explain.Faint, corner, p.foot(corner))
			p.Marks = append(p.Marks, Dot{At: corner, Radius: 4, Tone: explain.Strong, IsRing: true})
		}
	}
}

// addLines draws each partition's line thinly, and boldly where it is the highest.
func (p plot) addLines() {
	const mostThin = 6 // more would merge into a smear
	var bold []Line
	for r, l := range p.shown.Lines {
		thin := Line{Width: hairline, Tone: explain.Faint, Selects: Row, A: r}
		highest := Line{Width: heavyLine - 1, Tone: explain.Strong, Target: thin.Target}
		if l.Selected {
			thin.Tone, highest.Tone = explain.Selected, explain.Selected
		}
		inView := min(p.shown.MaxX, (l.Start-p.shown.MinY)/l.Slope)
		thin.Path, highest.Path = Path{p.on(l, 0), p.on(l, inView)}, Path{p.on(l, l.From), p.on(l, l.To)}
		if len(p.shown.Lines) <= mostThin || l.Selected {
			p.Lines = append(p.Lines, thin)
		}
		bold = append(bold, highest)
	}
	p.Lines = append(p.Lines, bold...)
	selected := slices.IndexFunc(p.shown.Lines, func(l explain.PlotLine) bool { return l.Selected })
	for at := range bold {
		r := (max(0, selected) + at) % len(bold)
		p.nameLine(p.shown.Lines[r], bold[r])
	}
}

// nameLine writes a line's label above its bold part.
func (p plot) nameLine(l explain.PlotLine, bold Line) {
	label := p.label(l.Label, tagType, bold.Tone, Bare)
	if l.Selected {
		label = p.label(l.Label, tagType, bold.Tone, Filled)
	} else if bold.Path.length() < 2*label.Half.X { // it would seem to name a neighbor
		return
	}
	label.Target = bold.Target
	up := bold.Path[0].minus(bold.Path[1]).unit().across()
	for _, away := range []float64{5, 12} {
		for _, share := range []float64{0.5, 0.7, 0.3} {
			centre := bold.Path[0].to(bold.Path[1], share).plus(up.times(label.reach(up) + away))
			if p.putIf(label, centre, p.coversNoLine) {
				return
			}
		}
	}
}
