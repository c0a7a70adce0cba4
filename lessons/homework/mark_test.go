package homework_test

import (
	"fmt"
	"strings"
	"testing"

	"snnlab/lessons/homework"
	"snnlab/lessons/homework/inbox"
	"snnlab/model/mark"
	"snnlab/model/table"
)

// The stored sheet is on five-cell, whose four edges A–B, B–C, C–E and D–E each weigh 1/3. It asks:
// 1 N(A), 2 candidate(B,E), 3 edges, 4 shared(D,E), 5 union(D,E), 6 w(D,E), 7 m, 8 in({C,E}), 9 tot({C,E}),
// 10 Q({C,E},{A,B,D}), 11 dQ(B -> {C,D,E}), 12 to 15 the moves of A to D, 16 clusters, 17 mutual, 18 Q at γ = 2.

func classOf(t *testing.T, people ...homework.Person) *homework.Homework {
	t.Helper()
	h := stored(t, "format1")
	sheet := h.Students[0]
	h.Students = nil
	for _, sheet.Person = range people {
		h.Students = append(h.Students, sheet)
	}
	return h
}

var signs = map[homework.Outcome]string{
	homework.Right: "+", homework.Follows: "f", homework.Wrong: "x", homework.Blank: ".", homework.Unreadable: "?",
}

func outcomes(g homework.Grade) (text string) {
	for _, m := range g.Marks {
		text += signs[m.Outcome]
	}
	return strings.TrimRight(text, ".")
}

func markText(t *testing.T, text string, followsThrough bool) homework.Class {
	t.Helper()
	class, err := classOf(t, homework.Person{ID: "u123", Name: "Ann Lee"}).
		Mark(t.Context(), []inbox.Document{{Path: "u123.txt", Text: text}}, followsThrough)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func TestAnswersAsStudentsWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"Ann Lee\nHomework 3\n12 January 2027\n1. B and C\n2) No\nThanks!": "++",
		"Q1: b,c\n(2) no\n3 - AB, AC, BC, CD, CE, DE\n4.C\n5\tC D E":       "+++++",
		"1. B, C  2. no  3. not sure  4. C; 5. ?  6. 0.33":                 "++.+.+",
		"Question 1\nB and C\nQuestion 2:\n\nyes":                          "+x",
		"1 B and C\n6 1/3\n7 4/3":                                          "+....++",
		"１．Ｂ，Ｃ":                                                            "+",
		"N(A) = {C, B}\nw(E,D) = 2/6 = 1/3, m = 1.33\nQ = 0\nd(A,B) = 1":   "+....++..+",
		"1. N(A) = {B, C}\n2. candidate(B,E) = \n6. w(D,E) = I don't know": "+",
		"A joins B\nB stays\nC joins E\nD joins {C,E}\nclusters = AB, CDE": "...........+++++",
		"12. B\n14. E\n15. C\n16. {A,B,C},{D,E}":                           "...........+.+++",
		"edges if symmetrize is mutual = AB, AC, CD, DE\n18. -0.5":         "................++",
		"Q({A,B,D},{C,E}) if γ is 2 = -1/2":                                ".................+",
		"1. B, C\n1. {C, B}":                                               "+",
		"1. B, C\n1. B, D":                                                 "?",
		"1. B and Z\n6. about a third or so\n7. w(A,B) = 1/3":              "?....??",
		"6. 0.3\n7. 2. \n":                                                 ".....xx",
		"3. AB, AC, BC,\nCD, CE, DE\n7. m = 1/3 + 1/3\n+ 1/3 + 1/3\n= 4/3": "..+...+",
		"3. A-B\nA-C\nB-C\nC-D\nC-E\nD-E\n5.\n- C\n- D\n- E":               "..+.+",
		"16. {A,B,C}\n{D,E}\n17. AB, AC, CD, DE,\nBC":                      "...............+x",
		"6. 0.33 (1/3)\n7. **≈1.33**\n18. - 1/2":                           ".....++..........+",
		"5.C,D,E\n6.1/3\n7.4/3":                                            "....+++",
		"12. moves to B\n13. stays with A":                                 "...........++",
		"1. - B, C\n6. - 1/3":                                              "+....+",
		"18. - (1/2)":                                                      ".................+",
		// The run's state after four moves is not its end.
		"12. stays\n13. stays\n14. stays\n15. stays\n16. A|B|C|D|E": "...........x+xxx",
	} {
		class := markText(t, text, true)
		g := class.Grades[0]
		if got := outcomes(g); got != want || (g.Status == homework.Done) == strings.Contains(want, "?") {
			t.Errorf("%q gives %s and is %s, want %s; %+v", text, got, g.Status, want, class.Matters)
		}
	}
}

