package report

import (
	"html"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
)

type htmlDocument struct{ *printer }

func (d htmlDocument) heading(level int, text string) {
	d.printf("<h%d>%s</h%[1]d>\n", level, html.EscapeString(text))
}

func (d htmlDocument) paragraph(text string) { d.printf("<p>%s</p>\n", html.EscapeString(text)) }

func (d htmlDocument) table(t explain.Table) {
	d.printf("<table>\n")
	for r, row := range asStrings(t) {
		d.printf("<tr>")
		for c, entry := range row {
			element := "td"
			if r == 0 || c == 0 {
				element = "th"
			}
			d.printf("<%s>%s</%[1]s>", element, html.EscapeString(entry))
		}
		d.printf("</tr>\n")
	}
	d.printf("</table>\n")
}

func (d htmlDocument) arithmetic(lines prose.Lines) {
	if len(lines) > 0 {
		d.printf("<pre>%s</pre>\n", html.EscapeString(strings.Join(lines.Strings(), "\n")))
	}
}
