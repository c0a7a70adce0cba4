format: 1
title: Clusters in noise
about: A high Q proves no cell type
table: |
  x,y
  17,36
  97,4
  32,7
  63,48
  57,30
  83,24
  26,6
  62,1
  49,27
  77,48
  98,0
  89,28
  34,46
  29,37
  13,57
  40,1
  2,1
  83,34
  1,56
  48,43
  27,27
  92,1
  67,14
  97,28
  63,35
  29,22
  29,43
  28,48
  58,18
  2,26
  71,59
  82,6
  23,40
  92,55
  37,7
  95,21
  92,45
  64,59
  54,32
  85,12
  38,18
  75,56
  63,54
  64,25
  75,54
  4,30
  31,47
  51,26
  85,11
  46,35
  89,49
  86,47
  47,5
  56,42
  65,6
  99,10
  66,53
  50,23
  62,46
  3,30
screens:
  - title: No groups at all
    set: {preset: seurat, k: 5, resolution: 1, partition: "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60"}
    step: modularity
    show: picture
    say: >
      These {{|cells|}} points were scattered by a random number generator, with every place as likely as any other.
      There are no types here, and nothing to find.

  - title: Cluster them anyway
    show: picture
    ask:
      prompt: What will Seurat's graph and Louvain report?
      choices:
        - wrong: One cluster
          why: One cluster scores poorly on almost any kNN graph.
        - wrong: Several clusters, with Q near 0
          why: Nearby points share neighbors, even when they are random.
        - right: Several clusters, with a high Q
      hints:
        - Every point lists its nearest neighbors whether or not there are groups.
      reset: true
      set: {preset: seurat, k: 5, resolution: 1}
      explain: It finds {{|clusters|}} tidy clusters, with Q = {{Q:2}}.
      claims: ["|clusters| > 3", "Q > 0.6"]

  - title: Why Q is fooled
    say: >
      Q compares the graph with one whose edges are placed at random. But a kNN graph joins only nearby points, so any
      patch of the plane has most of its edges inside. Q shows that the graph is local, which it always is. It does not
      show that there are gaps.

  - title: As many as you like
    show: picture
    say: "{{do lower resolution}} to lower γ. {{do raise resolution}} to raise it."
    goal:
      prompt: Get eight clusters or more out of the same noise.
      until: ["|clusters| > 7"]
      hints:
        - "{{do raise resolution}} a few times."
      set: {resolution: 2}
      explain: Now there are {{|clusters|}}. The method cuts wherever it is told to, and never warns you that the groups are not real.

  - title: No plateau
    set: {resolution: 1}
    step: resolution
    pane: grid
    say: >
      One warning sign is in this grid of cluster counts. With real gaps, one count holds over a wide block of squares.
      Here no count holds along a whole row, although small blocks turn up even by chance.

  - title: Closing question
    step: modularity
    ask:
      prompt: What would best show that a cluster is a real cell type?
      choices:
        - wrong: A high Q
          why: Noise has just scored {{Q:2}}.
        - wrong: That its cells differ from the rest
          why: Those on the left of this noise differ from those on the right, because they were chosen so.
        - right: That it turns up again in new data
      hints:
        - Which of these would noise fail?
      explain: Evidence must come from outside the clustering, such as another sample, another method, or known marker genes.
