package picture

import (
	"fmt"
	"html"
	"image/color"
	"math"
	"strconv"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/theme"
)

// The widths of a figure. A narrow one suits small print.
const (
	SlideWidth = 640
	PrintWidth = 380
)

// Slide is the Figure of a working's page, at the width of a slide.
func Slide(page explain.Page, w *model.Working) string {
	return Figure(page, SlideWidth, page.Place.Step.Title()+": "+explain.Summary(w), w.Source.Credit)
}

// SVG draws the scene to fill any box, on a clear background.
func (s Scene) SVG(look theme.Theme) string {
	var out svg
	out.add(`<svg %s viewBox="0 0 %.2f %.2f" preserveAspectRatio="none">`, svgAttributes, s.Size.X, s.Size.Y)
	paint(s, look, &out)
	out.add(`</svg>`)
	return out.String()
}

const fontFamily = "Helvetica, Arial, 'Liberation Sans', sans-serif"

const svgAttributes = `xmlns="http://www.w3.org/2000/svg" role="img" font-family="` + fontFamily + `" ` +
	`text-anchor="middle" stroke-linecap="round" stroke-linejoin="round"`

// Figure draws a page's chart, or else its picture, as SVG on white, with its caption and any credit under it.
func Figure(page explain.Page, width float64, title string, credit model.Credit) string {
	const footer = 36
	height := width * 0.62
	look := theme.New(theme.Options{})
	scene := OfPage(Smooth(width, height), page)
	var s svg
	s.add(`<svg %[3]s viewBox="0 0 %[1]g %.0[2]f" width="%[1]g" height="%.0[2]f">`, width, height+footer, svgAttributes)
	s.add(`<title>%s</title>`, escape(title))
	s.add(`<rect width="100%%" height="100%%" fill="#fff"/>`)
	s.add(`<g transform="scale(%.4f)">`, width/scene.Size.X)
	paint(scene, look, &s)
	s.add(`</g>`)
	s.square(between(Point{0, height}, Point{width, height + footer + 1}), look.Paper()) // a circle may reach this far
	s.caption(scene, look, Point{width / 2, height + 15})
	if credit.Origin != "" {
		s.add(`<desc>%s</desc>`, escape(credit.String()))
		origin := Label{Centre: Point{width / 2, height + 28}, Text: credit.Origin, Type: Type{Size: 9}}
		s.text(origin, look.Ink(explain.Faint))
	}
	s.add(`</svg>`)
	return s.String()
}

type svg struct{ strings.Builder }

// add writes one line. Writing to a strings.Builder never fails.
func (s *svg) add(format string, args ...any) { _, _ = fmt.Fprintf(s, format+"\n", args...) }

// notInXML replaces the two characters that a name may hold and XML may not.
var notInXML = strings.NewReplacer("\ufffe", "\ufffd", "\uffff", "\ufffd")

func escape(text string) string { return html.EscapeString(notInXML.Replace(text)) }

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func points(path Path) string {
	var text []byte
	for _, p := range path {
		text = append(appendTenths(text, p.X), ',')
		text = append(appendTenths(text, p.Y), ' ')
	}
	return strings.TrimSpace(string(text))
}

// appendTenths writes a number with one decimal place. It avoids fmt, which is too slow in the web page.
func appendTenths(text []byte, x float64) []byte {
	tenths := int64(math.Round(10 * x))
	if tenths < 0 {
		text, tenths = append(text, '-'), -tenths
	}
	return append(strconv.AppendInt(text, tenths/10, 10), '.', '0'+byte(tenths%10))
}

func (s *svg) caption(scene Scene, look theme.Theme, at Point) {
	fits := func(text string) bool { return textWidth(text, smallType) < 2*at.X }
	var spans strings.Builder
	for _, phrase := range scene.CaptionThat(fits) {
		_, _ = fmt.Fprintf(&spans, `<tspan fill="%s">%s</tspan>`, hex(look.Ink(phrase.Tone)), escape(phrase.Text))
	}
	s.add(`<text x="%.1f" y="%.1f" font-size="%g" xml:space="preserve">%s</text>`,
		at.X, at.Y, smallType.Size, spans.String())
}

func (s *svg) fill(outline Path, c color.NRGBA) {
	s.add(`<polygon points="%s" fill="%s"/>`, points(outline), hex(c))
}

func (s *svg) stroke(path Path, p pen) {
	more := ""
	if p.dashes != nil {
		more += fmt.Sprintf(` stroke-dasharray="%.1f %.1f"`, p.dashes[0], p.dashes[1])
	}
	if p.colour.A < 0xff {
		more += fmt.Sprintf(` stroke-opacity="%.2f"`, float64(p.colour.A)/0xff)
	}
	s.add(`<polyline points="%s" fill="none" stroke="%s" stroke-width="%.1f"%s/>`,
		points(path), hex(p.colour), p.width, more)
}

func (s *svg) square(b Box, c color.NRGBA) {
	s.add(`<rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" fill="%s" shape-rendering="crispEdges"/>`,
		b.low().X, b.low().Y, 2*b.Half.X, 2*b.Half.Y, hex(c))
}

func (s *svg) dot(d Dot, c color.NRGBA) {
	if d.Group%len(dotShapes) == 0 {
		s.add(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`, d.At.X, d.At.Y, d.Radius, hex(c))
		return
	}
	s.fill(dotOutline(d.Group, d.At, d.Radius), c)
}

func (s *svg) text(l Label, c color.NRGBA) {
	more := ""
	if l.Type.IsBold {
		more += ` font-weight="bold"`
	}
	const fewLetters = 3
	if len(l.Text) > fewLetters && isInFont(l.Text) { // a reader who lacks the font still gets text that fits
		more += fmt.Sprintf(` textLength="%.1f" lengthAdjust="spacingAndGlyphs"`, textWidth(l.Text, l.Type))
	}
	s.add(`<text x="%.1f" y="%.1f" font-size="%g"%s fill="%s">%s</text>`,
		l.Centre.X, l.Centre.Y+baseline*l.Type.Size, l.Type.Size, more, hex(c), escape(l.Text))
}
