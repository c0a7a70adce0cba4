package picture_test

import (
	"encoding/xml"
	"errors"
	"image/color"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/draw"
	"snnlab/ui/picture"
	"snnlab/ui/theme"
)

// oddNames holds markup, wide characters and a combining accent.
const oddNames = "cell,x,y,label\n\"<b>&\"\"\",0,0,</svg>\n細胞,1,2,単球\n]]>,3,1,単球\n&lt;,7,7,T\ne\u0301,9,6,T\n🧬,8,9,T\n"

// onEveryKindOfPage runs a test on every pane of some ordinary sources and some odd ones.
func onEveryKindOfPage(t *testing.T, test func(t *testing.T, page explain.Page)) {
	views := map[string]explain.View{"odd names": {Working: exampletest.Read(t, oddNames, "self=yes"), ByLabel: true}}
	for _, spec := range []string{
		"five-cell k=1", "six-point", "duplicates.csv", "self-loop.csv", "two-lists.txt", "pbmc",
	} {
		views[spec] = explain.View{Working: exampletest.Open(t, spec)}
	}
	for source, view := range views {
		for name, page := range pagesOf(t, view) {
			t.Run(source+"/"+name, func(t *testing.T) { test(t, page) })
		}
	}
}

func brailleOf(look theme.Theme, page explain.Page, columns, rows int) (picture.Scene, string) {
	scene := picture.OfPage(picture.Characters(look, columns, rows), page)
	return scene, ansi.Strip(strings.Join(scene.Braille(look), "\n"))
}

func TestBrailleFillsItsBoxAndShowsEveryText(t *testing.T) {
	onEveryKindOfPage(t, func(t *testing.T, page explain.Page) {
		for _, size := range [][2]int{{1, 1}, {15, 4}, {16, 30}, {100, 4}, {36, 12}, {65, 17}} {
			for _, look := range []theme.Theme{plain, ascii, coloured} {
				scene, text := brailleOf(look, page, size[0], size[1])
				lines := strings.Split(text, "\n")
				isUneven := slices.ContainsFunc(lines, func(l string) bool { return draw.Width(l) != size[0] })
				if len(lines) != size[1] || isUneven {
					t.Fatalf("this is not %v:\n%s", size, text)
				}
				for _, label := range scene.Labels {
					if !strings.Contains(text, label.Text) {
						t.Errorf("%q is not in:\n%s", label.Text, text)
					}
				}
			}
		}
	})
}

func TestAnASCIIPictureHoldsOnlyASCII(t *testing.T) {
	for _, spec := range []string{"six-point", "self-loop.csv", "pbmc"} {
		for name, page := range pagesOf(t, explain.View{Working: exampletest.Open(t, spec)}) {
			_, text := brailleOf(ascii, page, 60, 18)
			if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
				t.Errorf("%s, %s:\n%s", spec, name, text)
			}
		}
	}
}

func TestBrailleFollowsEachLineAndHasAHeadForEachChoice(t *testing.T) {
	scene, text := brailleOf(plain, openAt(t, "six-point k=3", explain.Neighbors.Start()), 36, 12)
	heads := 0
	for _, head := range "▶▼◀▲" {
		heads += strings.Count(text, string(head))
	}
	if heads != 6*3 {
		t.Errorf("six points with k = 3 have %d arrowheads:\n%s", heads, text)
	}
	rows := strings.Split(text, "\n")
	for _, line := range scene.Lines {
		inked, all := 0, 0
		for p := range along(line.Path) {
			all++
			if []rune(rows[int(p.Y/20)])[int(p.X/10)] != ' ' {
				inked++
			}
		}
		if 10*inked < 8*all {
			t.Errorf("%+v has gaps:\n%s", line.Target, text)
		}
	}
}

