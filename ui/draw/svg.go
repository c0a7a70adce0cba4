package draw

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

const (
	svgMargin   = 40.0
	svgLegend   = 220.0
	nodeRadius  = 15.0
	letterWidth = 8.5
)

// The widths of a figure. Its text keeps one size, so a narrow one suits small print.
const (
	SlideWidth = 640
	PrintWidth = 380
)

type svg struct {
	strings.Builder
	width, height float64
}

func (s *svg) add(format string, args ...any) { _, _ = fmt.Fprintf(s, format+"\n", args...) }

// text writes centred text. A halo clears the lines behind it.
func (s *svg) text(at point, size int, tone explain.Tone, halo bool, text string) {
	if width := float64(Width(text))*float64(size)*0.58 + 6; halo {
		s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%d" rx="4" fill="#fff"/>`, at.x-width/2, at.y-float64(size+2)/2, width, size+2)
	}
	s.add(`<text x="%.1f" y="%.1f" font-size="%d" fill="%s">%s</text>`, at.x, at.y+0.35*float64(size), size, theme.Ink(tone), html.EscapeString(text))
}

func (s *svg) path(c curve, tone explain.Tone, width float64, dashed bool) {
	dashes := ""
	if dashed {
		dashes = ` stroke-dasharray="2 5"`
	}
	s.add(`<path d="M%.1f %.1fQ%.1f %.1f %.1f %.1f" fill="none" stroke="%s" stroke-width="%.1f" stroke-linecap="round"%s/>`,
		c.from.x, c.from.y, c.control.x, c.control.y, c.to.x, c.to.y, theme.Ink(tone), width, dashes)
}

// SVG draws a page's plot, or else its picture, as a figure on white.
func SVG(page explain.Page, width float64, title, credit string) string {
	s := svg{width: width, height: width*0.6 + 16}
	s.add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]g %[2]g" width="%[1]g" height="%[2]g" role="img" `+
		`font-family="Helvetica, Arial, sans-serif" text-anchor="middle">`, s.width, s.height+20)
	s.add(`<title>%s</title>`, html.EscapeString(title))
	s.add(`<rect width="100%%" height="100%%" fill="#fff"/>`)
	caption := page.Picture.Caption
	if page.Plot != nil {
		caption = "each partition's line, solid where it is the highest"
		s.plot(*page.Plot)
	} else {
		s.graph(page.Picture)
	}
	if credit != "" {
		s.add(`<desc>%s</desc>`, html.EscapeString(credit))
		first, _, _ := strings.Cut(credit, ". The")
		s.text(point{s.width / 2, s.height + 12}, 9, explain.Faint, false, first)
	}
	s.text(point{s.width / 2, s.height - 2}, 12, explain.Faint, false, caption)
	s.add(`</svg>`)
	return s.String()
}

func (s *svg) graph(picture explain.Picture) {
	legend := 0.0
	if picture.Scatter && hasLongNames(picture) {
		legend = svgLegend
	}
	position := frame(picture, s.width-legend-2*svgMargin, s.height-2*svgMargin, 1)
	centres := make([]point, len(picture.Nodes))
	for i, node := range picture.Nodes {
		p := position(node.At)
		centres[i] = point{p.x + svgMargin, p.y + svgMargin - 8}
		// A long name must stay in the figure.
		centres[i].x = max(halfWidth(node)+4, min(centres[i].x, s.width-halfWidth(node)-4))
		// Cells in one place step aside, so that each can be seen.
		for try, y := 1, centres[i].y; try < 40 && !picture.Scatter && crowds(picture.Nodes[:i+1], centres); try++ {
			centres[i].y = max(nodeRadius+4, min(y+float64((try+1)/2*(try%2*2-1))*nodeRadius/2, s.height-nodeRadius-16))
		}
	}
	if picture.Scatter {
		s.scatter(picture, centres)
		return
	}
	paths := make([]curve, len(picture.Edges))
	for at, e := range picture.Edges {
		paths[at] = route(centres, e.From, e.To, nodeRadius+3)
		tone := edgeTone(picture, e)
		s.path(paths[at], tone, 1.8, e.Dashed)
		if e.Arrow {
			s.arrowhead(paths[at], picture.Nodes[e.To], tone)
		}
		if e.Back {
			s.arrowhead(curve{paths[at].to, paths[at].control, paths[at].from}, picture.Nodes[e.From], tone)
		}
	}
	taken := slices.Clone(centres)
	for at, e := range picture.Edges {
		if e.Label != "" {
			spot := clearest(paths, at, taken)
			taken = append(taken, spot)
			s.text(spot, 14, e.Tone, true, e.Label)
		}
	}
	for i, node := range picture.Nodes {
		s.node(node, centres[i])
	}
}

// crowds reports whether the last node leaves no room for an edge to an earlier one.
func crowds(nodes []explain.Node, centres []point) bool {
	const room = 16
	last := len(nodes) - 1
	for i, node := range nodes[:last] {
		flat := halfWidth(node) + halfWidth(nodes[last]) - 2*nodeRadius
		if math.Hypot(max(0, math.Abs(centres[i].x-centres[last].x)-flat), centres[i].y-centres[last].y) < 2*nodeRadius+room {
			return true
		}
	}
	return false
}

