package model

import (
	"fmt"
	"math"
	"strings"
)

// Measure is a number for each cell that plays no part in the distances, such as a marker gene.
type Measure struct {
	Name      string
	Values    []float64 // NaN where a cell has none
	Low, High float64
}

// NewMeasure finds the range of the values, of which at least one must be a number.
func NewMeasure(name string, values []float64) Measure {
	m := Measure{Name: name, Values: values, Low: math.Inf(1), High: math.Inf(-1)}
	for _, x := range values {
		if !math.IsNaN(x) {
			m.Low, m.High = min(m.Low, x), max(m.High, x)
		}
	}
	return m
}

// Mean returns the mean over those of the cells that have a value, and how many do.
func (m Measure) Mean(cells []int) (mean float64, count int) {
	for _, i := range cells {
		if x := m.Values[i]; !math.IsNaN(x) {
			mean, count = mean+x, count+1
		}
	}
	return mean / float64(max(1, count)), count
}

// Highest returns the first of the groups that has the highest mean. A group with no values has no mean.
func (m Measure) Highest(groups [][]int) (group int) {
	highest := math.Inf(-1)
	for at, cells := range groups {
		if mean, count := m.Mean(cells); count > 0 && mean > highest {
			group, highest = at, mean
		}
	}
	return group
}

// Level returns where a value lies in the range, from 0 to 1. A missing value lies at 0.
func (m Measure) Level(x float64) float64 {
	if !(x > m.Low) {
		return 0
	}
	return (x - m.Low) / (m.High - m.Low)
}

// FindMeasure returns the place of the measure with that name, or −1.
func (s *Source) FindMeasure(name string) int {
	for at, m := range s.Measures {
		if m.Name == name {
			return at
		}
	}
	return -1
}

// OnMeasures returns the same cells with the named measures, at two places, as their coordinates.
func (s *Source) OnMeasures(names []string) (*Source, error) {
	other := &Source{Kind: Coordinates, Cells: s.Cells, LabelColumns: s.LabelColumns, Credit: s.Credit}
	other.Values = make([]float64, s.Len()*len(names))
	for axis, name := range names {
		at := s.FindMeasure(strings.TrimSpace(name))
		if at < 0 {
			return nil, fmt.Errorf("%s has no column of numbers named %q beside its coordinates", s.Name, name)
		}
		other.Axes = append(other.Axes, s.Measures[at].Name)
		for i, x := range s.Measures[at].Values {
			other.Values[i*len(names)+axis] = math.Round(100*x) / 100
		}
	}
	return other, nil
}
