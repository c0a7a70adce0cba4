package draw

import (
	"math"

	"snnlab/lessons/explain"
	"snnlab/model/num"
	"snnlab/ui/theme"
)

// plotArea maps γ and Q into a box.
type plotArea struct {
	explain.Plot
	corner        point
	width, height float64
}

func (a plotArea) at(gamma, q float64) point {
	return point{a.corner.x + gamma/a.MaxX*a.width, a.corner.y + (a.MaxY-q)/(a.MaxY-a.MinY)*a.height}
}

// segment returns the part of a line between two values of γ that is in view.
func (a plotArea) segment(l explain.PlotLine, from, to float64) (curve, bool) {
	to = min(to, (l.Start-a.MinY)/l.Slope)
	return straight(a.at(from, l.Start-l.Slope*from), a.at(to, l.Start-l.Slope*to)), to > from
}

// ticks returns round numbers from low to high, about count of them.
func ticks(low, high float64, count int) (values []float64) {
	rough := (high - low) / float64(max(1, count))
	step := math.Pow10(int(math.Floor(math.Log10(rough))))
	for _, factor := range []float64{2, 2.5, 2} { // from 1 to 2, 5 and 10
		if step < rough {
			step *= factor
		}
	}
	const rounding = 1e-9
	for i := math.Ceil(low / step); i*step <= high*(1+rounding); i++ {
		values = append(values, i*step)
	}
	return values
}

func tickLabel(value float64) string { return num.Float(value).Decimal() }

// axisColumn is where the Q axis stands, leaving room for its numbers.
const axisColumn = 5

// chart paints one plot.
type chart struct {
	*canvas
	plotArea
	base int // the row of the γ axis
}

// Plot draws each partition's line of Q against γ, solid where it is highest.
func Plot(t theme.Theme, plot explain.Plot, width, height int) []string {
	const leastWidth, leastHeight = 3 * axisColumn, 5
	if width < leastWidth || height < leastHeight {
		return nil
	}
	base := height - 2
	area := plotArea{
		Plot:   plot,
		corner: point{(axisColumn + 1) * dotsWide, 1},
		width:  float64((width-axisColumn-2)*dotsWide - 1),
		height: float64(base*dotsHigh - 2),
	}
	c := chart{canvas: newCanvas(t, width, height), plotArea: area, base: base}
	now := area.at(plot.Gamma, 0).spot().x
	c.put(spot{now, base}, "▲", explain.Changed)
	c.place(spot{now, base + 1}, " "+t.Text(plot.GammaLabel)+" ", explain.Changed, theme.None, 0)
	c.axes()
	c.put(spot{width - 1 - Width(plot.Legend), 0}, plot.Legend, explain.Faint)
	const mostLines = 8 // more would merge into a smear
	for _, l := range plot.Lines {
		if len(plot.Lines) <= mostLines || l.Selected {
			c.wholeLine(l)
		}
	}
	for _, l := range plot.Lines {
		c.highestPart(l)
	}
	for y := range base {
		if g := c.canvas.at(spot{now, y}); g != nil && g.dots == 0 {
			c.put(spot{now, y}, "┊", explain.Changed)
		}
	}
	return c.lines()
}

// put writes text unless other text is in the way.
func (c chart) put(s spot, text string, tone explain.Tone) {
	text = c.theme.Text(text)
	if c.isFree(s, Width(text), 0) {
		c.write(s, text, tone, theme.None)
	}
}

func (c chart) axes() {
	const rowsPerTick, columnsPerTick = 3, 9
	for _, q := range ticks(c.MinY, c.MaxY, c.canvas.height/rowsPerTick) {
		y := c.plotArea.at(0, q).spot().y
		c.put(spot{axisColumn, y}, "┤", theme.Rule)
		c.put(spot{axisColumn - Width(tickLabel(q)), y}, tickLabel(q), explain.Faint)
	}
	c.put(spot{0, 0}, "Q", explain.Strong)
	for _, gamma := range ticks(0, c.MaxX, c.canvas.width/columnsPerTick) {
		x := c.plotArea.at(gamma, 0).spot().x
		c.put(spot{x, c.base}, "┬", theme.Rule)
		c.put(spot{x - Width(tickLabel(gamma))/2, c.base + 1}, tickLabel(gamma), explain.Faint)
	}
	c.put(spot{axisColumn, c.base}, "└", theme.Rule)
	for y := range c.base {
		c.put(spot{axisColumn, y}, "│", theme.Rule)
	}
	for x := axisColumn; x < c.canvas.width-1; x++ {
		c.put(spot{x, c.base}, "─", theme.Rule)
	}
}

func (c chart) wholeLine(l explain.PlotLine) {
	whole, visible := c.segment(l, 0, c.MaxX)
	if !visible {
		return
	}
	tone, every := explain.Faint, 4
	if l.Selected {
		tone, every = l.Tone, 2
	}
	for i, p := range trace(whole) {
		if i%every == 0 {
			c.dot(p, tone, '.')
		}
	}
}

func (c chart) highestPart(l explain.PlotLine) {
	highest, visible := c.segment(l, l.From, l.To)
	if !visible {
		return
	}
	c.line(trace(highest), l.Tone, false)
	if l.Selected {
		l.Label = "[" + l.Label + "]"
	}
	middle := highest.control.spot()
	above := spot{middle.x + 1, middle.y - 1}
	if middle.y == 0 {
		above = spot{middle.x + 3, 0}
	}
	if c.isFree(above, Width(l.Label), 1) {
		c.put(above, l.Label, l.Tone)
	}
}
