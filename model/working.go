package model

import (
	"context"
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/distance"
)

// Working is everything that follows from a source and its settings. It is a
// chain of pure stages, each computed when first asked for. It is safe for
// concurrent use, and its exported fields must not be changed.
//
// Only limits on size and cancellation make a stage fail. Call Prepare before
// reading a stage of a source that may be large.
type Working struct {
	Source   *Source
	Settings Settings

	geometry *geometry
	width    int       // of the ranking, which serves every k below it
	ownLists [][]int32 // if not nil, they stand in for the nearest cells

	layout   *stage[Layout]
	ranking  *stage[distance.Ranking]
	linker   *stage[*linker]
	built    *stage[built]
	clusters *stage[cluster.Partition]
	score    *stage[cluster.Score]
	trace    *stage[*cluster.Trace]
	best     *stage[cluster.Best]
	ranked   *stage[cluster.Ranking]
	envelope *stage[cluster.Map]
	grid     *stage[Grid]
}

// New starts the working. It fails only for settings that the source cannot take.
func New(source *Source, settings Settings) (*Working, error) {
	return (&Working{Source: source}).With(settings)
}

// With returns the working for other settings, keeping every stage that they
// leave as it was.
func (w *Working) With(s Settings) (*Working, error) {
	if err := s.check(w.Source); err != nil {
		return nil, err
	}
	old, isFirst := w.Settings, w.layout == nil
	next := &Working{Source: w.Source, Settings: s, geometry: w.geometry, width: w.width, ownLists: w.ownLists}
	sameDistances := !isFirst && s.sameDistances(old)
	if !sameDistances {
		var err error
		if next.geometry, err = newGeometry(w.Source, s); err != nil {
			return nil, err
		}
	}
	// One place past k shows a tie at the cut. Someone who changed a setting
	// will change it again, so then the ranking is made with room to spare.
	others := w.Source.Len() - 1
	wideEnough := sameDistances && w.width >= min(s.K+1, others)
	switch {
	case wideEnough:
	case isFirst && others > cluster.MaxExact:
		next.width = min(s.K+1, others)
	default:
		next.width = min(s.K+cluster.MaxExact, others)
	}
	sameGraph, sameClusters := sameDistances && s.sameGraph(old), sameDistances && s.sameClusters(old)
	next.layout = w.layout.keptIf(!isFirst)
	next.ranking = w.ranking.keptIf(wideEnough)
	next.linker = w.linker.keptIf(sameGraph)
	next.built = w.built.keptIf(sameGraph)
	next.clusters = w.clusters.keptIf(sameClusters)
	next.score = w.score.keptIf(sameClusters && s.Equal(old))
	next.trace = w.trace.keptIf(sameClusters)
	next.best = w.best.keptIf(sameClusters)
	next.ranked = w.ranked.keptIf(sameClusters)
	next.envelope = w.envelope.keptIf(sameGraph)
	next.grid = w.grid.keptIf(sameDistances && s.sameRules(old) && s.sameSearch(old))
	return next, nil
}

// Vary returns the working with one thing changed.
func (w *Working) Vary(change func(*Settings)) (*Working, error) {
	s := w.Settings
	change(&s)
	return w.With(s)
}

// Lean returns the same working without its graph and what follows from that,
// which is most of its memory.
func (w *Working) Lean() *Working {
	lean, _ := w.With(w.Settings) // it has taken these settings before
	lean.linker, lean.built, lean.trace = newStage[*linker](), newStage[built](), newStage[*cluster.Trace]()
	lean.clusters, lean.score = newStage[cluster.Partition](), newStage[cluster.Score]()
	return lean
}

// WithLists returns the working that follows from other neighbor lists, such
// as a learner's. No list may hold its own cell.
func (w *Working) WithLists(list func(i int) []int) *Working {
	next := &Working{Source: w.Source, Settings: w.Settings, ownLists: make([][]int32, w.Len())}
	for i := range next.ownLists {
		for _, j := range list(i) {
			next.ownLists[i] = append(next.ownLists[i], int32(j))
		}
		if w.Source.HasDistances() {
			slices.SortStableFunc(next.ownLists[i], func(a, b int32) int { return w.Distance(i, int(a)).Cmp(w.Distance(i, int(b))) })
		}
	}
	next, _ = next.With(w.Settings) // the source has taken these settings before
	next.geometry = w.geometry
	return next
}

// Len returns the number of cells.
func (w *Working) Len() int { return w.Source.Len() }

// EveryCell returns the cells' numbers, in order.
func (w *Working) EveryCell() []int {
	cells := make([]int, w.Len())
	for i := range cells {
		cells[i] = i
	}
	return cells
}

// IsSmall reports whether fractions are kept and the best partition is proven.
func (w *Working) IsSmall() bool { return w.Len() <= cluster.MaxExact }

// Stages is a set of the parts of a working that take time to compute.
type Stages uint

// The stages. Each brings those that it depends on.
const (
	StageLayout Stages = 1 << iota
	StageGraph
	StageClusters
	StageTrace
	StageBest
	StageMap
	StageGrid
)

type milestone struct {
	ready   func() bool
	compute func(context.Context) error
}

func reach[T any](s *stage[T], get func(context.Context) (T, error)) milestone {
	return milestone{s.ready, func(ctx context.Context) error {
		_, err := get(ctx)
		return err
	}}
}

func (w *Working) milestones(stages Stages) (wanted []milestone) {
	for bit, m := range []milestone{
		reach(w.layout, w.getLayout), reach(w.built, w.getBuilt), reach(w.clusters, w.getClusters), reach(w.trace, w.getTrace),
		reach(w.best, w.getBest), reach(w.envelope, w.getMap), reach(w.grid, w.getGrid),
	} {
		if stages&(1<<bit) != 0 {
			wanted = append(wanted, m)
		}
	}
	return wanted
}

// Prepare computes the stages, unless ctx ends or a limit is passed first.
func (w *Working) Prepare(ctx context.Context, stages Stages) error {
	for _, m := range w.milestones(stages) {
		if err := m.compute(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Has reports whether the stages can be read without waiting.
func (w *Working) Has(stages Stages) bool {
	for _, m := range w.milestones(stages) {
		if !m.ready() {
			return false
		}
	}
	return true
}
