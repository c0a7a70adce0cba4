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
      Its weights use no distances, so tight and loose groups get the same weights.

  - title: bluster counts places in a list
    set: {preset: bluster, k: 2}
    step: neighbors
    select: "4"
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
      explain: So 4 and 6 share two cells, and each of those has two ranks.

  - title: From ranks to a weight
    show: text
    say: |
      To weigh 4–6, add the two ranks of each shared cell:

      The set of 4, in order, is 4, 5, 3. The set of 6 is 6, 5, 4.
      The shared cell 4 has the ranks 0 and 2, so its sum is 2.
      The shared cell 5 has the ranks 1 and 1, so its sum is 2.

      Call the smallest sum r. It is low if a shared cell is near to both.
      r/2 is that cell's mean rank, from near 0 up to k. A near cell should weigh more, so we take it from k.
      The weight is k − r/2, which here is {{w(4,6)}}.
      If that gives 0, bluster uses a millionth, so that the edge stays.
    claims: ["w(4,6) = 1", "shared(4,6) = {4,5}"]

  - title: A rank weight
    step: neighbors
    select: "5"
    say: 5 and 6 share {{shared(5,6)}}. For 5, the ranks 0, 1 and 2 belong to 5, 4 and 6. Read those for 6 from its row.
    ask:
      prompt: What is the rank weight of 5–6?
      answer: w(5,6)
      hints:
        - For each shared cell, add its rank for 5 to its rank for 6.
        - Take the smallest sum as r, and use k − r/2.
      step: weights
      select: 5-6
      explain: Cell 5 is rank 0 for itself and first in 6's list. One early shared cell is enough for a high weight.
      claims: ["w(5,6) = 3/2"]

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

  - title: The other arrows share what is left
    show: text
    say: |
      Every cell has the same total weight to give to its arrows.
      The total should grow slowly with k, so the authors chose log₂(k + 1).

      With k = {{k}}, the total is {{calc(1 + [w(3,4)]):3}}.
      The nearest neighbor gets 1, which leaves {{w(3,4):3}} for the second.

      With k = 3, the total is 2. The nearest gets 1 again.
      The second and third share the other 1, and the nearer of them gets more.
      If they are equally far, each gets a half. Otherwise a computer finds the shares.

  - title: Two arrows make one edge
    say: >
      Read each arrow as the chance that the link is real. Two arrows, a and b, are both wrong with the chance (1 − a) × (1 − b). The edge
      is the chance that at least one is right: 1 − (1 − a) × (1 − b).
    ask:
      prompt: 2 and 3 are each other's second neighbor, so both arrows weigh {{w(3,4):3}}. What does 2–3 weigh?
      answer: w(2,3)
      hints:
        - Take the arrow from 1, square that, and take the result from 1.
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
      explain: They share {{|shared(4,6)|}} of {{|union(4,6)|}} cells, and only 6 chose.

  - title: One pair, four weights
    show: text
    say: |
      The same two cells, 4 and 6, with the same k:

      Seurat gives {{w(4,6) with preset=seurat k=2:2}}, the overlap of their sets.
      bluster gives {{w(4,6) with preset=bluster k=2:2}}, from the ranks of a shared cell.
      scanpy gives {{w(4,6) with preset=scanpy k=2:2}}, because 4 is 6's second neighbor.
      PhenoGraph gives {{w(4,6):2}}, half of an overlap.

  - title: Four graphs
    step: modularity
    say: >
      At γ = {{resolution}}, all four graphs give {{clusters}}. But Q is {{Q with preset=seurat k=2 resolution=1:2}} for Seurat,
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
      2. bluster weighs by the earliest shared neighbor. It also offers the count, as type "number", and Seurat's weight, as "jaccard".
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
      explain: They share {{|shared(P,R)|}} of {{|union(P,R)|}} cells. Only P chose, so that is halved.
