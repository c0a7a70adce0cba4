package homework_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/homework"
	"snnlab/model/mark"
)

func set(t *testing.T, plan homework.Plan, students int) *homework.Homework {
	t.Helper()
	var err error
	if plan.Topics == nil {
		if plan.Topics, err = plan.SuitedTopics(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	h := &homework.Homework{Format: homework.Format, Plan: plan}
	people, _ := homework.Numbered(students)
	if err := h.Add(t.Context(), people); err != nil {
		t.Fatal(err)
	}
	return h
}

// checkKeys requires check to take every expected answer, alone and with the others.
func checkKeys(t *testing.T, h *homework.Homework) {
	t.Helper()
	for _, s := range h.Students {
		paper, err := s.Open(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		sets := [][]mark.Answer{nil}
		for _, q := range s.Questions {
			answers, _ := mark.ParseAnswers(paper.Result, q.Ask+" = "+q.Expected)
			sets[0] = append(sets[0], answers...)
			sets = append(sets, answers)
		}
		for _, answers := range sets {
			verdicts, err := mark.Mark(t.Context(), paper.Result, answers...)
			for _, v := range verdicts {
				if !v.Correct {
					t.Errorf("on %s, %q is marked wrong among %d answers", s.Source, v.Text, len(answers))
				}
			}
			if err != nil || verdicts == nil {
				t.Fatalf("on %s: %v", s.Source, err)
			}
		}
	}
}

func TestAClassOf60GetsWorkThatDiffersAndIsEquallyHard(t *testing.T) {
	for seed := range uint64(3) {
		h := set(t, homework.Plan{Seed: seed}, 60)
		checkKeys(t, h)
		counts, edges := map[string]int{}, map[int]bool{}
		for _, s := range h.Students {
			var all string
			for _, q := range s.Questions {
				all += q.Expected + ";"
			}
			paper, _ := s.Open(t.Context())
			edges[paper.Result.Graph.EdgeCount()] = true
			counts[s.Questions[3].Expected]++
			counts[fmt.Sprint("loss ", strings.HasPrefix(s.Questions[12].Expected, "-"))]++
			counts[all]++
			if counts["Q "+s.Questions[11].Expected]++; counts[all] > 1 || counts["Q "+s.Questions[11].Expected] > 6 {
				t.Errorf("seed %d: %s is too like others", seed, s.ID)
			}
		}
		if counts["yes"] != 30 || counts["loss true"] < 28 || counts["loss true"] > 32 || len(edges) != 1 {
			t.Errorf("seed %d: %d have yes and %d a loss, with edges %v",
				seed, counts["yes"], counts["loss true"], edges)
		}
	}
}

func TestAnySettingsAndTopicsGiveAnswersThatCheckTakes(t *testing.T) {
	for _, plan := range []homework.Plan{
		{Settings: []string{"symmetrize=mutual"}, Topics: []string{"edges", "weights"}},
		{Settings: []string{"preset=seurat"}},
		{Settings: []string{"preset=phenograph"}},
		{Settings: []string{"metric=euclidean", "weight=inverse", "order=reverse"}},
		{Settings: []string{"resolution=2/3", "prune=1/4"}},
		{Topics: []string{"neighbors"}}, {Topics: []string{"weights"}}, {Topics: []string{"louvain"}},
	} {
		t.Run(fmt.Sprint(plan), func(t *testing.T) { checkKeys(t, set(t, plan, 12)) })
	}
}

func TestAnInstructorsTableIsCarriedWhole(t *testing.T) {
	for _, spec := range []string{"five-cell", "six-point", "five-cell k=1 weight=binary"} {
		w := exampletest.Open(t, spec)
		code, err := homework.TableOf(w)
		if err != nil {
			t.Fatal(err)
		}
		h := set(t, homework.Plan{Table: code}, 12)
		checkKeys(t, h)
		paper, _ := h.Students[0].Open(t.Context())
		if r := paper.Result; !r.Settings.Equal(w.Settings) || !reflect.DeepEqual(r.Source.Values, w.Source.Values) {
			t.Errorf("%s comes back with %+v", spec, r.Settings)
		}
	}
	code, _ := homework.TableOf(exampletest.Open(t, "five-cell"))
	// Five cells have five lists to ask for.
	h := set(t, homework.Plan{Table: code, Topics: []string{"neighbors"}}, 8)
	if got := h.Likeness(); !strings.Contains(got, "too small") || !strings.Contains(got, "3 students") {
		t.Errorf("eight sheets on five lists give %q", got)
	}
}

func TestMoreStudentsChangeNobodysSheet(t *testing.T) {
	h := set(t, homework.Plan{Seed: 4}, 7)
	before := fmt.Sprint(h.Students)
	people, _ := homework.Numbered(9)
	if err := h.Add(t.Context(), append([]homework.Person{{ID: "new"}, {ID: "S003"}}, people[5:]...)); err != nil {
		t.Fatal(err)
	}
	if len(h.Students) != 10 || fmt.Sprint(h.Students[:7]) != before {
		t.Errorf("there are %d students, and the first are now %v", len(h.Students), h.Students[:7])
	}
}

func TestAFileNameIsSafeAndItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, id := range []string{
		"../../x", `..\x`, "/etc/x", "a/b", "a_b", "a:b", "CON", "x.", "x", "学生", "生徒", "a@b.org",
		strings.Repeat("y", 200),
	} {
		name := homework.Person{ID: id}.FileName("sheet", ".html")
		if strings.ContainsAny(name, `/\:`) || strings.Contains(name, "..") || len(name) > 100 || seen[name] {
			t.Errorf("%q gives %q", id, name)
		}
		seen[name] = true
	}
}

func TestRosters(t *testing.T) {
	for text, want := range map[string]string{
		"id\n007\n8\n": "[{007  []} {8  []}]",
		"\ufeffID;Name\r\n1;\"Lee, Ann\"\r\n\r\n":                          "[{1 Lee, Ann []}]",
		"Class list\nName\tStudent ID\nAnn\ta1":                            "[{a1 Ann []}]",
		"First name,Last name,ID number,Email address\nAnn,Lee,,a@x.org\n": "[{a@x.org Ann Lee []}]",
		"Student,ID,SIS User ID,Section,Quiz\n,,,,Manual Posting\n" +
			"    Points Possible,,,,10\n\"Lee, Ann\",55,u9,A,": "[{55 Lee, Ann [u9]}]",
		"name\nAnn\n":                 "no column of ids",
		"id,name\n1,Ann\n,Bo\n":       "line 3: it has nothing under",
		"id\nab\nAB\n":                "on line 2 too",
		"id,name\n1,J\xfclia\n":       "not UTF-8",
		"id\n2.02401E+11\n":           "has rounded the id",
		"id,name\n1,Lee, Ann\n":       "more fields",
		"id,name\n1,\"Ann\n2,Bo\n3,C": "quotation marks",
		"id\n":                        "1 to 2000",
	} {
		people, _, err := homework.ReadRoster(strings.NewReader(text), "")
		if got := fmt.Sprint(people, err); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

// stored opens homework as it was written in format 1. Its files must never change.
func stored(t *testing.T, name string) *homework.Homework {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	h, err := homework.Read(strings.NewReader(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestHomeworkOfFormat1IsMarked(t *testing.T) {
	checkKeys(t, stored(t, "format1"))
	checkKeys(t, stored(t, "format1-drawn"))
	if stamp := stored(t, "format1").Students[0].Stamp(); stamp != "dab967a6" { // the one on its sheet
		t.Errorf("the stamp is now %s, so saved answers would be refused", stamp)
	}
	for text, want := range map[string]string{
		`{"format": 2, "students": 1}`: "later snnlab", `{"format": 1`: "damaged",
	} {
		if _, err := homework.Read(strings.NewReader(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

// A folder is known again by its table's code, and older versions wrote none of the other numbers there.
func TestTheCodeOfATableLeavesOutItsOtherNumbers(t *testing.T) {
	plain, _ := homework.TableOf(exampletest.Read(t, "cell,x\nA,0\nB,1\nC,5\nD,7\n", ""))
	code, err := homework.TableOf(exampletest.Read(t, "cell,x,other numbers: g\nA,0,1\nB,1,2\nC,5,3\nD,7,4\n", ""))
	if err != nil || code != plain {
		t.Errorf("got %s, %v, want %s", code, err, plain)
	}
}