func TestPixelsPaintWhereTheSceneSays(t *testing.T) {
	const scale = 2
	scene := picture.OfPage(smallPixels, openAt(t, "five-cell", explain.Edges.Start()))
	canvas := scene.Pixels(coloured, 360*scale, 240*scale)
	at := func(p picture.Point) color.RGBA { return canvas.RGBAAt(int(p.X*scale), int(p.Y*scale)) }
	a, b, d := scene.Nodes[0].Centre, scene.Nodes[1].Centre, scene.Nodes[3].Centre
	if got := at(picture.Point{X: a.X, Y: (a.Y + b.Y) / 2}); got != color.RGBA(coloured.Ink(explain.Selected)) {
		t.Errorf("the selected edge A–B is %v", got)
	}
	if got := at(picture.Point{X: (a.X + d.X) / 2, Y: a.Y}); got.A != 0 {
		t.Errorf("between A and D, which have no edge, there is %v", got)
	}
	lettered := 0
	for y := -6.0; y <= 6; y++ {
		for x := -6.0; x <= 6; x++ {
			if at(picture.Point{X: d.X + x, Y: d.Y + y}) == color.RGBA(coloured.Ink(explain.Strong)) {
				lettered++
			}
		}
	}
	if lettered < 20 || lettered > 100 {
		t.Errorf("the letter D covers %d of 169 points", lettered)
	}
}

func TestOnlyNamesThatTheFontLacksPreventPixels(t *testing.T) {
	for name, want := range map[string]bool{"Tế bào": true, "Клетка": true, "γδ": true, "細胞": false, "תא": false} {
		w := exampletest.Read(t, "cell,x,y\n"+name+",0,0\nB,1,2\nC,3,1\n", "self=yes")
		page := open(t, explain.View{Working: w, Place: explain.Weights.Start()})
		if got := picture.OfPage(largePixels, page).CanBePixels(); got != want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

// readFigure returns the texts of a figure, and how often each element occurs.
func readFigure(t *testing.T, figure string) (texts []string, elements map[string]int) {
	t.Helper()
	elements = map[string]int{}
	for decoder := xml.NewDecoder(strings.NewReader(figure)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts, elements
		}
		if err != nil || strings.Contains(figure, "NaN") {
			t.Fatalf("%v in:\n%s", err, figure)
		}
		switch token := token.(type) {
		case xml.StartElement:
			elements[token.Name.Local]++
		case xml.CharData:
			texts = append(texts, string(token))
		}
	}
}

func TestAFigureHoldsAllOfItsScene(t *testing.T) {
	onEveryKindOfPage(t, func(t *testing.T, page explain.Page) {
		texts, elements := readFigure(t, picture.Figure(page, picture.SlideWidth, "title", model.Credit{}))
		scene := picture.OfPage(picture.Smooth(picture.SlideWidth, 0.62*picture.SlideWidth), page)
		want := textsOf(scene)
		for _, node := range scene.Nodes {
			want = append(want, node.Text)
		}
		for _, text := range want {
			if !slices.Contains(texts, text) {
				t.Errorf("%q is missing", text)
			}
		}
		if elements["polyline"] < len(scene.Lines) || elements["circle"]+elements["polygon"] < len(scene.Dots) {
			t.Errorf("%d lines and %d dots became %v", len(scene.Lines), len(scene.Dots), elements)
		}
	})
}

func TestTheTitleCaptionAndCreditStayText(t *testing.T) {
	const odd = `</text><b>&"`
	page := openAt(t, "five-cell", explain.Matrix.Start())
	page.Picture.Caption = "caption " + odd
	credit := model.Credit{Origin: "origin " + odd, Detail: odd}
	texts, _ := readFigure(t, picture.Figure(page, picture.SlideWidth, odd, credit))
	for _, want := range []string{odd, "caption " + odd, "origin " + odd} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

func TestACharacterThatXMLForbidsDoesNotSpoilTheFigure(t *testing.T) {
	w := exampletest.Read(t, "cell,x,y\nA\uffff,0,0\nB,1,2\nC,3,1\n", "")
	page := open(t, explain.View{Working: w, Place: explain.Matrix.Start()})
	texts, _ := readFigure(t, picture.Figure(page, picture.PrintWidth, "", model.Credit{}))
	if !slices.Contains(texts, "A\ufffd") {
		t.Errorf("the texts are %q", texts)
	}
}
