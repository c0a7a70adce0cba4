package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

func (p *writer) ranges() {
	if p.undefined() || p.waiting(model.StageMap, "the best partition at every γ") {
		return
	}
	m := p.w.Map()
	current := m.Find(p.w.Gamma())
	columns := []Column{right(""), figures("γ from"), left(pick(m.Proven, "best partition", "best found"))}
	t := p.list("ranges of γ", columns, len(m.Ranges), func(r int) []Entry {
		name := text(p.Partition(m.Ranges[r].Partition))
		if m.Ranges[r].Ties > 1 {
			name.Aside = "or " + Whole(m.Ranges[r].Ties-1) + " more"
		}
		return []Entry{{Text: strconv.Itoa(r + 1), Tone: ClusterTone(r), Given: true}, text(m.Ranges[r].From.String()), name}
	})
	t.EachRowWorked = true
	r := p.byRow(current)
	selected := m.Ranges[r]
	t.ApplyHelp, t.Apply = "set γ", func(s model.Settings) model.Settings {
		s.Resolution = min(selected.Within().Float(), model.MaxResolution)
		return s
	}
	onEdge := !m.Ranges[current].Endless && p.w.Gamma().Cmp(m.Ranges[current].To) == 0
	p.note(Plain, "γ = %s is %s.", p.w.Gamma().Plain(), pick(onEdge, fmt.Sprintf("where %d and %d tie", current+1, current+2), fmt.Sprintf("in range %d", current+1)))
	if !m.Proven {
		p.note(Faint, "The envelope of the partitions found; not proven.")
	}
	p.drawResult(selected.Partition)
	p.sayRange(m, r)
}

func line(l cluster.Line) string { return l.Inside.String() + " − " + operand(l.Chance) + "·γ" }

func (p *writer) sayRange(m cluster.Map, r int) {
	this := m.Ranges[r]
	p.headline("Range %d, γ from %s %s: %s, with Q = %s.", r+1, this.From, pick(this.Endless, "up", "to "+this.To.String()), p.Partition(this.Partition), line(this.Line))
	if !this.Endless {
		next := m.Ranges[r+1]
		p.say("The next line, %s, overtakes it where the two are equal:", line(next.Line))
		p.say("%s", solved(this.To, "γ", fmt.Sprintf("(%s − %s)/(%s − %s)", this.Inside, next.Inside, this.Chance, next.Chance)))
	}
	if this.Ties > 1 {
		others := mapTo(this.Tied[1:], p.Partition)
		p.say("The same line belongs to %s.", pick(this.Ties > 4, Count(this.Ties-1, "other partition")+", such as "+others[0], Series(others)))
	}
	p.say("A partition's line is (the sum of Σin/2m) − γ·(the sum of (Σtot/2m)²).")
}

func (p *writer) plot() {
	if p.ranges(); p.page.Table.Rows == 0 {
		return
	}
	ranges, gamma := p.w.Map().Ranges, p.w.Gamma()
	selected := p.page.Table.Row
	// A large graph's last ranges lie far beyond any γ in use.
	last := ranges[len(ranges)-1].From.Float()
	if !p.w.IsSmall() {
		last = min(last, 2.5)
	}
	plot := &Plot{
		MaxX:  1.2 * max(min(last, 12), ranges[selected].From.Float(), gamma.Float(), 1),
		MaxY:  ranges[0].Inside.Float(),
		Gamma: gamma.Float(), GammaLabel: "γ=" + gamma.Plain(),
	}
	for r, this := range ranges {
		if this.From.Float() >= plot.MaxX {
			break
		}
		l := PlotLine{strconv.Itoa(r + 1), this.Inside.Float(), this.Chance.Float(), this.From.Float(), plot.MaxX, ClusterTone(r), r == selected}
		if !this.Endless {
			l.To = min(l.To, this.To.Float())
		}
		plot.Lines, plot.MinY = append(plot.Lines, l), min(0, l.Start-l.Slope*l.To)
	}
	p.page.Plot = plot
}

func (p *writer) grid() {
	if p.waiting(model.StageGrid, "the clusters at each k and γ") {
		return
	}
	grid, s, t := p.w.Grid(), p.w.Settings, &p.page.Table
	gamma := func(c int) string { return num.Typed(grid.Resolutions[c-1]).Plain() }
	nowRow, nowColumn := slices.Index(grid.Ks, s.K), slices.Index(grid.Resolutions, s.Resolution)+1
	t.Title, t.Rows, t.Columns, t.IsMatrix = "clusters by k and γ", len(grid.Ks), len(grid.Resolutions)+1, true
	t.Row = min(cmp.Or(p.Row, nowRow+1, 1), t.Rows) - 1
	t.Focus = min(cmp.Or(p.Column, nowColumn, 1), t.Columns-1)
	t.Column = func(c int) Column {
		if c == 0 {
			return left(`k\γ`)
		}
		return right(gamma(c))
	}
	t.Entry = func(r, c int) Entry {
		switch {
		case c == 0:
			return Entry{Text: pick(p.w.Source.HasDistances(), strconv.Itoa(grid.Ks[r]), "–"), Tone: Strong, Given: true}
		case grid.Counts[r][c-1] == 0:
			return toned("–", Faint)
		case r == nowRow && c == nowColumn:
			return toned("*"+strconv.Itoa(grid.Counts[r][c-1]), Strong)
		}
		return text(strconv.Itoa(grid.Counts[r][c-1]))
	}
	t.Select = p.atEntry
	k, count := grid.Ks[t.Row], grid.Counts[t.Row][t.Focus-1]
	t.ApplyHelp, t.Apply = "use square", func(s model.Settings) model.Settings {
		s.K, s.Resolution = k, grid.Resolutions[t.Focus-1]
		return s
	}
	p.note(Faint, "* the present settings; – no edges")
	p.drawResult(p.w.Clusters())
	at := pick(p.w.Source.HasDistances(), fmt.Sprintf("k = %d and ", k), "") + "γ = " + gamma(t.Focus)
	p.headline("With %s, %s.", at, pick(count == 0, "there are no edges", p.algorithm()+" finds "+Count(count, "cluster")))
	p.say("Each square is one run with the other settings as they are.")
}
