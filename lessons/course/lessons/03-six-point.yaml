format: 2
title: Six points
about: How does Seurat build its graph?
after: five-cell
source: five-cell
screens:
  - title: How does a real tool build its graph?
    step: weights
    select: C-D
    show: both
    rows:
      - [pair, distance, weight]
      - [C–D, "{{d(C,D)}}", "{{w(C,D)}}"]
      - [B–C, "{{d(B,C)}}", "{{w(B,C)}}"]
    say: >
      Our graph has a fault. C and D chose each other and have no edge, while B and C are twice as far apart and have one.
      **Seurat**, the most used program for single cells, does better. Let us find out how, on six new cells.
    claims: ["calc(2 * [d(C,D)]) = d(B,C)"]

  - title: From coordinates to distances
    source: six-point
    set: {self: no, symmetrize: union, weight: binary, prune: 0}
    step: distances
    pane: coordinates
    select: 1-6
    say: >
      We start from the straight-line distance that you know, which is called **Euclidean**. Cells 1 and 6 give
      √(({{value(1,x)}} − {{value(6,x)}})² + ({{value(1,y)}} − {{value(6,y)}})²) = {{d(1,6):2}}. A third coordinate would add a third square.
    ask:
      prompt: What is d(2,4)? Give two decimal places.
      answer: d(2,4)
      hints:
        - Subtract the two x values, and the two y values.
        - Square both differences, add them, and take the square root.
      pane: table
      select: 2-4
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
      The union rule copies each 1 to its mirror place, marked +, so the matrix is symmetric. We could stop here, with the
      **binary** weight of 1 for every edge. No close pair would be lost. But 3–4, which joins two groups, would count as much as 1–2.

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
        - wrong: They have fewer neighbors in common
          why: This weight never looks at shared neighbors.
        - wrong: They are less sure to be of one type
          why: They chose each other, and both are deep in the group on the right.
      hints:
        - Remember the cutoff that failed on the loose cells.
      explain: As with the cutoff, a weight from distance is unfair to loose groups. So Seurat weighs by shared neighbors, with three changes of its own.

  - title: "Change 1: a cell is in its own set"
    source: five-cell
    set: {self: yes}
    step: neighbors
    show: both
    rows:
      - [cell, its list N, its set N⁺]
      - [C, "{{N(C)}}", "{{set(C)}}"]
      - [D, "{{N(D)}}", "{{set(D)}}"]
    say: >
      C and D shared nobody, because C's list cannot hold C. So Seurat adds each cell to its own list. We call this **self**, and
      write the longer set N⁺. (In the matrix of arrows, it puts 1s on the diagonal.)
    ask:
      prompt: What is the Jaccard weight of these two sets?
      answer: w(C,D)
      hints:
        - Now both C and D are in both sets.
      step: weights
      select: C-D
      show: both
      explain: The edge is back. With self, a cell that chooses another always shares that cell with it.

  - title: "Change 2: sharing is enough"
    source: six-point
    set: {symmetrize: union, weight: binary, prune: 0}
    step: neighbors
    show: both
    rows: &sets
      - [cell, its set N⁺]
      - [1, "{{set(1)}}"]
      - [2, "{{set(2)}}"]
      - [3, "{{set(3)}}"]
      - [4, "{{set(4)}}"]
      - [5, "{{set(5)}}"]
      - [6, "{{set(6)}}"]
    say: >
      A short list has no room for every close cell. So Seurat joins any two cells whose
      sets overlap, even if neither chose the other. That is one way to build a **shared-nearest-neighbor graph, or SNN**.
    ask:
      prompt: Which two pairs have no arrow, but do have a cell in common?
      answer: gained(edges)
      hints:
        - Which sets hold cell 3?
      set: {symmetrize: shared}
      step: edges
      select: 1-4
      explain: Both pairs share {{shared(1,4)}}, so they are new candidates. On the top line, this rule is called shared.

  - title: Counting the overlap
    set: {weight: count}
    step: neighbors
    show: both
    rows: *sets
    say: >
      Each set is a cell and its k neighbors, so two sets share from 0 to k + 1 cells. N⁺(1) and N⁺(2) are the same, so
      their count is {{w(1,2)}}.
    ask:
      prompt: What is the count for 4–6?
      answer: w(4,6)
      hints:
        - Which cells are in both N⁺(4) and N⁺(6)?
      step: weights
      select: 4-6
      show: both
      explain: >
        They share {{shared(4,6)}}. You can read that from the picture too: 1 for each arrow between them, and 1 for each other cell that both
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

  - title: What about false edges?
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
    step: neighbors
    show: both
    rows:
      - [edge, last lesson, Seurat]
      - [P–R, "{{w(P,R) with self=no}}", "{{w(P,R)}}"]
      - [T–R, "{{w(T,R) with self=no}}", "{{w(T,R)}}"]
      - [T–U, "{{w(T,U) with self=no}}", "{{w(T,U)}}"]
    say: >
      Self has a price: the false edge T–U comes back. But it is still weaker than the true ones. So Seurat loses no close
      pair, and leaves weak edges between the types. The next lesson finds where to cut.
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
