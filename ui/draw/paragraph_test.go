package draw_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
)

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

func TestWhereAParagraphBreaks(t *testing.T) {
	words := prose.Words
	sum := words("1 + 2").Unbroken()
	for name, test := range map[string]struct {
		text  prose.Text
		width int
		want  string
	}{
		"a full row":               {words("one two three"), 7, "one two|  three"},
		"never at a hyphen":        {words("see five-cell"), 11, "see|  five-cell"},
		"spaces inside a row stay": {words("a   b"), 10, "a   b"},
		"a line break":             {words("one\ntwo"), 20, "one|two"},
		"a long word is cut":       {words("abcdefghij"), 6, "abcdef|  ghij"},
		"wide characters":          {words("細胞細胞細胞"), 7, "細胞細|  胞細|  胞"},
		"unbroken":                 {slices.Concat(words("so it is "), sum), 12, "so it is|  1 + 2"},
		"unbroken after a bracket": {slices.Concat(words("so it ("), sum, words(")")), 10, "so it|  (1 + 2)"},
		"two unbroken in one word": {slices.Concat(words("so "), sum, words("/"), sum), 13, "so|  1 + 2/1 + 2"},
		"unbroken but too long":    {words("11 + 22 + 33").Unbroken(), 9, "11 + 22 +|  33"},
		"too long with its stop":   {slices.Concat(words("so "), sum, words(".")), 7, "so 1 +|  2."},
	} {
		rows := draw.Paragraph(plain, prose.Sentence.Of(test.text), test.width, "  ")
		if got := strings.Join(rows, "|"); got != test.want {
			t.Errorf("%s: %q, want %q", name, got, test.want)
		}
	}
}

func TestARandomParagraphFitsAndKeepsItsWords(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	const formula = "a + b = c"
	for range 500 {
		parts := make([]prose.Text, 1+rng.IntN(20))
		for i := range parts {
			word := exampletest.Pick(rng, "a", "five-cell", "細胞", "e\u0301", "🧬🧬", "−0.25", "<b>")
			parts[i] = exampletest.Pick(rng, prose.Words(word), prose.Emphasis(word), prose.Words(formula).Unbroken())
		}
		line := prose.Sentence.Of(prose.Join(parts, " "))
		width := 11 + rng.IntN(40)
		rows := draw.Paragraph(coloured, line, width, exampletest.Pick(rng, "", "  "))
		checkFits(t, rows, width, len(parts))
		text := shown(rows)
		if !slices.Equal(strings.Fields(text), strings.Fields(line.String())) {
			t.Fatalf("%q became:\n%s", line, text)
		}
		if strings.Count(text, formula) != strings.Count(line.String(), formula) {
			t.Fatalf("a formula is broken:\n%s", text)
		}
	}
}

func TestThePagesLinesFitAndLoseNothing(t *testing.T) {
	onSmallPages(t, func(t *testing.T, page explain.Page) {
		for _, line := range slices.Concat(page.Lines, page.Table.Notes) {
			for _, look := range themes {
				for _, width := range []int{8, 30, 76} {
					rows := draw.Paragraph(look, line, width, "  ")
					checkFits(t, rows, width, len(rows))
					if withoutSpaces(shown(rows)) != withoutSpaces(look.Text(line.String())) {
						t.Fatalf("%q became:\n%s", line, shown(rows))
					}
				}
			}
		}
	})
}

func TestPaddingAndClippingCountColumns(t *testing.T) {
	for _, test := range [][2]string{
		{draw.Pad("細胞", 5), "細胞 "},
		{draw.Pad("細胞", 3), "細 "},
		{draw.Clip(plain, "細胞細胞", 6), "細胞…"},
		{draw.Clip(plain, "細胞", 4), "細胞"},
		{draw.Clip(ascii, "abcdefgh", 6), "abc..."},
		{shown(draw.Beside([]string{"細"}, 3, "|", []string{"a", "b"})), "細 |a\n   |b"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}
