package explain

import (
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/num"
)

func (p *writer) lists() {
	if p.isLarge() {
		p.oneList()
	} else {
		p.allLists()
	}
	p.drawArrows()
	p.sayList(p.A)
}

func (p *writer) listChanged(i int) bool {
	return p.Before != nil && !slices.Equal(p.Before.Neighbors(i), p.w.Neighbors(i))
}

// listed returns the cell that stands at a place in i's sorted row.
func (p *writer) listed(i, j, place int, format func(num.Value) string) Entry {
	cell := text(p.Name(j))
	if p.w.Source.HasDistances() {
		cell.Aside = format(p.w.Distance(i, j))
	}
	if place >= len(p.w.Neighbors(i)) {
		cell.Tone = Faint
	}
	if p.Before != nil && p.Before.Lists(i, j) != p.w.Lists(i, j) {
		cell.Tone = Changed
	}
	return cell
}

func (p *writer) allLists() {
	k, columns := p.w.Settings.K, []Column{left("cell")}
	places, format := k, num.Value.Decimal
	if p.w.Source.HasDistances() {
		places, format = len(p.w.Nearest(0)), p.distanceFormat()
	}
	for place := range places {
		if place == k {
			columns = append(columns, left(""))
		}
		columns = append(columns, figures(ordinal(place+1)))
	}
	t := p.list("each row, nearest first", columns, p.w.Len(), func(i int) []Entry {
		cells := []Entry{{Text: p.Name(i), Tone: Strong, Given: true}}
		for place, j := range p.w.Nearest(i) {
			if place == k {
				cells = append(cells, p.cut(i))
			}
			cells = append(cells, p.listed(i, j, place, format))
		}
		return cells
	})
	t.Row, t.Focus, t.Changed, t.EachRowWorked = p.A, k, p.listChanged, true
	t.Select = func(r, _ int) Place { return p.with(r, append(p.w.Neighbors(r), p.B)[0]) }
	if places > k {
		p.note(Faint, "┃ is the cut at k = %d.", k)
	}
	if ties := p.w.Ties(); ties != nil {
		p.note(Changed, "= is a tie at the cut: %s.", p.Cells(ties))
	}
}

func (p *writer) cut(i int) Entry {
	if p.w.Tie(i) != nil && !p.Hide {
		return Entry{Text: "=", Tone: Changed, Given: true}
	}
	return Entry{Text: "┃", Given: true}
}

// oneList shows a large source one cell at a time.
func (p *writer) oneList() {
	a, nearest := p.A, p.w.Nearest(p.A)
	columns := []Column{right("place"), figures("cell"), left(p.w.Source.LabelName)}
	p.list("nearest to "+p.Name(a), columns, len(nearest), func(r int) []Entry {
		place := given(ordinal(r + 1))
		if r >= len(p.w.Neighbors(a)) {
			place = Entry{Text: "cut", Tone: Faint, Given: true}
		}
		return []Entry{place, p.listed(a, nearest[r], r, num.Value.Decimal), p.label(nearest[r])}
	})
	p.byPair(mapTo(nearest, func(j int) [2]int { return [2]int{a, j} }))
	p.note(Faint, "%s with a tie at the cut", Count(len(p.w.Ties()), "cell"))
}

func (p *writer) label(i int) Entry {
	if p.w.Source.Labels == nil {
		return Entry{Given: true}
	}
	return Entry{Text: p.w.Source.Labels[i], Tone: Faint, Given: true}
}

func (p *writer) arrowMatrix() {
	self := p.w.Settings.Self
	p.matrix("row lists column", func(i, j int) Entry {
		if i == j {
			return bit(self, p.Before != nil && p.Before.Settings.Self != self)
		}
		return bit(p.w.Lists(i, j), p.Before != nil && p.Before.Lists(i, j) != p.w.Lists(i, j))
	})
	p.note(Faint, "1: the row lists the column.")
	p.drawArrows()
	a, b := p.A, p.B
	switch {
	case a == b && self:
		p.headline("The diagonal is 1: with self on, %s is in its own set. It takes none of the k places.", p.Name(a))
	case a == b:
		p.headline("The diagonal is 0: %s does not list itself. Tools that add self-links put 1 here.", p.Name(a))
	default:
		lists, back := p.w.Lists(a, b), p.w.Lists(b, a)
		p.headline("Row %s, column %s is %s: %s is %s %s.", p.Name(a), p.Name(b), pick(lists, "1", "0"), p.Name(b), pick(lists, "in", "not in"), p.neighborSet(a))
		p.say("Row %s, column %s is %s: %s is %s %s.", p.Name(b), p.Name(a), pick(back, "1", "0"), p.Name(a), pick(back, "in", "not in"), p.neighborSet(b))
		if lists != back {
			p.say("The two differ, so this matrix is not symmetric.")
		}
	}
	p.legend(a, b)
}

func (p *writer) neighborSet(i int) string { return p.Of("N", i) + " = " + p.Set(p.w.Neighbors(i)) }

func (p *writer) drawArrows() {
	if p.isLarge() {
		p.drawCells(p.A, p.B)
		p.drawNeighborhood([]int{p.A})
		return
	}
	p.drawCells(p.A)
	for _, pair := range p.drawnPairs(nil) {
		a, b := pair[0], pair[1]
		e := Edge{From: a, To: b, Arrow: p.w.Lists(a, b), Back: p.w.Lists(b, a)}
		if p.Hide {
			e.Arrow, e.Back = e.Arrow && p.Example && a == p.A, e.Back && p.Example && b == p.A
		}
		if !p.NoCursor && (a == p.A && e.Arrow || b == p.A && e.Back) {
			e.Tone = Selected
		}
		was := p.Before != nil && (p.Before.Lists(a, b) || p.Before.Lists(b, a))
		if e, shown := p.mark(e, e.Arrow || e.Back, was); shown {
			p.drawEdge(e)
		}
	}
}

func (p *writer) sayList(i int) {
	k, name := p.w.Settings.K, p.Name(i)
	if p.w.Source.Kind == model.Lists {
		p.headline("%s, as given.", p.neighborSet(i))
		return
	}
	if format := p.distanceFormat(); !p.isLarge() {
		p.say("Row %s, sorted: %s.", name, strings.Join(mapTo(p.w.Nearest(i), func(j int) string {
			return p.Name(j) + " at " + format(p.w.Distance(i, j))
		}), ", "))
	}
	p.headline("%s, the %s.", p.neighborSet(i), pick(k == 1, "nearest other cell", Whole(k)+" nearest other cells"))
	if tied := p.w.Tie(i); tied != nil {
		inside := slices.DeleteFunc(slices.Clone(tied), func(j int) bool { return !p.w.Lists(i, j) })
		p.say("Tie at the cut: %s are %s %s away. The earlier row wins, so %s %s in.",
			p.Cells(tied), pick(len(tied) == 2, "both", "all"), p.w.Distance(i, tied[0]).Decimal(), p.Cells(inside), pick(len(inside) == 1, "is", "are"))
	}
	if p.w.Settings.Self && !p.isLarge() {
		p.say("With self on, its set for comparing is %s.", p.comparedSet(i))
	}
	p.legend(i, p.B)
}

// comparedSet returns "N(A) = {B, C}", or with self "N⁺(A) = {A, B, C}".
func (p *writer) comparedSet(i int) string { return p.setName(i) + " = " + p.Set(p.w.Set(i)) }

func (p *writer) setName(i int) string { return p.Of(pick(p.w.Settings.Self, "N⁺", "N"), i) }
