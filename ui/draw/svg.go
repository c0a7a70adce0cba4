package draw

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/model"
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

// add writes one line. Writing to a strings.Builder never fails.
func (s *svg) add(format string, args ...any) { _, _ = fmt.Fprintf(s, format+"\n", args...) }

// notInXML replaces the two characters that a name may hold and XML may not.
var notInXML = strings.NewReplacer("\ufffe", "\ufffd", "\uffff", "\ufffd")

func escape(text string) string { return html.EscapeString(notInXML.Replace(text)) }

// text writes centred text. A halo clears the lines behind it.
func (s *svg) text(at point, size int, tone explain.Tone, halo bool, text string) {
	// These are shares of the font's size.
	const letterShare, baselineShare = 0.58, 0.35
	if halo {
		width := float64(Width(text))*float64(size)*letterShare + 6
		height := size + 2
		s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%d" rx="4" fill="#fff"/>`,
			at.x-width/2, at.y-float64(height)/2, width, height)
	}
	s.add(`<text x="%.1f" y="%.1f" font-size="%d" fill="%s">%s</text>`,
		at.x, at.y+baselineShare*float64(size), size, theme.Ink(tone), escape(text))
}

func (s *svg) path(c curve, tone explain.Tone, width float64, dashed bool) {
	dashes := ""
	if dashed {
		dashes = ` stroke-dasharray="2 5"`
	}
	s.add(`<path d="M%.1f %.1fQ%.1f %.1f %.1f %.1f" fill="none" `+
		`stroke="%s" stroke-width="%.1f" stroke-linecap="round"%s/>`,
		c.from.x, c.from.y, c.control.x, c.control.y, c.to.x, c.to.y, theme.Ink(tone), width, dashes)
}

