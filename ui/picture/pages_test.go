package picture_test

import (
	"fmt"
	"iter"
	"math"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/ui/picture"
	"snnlab/ui/theme"
)

var (
	plain    = theme.Theme{}
	ascii    = theme.Theme{ASCII: true}
	coloured = theme.New(theme.Options{Dark: true, Profile: colorprofile.TrueColor})
)

// media are the picture's box at 80×24 and at 140×42.
var media = map[string]picture.Medium{
	"small text":   picture.Characters(plain, 36, 12),
	"large text":   picture.Characters(plain, 78, 26),
	"small pixels": smallPixels,
	"large pixels": largePixels,
}

var smallPixels, largePixels = picture.Smooth(360, 240), picture.Smooth(780, 520)

func open(t *testing.T, view explain.View) explain.Page {
	t.Helper()
	page, err := explain.Open(t.Context(), view)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func openAt(t *testing.T, spec string, place explain.Place) explain.Page {
	t.Helper()
	return open(t, explain.View{Working: exampletest.Open(t, spec), Place: place})
}

// pagesOf yields every pane of every step, with its name.
func pagesOf(t *testing.T, view explain.View) iter.Seq2[string, explain.Page] {
	return func(yield func(string, explain.Page) bool) {
		for _, step := range explain.Steps {
			for _, pane := range step.Panes(view) {
				view.Place = step.Start().In(pane)
				if !yield(fmt.Sprintf("%s/%s", step, pane), open(t, view)) {
					return
				}
			}
		}
	}
}

func captionOf(scene picture.Scene) string {
	var caption strings.Builder
	for _, phrase := range scene.CaptionThat(func(string) bool { return true }) {
		caption.WriteString(phrase.Text)
	}
	return caption.String()
}

func textsOf(scene picture.Scene) (texts []string) {
	for _, label := range scene.Labels {
		texts = append(texts, label.Text)
	}
	return texts
}

// lineOf returns the line between two cells.
func lineOf(t *testing.T, scene picture.Scene, a, b int) picture.Line {
	t.Helper()
	for _, line := range scene.Lines {
		if line.Selects == picture.Pair && min(line.A, line.B) == min(a, b) && max(line.A, line.B) == max(a, b) {
			return line
		}
	}
	t.Fatalf("no line joins cells %d and %d", a, b)
	return picture.Line{}
}

// The tests measure by brute force, and not with the package's own geometry.

func apart(p, q picture.Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// along yields points of a path, at most a unit apart.
func along(path picture.Path) iter.Seq[picture.Point] {
	return func(yield func(picture.Point) bool) {
		for i, q := range path[1:] {
			p := path[i]
			for step, steps := 0.0, math.Ceil(apart(p, q)); step <= steps; step++ {
				share := step / max(1, steps)
				if !yield(picture.Point{X: p.X + (q.X-p.X)*share, Y: p.Y + (q.Y-p.Y)*share}) {
					return
				}
			}
		}
	}
}

func distanceTo(path picture.Path, p picture.Point) float64 {
	nearest := math.Inf(1)
	for q := range along(path) {
		nearest = min(nearest, (p.X-q.X)*(p.X-q.X)+(p.Y-q.Y)*(p.Y-q.Y))
	}
	return math.Sqrt(nearest)
}

func overlap(a, b picture.Box) bool {
	const touching = 0.01
	return math.Abs(a.Centre.X-b.Centre.X) < a.Half.X+b.Half.X-touching &&
		math.Abs(a.Centre.Y-b.Centre.Y) < a.Half.Y+b.Half.Y-touching
}

// isInside counts how often the ray to the right of a point crosses each part's outline.
func isInside(area picture.Area, p picture.Point) bool {
	for _, part := range area.Parts {
		isOdd := false
		for i, a := range part {
			b := part[(i+1)%len(part)]
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				isOdd = !isOdd
			}
		}
		if isOdd {
			return true
		}
	}
	return false
}
