package explain

import (
	"fmt"
	"slices"
	"strconv"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/distance"
	"snnlab/model/graph"
)

// SettingQuestion asks for one setting, in the words of an exercise.
type SettingQuestion struct {
	Option  *model.Option
	Text    prose.Text
	Label   string // of the field in which a value is typed
	Replies []Reply
	// Effect, if not nil, shows what the setting does on the learner's table.
	Effect func(Writer) prose.Lines
}

// Reply is one answer to a SettingQuestion.
type Reply struct {
	Text      string
	Name      string // what the walk calls it
	Value     string // "" if the learner types it
	Meaning   prose.Text
	IsPresent bool
}

// Interview returns a question for each setting that an exercise on this table can have.
func Interview(w *model.Working) []SettingQuestion {
	questions := []SettingQuestion{
		metricQuestion(), kQuestion(w), selfQuestion, ruleQuestion(), weightQuestion(w),
		pruneQuestion, resolutionQuestion, orderQuestion,
	}
	questions = slices.DeleteFunc(questions, func(q SettingQuestion) bool { return !q.Option.Applies(w.Source) })
	for at, q := range questions {
		present := q.Option.Values(w.Settings, w.Source)[0]
		replies := slices.Clone(q.Replies)
		for r := range replies {
			replies[r].IsPresent = replies[r].Value == present || replies[r].Value == ""
		}
		questions[at].Replies = replies
	}
	return questions
}

func metricQuestion() SettingQuestion {
	q := SettingQuestion{
		Option: model.MetricOption, Text: prose.Words("How does the exercise measure distance?"),
		Effect: func(w Writer) prose.Lines { return prose.Lines{prose.Sentence.Of(w.DistanceLines(0, 1).Headline())} },
	}
	for _, metric := range distance.Metrics.All() {
		q.Replies = append(q.Replies, Reply{
			Text: prose.Words(metric.Name).Capitalized().String(), Value: metric.Name,
			Meaning: MetricMeaning(metric),
		})
	}
	return q
}

func kQuestion(w *model.Working) SettingQuestion {
	const mostOffered = 5
	q := SettingQuestion{
		Option: model.KOption, Label: "k", Effect: Writer.EveryListLines,
		Text: prose.Words("How many nearest neighbors does each cell list? Do not count the cell itself."),
	}
	for k := 1; k <= min(mostOffered, w.Len()-1); k++ {
		q.Replies = append(q.Replies, Reply{
			Text: prose.Count(k, "neighbor").String(), Name: fmt.Sprint("k ", k), Value: strconv.Itoa(k),
			Meaning: prose.Textf("If the exercise counts the cell as its own nearest neighbor, as Seurat does, "+
				"it calls this k = %d.", k+1),
		})
	}
	if w.Len()-1 > mostOffered {
		q.Replies = append(q.Replies, Reply{Text: "More", Meaning: prose.Words("Type the number of neighbors.")})
	}
	return q
}

var selfQuestion = SettingQuestion{
	Option: model.SelfOption, Effect: func(w Writer) prose.Lines { return w.SetLines(0, 1) },
	Text: prose.Words("When two cells' neighbors are compared, is each cell in its own set?"),
	Replies: []Reply{{
		Text: "No, only its neighbors are", Name: "self no", Value: "false",
		Meaning: prose.Words("If A lists B and C, its set is {B, C}. Choose this if the exercise does not say."),
	}, {
		Text: "Yes, it is in its own set", Name: "self yes", Value: "true",
		Meaning: prose.Words("If A lists B and C, its set is {A, B, C}. Seurat works in this way."),
	}},
}

func ruleQuestion() SettingQuestion {
	q := SettingQuestion{
		Option: model.SymmetrizeOption, Text: prose.Words("When do two cells get an edge?"), Effect: candidateList,
	}
	for _, rule := range graph.Rules.All() {
		q.Replies = append(q.Replies, Reply{
			Text: wordingOf(ruleWordings, rule).Capitalized().String(), Name: rule.String(), Value: rule.String(),
			Meaning: RuleMeaning(rule),
		})
	}
	return q
}

func candidateList(w Writer) (lines prose.Lines) {
	pairs := w.allCandidates()
	lines.Sayf("There would be %s: %s.", prose.Count(len(pairs), "edge"), w.PairList(pairs))
	return lines
}

func firstWeight(w Writer) prose.Lines {
	for a, b := range w.Pairs.Ends() {
		return prose.Lines{prose.Sentence.Of(w.WeightLines(a, b).Headline())}
	}
	return nil
}

func weightQuestion(w *model.Working) SettingQuestion {
	q := SettingQuestion{
		Option: model.WeightOption, Text: prose.Words("What is the weight of an edge?"), Effect: firstWeight,
	}
	for _, weight := range graph.Weights.All() {
		if w.Source.HasDistances() || !weight.UsesDistances() {
			wording := wordingOf(weightWordings, weight)
			q.Replies = append(q.Replies, Reply{
				Text:    wording.brief,
				Name:    weight.String(),
				Value:   weight.String(),
				Meaning: prose.Words(wording.meaning),
			})
		}
	}
	return q
}

var pruneQuestion = SettingQuestion{
	Option: model.PruneOption, Label: "Smallest weight", Text: prose.Words("Are weak edges removed?"),
	Replies: []Reply{{
		Text: "No, or it does not say", Name: "prune 0", Value: "0",
		Meaning: prose.Words("Every edge with a weight above 0 is kept."),
	}, {
		Text: "Yes", Meaning: prose.Words("Type the smallest weight that is kept, such as 1/15."),
	}},
}

var resolutionQuestion = SettingQuestion{
	Option: model.ResolutionOption, Label: "γ", Text: prose.Words("Does modularity have a resolution, γ (gamma)?"),
	Replies: []Reply{{
		Text: "It is 1, or it does not say", Name: "γ 1", Value: "1",
		Meaning: prose.Words("This is the usual formula for modularity."),
	}, {
		Text: "It is another number", Meaning: prose.Words("Type the resolution, such as 0.8 or 4/3."),
	}},
}

var orderQuestion = SettingQuestion{
	Option: model.OrderOption, Label: "Order", Text: prose.Words("In which order does Louvain visit the cells?"),
	Replies: []Reply{{
		Text: "As in the table, or it does not say", Name: "input", Value: "input",
		Meaning: prose.Words("The order matters only for Louvain's moves and its clusters."),
	}, {
		Text: "In another order", Meaning: prose.Words("Type the cells in that order, with commas between them."),
	}},
}
