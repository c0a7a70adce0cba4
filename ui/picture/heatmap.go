package picture

import (
	"math"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
	"snnlab/ui/theme"
)

// addHeatmap draws a large matrix as shaded squares, with each cluster's name beside its rows.
func (s *stage) addHeatmap(h *explain.Heatmap) {
	const names, bar, finest, mostAcross = 4 * columnWidth, 4.0, 3.0, 100
	s.say("the whole matrix, sorted by cluster")
	n := len(h.Cells)
	side := min(s.size.X-names-columnWidth, s.size.Y-choose(s.Medium, 12.0, 0))
	across := min(n, mostAcross, int(side/choose(s.Medium, finest, RowHeight)))
	pitch := choose(s.Medium, side/float64(across), RowHeight)
	side = pitch * float64(across)
	frame := s.snapped(Box{Point{(s.size.X + names - columnWidth) / 2, s.size.Y / 2}, Point{side / 2, side / 2}})
	corner := frame.low()

	means := h.Squares(across)
	heaviest := slices.Max(means)
	for at, mean := range means {
		if mean == 0 {
			continue
		}
		// Small clusters are far denser than large ones. The root lets both show.
		const levels = 12
		share := math.Ceil(levels*math.Sqrt(mean/heaviest)) / levels
		row, column := at/across, at%across
		centre := corner.plus(Point{float64(column) + 0.5, float64(row) + 0.5}.times(pitch))
		cellAt := func(strip int) int { return h.Cells[(2*strip+1)*n/(2*across)] }
		target := Target{Selects: Pair, A: cellAt(row), B: cellAt(column)}
		s.Squares = append(s.Squares, Square{Box{centre, Point{pitch / 2, pitch / 2}}, explain.Strong, share, target})
	}
	s.rule(Guide, hairline, theme.Rule, frame.corners().closed()...)

	offset := func(row float64) float64 { return side * row / float64(n) }
	for _, block := range h.Blocks[:min(len(h.Blocks), mostGroups)] {
		from, until := offset(float64(block.From)), offset(float64(block.Until))
		tone := explain.ClusterTone(block.Number)
		if !s.isGrid {
			beside := between(corner.plus(Point{-bar - 1, from}), corner.plus(Point{-1, until}))
			above := between(corner.plus(Point{from, -bar - 1}), corner.plus(Point{until, -1}))
			s.Squares = append(s.Squares, Square{Box: beside, Tone: tone, Share: 1},
				Square{Box: above, Tone: tone, Share: 1})
		}
		label := s.label(draw.Clip(s.look, block.Name, int(corner.X/columnWidth)-1), tagType, tone, Bare)
		label.Target = Target{Selects: Cell, A: h.Cells[block.From]}
		s.put(label, corner.plus(Point{-columnWidth - label.Half.X, (from + until) / 2}))
	}
	if h.Row >= 0 {
		entry := corner.plus(Point{offset(float64(h.Column) + 0.5), offset(float64(h.Row) + 0.5)})
		s.Marks = append(s.Marks, Dot{At: entry, Radius: 4.5, Tone: explain.Changed})
	}
}
