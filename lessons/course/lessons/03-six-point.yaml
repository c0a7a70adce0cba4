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
      **Seurat**, the most used program for single cells, does better. It makes three changes to our method.
    claims: ["calc(2 * [d(C,D)]) = d(B,C)"]

  - title: "Change 1: a cell is in its own set"
    set: {self: yes}
    step: neighbors
    show: both
    rows:
      - [cell, its list N, its set N⁺]
      - [C, "{{N(C)}}", "{{set(C)}}"]
      - [D, "{{N(D)}}", "{{set(D)}}"]
    say: >
      C and D shared nobody, because C's list cannot hold C. So Seurat adds each cell to its own list. We call this **self**, and
      write the longer set N⁺.
    ask:
      prompt: What is the Jaccard weight of these two sets?
      answer: w(C,D)
      hints:
        - Now both C and D are in both sets.
      step: weights
      select: C-D
      show: both
      explain: The edge is back. If C lists D, then D is now in both sets. So no choice can weigh 0.

  - title: From coordinates to distances
    source: six-point
    set: {symmetrize: union, weight: binary, prune: 0}
    step: distances
    pane: coordinates
    select: 1-6
    say: >
      To see the other changes, we need six new cells. Seurat uses the straight-line distance, called **Euclidean**. Cells 1 and 6 give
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

  - title: From arrows to edges
    step: neighbors
    pane: matrix
    select: 4-4
    say: >
      Arrows make a **directed** graph. Its matrix has a 1 where the row's cell lists the column's. The 1s on the diagonal are self.
    ask:
      prompt: The union rule copies each 1 to its mirror place. Which pairs get a new 1?
      choices:
        - wrong: 3–4 and 4–5
          why: 4 and 5 list each other already.
        - right: 3–4 and 4–6
        - wrong: 3–4 only
          why: Does 4 list 6?
      hints:
        - Look for arrows with one head.
      step: edges
      pane: matrix
      select: 3-4
      claims: ["edges = 1-2, 1-3, 2-3, 4-5, 5-6 with symmetrize=mutual", "edges = 1-2, 1-3, 2-3, 3-4, 4-5, 4-6, 5-6"]
      explain: >
        They are marked +, and now the matrix is symmetric. With this **binary** weight of 1, the edge 3–4 between the groups
        counts as much as 1–2. We need real weights.

  - title: Why not weigh by distance?
    step: distances
    select: 1-2
    say: The simplest idea is the **inverse** weight, 1 divided by the distance. Then close pairs weigh more.
    ask:
      prompt: What is the inverse weight of 1–2?
      answer: w(1,2)
      hints:
        - Find d(1,2) in the table. Divide 1 by it, and keep two decimal places.
      set: {weight: inverse}
      step: matrix
      explain: >
        (The rounded distance gives {{rounded(1,2):2}}, which is right too.) Each entry is 1/d times 1 for an edge, or times 0 for none, as on the diagonal. But the true edge 5–6 weighs
        {{w(5,6):2}}, just like 3–4, only because its group is loose. The cutoff had the same problem. So Seurat uses shared neighbors.
      claims: ["w(5,6) = w(3,4)"]

  - title: "Change 2: sharing is enough"
    set: {weight: binary}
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
    show: table
    say: >
      Two sets of k + 1 have 2(k + 1) members together. The shared ones are counted twice, so the union has
      2(k + 1) − count. Here k is {{k}}.
    ask:
      prompt: Find the count of 3–4 in the table. What is its Jaccard weight?
      answer: w(3,4)
      hints:
        - Divide the count by the size of the union.
      set: {weight: jaccard}
      show: both
      explain: >
        {{on screen A * marks a row that has changed.}} This is Seurat's graph. Seurat's setting k.param counts the cell itself, so it is
        {{own k with preset=seurat k=2}} here. Seurat keeps 1s on the diagonal too, but they join no two cells, so it ignores them.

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
      With self, the false edge T–U comes back. But it is still weaker than the true ones. So Seurat loses no close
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
