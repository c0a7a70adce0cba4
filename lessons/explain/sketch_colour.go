package explain

import (
	"snnlab/lessons/glossary"
	"snnlab/model"
	"snnlab/model/cluster"
)

// colour shows a partition. If the view asks for labels, they take the colours, and the clusters keep their regions.
func (k *sketch) colour(partition cluster.Partition) *sketch {
	s := k.scene
	clusters := s.Naming(partition)
	if s.Known.Has(glossary.Cluster) {
		k.colourAs(clusters)
	}
	hasOwnNames := s.Settings.Given != nil && partition.Equal(s.Scored.Partition)
	switch {
	case s.ByLabel && s.Source.HasLabels():
		k.colourByLabel()
	case hasOwnNames && !k.Scatter:
		for _, c := range clusters.Order {
			k.Key = append(k.Key, Phrase{Bracket(c, clusters.Names[c]), ClusterTone(c)})
		}
	}
	return k
}

// colourAs gives each cluster a colour and a region. An edge between two clusters is dashed.
func (k *sketch) colourAs(clusters model.Clustering) *sketch {
	k.group(clusters)
	k.ByLabel = false
	if k.Scatter {
		return k
	}
	for _, c := range clusters.Order {
		region := Region{Tone: ClusterTone(c)}
		for i, node := range k.Nodes {
			if node.Group == c {
				region.Nodes = append(region.Nodes, i)
			}
		}
		k.Regions = append(k.Regions, region)
	}
	for at := range k.Edges {
		e := &k.Edges[at]
		from, to := k.Nodes[e.From].Group, k.Nodes[e.To].Group
		e.Dashed = e.Dashed || from != to
		switch {
		case e.Tone == Selected: // its own colour is too like a cluster's
			e.Tone = Strong
		case e.Tone != Plain:
		case from == to:
			e.Tone = ClusterTone(from)
		default:
			e.Tone = Faint
		}
	}
	return k
}

func (k *sketch) group(groups model.Clustering) {
	k.Groups = make([]Group, len(groups.Order))
	for at, g := range groups.Order {
		k.Groups[at] = Group{Number: g, Name: groups.Names[g]}
	}
	for i := range k.Nodes {
		k.Nodes[i].Group = int(groups.Partition[k.Nodes[i].Cell])
	}
}

func (k *sketch) colourByLabel() {
	k.group(model.Named(k.scene.Source.Labels()))
	k.ByLabel = true
	k.greyClusters()
	if k.Regions != nil {
		k.Key = append(k.Key, Phrase{"colours: labels; shaded: clusters", Faint})
	}
}

// greyClusters takes the clusters' colours off their regions and edges.
func (k *sketch) greyClusters() {
	for at := range k.Regions {
		k.Regions[at].Tone = Faint
	}
	for at, e := range k.Edges {
		if _, isCluster := e.Tone.Cluster(); isCluster {
			k.Edges[at].Tone = Plain
		}
	}
}

// uncolour takes away the colours with which a scatter starts.
func (k *sketch) uncolour() *sketch {
	k.Groups, k.ByLabel = nil, false
	for i := range k.Nodes {
		k.Nodes[i].Group = NoGroup
	}
	return k
}

// selectGroupOf marks the name of the cluster that holds a cell.
func (k *sketch) selectGroupOf(cell int) {
	for at, g := range k.Groups {
		k.Groups[at].Selected = g.Number == k.Nodes[cell].Group && !k.ByLabel && !k.scene.NoCursor
	}
}

// fadeExcept fades all other cells of a scatter, or among named nodes their regions.
func (k *sketch) fadeExcept(isKept func(cell int) bool) {
	for at, region := range k.Regions {
		k.Regions[at].IsFaded = !isKept(k.Nodes[region.Nodes[0]].Cell)
	}
	if !k.Scatter {
		return
	}
	for i, node := range k.Nodes {
		k.Nodes[i].IsFaded = !isKept(node.Cell)
	}
}
