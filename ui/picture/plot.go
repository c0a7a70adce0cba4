package picture

import (
	"math"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/model/num"
	"snnlab/ui/theme"
)

// plot is the stage for partitions' lines of Q against γ.
type plot struct {
	*stage
	shown *explain.Plot
	frame Box
}

func (s *stage) addPlot(shown *explain.Plot) {
	// On a grid, the axes run through the middle of a column and of a row.
	low := Point{choose(s.Medium, 44, 4.5*columnWidth), choose(s.Medium, 22.0, 2)}
	high := s.size.minus(Point{2 * columnWidth, choose(s.Medium, 26, 1.5*RowHeight)})
	p := plot{stage: s, shown: shown, frame: between(low, high)}
	p.say(shown.Caption)
	p.addQAxis()
	p.addPresent()
	p.addBreakpoints()
	p.addGammaAxis()
	p.addLines()
}

func (p plot) at(gamma, q float64) Point {
	// The lines stay clear of the γ axis.
	low, high := p.frame.low(), p.frame.high().minus(Point{0, RowHeight / 2})
	low.X += choose(p.Medium, 0, columnWidth/2)
	share := Point{gamma / p.shown.MaxX, (p.shown.MaxY - q) / (p.shown.MaxY - p.shown.MinY)}
	return Point{low.X + share.X*(high.X-low.X), low.Y + share.Y*(high.Y-low.Y)}
}

func (p plot) on(l explain.PlotLine, gamma float64) Point { return p.at(gamma, l.Start-l.Slope*gamma) }

// foot returns the point of the γ axis that is under another.
func (p plot) foot(above Point) Point { return Point{above.X, p.frame.high().Y} }

// ticks returns round numbers from low to high, about count of them.
func ticks(low, high, count float64) (values []float64) {
	step := num.RoundStep((high - low) / max(1, count))
	for i := math.Ceil(low / step); i*step <= high*(1+touch); i++ {
		values = append(values, i*step)
	}
	return values
}

func (p plot) tick(value float64) Label {
	return p.label(num.Float(value).Decimal(), smallType, explain.Faint, Bare)
}

func (p plot) addQAxis() {
	low, high := p.frame.low(), p.frame.high()
	p.rule(Axis, hairline, explain.Faint, low, Point{low.X, high.Y}, high)
	title := p.label("Q", nameType, explain.Strong, Bare)
	p.put(title, Point{choose(p.Medium, low.X-14, title.Half.X), title.Half.Y})
	for _, q := range ticks(p.shown.MinY, p.shown.MaxY, p.size.Y/45) {
		y, label := p.at(0, q).Y, p.tick(q)
		p.rule(Guide, 0.5, theme.Rule, Point{low.X, y}, Point{high.X, y})
		p.put(label, Point{low.X - columnWidth/2 - label.Half.X, y})
	}
}

// putBelow puts a label under the γ axis, if it has a margin on each side.
func (p plot) putBelow(label Label, x, margin float64) bool {
	centre := Point{x, p.frame.high().Y + choose(p.Medium, 13, RowHeight)}
	return p.putIf(label, centre, func(b Box) bool { return p.isFree(b, Point{margin, 0}) })
}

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

func (p plot) addGammaAxis() {
	title := p.label("γ", nameType, explain.Strong, Bare)
	p.put(title, Point{p.size.X - title.Half.X - 2, p.frame.high().Y})
	for _, gamma := range ticks(0, p.shown.MaxX, p.size.X/70) {
		p.putBelow(p.tick(gamma), p.at(gamma, 0).X, 1.5*columnWidth)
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
