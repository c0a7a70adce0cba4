package homework

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snnlab/lessons/examples"
	"snnlab/lessons/practice"
	"snnlab/lessons/worksheet"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/parallel"
)

// cells is the size of a table that is drawn.
const cells = 6

// TableOf returns the code of an instructor's table, for a Plan. Its clusters are Louvain's, from every cell alone.
func TableOf(w *model.Working) (string, error) {
	if !w.IsSmall() {
		return "", fmt.Errorf("homework is worked by hand, so its table has at most %d cells, and this has %d",
			num.MaxExactCells, w.Len())
	}
	source, settings := *w.Source, w.Settings
	source.Measures = nil // no question uses them, and they would make the code long
	settings.Algorithm, settings.Partition, settings.Given = cluster.Louvain, nil, nil
	w, err := model.New(&source, settings)
	if err != nil {
		return "", err
	}
	return examples.TableCode(w)
}

func open(ctx context.Context, code string) (*model.Result, error) {
	source, err := examples.BuiltIn(ctx, code)
	if err != nil {
		return nil, err
	}
	w, err := model.New(source, source.DefaultSettings())
	if err != nil {
		return nil, err
	}
	return w.Solve(ctx)
}

// SuitedTopics returns the names of the topics that a plan's table allows.
func (p Plan) SuitedTopics(ctx context.Context) ([]string, error) {
	if p.Table == "" {
		return choice.Names(practice.Topics), nil
	}
	r, err := open(ctx, p.Table)
	if err != nil {
		return nil, err
	}
	isUnsuited := func(t *practice.Topic) bool { return !t.Suits(r) }
	return choice.Names(slices.DeleteFunc(slices.Clone(practice.Topics), isUnsuited)), nil
}

// setter draws sheets, and knows those that the class has already.
type setter struct {
	Plan
	topics  []*practice.Topic
	request practice.Request
	table   *model.Result // the instructor's, or nil
	pattern *model.Result // the table that all others must be like
	tally   tally
}

// Add sets a sheet for each person who has none. No other sheet changes.
func (h *Homework) Add(ctx context.Context, people []Person) error {
	s, err := newSetter(ctx, h.Plan)
	if err != nil {
		return err
	}
	s.tally = tallyOf(h.Students)
	people = h.newcomers(people)
	first := len(h.Students)
	if first+len(people) > MaxStudents {
		return errTooManyStudents
	}
	if err := s.findPattern(ctx, h.Students); err != nil {
		return err
	}
	// Most first draws are fit to use, so all cores make those. The rest depend on who came before.
	added := make([]Student, len(people))
	err = parallel.Each(ctx, "setting sheets", len(people), func(ctx context.Context, _, i int) (err error) {
		added[i], err = s.draw(ctx, first+i, 0)
		return err
	})
	for i := 0; i < len(added) && err == nil; i++ {
		added[i], err = s.unlikeOthers(ctx, added[i], first+i)
		added[i].Person = people[i]
		s.tally.add(added[i])
	}
	if err != nil {
		return err
	}
	h.Students = append(h.Students, added...)
	return h.check()
}

func newSetter(ctx context.Context, plan Plan) (s *setter, err error) {
	s = &setter{Plan: plan}
	suited, err := plan.SuitedTopics(ctx)
	if err != nil {
		return nil, err
	}
	for _, topic := range practice.Topics {
		if !slices.Contains(plan.Topics, topic.String()) {
			continue
		}
		if !slices.Contains(suited, topic.String()) {
			return nil, fmt.Errorf("this table and these settings give no fair question on %s; "+
				"leave that out of --topics", topic)
		}
		s.topics = append(s.topics, topic)
	}
	if s.topics == nil {
		return nil, errors.New("this table and these settings give no fair question; use a table with more edges")
	}
	if plan.Table != "" {
		s.table, err = open(ctx, plan.Table)
		return s, err
	}
	settings, err := model.ParseAssignments(plan.Settings)
	s.request = practice.Request{
		Cells: cells, Settings: worksheet.Settings(settings), Topics: s.topics, Accept: s.isFit, IsShuffled: true,
	}
	return s, err
}

// findPattern takes the first student's table as the pattern, or a typical one if there is no student yet.
func (s *setter) findPattern(ctx context.Context, students []Student) (err error) {
	switch {
	case s.table != nil:
	case students != nil:
		s.pattern, err = open(ctx, students[0].Source)
	default:
		s.pattern, err = s.typicalTable(ctx)
	}
	return err
}

// typicalTable returns, of a few tables, the one with the middle number of edges. Tables like it are easy to find.
func (s *setter) typicalTable(ctx context.Context) (*model.Result, error) {
	const samples = 9
	tables, dice := make([]*model.Result, samples), practice.NewDice(s.Seed, 0)
	for i := range tables {
		r, err := practice.Table(ctx, dice, s.request)
		if err != nil {
			return nil, err
		}
		if r.Settings.Weight.NeedsSolver {
			return nil, fmt.Errorf("the %s weight needs a numerical search, so it cannot be worked by hand; "+
				"choose another", r.Settings.Weight)
		}
		tables[i] = r
	}
	slices.SortStableFunc(tables, func(a, b *model.Result) int { return a.Graph.EdgeCount() - b.Graph.EdgeCount() })
	return tables[samples/2], nil
}

// isFit accepts a table that takes as much work as the pattern: as many edges, and a run that is not long.
func (s *setter) isFit(r *model.Result) bool {
	if s.pattern != nil && r.Graph.EdgeCount() != s.pattern.Graph.EdgeCount() {
		return false
	}
	if !slices.Contains(s.topics, practice.Louvain) {
		return true
	}
	run := practice.StartOfRun(r)
	const mostSweeps = 2
	for range mostSweeps * r.Len() {
		run = run.Step()
	}
	return run.Partition.Equal(r.Clusters)
}

// wish gives opposite answers to the two students of each pair, and lets the dice say who gets which.
func (s *setter) wish(place int) practice.Wish {
	const streamOfWishes = 1 << 40
	dice := practice.NewDice(s.Seed, streamOfWishes+uint64(place/2))
	return practice.Wish{Yes: dice.Roll(2) == place%2, Gain: dice.Roll(2) == place%2}
}

// draw makes a sheet for a place in the class.
func (s *setter) draw(ctx context.Context, place, attempt int) (student Student, err error) {
	const streamsPerStudent = 1 << 10
	dice := practice.NewDice(s.Seed, uint64((place+1)*streamsPerStudent+attempt))
	r := s.table
	student.Source = s.Table
	if r == nil {
		if r, err = practice.Table(ctx, dice, s.request); err != nil {
			return student, err
		}
		student.Source = examples.Code(r.Source, r.Settings)
	}
	problems, err := practice.Assign(ctx, dice, r, s.topics, s.wish(place))
	if err != nil {
		return student, err
	}
	student.Questions, err = questionsOf(ctx, r, problems)
	return student, err
}
