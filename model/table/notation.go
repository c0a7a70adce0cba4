package table

import (
	"slices"
	"strings"

	"snnlab/model"
)

// This file rewrites other notations as the ones that the rest of the package reads.

var (
	pairValue       = pattern(`^(?:([dDwW])\s*\(\s*([^,()]+?)\s*,\s*([^,()]+?)\s*\)|(\pL)(\pL))\s*=\s*(\S+?)[,;]?$`)
	ownerMark       = pattern(`^[^\s,;]+\s*(:|->|→|=)`)
	neighborHeading = pattern(`(?i)^(nn|neighbou?rs?)[._ ]?\d*$`)
)

// pairValuesAsRows rewrites lines such as d(A,B) = 1 or AB = 1 as a table of pairs.
func pairValuesAsRows(text string) string {
	if !strings.Contains(prefix(text, hintBytes), "=") || !mostly(sample(text), pairValue().MatchString) {
		return text
	}
	lines := strings.Split(text, "\n")
	heading := "distance"
	for i, line := range lines {
		m := pairValue().FindStringSubmatch(strings.TrimSpace(line))
		if m == nil {
			continue
		}
		symbol, from, to, value := m[1], m[2]+m[4], m[3]+m[5], m[6]
		lines[i] = from + "\t" + to + "\t" + value
		if strings.EqualFold(symbol, "w") {
			heading = "weight"
		}
	}
	first := slices.IndexFunc(lines, func(line string) bool { return strings.Count(line, "\t") == 2 })
	return strings.Join(slices.Insert(lines, first, "from\tto\t"+heading), "\n")
}

// rowsAsLists rewrites "A: B, C", "A -> B, C" or a table of neighbors as N(A) = {B, C}.
// It does so only if each cell has one row and every neighbor has a row too.
func rowsAsLists(text string, kind model.Kind) (lines []string, found bool) {
	start := sample(text)
	hasHeader := slices.ContainsFunc(words(strings.ReplaceAll(start[0], `"`, "")), neighborHeading().MatchString)
	areWords := all(start, func(line string) bool {
		return len(words(line)) > 2 && !slices.ContainsFunc(words(line), isNumber)
	})
	mayBeLists := kind == model.Lists || hasHeader || areWords || mostly(start, ownerMark().MatchString)
	if !mayBeLists {
		return nil, false
	}
	lines = typedLines(text)
	owners := map[string]bool{}
	var members []string
	marks := strings.NewReplacer("->", " ", "→", " ", ":", " ", "=", " ", "{", "", "}", "", `"`, "")
	for i, line := range lines {
		cells := words(marks.Replace(line))
		isHeader := hasHeader && len(owners) == 0 && slices.ContainsFunc(cells, neighborHeading().MatchString)
		if len(cells) == 0 || isHeader {
			lines[i] = ""
			continue
		}
		if owners[cells[0]] {
			return nil, false
		}
		owners[cells[0]] = true
		members = append(members, cells[1:]...)
		lines[i] = "N(" + cells[0] + ") = {" + strings.Join(cells[1:], ", ") + "}"
	}
	return lines, hasHeader || all(members, func(name string) bool { return owners[name] })
}
