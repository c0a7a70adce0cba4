package table

import "slices"

// These steps repair a table whose fields are divided by spaces.

// joinWrappedBlocks undoes the wrapping of a wide table that R or pandas printed:
// each block repeats the row names under a header of its own.
func (s *sheet) joinWrappedBlocks() {
	rows := s.rows
	if s.header.fields != nil {
		rows = slices.Insert(slices.Clone(rows), 0, s.header)
	}
	for size := 3; size <= len(rows)/2; size++ {
		if len(rows)%size != 0 || !areBlocks(rows, size) {
			continue
		}
		for at, r := range rows[size:] {
			more := r.fields
			if at%size > 0 {
				more = more[1:]
			}
			rows[at%size].fields = slices.Concat(rows[at%size].fields, more)
		}
		s.header, s.rows = rows[0], rows[1:size]
		return
	}
}

func areBlocks(rows []row, size int) bool {
	first := sheet{rows: rows[1:size]}
	for block := range slices.Chunk(rows, size) {
		body := sheet{rows: block[1:]}
		if body.width() != len(block[0].fields)+1 || !slices.Equal(body.column(0), first.column(0)) {
			return false
		}
	}
	return true
}

// joinWords joins names and labels, such as "T cell", that spacing split.
func (s *sheet) joinWords() {
	isWord := func(field string) bool {
		return field != "" && !isNumber(field) && !isMissing(field) && !isDigit(field[0])
	}
	multiword := map[string]bool{}
	for i, r := range s.rows {
		var fields []string
		for at, field := range r.fields {
			if at > 0 && isWord(field) && isWord(r.fields[at-1]) {
				fields[len(fields)-1] += " " + field
				multiword[fields[len(fields)-1]] = true
			} else {
				fields = append(fields, field)
			}
		}
		s.rows[i].fields = fields
	}
	for at := len(s.header.fields) - 1; at > 0; at-- {
		joined := s.header.fields[at-1] + " " + s.header.fields[at]
		if multiword[joined] {
			s.header.fields = slices.Replace(s.header.fields, at-1, at+1, joined)
		}
	}
}
