package model

import (
	"context"
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Working is a source with its settings, and the results of the stages that
// have been asked for so far. It is safe for concurrent use. Its fields must
// not be changed: With makes a new working.
type Working struct {
	Source    *Source
	Settings  Settings
	Distances *distance.Table // nil unless the source HasDistances

	width    int       // of the ranking, which serves every k below it
	ownLists [][]int32 // if not nil, they stand in for the nearest cells
	slots    []*slot   // one for each stage
}

// New starts the working. It fails only for settings that the source cannot take.
func New(source *Source, settings Settings) (*Working, error) {
	w := &Working{Source: source, Settings: settings}
	if err := settings.check(source); err != nil {
		return nil, err
	}
	if err := w.measure(); err != nil {
		return nil, err
	}
	if !w.IsSmall() {
		w.width = min(w.leastWidth()+1, w.Len()-1) // most commands never change a setting, and check tries k + 1
	}
	inherit(nil, w)
	return w, nil
}

// Start is New with the source's default settings and these assignments. It also
// returns notes on anything that did not happen as asked.
func Start(source *Source, assignments ...Assignment) (*Working, []string, error) {
	settings, notes, err := source.DefaultSettings().Assign(source, assignments...)
	if err != nil {
		return nil, nil, err
	}
	w, err := New(source, settings)
	return w, notes, err
}

// With returns the working for other settings. It keeps the result of every
// stage that does not depend on what changed.
func (w *Working) With(settings Settings) (*Working, error) {
	if err := settings.check(w.Source); err != nil {
		return nil, err
	}
	next := *w
	next.Settings = settings
	if !MetricOption.Same(settings, w.Settings) || !DimsOption.Same(settings, w.Settings) {
		if err := next.measure(); err != nil {
			return nil, err
		}
	}
	if next.width < next.leastWidth() {
		next.width = next.roomyWidth()
	}
	inherit(w, &next)
	return &next, nil
}

// Vary returns the working with one thing changed.
func (w *Working) Vary(change func(*Settings)) (*Working, error) {
	settings := w.Settings
	change(&settings)
	return w.With(settings)
}

// Assign returns the working with the assignments made, and notes on anything
// that did not happen as asked.
func (w *Working) Assign(assignments ...Assignment) (*Working, []string, error) {
	settings, notes, err := w.Settings.Assign(w.Source, assignments...)
	if err != nil {
		return nil, nil, err
	}
	next, err := w.With(settings)
	return next, notes, err
}

// WithLists returns the working that follows from other neighbor lists, such
// as a learner's. No list may hold its own cell.
func (w *Working) WithLists(list func(i int) []int) *Working {
	next := *w
	next.ownLists = make([][]int32, w.Len())
	for i := range next.ownLists {
		cells := slices.Clone(list(i))
		if w.Distances != nil {
			slices.SortStableFunc(cells, func(a, b int) int {
				return w.Distances.Between(i, a).Cmp(w.Distances.Between(i, b))
			})
		}
		next.ownLists[i] = set.Convert[int32](cells)
	}
	inherit(w, &next, ListsStage, GridStage)
	return &next
}

// Lean returns the same working without its pairs, its graph and what follows
// from those, which is most of its memory.
func (w *Working) Lean() *Working {
	lean := *w
	inherit(w, &lean, PairsStage)
	return &lean
}

// measure sets the table of distances, and a width that leaves room for a larger k.
func (w *Working) measure() (err error) {
	w.width = w.roomyWidth()
	switch source := w.Source; source.Kind {
	case Distances:
		w.Distances = distance.Given(source.Len(), source.Values)
	case Coordinates:
		points := distance.Points{Names: source.Cells, Values: source.Values, Dims: w.Settings.DimsOf(source)}
		w.Distances, err = distance.Measured(points, w.Settings.Metric)
	case Lists, Weights:
	}
	return err
}

// leastWidth is one place past k, which shows a tie at the cut.
func (w *Working) leastWidth() int { return min(w.Settings.K+1, w.Len()-1) }

// roomyWidth lets k rise several times with no new search, and ranks a small table in full.
func (w *Working) roomyWidth() int { return min(w.Settings.K+num.MaxExactCells, w.Len()-1) }

// Len returns the number of cells.
func (w *Working) Len() int { return w.Source.Len() }

// IsSmall reports whether fractions are kept and the best partition is proven.
func (w *Working) IsSmall() bool { return w.Len() <= num.MaxExactCells }

// IsVast reports whether a graph or a run takes so long that few are made unasked.
func (w *Working) IsVast() bool { return w.Len() > cluster.MaxThorough }

// Prepare computes the stages, unless ctx ends or a limit is passed first.
func (w *Working) Prepare(ctx context.Context, stages ...AnyStage) error {
	for _, stage := range stages {
		if err := stage.prepare(ctx, w); err != nil {
			return err
		}
	}
	return nil
}

// Has reports whether the stages can be read without waiting.
func (w *Working) Has(stages ...AnyStage) bool {
	return !slices.ContainsFunc(stages, func(stage AnyStage) bool { return !stage.slotIn(w).isReady() })
}

// Fails reports whether one of the stages is known to be past a limit.
func (w *Working) Fails(stages ...AnyStage) bool {
	return slices.ContainsFunc(stages, func(stage AnyStage) bool {
		slot := stage.slotIn(w)
		return slot.done.Load() && slot.err != nil
	})
}

// Partition returns the partition made by hand, or else the algorithm's result.
func (w *Working) Partition(ctx context.Context) (cluster.Partition, error) {
	if w.Settings.Partition != nil {
		return w.Settings.Partition, nil
	}
	return ClustersStage.Get(ctx, w)
}
