package mark

import (
	"regexp"
	"slices"
	"strings"

	"snnlab/model"
)

var (
	clusterWord = regexp.MustCompile(`(?i)\bcluster\s+["']?`)
	// afterName is what may follow a cluster's name in a question.
	afterName = regexp.MustCompile(`^["']?\s*(\)\s*$|,|-+>|→|⇒|to\s)`)
)

// spellOutClusters puts each cluster's cells in place of its name, which may hold commas and brackets.
func spellOutClusters(r *model.Result, text string) (string, error) {
	word := clusterWord.FindStringIndex(text)
	if word == nil || slices.ContainsFunc(r.Source.Cells, clusterWord.MatchString) {
		return text, nil
	}
	rest, failure := text[word[1]:], ErrUnknown
	for end := len(rest); end > 0; end-- {
		if !afterName.MatchString(rest[end:]) {
			continue
		}
		c, err := r.Scored.Find(rest[:end])
		if err != nil {
			failure = err
			continue
		}
		cells := strings.Join(r.Source.Literals(r.Scored.Members(c)), ",")
		later, err := spellOutClusters(r, strings.TrimLeft(rest[end:], `"'`))
		return text[:word[0]] + "{" + cells + "}" + later, err
	}
	return text, failure
}

// parseWithClusters is ParseQuestion, for a text in which "cluster 5" may stand for that cluster's cells.
func parseWithClusters(r *model.Result, text string) (q Question, err error) {
	spelledOut, err := spellOutClusters(r, text)
	if err != nil {
		return q, err
	}
	q, err = ParseQuestion(r.Source, spelledOut)
	if err == nil && spelledOut != text {
		q.Text = strings.TrimSpace(text)
		if q.Kind == DeltaQ { // the move starts from the clusters that have those names
			q.From = r.Scored.Partition
		}
	}
	return q, err
}
