package picture

import (
	"iter"
	"math"
	"slices"

	"snnlab/lessons/explain"
)

// coverStep is the side of a cover's squares. A character is a whole number of them.
const coverStep = 5.0

// cover knows, on a coarse grid, which group has a dot in each square.
type cover struct {
	columns, rows int
	groups        []int32 // 2 more than the group, so that 0 is an empty square
}

func newCover(size Point) *cover {
	c := &cover{columns: int(size.X/coverStep) + 1, rows: int(size.Y/coverStep) + 1}
	c.groups = make([]int32, c.columns*c.rows)
	return c
}

// under yields each row of the squares that a box touches.
func (c *cover) under(b Box) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		low, high := b.padded(-touch).low().times(1/coverStep), b.padded(-touch).high().times(1/coverStep)
		left, right := max(0, int(low.X)), min(int(high.X), c.columns-1)
		for y := max(0, int(low.Y)); y <= min(int(high.Y), c.rows-1) && left <= right; y++ {
			if !yield(c.groups[y*c.columns+left : y*c.columns+right+1]) {
				return
			}
		}
	}
}

func (c *cover) add(b Box, group int) {
	for row := range c.under(b) {
		for x := range row {
			row[x] = int32(group + 2)
		}
	}
}

func (c *cover) isEmpty(b Box) bool {
	for row := range c.under(b) {
		if slices.Max(row) > 0 {
			return false
		}
	}
	return true
}

// firstGroup returns the group of the first dot on the way from one point to another.
func (c *cover) firstGroup(from, to Point) int {
	steps := math.Ceil(2*from.distance(to)/coverStep) + 1
	for step := 0.0; step <= steps; step++ {
		for row := range c.under(Box{Centre: from.to(to, step/steps)}.padded(2 * touch)) {
			if row[0] > 0 {
				return int(row[0]) - 2
			}
		}
	}
	return explain.NoGroup
}

// widestGap returns the largest circle in a box that holds no dot.
func (c *cover) widestGap(inside Box) (centre Point, radius float64) {
	middle := func(at int) Point {
		return Point{float64(at%c.columns) + 0.5, float64(at/c.columns) + 0.5}.times(coverStep)
	}
	// Each square takes its room from its neighbors, once from the top left and once from the bottom right.
	room := make([]float64, len(c.groups))
	for at, group := range c.groups {
		if p := middle(at).minus(inside.Centre); group == 0 {
			room[at] = max(0, min(inside.Half.X-math.Abs(p.X), inside.Half.Y-math.Abs(p.Y)))
		}
	}
	const straight, slanted = coverStep, coverStep * 1.3 // a little less than √2, so that no room is overstated
	for _, way := range []int{1, -1} {
		for step := c.columns + 1; step < len(room); step++ {
			at := step
			if way < 0 {
				at = len(room) - 1 - step
			}
			above := at - way*c.columns
			beside, diagonal := min(room[at-way], room[above]), min(room[above-1], room[above+1])
			room[at] = min(room[at], beside+straight, diagonal+slanted)
		}
	}
	best := slices.Index(room, slices.Max(room))
	return middle(best), room[best] - coverStep
}
