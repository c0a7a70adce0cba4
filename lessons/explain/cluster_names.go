package explain

import (
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
)

// clusterEntry shows cluster c by its colour and its brackets, which a screen reader needs in words.
func clusterEntry(c int, name, spoken string) Entry {
	return Entry{Text: Bracket(c, name), Spoken: spoken, Tone: ClusterTone(c), Given: true}
}

func namedCluster(clusters model.Clustering, c int) Entry {
	return clusterEntry(c, clusters.Names[c], "cluster "+clusters.Names[c])
}

// clusterEntry shows a scored cluster: by its cells if they are few, and else by its name.
func (w Writer) clusterEntry(c int) Entry {
	if w.showsMembers() {
		return Entry{Text: w.Group(w.Scored.Members(c)).String(), Tone: ClusterTone(c), Given: true}
	}
	return namedCluster(w.Scored, c)
}

// clusterLabel is the shortest name of a cluster, to head a row or a column.
func (w Writer) clusterLabel(clusters model.Clustering, c int) string {
	if w.showsMembers() {
		return w.Node(clusters.Members(c)).String()
	}
	return clusters.Names[c]
}

// namesClusters reports whether the clusters have names of their own, which even a small table must show.
func (w Writer) namesClusters() bool {
	return w.Settings.Given != nil || w.Settings.Algorithm == cluster.Seurat
}

// showsMembers reports whether a cluster is known by its cells, and not by a name.
func (w Writer) showsMembers() bool { return w.IsSmall() && !w.namesClusters() }

// cluster names a cluster in a sentence: by its cells if they are few, and else by its name.
func (w Writer) cluster(clusters model.Clustering, c int) prose.Text {
	if w.showsMembers() {
		return w.Group(clusters.Members(c))
	}
	return prose.Textf("[cluster] %s", clusters.Names[c])
}
