package explain

import (
	"strconv"

	"snnlab/lessons/prose"
	"snnlab/model/cluster"
)

// Plot shows partitions' lines of Q against γ. Each line is the table's row of the same number.
type Plot struct {
	MaxX, MinY, MaxY float64
	Lines            []PlotLine
	Gamma            float64
	GammaLabel       string
	Caption          string
}

// PlotLine is Q = Start − Slope · γ, highest between From and To.
type PlotLine struct {
	Label, FromLabel string
	Start, Slope     float64
	From, To         float64
	Selected         bool
}

func (s scene) plot(ranges []cluster.Range, selected int) *Plot {
	// The last ranges can lie far beyond any γ in use, above all for a large graph.
	furthest := 2.5
	if s.IsSmall() {
		furthest = 12
	}
	const margin = 1.2
	gamma := s.Settings.Gamma()
	lastBreak := min(ranges[len(ranges)-1].From.Float(), furthest)
	plot := &Plot{
		MaxX:       margin * max(lastBreak, ranges[selected].From.Float(), gamma.Float(), 1),
		MaxY:       ranges[0].Inside.Float(),
		Gamma:      gamma.Float(),
		GammaLabel: "γ=" + gamma.Plain(),
		Caption:    "bold: the best partition at each γ",
	}
	for r, this := range ranges {
		if this.From.Float() >= plot.MaxX {
			break
		}
		l := PlotLine{
			Label: strconv.Itoa(r + 1), Selected: r == selected, FromLabel: this.From.Fixed(2),
			Start: this.Inside.Float(), Slope: this.Chance.Float(),
			From: this.From.Float(), To: plot.MaxX,
		}
		if fraction, isFraction := this.From.Fraction(); isFraction && s.IsSmall() {
			l.FromLabel = fraction
		}
		if !s.IsSmall() { // the table has no room for their members either
			l.Label = strconv.Itoa(this.Partition.Count())
			if l.Selected {
				l.Label = prose.Count(this.Partition.Count(), "cluster").String()
			}
		}
		if !this.Endless {
			l.To = min(l.To, this.To.Float())
		}
		plot.Lines = append(plot.Lines, l)
		plot.MinY = l.Start - l.Slope*l.To
	}
	if s.IsSmall() || plot.MinY >= plot.MaxY {
		plot.MinY = min(0, plot.MinY)
	} else {
		plot.Caption = "each number counts the clusters"
	}
	return plot
}
