package model

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model/cluster"
)

// GivenClusters is a partition that came with names for its clusters.
type GivenClusters struct {
	Origin string   // what selects it: a path, or a column of labels
	Names  []string // of each cell's cluster
	Notes  []string // on how it was read
}

// Partition returns the clusters without their names.
func (g *GivenClusters) Partition() cluster.Partition { return cluster.NewPartition(g.Names) }

// IsAsGiven reports whether the partition came with names, and no cell has been moved since.
func (s Settings) IsAsGiven() bool { return s.Given != nil && s.Partition.Equal(s.Given.Partition()) }

// labelsAsClusters returns the column of labels with that heading, or for "labels" the one that is shown, or else nil.
func (s *Source) labelsAsClusters(heading string) *GivenClusters {
	for at, column := range s.LabelColumns {
		if heading == column.Name && heading != "" || heading == "labels" && at == 0 {
			return &GivenClusters{Origin: heading, Names: column.Labels}
		}
	}
	return nil
}

// Clustering is a partition with a name for each cluster.
type Clustering struct {
	cluster.Partition
	Names []string
	Order []int // the clusters in the order of their names
}

// Numbered names the clusters 1, 2, … by their earliest cells.
func Numbered(p cluster.Partition) Clustering {
	c := Clustering{Partition: p}
	for at := range p.Count() {
		c.Names, c.Order = append(c.Names, strconv.Itoa(at+1)), append(c.Order, at)
	}
	return c
}

// Named groups the cells that have the same name.
func Named(byCell []string) Clustering {
	c := Numbered(cluster.NewPartition(byCell))
	for i, name := range byCell {
		c.Names[c.Partition[i]] = name
	}
	return c.sorted()
}

// sorted puts numbers first, by their size, and then words. Type2 comes before Type10.
func (c Clustering) sorted() Clustering {
	const afterNumbers = 1 << 30
	numbers := make([]int, len(c.Names))
	for at, name := range c.Names {
		var err error
		if numbers[at], err = strconv.Atoi(name); err != nil {
			numbers[at] = afterNumbers
		}
	}
	stem := func(name string) string { return strings.TrimRight(name, "0123456789") }
	slices.SortFunc(c.Order, func(a, b int) int {
		first, second := c.Names[a], c.Names[b]
		return cmp.Or(cmp.Compare(numbers[a], numbers[b]), cmp.Compare(stem(first), stem(second)),
			cmp.Compare(len(first), len(second)), cmp.Compare(first, second))
	})
	return c
}

// rename names another partition after this one. A name goes to the cluster that has
// most of its cells, if they are most of that cluster. Any other cluster is "new".
func (c Clustering) rename(p cluster.Partition) Clustering {
	renamed, sizes, oldSizes := Numbered(p), p.Sizes(), c.Sizes()
	added, isTaken := 0, make([]bool, len(c.Names))
	for at, counts := range p.Crossed(c.Partition) {
		best := -1
		for old, count := range counts {
			isHeir := 2*count >= sizes[at] && 2*count >= oldSizes[old] && !isTaken[old]
			// Of two heirs the smaller wins, and then the earlier.
			if isHeir && (best < 0 || cmp.Or(oldSizes[old]-oldSizes[best], old-best) < 0) {
				best = old
			}
		}
		if best < 0 {
			added++
			renamed.Names[at] = "new " + strconv.Itoa(added)
			continue
		}
		renamed.Names[at], isTaken[best] = c.Names[best], true
	}
	return renamed.sorted()
}

// Find returns the cluster with that name.
func (c Clustering) Find(name string) (int, error) {
	name = strings.Trim(name, ` "'`)
	if at := slices.Index(c.Names, name); at >= 0 {
		return at, nil
	}
	if at := slices.IndexFunc(c.Names, func(other string) bool { return strings.EqualFold(other, name) }); at >= 0 {
		return at, nil
	}
	const shown = 12
	var known []string
	for _, at := range c.Order[:min(shown, len(c.Order))] {
		known = append(known, c.Names[at])
	}
	if len(c.Order) > shown {
		known = append(known, "…")
	}
	return 0, fmt.Errorf("no cluster is named %q; the clusters are %s", name, strings.Join(known, ", "))
}

// Members returns the cells of one cluster.
func (c Clustering) Members(at int) []int { return c.Groups()[at] }

// nameFound names the algorithm's clusters as its package does.
func nameFound(ctx context.Context, w *Working) (Clustering, error) {
	found, err := ClustersStage.Get(ctx, w)
	if err != nil {
		return Clustering{}, err
	}
	named := Numbered(found)
	run, err := SeuratStage.Get(ctx, w)
	if run == nil {
		return named, err
	}
	for i, label := range run.Labels {
		named.Names[found[i]] = strconv.Itoa(int(label))
	}
	return named.sorted(), nil
}

// nameScored names the working's partition. On real data, a move by hand leaves the names as they were.
func nameScored(ctx context.Context, w *Working) (Clustering, error) {
	s := w.Settings
	if s.Given != nil {
		return Named(s.Given.Names).rename(s.Partition), nil
	}
	if s.Partition != nil && w.IsSmall() {
		return Numbered(s.Partition), nil
	}
	found, err := FoundStage.Get(ctx, w)
	if err != nil || s.Partition == nil {
		return found, err
	}
	const mostlyAlike = 0.9
	if s.Partition.Agree(found.Partition).Index < mostlyAlike {
		return Numbered(s.Partition), nil
	}
	return found.rename(s.Partition), nil
}

// Naming returns a partition with the names that it has elsewhere on the screen, or else with numbers.
func (r *Result) Naming(p cluster.Partition) Clustering {
	for _, known := range []Clustering{r.Scored, r.Found} {
		if known.Equal(p) {
			return known
		}
	}
	return Numbered(p)
}