// clearest returns the place along an edge that is furthest from everything else.
func clearest(paths []curve, own int, taken []point) (best point) {
	const enough = 26
	widest := -1.0
	for _, share := range []float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74} {
		p, room := paths[own].at(share), float64(enough)
		for _, q := range taken {
			room = min(room, p.distance(q)-8)
		}
		for other, path := range paths {
			for step := 0.0; step <= 1 && other != own; step += 0.025 {
				room = min(room, p.distance(path.at(step))+12)
			}
		}
		if room > widest {
			best, widest = p, room
		}
	}
	return best
}

func halfWidth(node explain.Node) float64 {
	return max(nodeRadius, float64(Width(node.Name))*letterWidth/2+7)
}

func (s *svg) arrowhead(path curve, target explain.Node, tone explain.Tone) {
	tip := path.to
	for share := 1.0; share > 0.5; share -= 0.002 {
		tip = path.at(share)
		flat := halfWidth(target) - nodeRadius
		if tip.distance(point{max(path.to.x-flat, min(tip.x, path.to.x+flat)), path.to.y}) >= nodeRadius {
			break
		}
	}
	length := max(tip.distance(path.to), 1e-9)
	dx, dy := (tip.x-path.to.x)/length, (tip.y-path.to.y)/length
	s.add(`<path d="M%.1f %.1fl%.1f %.1fl%.1f %.1fz" fill="%s"/>`, tip.x, tip.y, 11*dx-5*dy, 11*dy+5*dx, 10*dy, -10*dx, theme.Ink(tone))
}

func (s *svg) node(node explain.Node, at point) {
	// Corners and outlines tell clusters apart in black and white.
	half, ink, group := halfWidth(node), theme.Ink(nodeTone(node)), max(0, node.Group)
	if node.Loop != "" {
		s.add(`<circle cx="%.1f" cy="%.1f" r="10" fill="none" stroke="%s" stroke-width="1.8"/>`, at.x, at.y-nodeRadius-4, ink)
		s.text(point{at.x + 16 + float64(Width(node.Loop))*4, at.y - nodeRadius - 9}, 14, explain.Plain, true, node.Loop)
	}
	s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%g" rx="%g" fill="#fff" stroke="%s" stroke-width="%g"%s/>`,
		at.x-half, at.y-nodeRadius, 2*half, 2*nodeRadius, []float64{nodeRadius, 2}[group%2], ink,
		[]float64{2, 4.5}[group/2%2], []string{"", ` stroke-dasharray="6 3"`}[group/4%2])
	s.text(at, 15, explain.Plain, false, node.Name)
}

func (s *svg) scatter(picture explain.Picture, centres []point) {
	for i, node := range picture.Nodes {
		s.add(`<circle cx="%.1f" cy="%.1f" r="2.4" fill="%s" fill-opacity=".7"/>`, centres[i].x, centres[i].y, theme.Ink(nodeTone(node)))
	}
	for _, e := range picture.Edges {
		s.path(straight(centres[e.From], centres[e.To]), explain.Plain, 1.2, false)
	}
	for i, node := range picture.Nodes {
		if node.Near || node.Selected {
			s.add(`<circle cx="%.1f" cy="%.1f" r="4" fill="none" stroke="%s"/>`, centres[i].x, centres[i].y, theme.Ink(explain.Plain))
		}
	}
	for group, middle := range groupMiddles(picture, centres) {
		name, tone := picture.Groups[group], explain.ClusterTone(group)
		if hasLongNames(picture) {
			s.add(`<text x="%g" y="%d" font-size="12" text-anchor="start" fill="%s">%s: %s</text>`,
				s.width-svgLegend-16, 40+15*group, theme.Ink(tone), letter(group), html.EscapeString(name))
			name = letter(group)
		}
		s.text(middle, 13, tone, true, name)
	}
	for i, node := range picture.Nodes {
		if node.Name != "" {
			s.text(point{centres[i].x, centres[i].y - 14}, 11, explain.Plain, true, node.Name)
		}
	}
}

func (s *svg) plot(plot explain.Plot) {
	area := plotArea{plot, point{64, 24}, s.width - 96, s.height - 84}
	for _, q := range ticks(plot.MinY, plot.MaxY, 6) {
		s.path(straight(area.at(0, q), area.at(plot.MaxX, q)), theme.Rule, 0.5, false)
		s.text(point{42, area.at(0, q).y}, 12, explain.Faint, false, tickLabel(q))
	}
	for _, gamma := range ticks(0, plot.MaxX, 7) {
		foot := area.at(gamma, plot.MinY)
		s.path(straight(foot, area.at(gamma, plot.MaxY)), theme.Rule, 0.5, false)
		s.text(point{foot.x, foot.y + 14}, 12, explain.Faint, false, tickLabel(gamma))
	}
	s.text(point{14, area.corner.y + area.height/2}, 15, explain.Plain, false, "Q")
	s.text(point{area.corner.x + area.width/2, s.height - 26}, 15, explain.Plain, false, "γ")
	top := area.at(plot.Gamma, plot.MaxY)
	s.path(straight(top, area.at(plot.Gamma, plot.MinY)), explain.Changed, 1.5, false)
	s.text(point{top.x, top.y - 11}, 13, explain.Changed, false, plot.GammaLabel)
	for _, l := range plot.Lines {
		if whole, visible := area.segment(l, 0, plot.MaxX); visible {
			s.path(whole, l.Tone, 1.3, true)
		}
		if highest, visible := area.segment(l, l.From, l.To); visible {
			s.path(highest, l.Tone, 3.2, false)
			s.text(point{highest.control.x + 10, highest.control.y - 13}, 14, l.Tone, false, l.Label)
		}
	}
}