// SVG draws a page's plot, or else its picture, as a figure on white.
func SVG(page explain.Page, width float64, title string, credit model.Credit) string {
	s := svg{width: width, height: width*0.6 + 16}
	s.add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]g %[2]g" width="%[1]g" height="%[2]g" role="img" `+
		`font-family="Helvetica, Arial, sans-serif" text-anchor="middle">`, s.width, s.height+20)
	s.add(`<title>%s</title>`, escape(title))
	s.add(`<rect width="100%%" height="100%%" fill="#fff"/>`)
	caption := page.Picture.Caption
	if page.Plot != nil {
		caption = "each partition's line, solid where it is the highest"
		s.plot(*page.Plot)
	} else {
		s.graph(page.Picture)
	}
	if credit.Origin != "" {
		s.add(`<desc>%s</desc>`, escape(credit.String()))
		s.text(point{s.width / 2, s.height + 12}, 9, explain.Faint, false, credit.Origin)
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
		if !picture.Scatter {
			s.stepAside(picture.Nodes[:i+1], centres)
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
			s.arrowhead(paths[at].reversed(), picture.Nodes[e.From], tone)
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

// stepAside moves the last node down and up in turn, ever further, until it is
// clear of the earlier ones. Then cells in one place can each be seen.
func (s *svg) stepAside(nodes []explain.Node, centres []point) {
	const mostTries = 40
	last := len(nodes) - 1
	home := centres[last].y
	for try := 1; try < mostTries && crowds(nodes, centres); try++ {
		steps := (try + 1) / 2
		if try%2 == 0 {
			steps = -steps
		}
		y := home + float64(steps)*nodeRadius/2
		centres[last].y = max(nodeRadius+4, min(y, s.height-nodeRadius-16))
	}
}

// crowds reports whether the last node leaves no room for an edge to an earlier one.
func crowds(nodes []explain.Node, centres []point) bool {
	const room = 16
	last := len(nodes) - 1
	for i, node := range nodes[:last] {
		flat := halfWidth(node) + halfWidth(nodes[last]) - 2*nodeRadius
		dx := max(0, math.Abs(centres[i].x-centres[last].x)-flat)
		dy := centres[i].y - centres[last].y
		if math.Hypot(dx, dy) < 2*nodeRadius+room {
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
		p := paths[own].at(share)
		room := float64(enough)
		for _, q := range taken {
			room = min(room, p.distance(q)-8)
		}
		for other, path := range paths {
			if other == own {
				continue
			}
			for step := 0.0; step <= 1; step += 0.025 {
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
	const headLength, headWidth = 11, 10
	flat := halfWidth(target) - nodeRadius
	// Go back along the path until the tip is outside the node.
	tip := path.to
	for share := 1.0; share > 0.5; share -= 0.002 {
		tip = path.at(share)
		nearestOnAxis := point{max(path.to.x-flat, min(tip.x, path.to.x+flat)), path.to.y}
		if tip.distance(nearestOnAxis) >= nodeRadius {
			break
		}
	}
	length := max(tip.distance(path.to), 1e-9)
	dx, dy := (tip.x-path.to.x)/length, (tip.y-path.to.y)/length
	side := point{headLength*dx - headWidth/2*dy, headLength*dy + headWidth/2*dx}
	base := point{headWidth * dy, -headWidth * dx}
	s.add(`<path d="M%.1f %.1fl%.1f %.1fl%.1f %.1fz" fill="%s"/>`,
		tip.x, tip.y, side.x, side.y, base.x, base.y, theme.Ink(tone))
}

func (s *svg) node(node explain.Node, at point) {
	half := halfWidth(node)
	ink := theme.Ink(nodeTone(node))
	if node.Loop != "" {
		s.add(`<circle cx="%.1f" cy="%.1f" r="10" fill="none" stroke="%s" stroke-width="1.8"/>`,
			at.x, at.y-nodeRadius-4, ink)
		beside := point{at.x + 16 + float64(Width(node.Loop))*4, at.y - nodeRadius - 9}
		s.text(beside, 14, explain.Plain, true, node.Loop)
	}
	// Corners and outlines tell clusters apart in black and white. Each bit of the group changes one of them.
	group := max(0, node.Group)
	corner := nodeRadius
	if group&1 != 0 {
		corner = 2
	}
	outline := 2.0
	if group&2 != 0 {
		outline = 4.5
	}
	dashes := ""
	if group&4 != 0 {
		dashes = ` stroke-dasharray="6 3"`
	}
	s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%g" rx="%g" fill="#fff" stroke="%s" stroke-width="%g"%s/>`,
		at.x-half, at.y-nodeRadius, 2*half, 2*nodeRadius, corner, ink, outline, dashes)
	s.text(at, 15, explain.Plain, false, node.Name)
}

func (s *svg) scatter(picture explain.Picture, centres []point) {
	for i, node := range picture.Nodes {
		s.add(`<circle cx="%.1f" cy="%.1f" r="2.4" fill="%s" fill-opacity=".7"/>`,
			centres[i].x, centres[i].y, theme.Ink(nodeTone(node)))
	}
	for _, e := range picture.Edges {
		s.path(straight(centres[e.From], centres[e.To]), explain.Plain, 1.2, false)
	}
	for i, node := range picture.Nodes {
		if node.Near || node.Selected {
			s.add(`<circle cx="%.1f" cy="%.1f" r="4" fill="none" stroke="%s"/>`,
				centres[i].x, centres[i].y, theme.Ink(explain.Plain))
		}
	}
	for group, middle := range groupMiddles(picture, centres) {
		name := picture.Groups[group]
		tone := explain.ClusterTone(group)
		if hasLongNames(picture) {
			s.add(`<text x="%g" y="%d" font-size="12" text-anchor="start" fill="%s">%s: %s</text>`,
				s.width-svgLegend-16, 40+15*group, theme.Ink(tone), letter(group), escape(name))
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
	area := plotArea{Plot: plot, corner: point{64, 24}, width: s.width - 96, height: s.height - 84}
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
