package explain

// Tone says what a piece of a table or a picture means. Whatever shows the page picks a look for it.
type Tone int

// The tones. From Cluster up, each is one cluster's.
const (
	Plain Tone = iota
	Faint
	Strong
	Selected
	Changed
	Removed
	Good
	Bad
	FirstSet // of the two that step 4 compares
	SecondSet
	Cluster
)

// ClusterTone returns cluster c's tone.
func ClusterTone[T int | int32](c T) Tone { return Cluster + Tone(c) }

// Cluster returns the cluster whose tone this is, if it is one.
func (t Tone) Cluster() (c int, isCluster bool) { return int(t - Cluster), t >= Cluster }

var brackets = [][2]string{{"(", ")"}, {"[", "]"}, {"<", ">"}, {"{", "}"}, {"/", "/"}, {"|", "|"}, {`\`, `\`}}

// Bracket marks text as belonging to cluster c by shape, for those who see no colour.
func Bracket(c int, text string) string {
	pair := brackets[c%len(brackets)]
	return pair[0] + text + pair[1]
}
