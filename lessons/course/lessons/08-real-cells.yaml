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
    say: The dots in cluster 5 have the genes of both T cells (1) and monocytes (2). To measure cells, the machine catches each in a tiny drop.
    claims: ["mean(CD3D,5) > 1", "mean(FCGR3A,5) > 2"]
    ask:
      prompt: What is the first thing to suspect?
      choices:
        - wrong: A new type that nobody has seen before
          why: That is possible, but rare. Rule out a simple cause first.
        - wrong: T cells that are turning into monocytes
          why: These two types never do that. And the clusters cannot show a change over time.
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
    set: {k: 13}
    panels:
      - {name: "All cells, k = {{k}}"}
      - {name: One sample, sample: 1}
      - {name: Another sample, sample: 2}
    say: >
      At k = {{k}} the island is back, and the large types are cut into pieces. Are those pieces real? To test that, leave out 20% of the
      cells at random, and cluster the rest again. A real border should come back in the same place. {{on screen The large island on the right has two colours at first, but only one in the samples.}}

  - title: Stability
    pane: stability
    select: cluster 0
    say: >
      We take 20 such samples. In each we find the cluster that is most like ours, and take their Jaccard overlap. The mean is our cluster's **stability**.
      Near 1, it always comes back. Below 0.6, we do not trust it. (New settings give the clusters new numbers.)
    ask:
      prompt: What does this table tell you about k = {{k}}?
      choices:
        - wrong: Only the smallest clusters are unstable
          why: Read the sizes of the ones below 0.6.
        - right: Some large clusters come and go
        - wrong: All is well, since most clusters are stable
          why: We would give a name to each of the unstable ones too.
      hints:
        - Which clusters are below 0.6, and how large are they?
      explain: We cannot report borders that a few cells can remove. But a high k lost the rare type. We need a value between the two.
      claims: ["lowest stability < 0.6"]

  - title: Choose k
    select: PRSS57
    show: both
    rows:
      - [k, rare cluster, lowest stability]
      - ["{{k}}", "{{size(PRSS57)}} cells", "{{lowest stability:2}}"]
      - [15, "{{size(PRSS57) with k=15}} cells", "{{lowest stability with k=15:2}}"]
      - [19, "{{size(PRSS57) with k=19}} cells", "{{lowest stability with k=19:2}}"]
      - [25, "{{size(PRSS57) with k=25}} cells", "{{lowest stability with k=25:2}}"]
      - [30, "{{size(PRSS57) with k=30}} cells", not tested]
    say: We tried five values. The middle column is the size of the cluster that holds the rare cells. If it is large, they are lost in it.
    ask:
      prompt: Type a k that finds the rare type, and has no stability below 0.6.
      choose: k
      until: ["size(PRSS57) < 20", "lowest stability > 0.6"]
      otherwise: The rare cells are then in a cluster of {{size(PRSS57)}}, and the lowest stability is {{lowest stability:2}}. Choose a row that passes both tests.
      hints:
        - Find two rows next to each other that both pass. A value between them is safest.
      set: {k: 19}
      explain: Now you can defend your k. At 13, borders in the large types come and go. At 25, the rare cluster itself does. Between them, every cluster comes back.

  - title: Choose the number of components
    set: {dims: 2}
    pane: clusters
    panels:
      - {name: 2 components}
      - {name: 10 components, set: {dims: 10}}
      - {name: 50 components, set: {dims: 50}}
    say: Components come strongest first. The rare island has its own cluster with 10, but not with 2, or with all 50.
    claims: ["size(PRSS57) > 40", "size(PRSS57) > 40 with dims=50"]
    ask:
      prompt: Why can more components be worse?
      choices:
        - wrong: They make all distances larger, so fewer cells are neighbors
          why: Every cell still lists exactly k others.
        - right: The last ones add noise, which hides small gaps
        - wrong: The rare type's genes are only in the first ones
          why: Then 2 components would have found it.
      hints:
        - Each component adds a square to every distance. What do most genes add?
      set: {dims: 10}
      panels:
        - {name: 8 components, set: {dims: 8}}
        - {name: 10 components}
        - {name: 16 components, set: {dims: 16}}
      explain: Too few describe only the common types, and too many add noise. From 8 to 16 the result changes little, so 10 is a safe choice.
      claims: ["size(PRSS57) < 20 with dims=8", "size(PRSS57) < 20 with dims=16"]

  - title: What happens as γ rises?
    step: resolution
    pane: tree
    select: cluster 1
    show: picture
    say: >
      The last setting is γ. Each row of this **tree** has the clusters at one γ, with new numbers each time. Lines show where
      their cells go. Follow the T cells, cluster 1 at γ = {{resolution}}: in the next row they divide in two. At k = 13, borders inside the large types came and went. A higher γ asks for finer clusters, so it can find them every time.

  - title: Choose γ
    show: picture
    say: >
      As you know, a higher γ can also move cells between clusters. A cluster that takes cells from two others{{on screen , marked !,}} has a border that
      depends on γ, so we doubt it. Suppose that you want as many subtypes as you can trust.
    ask:
      prompt: Type the highest γ in this tree at which no cluster is in doubt.
      choose: resolution
      until: ["resolution > 1.5", "lowest stability > 0.6"]
      otherwise: That gives {{|clusters|}} clusters. Look for the last row before a cluster takes cells from two others.
      hints:
        - Go down the tree, and stop before a cluster takes cells from two others.
      set: {resolution: 2}
      explain: >
        At γ = 3, even our rare type gets mixed with other cells. Stability agrees: the lowest is {{lowest stability:2}} here, and {{lowest stability with resolution=3:2}} there.
        For the main types only, a lower γ is just as right.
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