func TestTheClusterThatACellStaysWithIsMarked(t *testing.T) {
	// A has joined B, so B stays with A.
	for reply, want := range map[string]string{
		"stays with A": "+", "it stays in {A,B}": "+", "stays in A's cluster": "+", "remains in cluster {A,B}.": "+",
		"stays in the same cluster as A": "+", "stays with A because that is best": "+",
		"stays in its own cluster": "+", "stays in place, since no move gains": "+",
		"stays with C": "x", "stays with E": "x", "B remains with D": "x", "stays in {A,B,C}": "x",
		"move(B) = stays in E's cluster": "x", "stays with Z": "?",
	} {
		if got := outcomes(markText(t, "12. B\n13. "+reply, true).Grades[0]); got != "...........+"+want {
			t.Errorf("%q gives %s, want %s at the end", reply, got, want)
		}
	}
}

func TestAnAnswerThatFollowsFromAWrongOneGetsItsPoint(t *testing.T) {
	for text, want := range map[string]string{
		"5. A, C, D, E\n6. 1/4": "....xf",
		// With m = 1, Q = 2 × (1/3 − 4/9), and at γ = 2 it is 2 × (1/3 − 8/9).
		"7. 1\n10. -2/9\n18. -10/9": "......x..f.......f",
		// Once A has joined E, B gains more with C than with those two.
		"12. E\n13. C": "...........xf",
	} {
		with, without := markText(t, text, true).Grades[0], markText(t, text, false).Grades[0]
		if outcomes(with) != want || with.Score() != strings.Count(want, "f") || without.Score() != 0 {
			t.Errorf("%q gives %s, with %d points, or %d without", text, outcomes(with), with.Score(), without.Score())
		}
	}
}

