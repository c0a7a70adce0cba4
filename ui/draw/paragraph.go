package draw

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/theme"
)

// ToneOf returns the tone in which a line of that role is shown.
func ToneOf(role prose.Role) explain.Tone {
	switch role {
	case prose.Headline:
		return explain.Strong
	case prose.Aside, prose.Legend:
		return explain.Faint
	case prose.Prompt:
		return explain.Selected
	case prose.Notice:
		return explain.Changed
	case prose.Right:
		return explain.Good
	case prose.Wrong:
		return explain.Bad
	case prose.Sentence, prose.Credit:
	}
	return explain.Plain
}

// Paragraph wraps and paints a line, and indents each row after the first.
//
// Unlike ansi.Wrap it never breaks at a hyphen, which here is part of a name or
// a number, and it keeps the runs of spaces that set formulas apart.
func Paragraph(t theme.Theme, line prose.Line, width int, indent string) (rows []string) {
	p := flatten(t, line.Text)
	tone := ToneOf(line.Role)
	from := 0
	for part := range strings.SplitSeq(p.text, "\n") {
		lead := ""
		for _, row := range p.wrap(stretch{from, from + len(part)}, width, len(indent)) {
			rows = append(rows, p.paint(t, tone, lead, row))
			lead = indent
		}
		from += len(part) + 1
	}
	return rows
}

// stretch is a part of a text, in bytes.
type stretch struct{ from, to int }

// flatText is a line's spans as one string, with the parts that are special.
type flatText struct {
	text                 string
	emphasized, unbroken []stretch
}

func flatten(t theme.Theme, text prose.Text) (p flatText) {
	var b strings.Builder
	for _, span := range text {
		from := b.Len()
		b.WriteString(t.Text(span.Text))
		if span.Kind == prose.EmphasisSpan {
			p.emphasized = extended(p.emphasized, stretch{from, b.Len()})
		}
		if span.Unbroken {
			p.unbroken = extended(p.unbroken, stretch{from, b.Len()})
		}
	}
	p.text = b.String()
	return p
}

// extended adds a stretch, joined to the last one if they touch.
func extended(stretches []stretch, next stretch) []stretch {
	if last := len(stretches) - 1; last >= 0 && stretches[last].to == next.from {
		stretches[last].to = next.to
		return stretches
	}
	return append(stretches, next)
}

func (p flatText) at(s stretch) string { return p.text[s.from:s.to] }

// word returns the word at the start of rest, with the space that follows it.
// It takes in each unbroken stretch that starts in it, while it can fit in the room.
func (p flatText) word(rest stretch, room int) stretch {
	word := p.untilSpace(rest, rest.from)
	for _, s := range p.unbroken {
		startsInWord := rest.from <= s.from && s.from < word.to
		if !startsInWord || s.to > rest.to {
			continue
		}
		longer := p.untilSpace(rest, s.to)
		if p.size(longer) > room {
			break
		}
		word = longer
	}
	return word
}

// untilSpace ends rest after the first space from a position on.
func (p flatText) untilSpace(rest stretch, from int) stretch {
	if space := strings.IndexByte(p.text[from:rest.to], ' '); space >= 0 {
		rest.to = from + space + 1
	}
	return rest
}

// size returns a word's width without the space that follows it.
func (p flatText) size(word stretch) int { return Width(strings.TrimRight(p.at(word), " ")) }

// wrap divides a part that has no line break into rows.
func (p flatText) wrap(rest stretch, width, indent int) (rows []stretch) {
	row := stretch{rest.from, rest.from}
	used := 0
	endRow := func() {
		rows = append(rows, row)
		row = stretch{row.to, row.to}
		used = indent
	}
	for rest.from < rest.to {
		word := p.word(rest, width-indent)
		size := p.size(word)
		fits := size == 0 || used+size <= width
		switch {
		case !fits && row.to > row.from:
			endRow()
			continue
		case !fits && width-used > 2: // a word that is longer than a row is cut
			row.to += len(ansi.Truncate(p.at(word), width-used, ""))
			endRow()
		default:
			row.to = word.to
			used += Width(p.at(word))
		}
		rest.from = row.to
	}
	return append(rows, row)
}

// paint paints one row. Emphasis shows only in a line that has no tone of its own.
func (p flatText) paint(t theme.Theme, tone explain.Tone, lead string, row stretch) string {
	row.to = row.from + len(strings.TrimRight(p.at(row), " "))
	var painted strings.Builder
	for _, strong := range p.emphasized {
		strong = stretch{max(strong.from, row.from), min(strong.to, row.to)}
		if tone != explain.Plain || strong.from >= strong.to {
			continue
		}
		painted.WriteString(lead + p.at(stretch{row.from, strong.from}))
		painted.WriteString(t.Paint(explain.Strong, p.at(strong)))
		lead, row.from = "", strong.to
	}
	return painted.String() + t.Paint(tone, lead+p.at(row))
}
