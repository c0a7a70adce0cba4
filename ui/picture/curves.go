package picture

import "snnlab/lessons/explain"

// addCurves draws each cell's scale, with a dot for each of its neighbors.
func (s *stage) addCurves(shown *explain.Curves) {
	a := s.newAxes(shown.MaxDistance, 0, 1)
	a.say("distance across, weight up")
	a.addFrame("w")
	a.numberBelow("d")
	for _, curve := range shown.Cells {
		line := Line{Width: plainLine, Tone: curve.Tone, Selects: Cell, A: curve.Cell}
		for _, p := range curve.Line {
			line.Path = append(line.Path, a.at(p.Distance, p.Weight))
		}
		a.Lines = append(a.Lines, line)
		a.Caption = append(a.Caption, explain.Phrase{Text: "arrows from " + curve.Name, Tone: curve.Tone})
	}
	for _, curve := range shown.Cells {
		for _, arrow := range curve.Arrows {
			a.addNeighbor(arrow, curve.Tone)
		}
	}
}

func (a axes) addNeighbor(arrow explain.CurvePoint, tone explain.Tone) {
	const radius = 4.5
	dot := Box{a.at(arrow.Distance, arrow.Weight), Point{radius, radius}}
	a.Marks = append(a.Marks, Dot{At: dot.Centre, Radius: radius, Tone: tone})
	if arrow.Name != "" {
		upAndRight := Point{1, -1}
		a.putAround(a.label(arrow.Name, tagType, tone, Bare), dot, upAndRight, a.coversNoLine)
	}
}
