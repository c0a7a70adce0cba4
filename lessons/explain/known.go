package explain

import (
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
)

// keepKnown takes from the page each column, note and line that uses a term which is yet to be taught.
func (p *Page) keepKnown(known *glossary.Known) {
	isAhead := func(line prose.Line) bool { return !known.CanRead(line.String()) }
	p.Lines, p.Table.Notes = slices.DeleteFunc(p.Lines, isAhead), slices.DeleteFunc(p.Table.Notes, isAhead)
	if !known.CanRead(p.Table.Title) {
		p.Table.Title = ""
	}
	if p.Table.IsMatrix { // its columns are named after cells, clusters or values
		return
	}
	whole := p.Table
	var kept []int
	for c := range whole.Columns {
		if known.CanRead(whole.Column(c).Title) {
			kept = append(kept, c)
		}
	}
	p.Table.Columns, p.Table.Focus = len(kept), min(whole.Focus, len(kept)-1)
	p.Table.Column = func(c int) Column { return whole.Column(kept[c]) }
	p.Table.Entry = func(r, c int) Entry { return whole.Entry(r, kept[c]) }
}
