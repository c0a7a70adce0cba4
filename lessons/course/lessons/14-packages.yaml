format: 2
title: Four packages
about: Four graphs from one table, and what k means
after: noise
optional: true
source: six-point
screens:
  - title: Do all packages build the same graph?
    set: {preset: seurat, k: 2}
    step: weights
    select: 3-4
    say: >
      A package is a program for analysis. Four of them each build “the kNN graph” of these cells. **Seurat** puts each cell in its own
      set, joins any two sets that overlap, weighs by Jaccard, and prunes below {{prune}}. That gives {{|kept|}} edges.
      A weight depends only on who is in the lists, and not on how far away they are.

  - title: bluster counts places in a list
    set: {preset: bluster, k: 2}
    step: neighbors
    select: "6"
    say: >
      Jaccard treats the first and the last neighbor alike. The package bluster trusts an early one more. A cell's **rank** is
      its place in a list. For cell 4, 4 itself has rank 0, 5 has rank 1, and 3 has rank 2.
    claims: ["lost(kept) = none", "gained(kept) = none", "N(4) = {3,5}", "d(4,5) < d(4,3)"]
    ask:
      prompt: Now read the row of cell 6. Which ranks do 4 and 5 have there?
      choices:
        - wrong: 4 has rank 1, and 5 has rank 2
          why: The rank goes by distance, not by name.
        - wrong: 5 has rank 0, and 4 has rank 1
          why: Rank 0 is cell 6 itself.
        - right: 5 has rank 1, and 4 has rank 2
      hints:
        - The nearest neighbor has rank 1.
      claims: ["d(6,5) < d(6,4)"]
      explain: So a cell that two sets share has two ranks, one in each list.

  - title: From ranks to a weight
    rows:
      - [shared cell, its rank for 5, its rank for 6, mean rank]
      - [4, "{{rank(5,4)}}", "{{rank(6,4)}}", "{{calc(([rank(5,4)] + [rank(6,4)])/2):1}}"]
      - [5, "{{rank(5,5)}}", "{{rank(6,5)}}", "{{calc(([rank(5,5)] + [rank(6,5)])/2):1}}"]
      - [6, "{{rank(5,6)}}", "{{rank(6,6)}}", "{{calc(([rank(5,6)] + [rank(6,6)])/2):1}}"]
    say: >
      To weigh 5–6, take the mean of each shared cell's two ranks. Keep only the lowest mean, here that of cell 5. A low
      rank should give a high weight, so we subtract: the weight is k minus that mean. Here that is
      {{k}} − {{calc([k] - [w(5,6)]):1}} = {{w(5,6):1}}.
    claims: ["w(5,6) = 3/2", "shared(5,6) = {4,5,6}"]

  - title: A rank weight
    step: neighbors
    select: "4"
    say: Now make such a table yourself. 4 and 6 share {{shared(4,6)}}.
    ask:
      prompt: What is the rank weight of 4–6?
      answer: w(4,6)
      hints:
        - Cell 4 has rank {{rank(4,4)}} for itself, and rank {{rank(6,4)}} for 6. Do the same for cell 5.
        - Subtract the lowest mean from k.
      step: weights
      select: 4-6
      explain: >
        bluster writes this as k − r/2, where r is the lowest sum of two ranks. For 1–4 that gives 0. bluster then uses a millionth
        in its place, so that the edge stays.

  - title: scanpy gives each cell its own scale
    set: {preset: scanpy, k: 2}
    step: neighbors
    select: "2"
    say: >
      The package scanpy compares no sets, and uses distances. But 1/d gave low weights to a loose group. So here every cell
      gives its nearest neighbor the weight 1, however far away it is. Arrows to the others weigh less. This weight is called **fuzzy**,
      because a cell can be partly a neighbor.
    ask:
      prompt: Cell 6's nearest neighbor is much further away than 2's. What does 6's arrow to it weigh?
      choices:
        - wrong: Much less than 2's arrow to its nearest
          why: That would be 1/d again.
        - right: The same as 2's arrow to its nearest
      hints:
        - Each cell measures on its own scale.
      explain: Both weigh 1. So a loose group is held together as strongly as a tight one.

  - title: The other arrows weigh less
    set: {k: 3}
    rows:
      - [arrow, distance past the nearest, weight]
      - [2→1, "{{calc([d(2,1)] - [d(2,1)]):2}}", "{{arrow(2,1):2}}"]
      - [2→3, "{{calc([d(2,3)] - [d(2,1)]):2}}", "{{arrow(2,3):2}}"]
      - [2→4, "{{calc([d(2,4)] - [d(2,1)]):2}}", "{{arrow(2,4):2}}"]
      - [6→5, "{{calc([d(6,5)] - [d(6,5)]):2}}", "{{arrow(6,5):2}}"]
      - [6→4, "{{calc([d(6,4)] - [d(6,5)]):2}}", "{{arrow(6,4):2}}"]
    say: >
      Take k = {{k}}. Past the nearest, the weight halves again and again, at equal steps of distance. The computer tries
      lengths for that step, for each cell, until the cell's arrows add up to {{calc([arrow(2,1)] + [arrow(2,3)] + [arrow(2,4)]):0}}.
    ask:
      prompt: What does 6's third arrow, 6→3, weigh?
      answer: arrow(6,3)
      hints:
        - Subtract 6's other two arrows from the total.
      explain: >
        So no cell gives out more weight just because it lies in a crowd. The authors chose a total that grows by 1 whenever k + 1 doubles. For k = 2 it is
        {{calc(1 + [w(3,4)]) with k=2:3}}, so the second arrow always weighs {{w(3,4) with k=2:3}}.

  - title: Two arrows make one edge
    set: {k: 2}
    step: neighbors
    select: "3"
    show: picture
    say: >
      Read an arrow's weight as the chance that the two cells belong together. If two arrows weigh a and b, both are wrong with the chance
      (1 − a) × (1 − b). The edge is the chance that at least one is right: 1 minus that.
    ask:
      prompt: Now k is {{k}}. Cells 2 and 3 are each other's second neighbor, so both arrows weigh {{w(3,4):3}}. What does 2–3 weigh?
      answer: w(2,3)
      hints:
        - Subtract the arrow's weight from 1, and square the result. Then subtract that from 1.
      step: weights
      select: 2-3
      explain: Two arrows give more than one does, but never more than 1. The short form is a + b − ab. scanpy's n_neighbors counts the cell itself, so it is {{own k}} here.

  - title: PhenoGraph
    set: {preset: phenograph, k: 2}
    step: neighbors
    select: "6"
    say: >
      PhenoGraph uses Jaccard, without the cell itself. Each arrow carries that weight, and an edge is the **average** of its
      two directions. So an arrow with no arrow back counts half: a middle way between union and mutual.
    ask:
      prompt: What does 4–6 weigh?
      answer: w(4,6)
      hints:
        - Take the Jaccard weight of N(4) and N(6). Does each list the other?
      step: weights
      select: 4-6
      explain: They share {{|shared(4,6)|}} of {{|union(4,6)|}} cells, and that is halved, because 4 does not list 6.

  - title: One pair, four weights
    rows:
      - [package, weight of 4–6, because it is]
      - [Seurat, "{{w(4,6) with preset=seurat k=2:2}}", the overlap of their sets]
      - [bluster, "{{w(4,6) with preset=bluster k=2:2}}", k minus a mean rank]
      - [scanpy, "{{w(4,6) with preset=scanpy k=2:2}}", "one arrow, to a second neighbor"]
      - [PhenoGraph, "{{w(4,6):2}}", half of an overlap]
    say: These are the same two cells, with the same k. Each package has its own scale, so never compare weights across packages.

  - title: Four graphs
    step: modularity
    rows:
      - [pair, Seurat, bluster, scanpy, PhenoGraph]
      - [1–2, "{{w(1,2) with preset=seurat k=2:2}}", "{{w(1,2) with preset=bluster k=2:2}}", "{{w(1,2) with preset=scanpy k=2:2}}", "{{w(1,2):2}}"]
      - [2–3, "{{w(2,3) with preset=seurat k=2:2}}", "{{w(2,3) with preset=bluster k=2:2}}", "{{w(2,3) with preset=scanpy k=2:2}}", "{{w(2,3):2}}"]
      - [3–4, "{{w(3,4) with preset=seurat k=2:2}}", "{{w(3,4) with preset=bluster k=2:2}}", "{{w(3,4) with preset=scanpy k=2:2}}", "{{w(3,4):2}}"]
      - [3–5, "{{w(3,5) with preset=seurat k=2:2}}", "{{w(3,5) with preset=bluster k=2:2}}", "{{w(3,5) with preset=scanpy k=2:2}}", "{{w(3,5):2}}"]
      - [4–5, "{{w(4,5) with preset=seurat k=2:2}}", "{{w(4,5) with preset=bluster k=2:2}}", "{{w(4,5) with preset=scanpy k=2:2}}", "{{w(4,5):2}}"]
      - [4–6, "{{w(4,6) with preset=seurat k=2:2}}", "{{w(4,6) with preset=bluster k=2:2}}", "{{w(4,6) with preset=scanpy k=2:2}}", "{{w(4,6):2}}"]
    say: >
      Each column is one graph. At γ = {{resolution}}, all four give {{clusters}}. But Q is {{Q with preset=seurat k=2 resolution=1:2}} for Seurat,
      {{Q with preset=bluster k=2:2}} for bluster, {{Q with preset=scanpy k=2:2}} for scanpy and {{Q:2}} for PhenoGraph.
    claims:
      - clusters = {1,2,3},{4,5,6}
      - clusters = {1,2,3},{4,5,6} with preset=seurat k=2 resolution=1
      - clusters = {1,2,3},{4,5,6} with preset=bluster k=2
      - clusters = {1,2,3},{4,5,6} with preset=scanpy k=2
    ask:
      prompt: Is the package with the highest Q the best?
      choices:
        - wrong: "Yes"
          why: They all found the same clusters.
        - right: "No"
      hints:
        - What did pruning do to Q, in the lesson on modularity?
      explain: Q compares partitions of one graph. These are four graphs.

  - title: What you have learned
    show: text
    say: |
      1. Seurat weighs by Jaccard, with the cell in its own set.
      2. bluster weighs by the earliest shared neighbor. It can also use the count, or Jaccard.
      3. scanpy weighs by distance, on each cell's own scale.
      4. PhenoGraph weighs by Jaccard, and halves a one-way choice.
      5. So “a kNN graph with k = 20” is too little to report. Name the package too.

  - title: A problem with new numbers
    table: |
      N(P) = {a, b, c, R}
      N(R) = {a, b, c, d}
    set: {symmetrize: average}
    step: neighbors
    show: text
    say: Suppose that N(P) = {{N(P)}} and N(R) = {{N(R)}}.
    ask:
      prompt: What does P–R weigh in PhenoGraph?
      answer: w(P,R)
      hints:
        - Take the Jaccard weight of the two lists. Does each cell list the other?
      explain: They share {{|shared(P,R)|}} of {{|union(P,R)|}} cells. R does not list P, so that is halved.
