format: 2
title: Real cells
about: Which cell types are in this blood?
after: choosing-k
source: pbmc
screens:
  - title: Which cell types are in this blood?
    set: {dims: 10}
    step: modularity
    show: picture
    say: >
      Now we can answer our first question. Here are the {{|cells|}} blood cells, with {{|dims|}} components (dims), k = {{k}} and
      γ = {{resolution}}, as is usual in Seurat. They fall into {{|clusters|}} clusters. First we will name them. Then we will
      test them. (Our neighbors are exact. Seurat's own are not quite, so its run can differ a little.)

  - title: Clusters have numbers, not names
    select: CD3D
    say: >
      A **marker gene** is known to be active in one type. CD3D marks T cells. The table gives each gene's mean in each
      cluster, and CD3D is highest in cluster {{highest(CD3D)}}. So we name that cluster “T cells”. {{do down}} to see where other
      genes are active.

  - title: Name a cluster
    select: CD3D
    show: table
    say: B cells make antibodies. Their marker is MS4A1.
    ask:
      prompt: Which cluster holds the B cells?
      answer: highest(MS4A1)
      hints:
        - Read along the row of MS4A1, and find the largest mean. Its column has the cluster's number.
      select: MS4A1
      show: both
      explain: One gene lights up one island. Biologists know such markers for every type in blood.

  - title: The types in this blood
    pane: clusters
    show: both
    rows:
      - ["", type, marker]
      - ["{{highest(FCER1A)}}, {{highest(IRF8)}}", dendritic cells, "FCER1A, IRF8"]
      - ["{{highest(CD3D)}}", T cells, CD3D]
      - ["{{highest(FCGR3A)}}", monocytes, FCGR3A]
      - ["{{highest(GNLY)}}", killer cells, GNLY]
      - ["{{highest(MS4A1)}}", B cells, MS4A1]
      - ["{{highest(MZB1)}}", plasma cells, MZB1]
      - ["{{highest(PRSS57)}}", young cells, PRSS57]
    say: >
      In the same way we can name almost all of them. You need not remember the names. But remember the small island,
      cluster {{highest(PRSS57)}}: these {{size(PRSS57)}} young cells are a rare type, which can grow into the others. Only cluster 5 has no name yet.

  - title: A strange cluster
    select: CD3D
    show: both
    rows:
      - [cluster, CD3D, LYZ, FCGR3A]
      - [1, "{{mean(CD3D,1):1}}", "{{mean(LYZ,1):1}}", "{{mean(FCGR3A,1):1}}"]
      - [2, "{{mean(CD3D,2):1}}", "{{mean(LYZ,2):1}}", "{{mean(FCGR3A,2):1}}"]
      - [5, "{{mean(CD3D,5):1}}", "{{mean(LYZ,5):1}}", "{{mean(FCGR3A,5):1}}"]
    say: Cluster 5 has the genes of both T cells (1) and monocytes (2). To measure cells, the machine catches each in a tiny drop.
    claims: ["mean(CD3D,5) > 1", "mean(FCGR3A,5) > 2"]
    ask:
      prompt: What is the first thing to suspect?
      choices:
        - wrong: A new type that nobody has seen before
          why: That is possible, but rare. Rule out a simple cause first.
        - wrong: Louvain has mixed some T cells with some monocytes
          why: Then each dot would have CD3D or LYZ. In the first lesson, we saw single dots with both.
        - right: Some drops held two cells
      hints:
        - How could one dot get the genes of two types?
      explain: Such pairs are called doublets. They are alike, so they make a good cluster. But a cluster need not be a type.

  - title: Was it luck?
    pane: clusters
    show: picture
    say: We chose k, γ and the number of components. Would other choices have found the rare island, cluster {{highest(PRSS57)}}?
    ask:
      prompt: Each cell lists k = {{k}} others, and the island has only {{size(PRSS57)}}. What if k rises to {{k with k=30}}?
      choices:
        - wrong: It keeps its own cluster, because it lies apart
          why: A list is always filled. From where must most of it come?
        - wrong: It breaks into smaller clusters
          why: That happens when lists are too short.
        - right: It becomes part of a large cluster
      hints:
        - How many cells of its own type can a rare cell list?
      set: {k: 30}
      explain: The cells have not moved, but the island is now in a cluster of {{size(PRSS57)}}. You would never have seen this type. So why not make k very low?
      claims: ["size(PRSS57) > 40"]

  - title: Would we find them again?
    set: {k: 5}
    pane: stability
    say: >
      At k = {{k}} there are {{|clusters|}} clusters. To test them, leave out 20% of the cells at random, and cluster the rest. A real group should come back. Its
      **stability** is its Jaccard overlap with the most similar new cluster, as a mean of 20 tries. {{do down}} to look for one below 0.6, which we do not trust.
    claims: ["lowest stability < 0.6"]

  - title: Choose k
    pane: clusters
    show: both
    rows:
      - [k, rare type found, lowest stability]
      - ["{{k}}", "yes", "{{lowest stability:2}}"]
      - [30, "no", "{{lowest stability with k=30:2}}"]
    say: So a low k cuts the large types into pieces by chance, and a high k loses the rare type. You can try as many values as you like.
    claims: ["size(PRSS57) < 20", "size(PRSS57) > 40 with k=30"]
    ask:
      prompt: Type a k that finds the rare type, and has no stability below 0.6.
      choose: k
      until: ["size(PRSS57) < 20", "lowest stability > 0.6"]
      otherwise: The rare cells are then in a cluster of {{size(PRSS57)}}, and the lowest stability is {{lowest stability:2}}.
      hints:
        - Try between the two. Go up if a cluster is unstable, and down if the rare cells are in a large cluster.
      set: {k: 19}
      pane: stability
      show: both
      explain: Now you can defend your k. It is large enough that every cluster comes back, and small enough to keep the rare type.

  - title: Choose the number of components
    set: {dims: 2}
    select: PRSS57
    show: both
    rows:
      - [components, its cluster has]
      - ["{{|dims|}}", "{{size(PRSS57)}} cells"]
      - [50, "{{size(PRSS57) with dims=50}} cells"]
    say: >
      The first components describe only the common types. So with {{|dims|}}, the rare island has no cluster of its own. With all
      50 it is lost too, because the late components add mostly noise to each distance.
    claims: ["size(PRSS57) > 40", "size(PRSS57) > 40 with dims=50"]
    ask:
      prompt: Type a number of components that finds the rare type.
      choose: dims
      until: ["size(PRSS57) < 20"]
      otherwise: With {{|dims|}}, the rare cells are in a cluster of {{size(PRSS57)}}.
      hints:
        - Most of the real differences are in the first fifteen or so.
      set: {dims: 10}
      show: picture
      explain: The island is back. Quite a range of numbers finds it, and it is safest to choose from the middle of that range.
      claims: ["size(PRSS57) < 20 with dims=8", "size(PRSS57) < 20 with dims=16"]

  - title: What happens as γ rises?
    step: resolution
    pane: tree
    select: cluster 1
    show: picture
    say: >
      The last setting is γ. Each row of this **tree** has the clusters at one γ, with new numbers each time. Lines show where
      their cells go. Follow the T cells, cluster 1 at γ = {{resolution}}: in the next row they divide cleanly into two subtypes.

  - title: Choose γ
    show: picture
    say: >
      A real subtype comes from one cluster of the row above. A cluster that takes cells from two{{on screen , marked !,}} has a border that
      moves with γ, so it is in doubt. Suppose that you look for subtypes.
    ask:
      prompt: Type the γ of a row that has many clusters, and none in doubt.
      choose: resolution
      until: ["|clusters| > 9", "lowest stability > 0.6"]
      otherwise: That gives {{|clusters|}} clusters, and the lowest stability is {{lowest stability:2}}.
      hints:
        - Go down the tree, and stop before a cluster takes cells from two others.
      set: {resolution: 2}
      explain: >
        Stability agrees with the tree. The lowest is {{lowest stability:2}} at γ = {{resolution}}, and only {{lowest stability with resolution=3:2}} at γ = 3.
        So this is as fine as these cells allow. For the main types only, a lower γ is just as right.
      claims: ["lowest stability < 0.6 with resolution=3"]

  - title: What you have learned
    show: text
    say: |
      1. Marker genes give clusters their names. Not every cluster is a type.
      2. Make k large enough that the clusters are stable, but not far above the size of the rarest type.
      3. Use enough components for the rare types, but not so many that noise hides them.
      4. Raise γ only while the tree divides cleanly.
      5. Report all three settings, and your reasons.

  - title: A problem with new numbers
    set: {dims: 20, resolution: 0.8}
    select: MZB1
    show: table
    say: >
      With {{|dims|}} components, the clusters have new numbers. Natural killer cells use GNLY and NKG7, and almost no LYZ.
    ask:
      prompt: Which cluster holds them?
      answer: highest(GNLY)
      hints:
        - Read the rows of GNLY and NKG7. Then check LYZ.
      select: GNLY
      show: both
      explain: >
        That cluster holds some killer T cells too: its mean for CD3D is {{mean(CD3D,4):1}}. To try your own cells, save their components as a table,
        and open it from the menu.
      claims: ["highest(NKG7) = highest(GNLY)", "mean(CD3D,4) > 1", "highest(GNLY) = 4"]
