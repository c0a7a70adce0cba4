format: 2
title: Clusters in noise
about: How do we know that a cluster is real?
after: real-cells
source: noise-plane.csv
screens:
  - title: How do we know that a cluster is real?
    set: {preset: seurat, k: 5, resolution: 1}
    step: modularity
    show: picture
    say: A computer scattered these {{|cells|}} points at random. There are no types here, and nothing to find.
    ask:
      prompt: What will Seurat report?
      hide: true
      choices:
        - wrong: One cluster
          why: One cluster always scores 0 at this γ. Can nothing beat that?
        - wrong: Several clusters, with Q near 0
          why: Points that are close share neighbors, even when they are random.
        - right: Several clusters, with a high Q
      hints:
        - Every point lists its nearest neighbors, whether or not there are groups.
      explain: It finds {{|clusters|}} clear clusters, with Q = {{Q:2}}. The method never says “there is nothing here”.
      claims: ["|clusters| > 3", "Q > 0.6"]

  - title: Why Q is fooled
    table: |
      x,y
      3,14
      9,17
      7,9
      1,5
      14,13
      12,3
      20,17
      18,7
      25,12
      24,2
      31,16
      30,6
    set: {k: 2, weight: binary}
    step: modularity
    pane: shuffle
    select: row 1
    show: picture
    say: Q compares a graph with its shuffles. Here are a few random points, with edges of weight 1, in their clusters after one shuffle of the edges.
    ask:
      prompt: Their real graph keeps much more weight inside the clusters. Why?
      choices:
        - wrong: These points have hidden groups that we cannot see
          why: Every place was as likely as any other.
        - right: Its edges are short, and shuffled ones are long
        - wrong: The shuffle has lost some of the edges
          why: A shuffle only moves them. The total weight is the same.
      hints:
        - Can a point list one on the far side? Can a shuffle join the two?
      pane: clusters
      explain: >
        Here is the real graph. A kNN graph joins only close points, so any area keeps most of its edges inside. A high Q shows that. It does not show
        that there are gaps between the areas.

  - title: A border with no gap
    source: noise-disc.csv
    set: {preset: seurat, resolution: 0.3}
    step: modularity
    show: picture
    say: We need a better test. These {{|cells|}} random points fill a circle, and they too are cut into clusters.
    ask:
      prompt: We leave out 20% of the points, and cluster again. What happens to the borders?
      choices:
        - wrong: They stay, because most points are still there
          why: What would hold a border in its place?
        - right: They move, because other cuts are as good
        - wrong: They go, and one cluster is left
          why: Fewer random points still give a high Q.
      hints:
        - With no gap, is one way to cut the cloud much better than another?
      panels:
        - {name: All points}
        - {name: One sample, sample: 1}
        - {name: Another sample, sample: 2}
      explain: It is like cutting a round cake. Many cuts are about equally good, so a few points decide which one we get.

  - title: A border with a gap
    source: pbmc
    set: {dims: 10}
    step: modularity
    panels:
      - {name: All cells}
      - {name: One sample, sample: 1}
      - {name: Another sample, sample: 2}
    say: >
      Here is the same test on our blood cells. The borders stay, because few cells lie near them. (A flat map of {{|dims|}} components cannot show every gap.) Stability puts a number
      on that: these clusters have from {{lowest stability:2}} to {{highest stability:2}}.
    claims: ["lowest stability > 0.8"]

  - title: Noise with ten coordinates
    source: noise-ten.csv
    set: {preset: seurat}
    step: modularity
    pane: stability
    say: >
      For a fair comparison, give the random points {{|dims|}} coordinates, as the blood cells have. Their stabilities run from only
      {{lowest stability:2}} to {{highest stability:2}}. With more directions there are even more ways to cut the cloud. {{do down}} to read about each cluster.
    claims: ["highest stability < 0.7"]

  - title: The test has limits
    source: noise-plane.csv
    set: {preset: seurat, k: 5, resolution: 1}
    step: modularity
    pane: stability
    say: Here is our first noise again. It has few points and only two coordinates, so some places are thinner than others, by luck.
    claims: ["highest stability > 0.85"]
    ask:
      prompt: One cluster reaches {{highest stability:2}}. What can you say about it?
      choices:
        - wrong: That cluster must be a real type of point
          why: We made these points, and they have no types.
        - wrong: Stability is of no use
          why: It did tell the blood cells from the noise in ten coordinates.
        - right: A stable cluster can still be luck
      hints:
        - Every sample comes from the same points, with the same thin places.
      explain: A low stability is a reason to doubt a cluster. A high one only says that these very points are easiest to cut there.

  - title: What you have learned
    show: text
    say: |
      1. The method finds clusters in anything, and a high Q proves nothing.
      2. Stability is a better test. Noise with many coordinates stays near or below 0.6.
      3. Noise with few points and few coordinates can pass it.
      4. So name a cluster only if it is stable and has evidence from outside: known marker genes, or a new experiment.

  - title: A problem with new numbers
    source: pbmc
    set: {dims: 5}
    step: modularity
    pane: stability
    say: A colleague has clustered the blood cells on {{|dims|}} components, and wants to give each cluster a name.
    ask:
      prompt: What does this table let you tell them?
      choices:
        - wrong: Every cluster is a real type, since Q is {{Q:2}}
          why: Noise has a high Q too.
        - wrong: Each cluster above 0.85 is proved to be a type
          why: A stable cluster can be luck, or two cells in one drop.
        - right: Cluster {{least stable}} should not get a name yet
      hints:
        - Which does stability show better, that a cluster is bad or that it is good?
      explain: It comes back in few samples, so they should try other settings. The others still need marker genes.
      claims: ["lowest stability < 0.6"]
