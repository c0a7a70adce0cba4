package model

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"snnlab/model/cluster"
)

var (
	// groupLabel numbers a group, as in "cluster 2:".
	groupLabel = regexp.MustCompile(`(?i)\b(cluster|group|community)\s*\w{1,2}\s*:`)
	innerGroup = regexp.MustCompile(`[{\[(][^{}\[\]()]*[}\])]`)
	andWord    = regexp.MustCompile(`(?i)\s(and|&)\s`)
)

// FindGroups reads sets written as "{A,B},{C,D}", "A,B|C,D", "A B; C D", "A, B and C, D", "AB CD" and the like.
func (s *Source) FindGroups(text string) (groups [][]int, err error) {
	for _, part := range s.splitGroups(groupLabel.ReplaceAllString(text, "|")) {
		group, err := s.FindSet(strings.Trim(part, ",; "))
		if err != nil {
			return nil, err
		}
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups, nil
}

// splitGroups divides a text at its brackets, or else at the strongest separator that leaves several cells together.
func (s *Source) splitGroups(text string) []string {
	if inner := innerGroup.FindAllString(text, -1); inner != nil && !strings.Contains(text, "|") {
		// A name outside the brackets stands alone.
		outside := andWord.ReplaceAllString(innerGroup.ReplaceAllString(text, " , "), ",")
		return append(inner, splitAt(outside, "{}[](),;")...)
	}
	isSeveral := func(part string) bool {
		cells, err := s.FindSet(part)
		return err == nil && len(cells) > 1
	}
	isKnown := func(part string) bool {
		_, err := s.FindSet(strings.Trim(part, ",; "))
		return err == nil
	}
	withCommas := andWord.ReplaceAllString(text, ",")
	around := andWord.Split(text, -1)
	switch {
	case strings.Contains(text, "|"):
		return splitAt(text, "|{}")
	case strings.Contains(text, "/") && !isKnown(text):
		return splitAt(text, "/")
	case strings.Contains(text, ";") && slices.ContainsFunc(splitAt(text, ";"), isSeveral):
		return splitAt(text, ";")
	case slices.ContainsFunc(splitAt(withCommas, ", "), isSeveral): // runs such as AB
		return splitAt(withCommas, ", ")
	case len(around) > 1 && isSeveral(around[len(around)-1]): // in "A, B and C", the word only ends a list
		return around
	case strings.Contains(withCommas, ",") && slices.ContainsFunc(splitAt(withCommas, ","), isSeveral):
		if strings.Contains(text, ", ") || len(around) > 1 {
			return splitAt(withCommas, ",")
		}
		return strings.Fields(text) // as in "A,B C,D"
	}
	return []string{text}
}

// PartitionOf checks that the groups hold every cell once, apart from cells
// that may be left out to stand alone.
func (s *Source) PartitionOf(groups [][]int, mayOmit func(cell int) bool) (cluster.Partition, error) {
	labels := make([]int, s.Len())
	for g, group := range groups {
		for _, i := range group {
			if labels[i] != 0 {
				return nil, fmt.Errorf("%s is listed twice; put each cell in exactly one cluster", s.Cells[i])
			}
			labels[i] = g + 1
		}
	}
	for i, label := range labels {
		if label == 0 && !mayOmit(i) {
			return nil, fmt.Errorf("%s is in no cluster; put each cell in exactly one", s.Cells[i])
		}
		if label == 0 {
			labels[i] = -i - 1
		}
	}
	return cluster.NewPartition(labels), nil
}
