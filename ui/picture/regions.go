package picture

import (
	"slices"

	"snnlab/lessons/explain"
	"snnlab/model/set"
)

// How far a region reaches past its nodes. Of two sets, the one underneath reaches further, so that both show.
const usualPad, widestPad = 7, 12

func (g *graph) addRegions() {
	for _, region := range g.shown.Regions {
		radius := g.Nodes[0].Half.Y + usualPad
		if region.Tone == explain.SecondSet {
			radius += widestPad - usualPad
		}
		// On a grid, two sets' shades would run together. The colours of their nodes show them.
		isSetOnGrid := region.Name != "" && g.isGrid
		if len(region.Nodes) > 0 && !isSetOnGrid {
			parts := g.partsOf(region.Nodes, choose(g.Medium, radius, RowHeight*0.8))
			g.Areas = append(g.Areas, Area{Parts: parts, Tone: region.Tone, IsFaded: region.IsFaded})
		}
	}
}

// partsOf returns a shape that holds these nodes and no other. It is their hull if that will do.
// Otherwise it is a patch around each, and the shortest bands that can join them.
func (g *graph) partsOf(members []int, radius float64) (parts []Path) {
	if whole, isClear := g.around(members, members, radius); isClear {
		return []Path{whole}
	}
	for _, i := range members {
		patch, _ := g.around([]int{i}, members, radius)
		parts = append(parts, patch)
	}
	var pairs [][2]int
	for at, i := range members {
		for _, j := range members[:at] {
			pairs = append(pairs, [2]int{i, j})
		}
	}
	length := func(pair [2]int) float64 { return g.centres[pair[0]].distance(g.centres[pair[1]]) }
	slices.SortStableFunc(pairs, func(a, b [2]int) int { return int(length(a) - length(b)) })
	piece := set.UpTo(len(g.Nodes)) // Kruskal's algorithm: only nodes of different pieces are joined
	for _, pair := range pairs {
		from, to := piece[pair[0]], piece[pair[1]]
		if from == to {
			continue
		}
		band, isClear := g.around(pair[:], members, radius)
		if !isClear {
			band, isClear = g.around(pair[:], members, radius/2)
		}
		if !isClear {
			continue
		}
		parts = append(parts, band)
		for i := range piece {
			if piece[i] == from {
				piece[i] = to
			}
		}
	}
	return parts
}

// around returns the rounded hull of some nodes, and whether it touches none but the members.
func (g *graph) around(nodes, members []int, radius float64) (outline Path, isClear bool) {
	var ends Path
	for _, i := range nodes {
		ends = append(ends, g.Nodes[i].spine().low(), g.Nodes[i].spine().high())
	}
	core := hull(ends)
	border := core.closed()
	isClear = true
	for i, node := range g.Nodes {
		spine := node.spine()
		apart := min(border.distance(spine.low()), border.distance(spine.Centre), border.distance(spine.high()))
		isTouched := apart < radius+node.Half.Y-2 || core.surrounds(node.Centre)
		isClear = isClear && (!isTouched || slices.Contains(members, i))
	}
	return core.rounded(radius), isClear
}

// nameRegions writes each set's name beside its outline, as far from the other set as it can.
func (g *graph) nameRegions() {
	if len(g.Areas) != len(g.shown.Regions) {
		return
	}
	isOutside := func(b Box) bool {
		covers := func(part Path) bool { return part.surrounds(b.Centre) || part.closed().crosses(b) }
		isUnder := func(a Area) bool { return slices.ContainsFunc(a.Parts, covers) }
		return g.coversNoLine(b) && !slices.ContainsFunc(g.Areas, isUnder)
	}
	for at, region := range slices.Backward(g.shown.Regions) {
		if region.Name == "" {
			continue
		}
		label := g.label(region.Name, tagType, region.Tone, Bare)
		for _, centre := range g.besideArea(at, label.Box) {
			if g.putIf(label, centre, isOutside) {
				break
			}
		}
	}
}

// besideArea returns places for a box along an area's outline, those that are clear of the other areas first.
func (g *graph) besideArea(own int, b Box) []Point {
	const step, clear = 12, 45
	type place struct {
		at     Point
		others float64
	}
	var places []place
	for _, part := range g.Areas[own].Parts {
		outline := part.closed()
		for along, length := 0.0, outline.length(); along < length; along += step {
			at, direction, _ := outline.locate(along)
			outer := direction.across().times(-1)
			p := place{at: at.plus(outer.times(b.reach(outer) + 2)), others: clear}
			for other, area := range g.Areas {
				for _, part := range area.Parts {
					if other != own {
						p.others = min(p.others, part.closed().distance(p.at))
					}
				}
			}
			places = append(places, p)
		}
	}
	slices.SortStableFunc(places, func(a, b place) int { return int(b.others/step) - int(a.others/step) })
	centres := make([]Point, len(places))
	for i, p := range places {
		centres[i] = p.at
	}
	return centres
}
