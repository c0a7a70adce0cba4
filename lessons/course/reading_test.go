package course_test

import (
	"strings"
	"testing"

	"snnlab/lessons/course"
)

// pairsLesson has a table that is four points, or four edges.
func pairsLesson(keys, claim string) string {
	return "format: 1\ntitle: T\ntable: |\n  1 2\n  1 3\n  2 3\n  3 7\n" + keys +
		"screens:\n  - title: S\n    say: Look.\n    claims:\n      - " + claim + "\n"
}

func TestALessonTakesTheReadingThatItHadInTheFirstRelease(t *testing.T) {
	lesson, mistakes := course.Verify(t.Context(), writeLesson(t, pairsLesson("", "d(1,2) = 1")))
	if mistakes != nil {
		t.Fatal(mistakes)
	}
	notes := strings.Join(lesson.Notes, "\n")
	if !strings.Contains(notes, "“input: coordinates”, or “input: weights”") {
		t.Errorf("its author is told %q", notes)
	}
}

func TestALessonCanSayHowToReadItsTable(t *testing.T) {
	const ward = `format: 1
title: T
screens:
  - title: S
    table: |
      Patient,x,y,z,ward
      101,0,0,5,7
      950,3,4,1,7
      520,NA,1,2,9
      333,9,9,2,9
    names: Patient
    columns: [x, y]
    labels: ward
    skip-missing: true
    say: Look.
    claims:
      - d(101,950) = 5
      - "|cells| = 3"
      - "|labels| = 2"
  - title: Colours
    labels: true
    say: Look again.
`
	for _, text := range []string{ward, pairsLesson("input: weights\n", "m = 4")} {
		lesson, mistakes := course.Verify(t.Context(), writeLesson(t, text))
		if mistakes != nil || lesson.Notes != nil {
			t.Errorf("%v in\n%s", mistakes, text)
		}
	}
	_, err := course.Open(t.Context(), writeLesson(t, strings.Replace(ward, "    skip-missing: true\n", "", 1)))
	if err == nil || !strings.Contains(err.Error(), "line 9, x of cell 520") {
		t.Errorf("a row with a missing value was left out unasked: %v", err)
	}
}
