format: 2
title: Real cells
about: 700 blood cells, their clusters and labels
source: pbmc
screens:
  - title: Blood cells
    step: distances
    labels: true
    show: picture
    say: >
      These are {{|cells|}} blood cells from one donor (10x Genomics; Zheng et al. 2017; CC BY 4.0). That study gave each
      a **label**, its likely cell type{{on screen , shown here}}. {{on screen The positions come from a method called
      UMAP and are for drawing only: no number is worked out from them.}}

  - title: Principal components
    pane: coordinates
    say: >
      Each cell's many genes were boiled down to {{|dims|}} **principal components**: summary coordinates, the most
      telling first. Distance is Euclidean as before, with {{|dims|}} squared differences under the root. The cells'
      names are long, so we number them with #.

  - title: The same lists
    step: neighbors
    select: "#1"
    say: >
      With Seurat's default k.param = {{own k}}, each cell lists {{k}} others. {{on screen The rings mark the neighbors
      of #1. They need not be the closest in the picture, which cannot keep distances in so many coordinates.}}
      {{do find}} to find any cell.

  - title: The same weights
    step: weights
    select: "#1,#2"
    say: "#1 and #2 share {{|shared(#1,#2)|}} cells. Each set has {{own k}} members."
    ask:
      prompt: What is their Jaccard weight?
      answer: w(#1,#2)
      hide: true
      hints:
        - The union is the two sizes added, minus what is shared.
      explain: Done for every pair and pruned below {{prune}}, that gives {{|kept|}} edges.

  - title: Clusters
    step: modularity
    say: >
      At Seurat's default γ = {{resolution}}, its search finds {{|clusters|}} clusters, with Q = {{Q:3}}. It never saw the
      labels. {{on screen Press capital L to switch the colours between clusters and labels.}}

  - title: Clusters against labels
    pane: labels
    show: table
    say: >
      Each entry counts the cells with that label in that cluster. One cluster holds several kinds of T cell, while the B
      cells are split. The **adjusted Rand index** sums it up: 1 is perfect agreement, 0 is chance, and here it is {{ari:2}}.
      The labels are estimates too.
    claims: ["|clusters| < |labels|"]

  - title: Changing k
    pane: clusters
    ask:
      prompt: If k rose from {{k}} to {{k with k=50}}, what would happen to the number of clusters?
      choices:
        - right: It falls.
        - wrong: It rises.
          why: Longer lists reach across the borders between small groups.
      hints:
        - Think of the lesson on choosing k.
      set: {k: 50}
      explain: It falls from {{|clusters| with k=19}} to {{|clusters|}}. With k = {{k with k=5}} there would be {{|clusters| with k=5}}.
      claims: ["|clusters| < 6", "|clusters| = 6 with k=19"]

  - title: Changing γ
    set: {k: 19}
    say: The study used {{|labels|}} labels. {{do raise resolution}} to raise γ.
    goal:
      prompt: Find a γ that gives at least as many clusters as there are labels.
      until: ["|clusters| > 9"]
      hints:
        - "{{do raise resolution}} as often as it takes."
      set: {resolution: 2}
      explain: >
        That gives {{|clusters|}} clusters, yet the index is {{ari:2}}, against {{ari with resolution=0.8:2}} before. The right
        number of clusters need not be the right clusters.
      claims: ["|labels| = 10", "ari < 0.41", "ari > 0.41 with resolution=0.8"]

  - title: Changing the coordinates
    set: {resolution: 0.8, dims: 10}
    say: >
      By default Seurat uses only the first {{|dims|}} components. That gives {{|clusters|}} clusters in place of
      {{|clusters| with dims=50}}. It also finds neighbors only approximately, so its own run can differ from this one.
      To try your own cells, save their components as CSV and run snnlab on the file with --preset seurat.
