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
      Here are the {{|cells|}} cells of the first lesson, with Seurat's usual settings: {{|dims|}} components (dims), k.param
      {{own k}} and γ = {{resolution}}. They fall into {{|clusters|}} clusters. (Seurat finds neighbors only roughly, to save
      time. We find them exactly, so its own run can differ a little.)

  - title: Clusters have numbers, not names
    select: CD3D
    say: >
      A **marker gene** is known to be active in one type. CD3D marks T cells. The table gives each gene's mean in each
      cluster, and CD3D is highest in cluster {{highest(CD3D)}}. So we name that cluster “T cells”. {{do down}} to see other
      genes.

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
      explain: Cluster {{highest(MZB1)}} has CD79A too, but MZB1 in place of MS4A1. Those are plasma cells, which B cells turn into.

  - title: A strange cluster
    rows:
      - [cluster, CD3D, CST3, LYZ]
      - [1, "{{mean(CD3D,1):1}}", "{{mean(CST3,1):1}}", "{{mean(LYZ,1):1}}"]
      - [2, "{{mean(CD3D,2):1}}", "{{mean(CST3,2):1}}", "{{mean(LYZ,2):1}}"]
      - [5, "{{mean(CD3D,5):1}}", "{{mean(CST3,5):1}}", "{{mean(LYZ,5):1}}"]
    say: >
      CD3D marks T cells, as in cluster 1. CST3 and LYZ mark cells that eat germs, as in cluster 2. But cluster 5 has
      the markers of both. To measure cells, the machine catches each in a tiny drop.
    claims: ["mean(CD3D,5) > 1", "mean(CST3,5) > 3"]
    ask:
      prompt: What is the first thing to suspect?
      choices:
        - wrong: A new type that nobody has seen before
          why: That is possible, but rare. Rule out the simple cause first.
        - right: Some drops held two cells
      hints:
        - How else could one drop hold the genes of two types?
      explain: Such pairs are called doublets. Louvain groups whatever is alike, and it is your job to find out what a cluster is.

  - title: Would we find them again?
    pane: stability
    say: >
      Leave out 20% of the cells at random, and cluster the rest again. A real group should come back. A cluster's
      **stability** is its Jaccard overlap with the most similar new cluster, as a mean of 20 such tries. Near 1 is best.
      We have one rule: do not trust a cluster below 0.6. The last column says where a cluster's cells go when they leave it.

  - title: Choose the number of components
    set: {dims: 2}
    pane: clusters
    rows:
      - [components, cells in the cluster that holds the rare type]
      - ["{{|dims|}}", "{{size(PRSS57)}}"]
      - [5, "{{size(PRSS57) with dims=5}}"]
      - [8, "{{size(PRSS57) with dims=8}}"]
      - [16, "{{size(PRSS57) with dims=16}}"]
      - [25, "{{size(PRSS57) with dims=25}}"]
    say: >
      A rare type of about {{size(PRSS57) with dims=10}} cells uses the gene PRSS57. We tried five numbers of components. If the
      type's cluster is large, the type is lost among other cells.
    claims: ["size(PRSS57) > 40", "size(PRSS57) > 40 with dims=25"]
    ask:
      prompt: Type the number of components that you would use.
      choose: dims
      until: ["size(PRSS57) < 20"]
      otherwise: With {{|dims|}}, the rare cells are in a cluster of {{size(PRSS57)}}. Choose between two numbers that gave a small cluster.
      hints:
        - Choose between two numbers that gave a small cluster.
      set: {dims: 10}
      select: PRSS57
      show: picture
      explain: >
        {{on screen The colour shows PRSS57.}} The rare cells are now cluster {{highest(PRSS57)}}.
        Too few components describe only the common types. Too many add noise to every distance. So choose from the middle of a
        range that works.

  - title: Watch the rare island
    select: PRSS57
    show: picture
    say: The rare type is the small island with the number {{highest(PRSS57)}}. It has {{size(PRSS57)}} cells, and each lists k = {{k}} others.
    ask:
      prompt: If k rises to {{k with k=30}}, what happens to the island?
      choices:
        - wrong: It keeps its own cluster, because it lies apart
          why: A list is always filled. From where must most of it come?
        - wrong: It breaks into smaller clusters
          why: That happens when lists are too short.
        - right: It becomes part of a large cluster
      hints:
        - How many cells of its own type can a rare cell list?
      set: {k: 30}
      pane: clusters
      explain: The cells have not moved, but the island is now in a cluster of {{size(PRSS57)}}. You would never have seen this type.
      claims: ["size(PRSS57) > 40"]

  - title: Choose k
    set: {k: 30, dims: 10}
    pane: stability
    rows:
      - [k, cells in the rare type's cluster, lowest stability]
      - [5, "{{size(PRSS57) with k=5}}", "{{lowest stability with k=5:2}}"]
      - [13, "{{size(PRSS57) with k=13}}", "{{lowest stability with k=13:2}}"]
      - [15, "{{size(PRSS57) with k=15}}", "{{lowest stability with k=15:2}}"]
      - [19, "{{size(PRSS57) with k=19}}", "{{lowest stability with k=19:2}}"]
      - ["{{k}}", "{{size(PRSS57)}}", "{{lowest stability:2}}"]
    say: We want the rare cells in a small cluster of their own, and no cluster with a stability below 0.6.
    claims: ["size(PRSS57) > 40"]
    ask:
      prompt: Type the k that you would use.
      choose: k
      until: ["size(PRSS57) < 20", "lowest stability > 0.6"]
      otherwise: Then the rare cells are in a cluster of {{size(PRSS57)}}, and the lowest stability is {{lowest stability:2}}.
      hints:
        - Find a row with a small cluster and a high stability.
      set: {k: 19}
      show: both
      explain: >
        A low k cuts the large types into unstable pieces, and a high k loses the rare type. So take the largest k that still
        keeps the rare cells apart.

  - title: What splits as γ rises?
    step: resolution
    pane: tree
    select: cluster 1
    show: picture
    say: >
      Each row of this **tree** has the clusters at one γ, with new numbers each time. Lines show where their cells go. Find
      cluster 1 in the row for γ = {{resolution}}. In the next row it has become two clusters, and each has only this one
      source. So the old borders stayed where they were.

  - title: A border that moves
    show: picture
    say: >
      A cluster with two sources{{on screen , marked !,}} takes cells from two clusters of the row above. It may hold a real type, but
      it has taken in cells that were elsewhere before. So its border is in doubt.
    ask:
      prompt: At which γ would you trust the clusters least?
      choices:
        - wrong: "{{resolution}}"
          why: Each cluster there has one source.
        - wrong: "{{resolution with resolution=2}}"
          why: Each cluster there has one source, and there are no more of them than before.
        - right: "{{resolution with resolution=3}}"
      hints:
        - Look for a cluster that takes cells from two others.
      set: {resolution: 3}
      select: cluster 11
      explain: >
        Cluster 11 has two sources. Now let us see whether stability agrees with the tree.

  - title: Choose γ
    step: modularity
    rows:
      - [γ, clusters, lowest stability]
      - ["{{resolution with resolution=0.8}}", "{{|clusters| with resolution=0.8}}", "{{lowest stability with resolution=0.8:2}}"]
      - ["{{resolution with resolution=2}}", "{{|clusters| with resolution=2}}", "{{lowest stability with resolution=2:2}}"]
      - ["{{resolution}}", "{{|clusters|}}", "{{lowest stability:2}}"]
    say: The choice depends on your question. Suppose that you look for subtypes. Then you want many clusters, and all must be stable.
    claims: ["lowest stability < 0.6"]
    ask:
      prompt: Type the γ that you would use.
      choose: resolution
      until: ["|clusters| > 9", "lowest stability > 0.6"]
      otherwise: That gives {{|clusters|}} clusters, and the lowest stability is {{lowest stability:2}}.
      hints:
        - Take the row with the most clusters, among those with a high stability.
      set: {resolution: 2}
      pane: clusters
      show: picture
      explain: >
        The two largest clusters have each split in two. You have a good reason for this γ: it is the finest grouping here that comes back when cells are left out. For the main types
        only, the first row is enough.

  - title: Against the study
    set: {resolution: 0.8}
    pane: labels
    select: row 5,5
    show: table
    say: >
      The study gave each cell a **label** with its type. Each entry counts the cells with that label in that cluster. In a
      name, “CD19+” is only a protein on the cell, so “CD19+ B” means B cells.
    ask:
      prompt: Our clusters cut the B cells in two. Which is the best reason?
      choices:
        - wrong: Louvain made a mistake, because the study has one type
          why: Both clusters are stable. Remember the gene MZB1.
        - right: One part is plasma cells, a real subtype
      hints:
        - Cluster {{highest(MZB1)}} has the gene MZB1, and cluster {{highest(MS4A1)}} has MS4A1.
      explain: >
        A computer made those labels too, by comparing each cell with known ones. They are estimates, so a difference need not be a mistake. Judge each cluster by its genes and its
        stability, and use the labels as a second opinion.

  - title: The types in this blood
    pane: clusters
    show: picture
    say: |
      Here is our answer, with the gene that names each cluster.
      {{highest(CD3D)}}: T cells (CD3D). {{highest(GNLY)}}: killer cells (GNLY). {{highest(MS4A1)}}: B cells (MS4A1). {{highest(MZB1)}}: plasma cells (MZB1).
      {{highest(FCGR3A)}}: monocytes, which eat germs (FCGR3A). {{highest(FCER1A)}} and {{highest(IRF8)}}: dendritic cells, which show germs to T cells (FCER1A, IRF8).
      {{highest(PRSS57)}}: young cells that can become any of these (PRSS57). 5: perhaps doublets.

  - title: What you have learned
    show: text
    say: |
      1. Marker genes give clusters their names. Not every cluster is a type.
      2. Use enough components for the rare types, but not so many that noise hides them.
      3. Make k large enough that the large types are stable, but not far above the size of the rarest type.
      4. Give stability and the tree as the reasons for your choices, and report them all.

  - title: A problem with new numbers
    set: {dims: 20}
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
      explain: >
        That cluster holds some killer T cells too: its mean for CD3D is {{mean(CD3D,4):1}}. To try your own cells, save their components as a table,
        and open it from the menu.
      claims: ["highest(NKG7) = highest(GNLY)", "mean(CD3D,4) > 1", "highest(GNLY) = 4"]
