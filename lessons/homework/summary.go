package homework

import (
	"cmp"
	"slices"

	"snnlab/lessons/course"
	"snnlab/model"
	"snnlab/model/mark"
)

// Theme is a kind of question or of mistake, and the name of the lesson that teaches it.
type Theme struct{ Title, lesson string }

// Lesson returns the title of the lesson that teaches it.
func (t Theme) Lesson() string {
	entries, _ := course.List() // its tests show that it has no error
	for _, entry := range entries {
		if entry.Name == t.lesson {
			return entry.Title
		}
	}
	return ""
}

var questionThemes = map[*mark.Kind]Theme{
	mark.Distance:    {"A distance", "why"},
	mark.Neighbors:   {"A list of neighbors", "five-cell"},
	mark.IsCandidate: {"Is a pair a candidate?", "five-cell"},
	mark.Candidates:  {"All the candidates", "five-cell"},
	mark.Shared:      {"The shared cells", "five-cell"},
	mark.Union:       {"The union of two sets", "five-cell"},
	mark.Weight:      {"A weight", "five-cell"},
	mark.M:           {"The total weight m", "modularity"},
	mark.In:          {"Σin of a cluster", "modularity"},
	mark.Tot:         {"Σtot of a cluster", "modularity"},
	mark.Q:           {"Q of a partition", "modularity"},
	mark.DeltaQ:      {"The gain of a move", "louvain"},
	mark.Move:        {"A move of Louvain", "louvain"},
	mark.Clusters:    {"The end of the run", "louvain"},
}

// ThemeOf returns what the question at a place is about. It is the same for the whole class.
func (p Paper) ThemeOf(at int) Theme {
	q := p.Key[at]
	theme := questionThemes[q.Kind]
	if q.IsPrediction() {
		theme.Title = "If " + q.Condition.Option.Name + " is " + q.Condition.Value
		if q.Condition.Option == model.ResolutionOption {
			theme.lesson = "resolution"
		}
	}
	return theme
}

// mistakeThemes has each mistake by its name.
var mistakeThemes = map[string]Theme{
	mark.WrongMetric.Name:         {"Measured distance in another way", "why"},
	mark.WrongSelf.Name:           {"Put a cell in its own set, or left it out", "six-point"},
	mark.SelfAsNeighbor.Name:      {"Counted the cell as one of its k neighbors", "five-cell"},
	mark.WrongK.Name:              {"Took one neighbor more or fewer", "five-cell"},
	mark.WrongRule.Name:           {"Used another rule for the candidates", "five-cell"},
	mark.SymmetrizedSets.Name:     {"Made the lists undirected before comparing them", "five-cell"},
	mark.WrongWeight.Name:         {"Used another kind of weight", "five-cell"},
	mark.DoubleCountedUnion.Name:  {"Counted shared cells twice in the union", "five-cell"},
	mark.OverSetSize.Name:         {"Divided by the size of one set", "five-cell"},
	mark.RowOrder.Name:            {"Mixed up two rows", "five-cell"},
	mark.WrongPruning.Name:        {"Pruned the wrong edges", "six-point"},
	mark.InsideOnce.Name:          {"Counted inside edges once in Σin", "modularity"},
	mark.MForTwoM.Name:            {"Mixed up m and 2m", "modularity"},
	mark.TotalWithoutOutside.Name: {"Left the edges that leave a cluster out of Σtot", "modularity"},
	mark.NoDiagonal.Name:          {"Left out each cell's term with itself", "modularity"},
	mark.Unweighted.Name:          {"Counted edges, and not their weights", "modularity"},
	mark.NoChance.Name:            {"Subtracted nothing for chance", "modularity"},
	mark.OneTerm.Name:             {"Gave one cluster's term as Q", "modularity"},
	mark.TimesTwoM.Name:           {"Did not divide by 2m", "modularity"},
	mark.WrongLoop.Name:           {"Counted a loop in another way", "louvain"},
	mark.NoResolution.Name:        {"Left γ out", "resolution"},
	mark.InverseResolution.Name:   {"Divided by γ", "resolution"},
	mark.QForDelta.Name:           {"Gave Q after a move as its ΔQ", "louvain"},
	mark.NoLeavingCost.Name:       {"Forgot the cost of leaving a cluster", "louvain"},
}

// QuestionCount is how the class did on one question.
type QuestionCount struct {
	Theme
	Students map[Outcome]int
}

// MistakeCount is how many students made a mistake at least once.
type MistakeCount struct {
	Theme
	Students int
}

// Summary is how a class did. It counts only the students whose answers were marked.
type Summary struct {
	Statuses  map[Status]int
	Marked    int   // students
	Scores    []int // the final ones, from the lowest
	Questions []QuestionCount
	Mistakes  []MistakeCount // from the most common
}

// Summary adds up the marks.
func (c Class) Summary() (s Summary) {
	s.Statuses = map[Status]int{}
	for at := range c.Grades[0].Key {
		s.Questions = append(s.Questions, QuestionCount{c.Grades[0].ThemeOf(at), map[Outcome]int{}})
	}
	mistakes := map[Theme]int{}
	for _, g := range c.Grades {
		s.Statuses[g.Status]++
		if g.Marks != nil {
			s.Marked++
		}
		if g.Status == Done {
			s.Scores = append(s.Scores, g.Score())
		}
		made := map[Theme]bool{}
		for at, m := range g.Marks {
			s.Questions[at].Students[m.Outcome]++
			if m.Mistake != nil {
				made[mistakeThemes[m.Mistake.Name]] = true
			}
		}
		for theme := range made {
			mistakes[theme]++
		}
	}
	for theme, students := range mistakes {
		s.Mistakes = append(s.Mistakes, MistakeCount{theme, students})
	}
	slices.Sort(s.Scores)
	slices.SortFunc(s.Mistakes, func(a, b MistakeCount) int {
		return cmp.Or(b.Students-a.Students, cmp.Compare(a.Title, b.Title))
	})
	return s
}
