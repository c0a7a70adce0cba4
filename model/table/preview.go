package table

import (
	"cmp"
	"slices"

	"snnlab/model"
)

// Preview is the start of a table, with the role that a reading gives to each column.
type Preview struct {
	Columns []PreviewColumn
	Lines   []int // of the rows
}

// PreviewColumn is one column of a Preview. In a wide table, it also stands for the others of its role.
type PreviewColumn struct {
	Role    model.Role
	Others  int
	Heading string
	Fields  []string
}

func (s *sheet) preview() (p Preview) {
	const rowsShown, columnsShown = 6, 6
	if s == nil {
		return p
	}
	rows := head(s.rows, rowsShown)
	for _, r := range rows {
		p.Lines = append(p.Lines, r.line)
	}
	columns := filter(s.columns, func(c *column) bool { return !c.isBlank })
	for _, c := range columns {
		shown := PreviewColumn{Role: cmp.Or(c.role, model.LeftOut), Heading: c.heading}
		alike := slices.IndexFunc(p.Columns, func(other PreviewColumn) bool { return other.Role == shown.Role })
		if alike >= 0 && len(columns) > columnsShown {
			p.Columns[alike].Others++
			continue
		}
		for _, r := range rows {
			shown.Fields = append(shown.Fields, model.Printable(clip(r.at(c.index))))
		}
		p.Columns = append(p.Columns, shown)
	}
	return p
}
