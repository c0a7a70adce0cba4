package draw

import (
	"math"

	"snnlab/lessons/account"
	"snnlab/model/num"
	"snnlab/ui/theme"
)

// plotArea maps γ and Q into a box.
type plotArea struct {
	account.Plot
	corner        point
	width, height float64
}

func (a plotArea) at(gamma, q float64) point {
	return point{a.corner.x + gamma/a.MaxX*a.width, a.corner.y + (a.MaxY-q)/(a.MaxY-a.MinY)*a.height}
}

// segment returns the part of a line between two values of γ that is in view.
func (a plotArea) segment(l account.PlotLine, from, to float64) (curve, bool) {
	to = min(to, (l.Start-a.MinY)/l.Slope)
	return straight(a.at(from, l.Start-l.Slope*from), a.at(to, l.Start-l.Slope*to)), to > from
}

// ticks returns round numbers from low to high, about count of them.
func ticks(low, high float64, count int) (values []float64) {
	rough := (high - low) / float64(max(1, count))
	step := math.Pow10(int(math.Floor(math.Log10(rough))))
	for _, factor := range []float64{2, 2.5, 2} {
		if step < rough {
			step *= factor
		}
	}
	for i := math.Ceil(low / step); i*step <= high*(1+1e-9); i++ {
		values = append(values, i*step)
	}
	return values
}

func tickLabel(value float64) string { return num.Float(value).Decimal() }

// Plot draws each partition's line of Q against γ, solid where it is highest.
func Plot(t theme.Theme, plot account.Plot, width, height int) []string {
	const axis = 5 // columns left of the Q axis
	if width < 3*axis || height < 5 {
		return nil
	}
	c, base := newCanvas(t, width, height), height-2
	area := plotArea{plot, point{(axis + 1) * dotsWide, 1}, float64((width-axis-2)*dotsWide - 1), float64(base*dotsHigh - 2)}
	put := func(s spot, text string, tone account.Tone) {
		if text = t.Text(text); c.isFree(s, Width(text), 0) {
			c.write(s, text, tone, theme.None)
		}
	}
	for _, q := range ticks(plot.MinY, plot.MaxY, height/3) {
		y := area.at(0, q).spot().y
		put(spot{axis, y}, "┤", theme.Rule)
		put(spot{axis - Width(tickLabel(q)), y}, tickLabel(q), account.Faint)
	}
	put(spot{0, 0}, "Q", account.Strong)
	now := area.at(plot.Gamma, 0).spot().x
	put(spot{now, base}, "▲", account.Changed)
	c.place(spot{now, base + 1}, " "+t.Text(plot.GammaLabel)+" ", account.Changed, theme.None, 0)
	for _, gamma := range ticks(0, plot.MaxX, width/9) {
		x := area.at(gamma, 0).spot().x
		put(spot{x, base}, "┬", theme.Rule)
		put(spot{x - Width(tickLabel(gamma))/2, base + 1}, tickLabel(gamma), account.Faint)
	}
	put(spot{axis, base}, "└", theme.Rule)
	for y := range base {
		put(spot{axis, y}, "│", theme.Rule)
	}
	for x := axis; x < width-1; x++ {
		put(spot{x, base}, "─", theme.Rule)
	}

	for _, l := range plot.Lines {
		if whole, visible := area.segment(l, 0, plot.MaxX); visible && len(plot.Lines) <= 8 {
			for i, p := range trace(whole) {
				if l.Selected && i%2 == 0 {
					c.dot(p, l.Tone, '.')
				} else if i%4 == 0 {
					c.dot(p, account.Faint, '.')
				}
			}
		}
	}
	for _, l := range plot.Lines {
		if highest, visible := area.segment(l, l.From, l.To); visible {
			c.line(trace(highest), l.Tone, false)
			if l.Selected {
				l.Label = "[" + l.Label + "]"
			}
			if s := highest.control.spot(); c.isFree(spot{s.x + 1, s.y - 1}, Width(l.Label), 1) {
				put(spot{s.x + 1, s.y - 1}, l.Label, l.Tone)
			} else if s.y == 0 && c.isFree(spot{s.x + 3, 0}, Width(l.Label), 1) {
				put(spot{s.x + 3, 0}, l.Label, l.Tone)
			}
		}
	}
	for y := range base {
		if g := c.at(spot{now, y}); g != nil && g.dots == 0 {
			put(spot{now, y}, "┊", account.Changed)
		}
	}
	return c.lines()
}
