package picture

import (
	"math"

	"snnlab/lessons/explain"
	"snnlab/model/layout"
	"snnlab/model/num"
	"snnlab/ui/theme"
)

// axes is the stage for a chart of one number against another. The number across starts at 0.
type axes struct {
	*stage
	frame            Box
	maxX, minY, maxY float64
}

func (s *stage) newAxes(maxX, minY, maxY float64) axes {
	// On a grid, the axes run through the middle of a column and of a row.
	low := Point{choose(s.Medium, 44, 4.5*columnWidth), choose(s.Medium, 22.0, 2)}
	high := s.size.minus(Point{2 * columnWidth, choose(s.Medium, 26, 1.5*RowHeight)})
	return axes{stage: s, frame: between(low, high), maxX: maxX, minY: minY, maxY: maxY}
}

func (a axes) at(x, y float64) Point {
	// What is drawn stays clear of the lower axis.
	low, high := a.frame.low(), a.frame.high().minus(Point{0, RowHeight / 2})
	low.X += choose(a.Medium, 0, columnWidth/2)
	share := Point{x / a.maxX, (a.maxY - y) / (a.maxY - a.minY)}
	return Point{low.X + share.X*(high.X-low.X), low.Y + share.Y*(high.Y-low.Y)}
}

// foot returns the point of the lower axis that is under another.
func (a axes) foot(above Point) Point { return Point{above.X, a.frame.high().Y} }

// ticks returns round numbers from low to high, about count of them.
func ticks(low, high, count float64) (values []float64) {
	step := num.RoundStep((high - low) / max(1, count))
	for i := math.Ceil(low / step); i*step <= high*(1+touch); i++ {
		values = append(values, i*step)
	}
	return values
}

func (s *stage) tick(value float64) Label {
	return s.label(num.Float(value).Decimal(), smallType, explain.Faint, Bare)
}

// addFrame draws both axes, and numbers the upright one. Its name is one letter.
func (a axes) addFrame(name string) {
	low, high := a.frame.low(), a.frame.high()
	a.rule(Axis, hairline, explain.Faint, low, Point{low.X, high.Y}, high)
	title := a.label(name, nameType, explain.Strong, Bare)
	a.put(title, Point{choose(a.Medium, low.X-14, title.Half.X), title.Half.Y})
	for _, value := range ticks(a.minY, a.maxY, a.size.Y/45) {
		y, label := a.at(0, value).Y, a.tick(value)
		a.rule(Guide, 0.5, theme.Rule, Point{low.X, y}, Point{high.X, y})
		a.put(label, Point{low.X - columnWidth/2 - label.Half.X, y})
	}
}

// putBelow puts a label under the lower axis, if it has a margin on each side.
func (a axes) putBelow(label Label, x, margin float64) bool {
	centre := Point{x, a.frame.high().Y + choose(a.Medium, 13, RowHeight)}
	return a.putIf(label, centre, func(b Box) bool { return a.isFree(b, Point{margin, 0}) })
}

// numberBelow numbers the lower axis where it still has room. Its name is one letter.
func (a axes) numberBelow(name string) {
	title := a.label(name, nameType, explain.Strong, Bare)
	a.put(title, Point{a.size.X - title.Half.X - 2, a.frame.high().Y})
	for _, value := range ticks(0, a.maxX, a.size.X/70) {
		a.putBelow(a.tick(value), a.at(value, 0).X, 1.5*columnWidth)
	}
}

// fitInAxes is fit for a scatter that is to scale. It keeps a margin of the box for numbered axes.
func (g *graph) fitInAxes(b Box) {
	gap := Point{columnWidth, choose(g.Medium, 8, RowHeight)}
	margin := Point{4 * columnWidth, choose(g.Medium, 12.0, 0)}.plus(gap)
	w := g.fit(between(b.low().plus(Point{X: margin.X}), b.high().minus(Point{Y: margin.Y})), g.stretch())
	from, to := w.place(w.low), w.place(w.high)
	corner := from.plus(Point{-gap.X, gap.Y})
	g.rule(Axis, hairline, explain.Faint, Point{corner.X, to.Y}, corner, Point{to.X, corner.Y})

	across := g.label(g.shown.Axes[0], tagType, explain.Strong, Bare)
	g.put(across, Point{to.X + 2*columnWidth + across.Half.X, corner.Y})
	up := g.label(g.shown.Axes[1], tagType, explain.Strong, Bare)
	g.put(up, Point{corner.X - 3*columnWidth - up.Half.X, to.Y})
	for _, x := range ticks(w.low.X, w.high.X, (to.X-from.X)/30) {
		g.put(g.tick(x), Point{w.place(layout.Point{X: x}).X, corner.Y + choose(g.Medium, 10.0, 0)})
	}
	for _, y := range ticks(w.low.Y, w.high.Y, (from.Y-to.Y)/40) {
		label := g.tick(y)
		g.put(label, Point{corner.X - columnWidth/2 - label.Half.X, w.place(layout.Point{Y: y}).Y})
	}
}
