package model_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/set"
)

// otherValues gives each option a value that the tests below do not start with.
var otherValues = map[*model.Option]string{
	model.PresetOption:     "bluster",
	model.MetricOption:     "manhattan",
	model.DimsOption:       "1",
	model.KOption:          "4",
	model.SelfOption:       "yes",
	model.SymmetrizeOption: "mutual",
	model.WeightOption:     "count",
	model.PruneOption:      "0.3",
	model.EdgeOption:       "#1-#7=2",
	model.ResolutionOption: "3",
	model.AlgorithmOption:  "leiden",
	model.OrderOption:      "reverse",
	model.PartitionOption:  "labels",
}

// everything computes every stage, and writes its result out.
func everything(t *testing.T, w *model.Working) map[string]string {
	t.Helper()
	r := exampletest.Solve(t, w)
	var lists, pairs []any
	for i := range w.Len() {
		lists = append(lists, r.Lists.Sorted(i), r.Lists.Of(i), r.Lists.Tie(i))
		pairs = append(pairs, r.Pairs.Of(0, i), r.Graph.Strength(i))
	}
	var events, ranking any
	if trace := exampletest.Get(t, model.TraceStage, w); trace != nil {
		events = trace.Events
	}
	if ranked := exampletest.Get(t, model.RankedStage, w); ranked.Len() > 1 {
		ranking, _ = ranked.At(1)
	}
	return map[string]string{
		"lists":       fmt.Sprint(lists),
		"pairs":       fmt.Sprint(pairs, r.Census),
		"clusters":    fmt.Sprint(r.Clusters),
		"score":       fmt.Sprint(r.Score),
		"trace":       fmt.Sprint(events),
		"input order": fmt.Sprint(exampletest.Get(t, model.InputOrderStage, w)),
		"best":        fmt.Sprint(exampletest.Get(t, model.BestStage, w)),
		"ranking":     fmt.Sprint(ranking),
		"map":         fmt.Sprint(exampletest.Get(t, model.MapStage, w)),
		"grid":        fmt.Sprint(exampletest.Get(t, model.GridStage, w)),
		"layout":      fmt.Sprint(exampletest.Get(t, model.LayoutStage, w)),
	}
}

func labelled(t *testing.T, seed uint64, cells int) *model.Working {
	t.Helper()
	source := exampletest.Points(rand.New(rand.NewPCG(seed, 6)), cells, 2, 12)
	var labels []string
	for _, i := range set.UpTo(cells) {
		labels = append(labels, fmt.Sprint(i%2))
	}
	source.LabelColumns = []model.LabelColumn{{Labels: labels}}
	return exampletest.With(t, source, "k=3")
}

// A stage that reads a setting which it has not declared would keep a stale result.
func TestKeptStagesEqualFreshOnesWhateverChanges(t *testing.T) {
	for seed, cells := range []int{7, 7, 8, 10, 12, 19} {
		start := labelled(t, uint64(seed), cells)
		everything(t, start)
		for _, option := range model.Options {
			changed, _, err := start.Assign(option.To(otherValues[option]))
			if err != nil || option.Same(start.Settings, changed.Settings) {
				t.Fatalf("%s has no other value to try: %v", option, err)
			}
			fresh, err := model.New(changed.Source, changed.Settings)
			if err != nil {
				t.Fatal(err)
			}
			kept := everything(t, changed)
			for stage, want := range everything(t, fresh) {
				if kept[stage] != want {
					t.Errorf("%d cells, %s changed: the kept %s is stale", cells, option, stage)
					t.Logf("got  %s\nwant %s", kept[stage], want)
				}
			}
		}
	}
}

func TestAChangeKeepsTheStagesThatDoNotDependOnIt(t *testing.T) {
	start := labelled(t, 1, 8)
	everything(t, start)
	for option, stages := range map[*model.Option]struct{ kept, lost model.AnyStage }{
		model.MetricOption:     {model.LayoutStage, model.ListsStage},
		model.KOption:          {model.GridStage, model.ListsStage},
		model.WeightOption:     {model.ListsStage, model.PairsStage},
		model.ResolutionOption: {model.MapStage, model.ClustersStage},
		model.OrderOption:      {model.InputOrderStage, model.TraceStage},
		model.PartitionOption:  {model.BestStage, model.ScoreStage},
	} {
		changed, _, err := start.Assign(option.To(otherValues[option]))
		if err != nil {
			t.Fatal(err)
		}
		if !changed.Has(stages.kept) || changed.Has(stages.lost) {
			t.Errorf("a change of %s keeps too little or too much", option)
		}
	}
	if lean := start.Lean(); !lean.Has(model.ListsStage) || lean.Has(model.GraphStage) || lean.Solved() != nil {
		t.Error("a lean working should keep its lists and drop its graph")
	}
}

func TestNothingIsComputedUnlessAskedFor(t *testing.T) {
	w := exampletest.Open(t, "five-cell")
	if _, isReady := model.GraphStage.Ready(w); isReady || w.Solved() != nil {
		t.Error("the graph is there before anyone asked")
	}
	exampletest.Get(t, model.PairsStage, w)
	if !w.Has(model.ListsStage) || w.Has(model.GraphStage) {
		t.Error("the pairs need the lists, and no graph")
	}
}

func TestACancelledStageCanBeAskedForAgain(t *testing.T) {
	w := exampletest.Open(t, "pbmc")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := model.ClustersStage.Get(ctx, w); !errors.Is(err, context.Canceled) || w.Has(model.ClustersStage) {
		t.Fatalf("a cancelled stage gave %v", err)
	}
	if found := exampletest.Get(t, model.ClustersStage, w); found.Count() != 6 {
		t.Fatalf("got %d clusters", found.Count())
	}
}