func TestNothingIsDroppedOrScoredSilently(t *testing.T) {
	for text, want := range map[string]string{
		"B and C\nno":                  "unreadable: no answer in it",
		"1. B, C\nno":                  "needs a person: this line may answer",
		"1. B, C\nw(A,B) = 1/3":        "needs a person: this line may answer",
		"1. B, C\n6.5":                 "needs a person: this line may answer",
		"6. 1/4\nactually 1/3":         "needs a person: this line may",
		"1. B, C\n2. no\nI meant yes":  "needs a person: this line may change",
		"7. 1\nEDIT: Q7 should be 4/3": "needs a person: this line may change",
		"1. B, C\n19. 4":               "needs a person: this line may answer",
		"Sheet: 00000000\n1. B, C":     "unreadable: it was saved from another sheet",
		"1. B, C\nweight DE =~= ??":    "needs a person: this line may answer",
	} {
		class := markText(t, text, true)
		got := fmt.Sprint(class.Grades[0].Status, ": ", append(class.Matters, homework.Matter{})[0].Problem)
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestEachStrayLineIsJudgedOnce(t *testing.T) {
	var whole string
	for _, q := range stored(t, "format1").Students[0].Questions {
		whole += fmt.Sprintf("%d. %s\n", q.Number, q.Expected)
	}
	for text, want := range map[string]string{
		"1. B, C\n1/3":                 "may answer",
		whole + "I meant D":            "may change",
		whole + "19. 4":                "may change",
		whole + "d(A,B) = 1":           "",
		"Week 3\n" + whole + "Ann Lee": "",
	} {
		var got string
		for _, matter := range markText(t, text, true).Matters {
			got += strings.Join(strings.Fields(matter.Problem)[2:4], " ")
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestFindingTheStudent(t *testing.T) {
	h := classOf(t,
		homework.Person{ID: "0123", Name: "Ann Lee", Aliases: []string{"ann@x.org"}},
		homework.Person{ID: "01234", Name: "José Ann Lee"}, homework.Person{ID: "7", Name: "Bo Chen"},
		homework.Person{ID: "8", Name: "Bo Chen"}, homework.Person{ID: "a/b"})
	for _, c := range [][3]string{
		{"leeann_0123_99_hw.txt", "", "0123"},
		{"all/Jose Ann Lee_55_assignsubmission_file_/hw.txt", "", "01234"},
		{"x.txt", "Student ID: 123", "0123"},
		{"x.txt", "Email: ANN@x.org", "0123"},
		{"x.txt", "Lee, Ann - 0123", "0123"},
		{"Bo Chen/answers-8.txt", "", "8"},
		{"7.txt", "Name: Bo Chen", "7"},
		{h.Students[4].FileName("answers", " (1).txt"), "", "a/b"},
		{"leeann_4821_99_hw.txt", "", "0123"},
		{"x.txt", "Student number 1234", "01234"},
		{"7.txt", "I worked with Ann Lee (0123)", "7"},
		{"x.txt", "Worked with Ann Lee", "no id or name"},
		{"x.txt", "Name: Mary Ann Lee", `"Mary Ann Lee" is not on the roster`},
		{"Zed Roe_5_assignsubmission_file/x.txt", "Ann Lee", `"Zed Roe" is not on the roster`},
		{"leeann_4821_99_answers-7.txt", "", `both "0123" and "7"`},
		{"Homework 7.txt", "", "no id or name"},
		{"x.txt", "ID: 999\nName: Ann Lee", `"999" is not on the roster`},
		{"Bo Chen.txt", "", `both "7" and "8"`},
		{"Ann Lee/answers.txt", "ID: 7", `both "0123" and "7"`},
	} {
		class, err := h.Mark(t.Context(), []inbox.Document{{Path: c[0], Text: c[1] + "\n1. B, C"}}, true)
		var got []string
		for _, g := range class.Grades {
			if g.Score() == 1 {
				got = append(got, g.ID)
			}
		}
		isFlagged := got == nil && class.Matters != nil && strings.Contains(class.Matters[0].Problem, c[2])
		if err != nil || !isFlagged && (fmt.Sprint(got) != "["+c[2]+"]" || class.Matters != nil) {
			t.Errorf("%s with %q goes to %v, with %+v and %v; want %s", c[0], c[1], got, class.Matters, err, c[2])
		}
	}
}

func TestAnotherExportOfTheClassAddsNobodyTwice(t *testing.T) {
	h := classOf(t, homework.Person{ID: "0123", Name: "Ann Lee"}, homework.Person{ID: "0456", Name: "Bo Chen"})
	err := h.Add(t.Context(), []homework.Person{
		{ID: "4821", Name: "Lee, Ann", Aliases: []string{"0123"}}, {ID: "456", Name: "Bo Chen"},
		{ID: "123", Name: "Cy Roe"},
	})
	var got []string
	for _, s := range h.Students {
		got = append(got, fmt.Sprint(s.ID, s.Aliases))
	}
	if err != nil || fmt.Sprint(got) != "[0123[4821] 0456[] 123[]]" {
		t.Errorf("the class is %v, with %v", got, err)
	}
}

func TestTablesFromForms(t *testing.T) {
	h := classOf(t, homework.Person{ID: "1"}, homework.Person{ID: "2", Aliases: []string{"b@x.org"}})
	headings := func(form string) (text string) {
		for n := 1; n <= 18; n++ {
			text += "," + fmt.Sprintf(form, n)
		}
		return text + "\n"
	}
	for text, want := range map[string]string{
		"Timestamp,Your student ID" + headings("%d. Answer") + "1/8/2027,1,\"B, C\",yes\n": "marked +x|missing ",
		"ID,Start time,Completion time,Email" + headings("Q%d") + "1,x,y,b@x.org,B C,no\n": "missing |marked ++",

		"id" + headings("Response %d") + "1,-,-,-,-,-,3-Jan,1.3\n2,B C\n2,B C\n": "needs a person .....?x|marked +",

		"id" + headings("%d") + "1,B C\n1,B D\n2,B,C,,,,,,,,,,,,,,,,,x\n": "two submissions |unreadable ",

		"id,2\nquestion,answer\n1,B,C\n2,no\n":                                   "missing |marked ++",
		"id,name,score,out_of,status" + headings("q%d") + "1,,1,18,marked,1,0\n": "missing |missing ",

		"id,q1,q2\n1,B C,no\n": "missing |missing ",
	} {
		records, _ := table.ReadRecords(strings.NewReader(text), "")
		class, err := h.Mark(t.Context(), []inbox.Document{{Path: "form.csv", Records: records}}, true)
		a, b := class.Grades[0], class.Grades[1]
		got := fmt.Sprintf("%s %s|%s %s", a.Status, outcomes(a), b.Status, outcomes(b))
		if err != nil || got != want ||
			(class.Matters == nil) != strings.Contains(want, "marked") && !strings.Contains(want, "?") {
			t.Errorf("%q gives %q, with %+v and %v; want %q", text, got, class.Matters, err, want)
		}
	}
}

func TestTheSummaryCountsStudentsAndNamesLessons(t *testing.T) {
	h := classOf(t, homework.Person{ID: "aaa"}, homework.Person{ID: "bbb"}, homework.Person{ID: "ccc"})
	class, _ := h.Mark(t.Context(), []inbox.Document{
		{Path: "aaa", Text: "6. 1/4\n7. 8/3"}, {Path: "bbb", Text: "1. B C\n6. 1/4"},
	}, true)
	s := class.Summary()
	first := s.Mistakes[0]
	if !strings.Contains(first.Title, "twice in the union") || first.Students != 2 || first.Lesson() != "Five cells" {
		t.Errorf("the mistakes are %+v", s.Mistakes)
	}
	if fmt.Sprint(s.Scores, s.Questions[5].Students, s.Statuses) != "[0 1] map[wrong:2] map[marked:2 missing:1]" {
		t.Errorf("the summary is %+v", s)
	}
	drawn, _ := stored(t, "format1-drawn").Mark(t.Context(), nil, true)
	for _, q := range drawn.Summary().Questions {
		if q.Title == "" || q.Lesson() == "" {
			t.Errorf("%+v has no title or no lesson", q)
		}
	}
	for _, mistake := range mark.Mistakes {
		class.Grades[0].Marks[0].Mistake = mistake
		for _, m := range class.Summary().Mistakes {
			if m.Lesson() == "" {
				t.Errorf("%s has no lesson", mistake)
			}
		}
	}
}
