format: 2
title: Six points
about: How does Seurat build its graph?
after: five-cell
source: six-point
screens:
  - title: How does a real tool build its graph?
    set: {self: no, symmetrize: union, weight: binary, prune: 0}
    step: distances
    pane: coordinates
    select: 1-6
    say: >
      **Seurat** is the most used program for single cells. We will build its graph by hand, on six cells with the
      coordinates x and y. It starts from the straight-line distance that you know, which is called **Euclidean**. A third
      coordinate would add a third square under the root.

  - title: One distance
    select: 2-4
    ask:
      prompt: What is d(2,4)? Give two decimal places.
      answer: d(2,4)
      hide: true
      hints:
        - Subtract the two x values, and the two y values.
        - Square both differences, add them, and take the square root.
      pane: table
      explain: Doing that for every pair gives this table. From here on we need only the table.

  - title: Choices as a matrix
    step: neighbors
    pane: matrix
    select: 4-3
    say: >
      Each cell lists its {{k}} nearest. Arrows have a direction, so this graph is **directed**. Its matrix has a 1 where the
      row's cell lists the column's, and 0 elsewhere.
    ask:
      prompt: Which pairs have a 1 on one side of the diagonal only?
      answer: lost(edges)
      hints:
        - Look for arrows with one head.
      set: {symmetrize: mutual}
      explain: Row 4 has a 1 in column 3, but row 3 has a 0 in column 4. So this matrix is not symmetric.

  - title: Dropping the arrows
    set: {symmetrize: union}
    step: edges
    pane: matrix
    select: 3-4
    say: >
      The union rule copies each 1 to its mirror place, marked +. Now the matrix is symmetric. Every edge counts 1 here,
      which is called the **binary** weight. But a close pair should count for more than a distant one.

  - title: One idea is to weigh by distance
    step: distances
    select: 1-2
    say: The **inverse** weight of an edge is 1 divided by its distance, so close pairs weigh more.
    ask:
      prompt: What is the inverse weight of 1–2?
      answer: w(1,2)
      hints:
        - Find d(1,2) in the table. Divide 1 by it, and keep two decimal places.
      set: {weight: inverse}
      step: matrix
      explain: >
        Each entry here is
        1/d times the 0 or 1 of the last matrix. This weight has no upper limit, so a large one is still in range. The diagonal has no edges, so it stays 0.

  - title: Why Seurat does not do that
    select: 5-6
    ask:
      prompt: Cells 5 and 6 list each other, just as 1 and 2 do. Why do they weigh so much less?
      choices:
        - right: Their group is more loosely packed
        - wrong: They are of different types
          why: They chose each other, and both are in the group on the right.
      hints:
        - Remember the cutoff that failed on the loose cells.
      explain: As with the cutoff, a weight from distance is unfair to loose groups. So Seurat weighs by shared neighbors, with three changes of its own.

  - title: "Change 1: a cell is in its own set"
    set: {weight: binary, self: yes}
    step: neighbors
    pane: matrix
    select: 4-4
    say: >
      In the last lesson, C and D listed each other and still weighed 0. To prevent that, Seurat adds each cell to its own
      list. We call this **self**, and write the longer set N⁺. So N⁺(4) has 4 as well as {{N(4)}}, and the diagonal has 1s.

  - title: "Change 2: sharing is enough"
    pane: lists
    select: "4"
    say: >
      A short list has no room for every close cell. But two close cells often list the same third one. So Seurat joins any two cells whose
      sets overlap. This rule is called shared. It is one way to build a **shared-nearest-neighbor graph, or SNN**.
    ask:
      prompt: Which two pairs become new candidates?
      answer: gained(edges)
      hints:
        - Look for two cells with no arrow between them that point at the same third cell.
        - Three cells list 3.
      set: {symmetrize: shared}
      step: edges
      select: 1-4
      explain: Neither lists the other, but they share {{shared(1,4)}}.

  - title: Counting the overlap
    set: {weight: count}
    step: neighbors
    select: "6"
    say: >
      Each set N⁺ is a cell and its k neighbors, so two sets share from 0 to k + 1 cells. N⁺(1) and N⁺(2) are both {{shared(1,2)}}, so
      their count is {{w(1,2)}}. In the table, read each row's own cell and the two before the cut.
    ask:
      prompt: What is the count for 4–6?
      answer: w(4,6)
      hints:
        - Write out N⁺(4) and N⁺(6). Each includes the cell itself.
      step: weights
      select: 4-6
      explain: >
        They share {{shared(4,6)}}. You can also count 1 for each arrow between them, and 1 for each other cell that both
        list.

  - title: From count to Jaccard
    select: 3-4
    say: >
      Two sets of k + 1 have 2(k + 1) members together. The shared ones are counted twice, so the union has
      2(k + 1) − count. Here k is {{k}}.
    ask:
      prompt: Find the count of 3–4 in the table. What is its Jaccard weight?
      answer: w(3,4)
      hints:
        - Divide the count by the size of the union.
      set: {weight: jaccard}
      explain: >
        This is Seurat's graph. Seurat's setting k.param counts the cell itself, so it is
        {{own k with preset=seurat k=2}} here. Seurat keeps 1s on the diagonal too, but it ignores them in the later steps.

  - title: "Change 3: pruning"
    set: {prune: 1/15}
    say: >
      Change 2 made many weak edges, and those are the most likely to be false. To **prune** is to remove those that weigh less than a threshold. An equal weight stays.
      Seurat's threshold is {{prune}}, which removes nothing here.
    claims: ["|kept| = |edges|"]
    ask:
      prompt: Which edges go if it rises to {{prune with prune=0.25}}?
      answer: lost(kept)
      hints:
        - Compare each weight with the threshold.
      set: {prune: 0.25}
      explain: They weighed {{w(3,4) with prune=0}}. The graph falls into {{|components|}} parts. The next lesson uses this graph.

  - title: What about false links?
    table: |
      cell,x,y
      P,0,1
      R,1,2
      S,1,0
      T,2.4,1
      U,4.3,1
      V,5.7,2
      W,5.7,0
      X,6.7,1
    set: {k: 3, self: yes, symmetrize: shared, prune: 1/15}
    step: weights
    select: T-U
    say: >
      With self, the false link T–U of the last lesson comes back. But it weighs only {{w(T,U)}}, and the true link T–R weighs
      {{w(T,R)}}. So Seurat keeps close pairs such as C–D, and makes false links weak. The later steps will cut them.
    claims: ["w(T,U) < w(T,R)"]

  - title: What you have learned
    show: text
    say: |
      Seurat builds its graph like this:
      1. It finds each cell's k nearest neighbors, by Euclidean distance. In a tie, we take the earlier row.
      2. It adds the cell to its own set.
      3. It joins every two cells whose sets overlap.
      4. It weighs each edge by Jaccard.
      5. It prunes the edges that are below a threshold.

  - title: A problem with new numbers
    table: |
      cell,x
      A,0
      B,1
      C,3
      D,7
      E,9
      F,12
    set: {k: 3, self: yes, symmetrize: shared, prune: 1/15}
    step: distances
    select: B-B
    show: table
    say: Here are the distances between six new cells. This time k is {{k}}.
    ask:
      prompt: What is the weight of B–E in Seurat's graph?
      answer: w(B,E)
      hints:
        - Find N(B) and N(E), and add each cell to its own list.
        - Divide the number shared by the number in the union.
      step: weights
      select: B-E
      explain: They share {{shared(B,E)}}, and their union has {{|union(B,E)|}} cells. Neither lists the other, but sharing is enough.
