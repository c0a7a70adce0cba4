format: 2
title: Four packages
about: Why two programs find different clusters
after: noise
optional: true
source: pbmc
screens:
  - title: Do all programs find the same clusters?
    set: {dims: 10}
    step: modularity
    show: picture
    say: >
      With **Seurat**, our blood cells fall into {{|clusters|}} clusters. A friend uses another package, scanpy, with the
      same components, k and γ, and the same search for clusters.
    ask:
      prompt: Both find the same neighbors. Will the clusters be the same?
      choices:
        - wrong: Yes, the same lists give the same graph
          why: The lists are only the first of three decisions.
        - right: No, the edges can have other weights
        - wrong: Yes, but they may get other numbers
          why: That too. But does Louvain read the lists, or the edges?
      hints:
        - What happens between the lists and Louvain?
      set: {preset: scanpy, k: 19, resolution: 0.8, algorithm: seurat}
      panels:
        - {name: "Seurat: {{|clusters|}} clusters", set: {preset: seurat}}
        - {name: "scanpy: {{|clusters|}} clusters"}
      explain: >
        Each package makes its own graph from the lists. We will meet three, and each uses
        something that Seurat's weight does not see.
      claims: ["|clusters| > 9"]

  - title: bluster sees the order of a list
    table: |
      N(P) = {a, b, c}
      N(R) = {a, d, e}
      N(S) = {f, c, g}
    set: {preset: bluster}
    step: neighbors
    rows:
      - [cell, nearest, second, third]
      - [P, a, b, c]
      - [R, a, d, e]
      - [S, f, c, g]
    say: P shares one neighbor with R, and one with S. So Jaccard gives both pairs the same weight.
    ask:
      prompt: Look at the order. Which is probably closer to P?
      choices:
        - right: R, because a is the nearest of both
        - wrong: S, because c has a higher place in S's list than in P's
          why: It is still a distant neighbor of both. P and S may lie on opposite sides of it.
        - wrong: Neither, the order tells us nothing
          why: Two cells that are both very near a third must be near each other.
      hints:
        - Find the shared cell of each pair. How near is it to both?
      explain: >
        The package bluster uses that. A neighbor's **rank** is its place in a list: 1 for the nearest, then 2, and so on.

  - title: From ranks to a weight
    rows:
      - [pair, shared, its two ranks, mean, weight]
      - [P–R, "{{shared(P,R)}}", "{{rank(P,a)}} and {{rank(R,a)}}", "{{calc(([rank(P,a)] + [rank(R,a)])/2)}}", "{{w(P,R)}}"]
      - [P–S, "{{shared(P,S)}}", "{{rank(P,c)}} and {{rank(S,c)}}", "?{{calc(([rank(P,c)] + [rank(S,c)])/2):1}}", "?{{w(P,S):1}}"]
    say: >
      Take the mean of the shared cell's two ranks. A low rank should give a high weight, so subtract that mean from k.
      These lists have k = 3.
    ask:
      prompt: What does P–S weigh?
      answer: w(P,S)
      hints:
        - Add the two ranks, and halve the sum. Subtract that from 3.
      explain: >
        Now the two pairs differ. If a pair shares several cells, only the one with the lowest mean counts. As in Seurat,
        a cell is in its own set, and there it has rank 0.

  - title: PhenoGraph sees who chose whom
    source: five-cell
    step: neighbors
    show: both
    rows:
      - [rule, both chose, one chose]
      - [union, full weight, full weight]
      - [mutual, full weight, nothing]
      - [average, full weight, half]
    say: >
      In our five cells, B lists C, but C does not list B. Union trusts that fully, and mutual not at all. PhenoGraph takes the
      **average** of the two. Its full weight is Jaccard, without self.
    ask:
      prompt: N(B) = {{N(B)}} and N(C) = {{N(C)}}. What does B–C weigh?
      answer: w(B,C)
      hints:
        - Find the Jaccard weight of the two lists. Then halve it.
      set: {preset: phenograph, k: 2}
      step: weights
      select: B-C
      show: both
      explain: So a cell on the outside of a group stays joined to it, but more weakly than the cells that chose each other.

  - title: scanpy sees the distances
    table: |
      cell,x,y
      A,0,0
      B,2,0
      C,0,3
      D,-4,0
      E,11,0
      F,15,0
      G,11,6
      H,19,0
    set: {k: 3, weight: inverse}
    step: distances
    show: picture
    say: >
      A nearer neighbor should weigh more. A's neighbors are {{d(A,B)}}, {{d(A,C)}} and {{d(A,D)}} away. E's group is looser:
      {{d(E,F)}}, {{d(E,G)}} and {{d(E,H)}}. So with 1/d, E would get only half of A's weight.
    ask:
      prompt: How can we use distance, and still be fair to both?
      choices:
        - wrong: Use 1/d², so that near neighbors stand out more
          why: Then E's weights fall even further behind A's.
        - wrong: Divide all the distances by their mean
          why: That changes every cell alike. E's distances stay twice A's.
        - right: Let each cell have its own scale
      hints:
        - How did we solve the same problem with the cutoff?
      explain: That is what scanpy does. Its weight is called **fuzzy**, because a cell can be partly a neighbor.

  - title: A cell's own scale
    set: {preset: scanpy, k: 3}
    step: weights
    pane: arrows
    select: A-A
    show: both
    rows:
      - [arrow, d, weight]
      - [A→B, "{{d(A,B)}}", "{{arrow(A,B):2}}"]
      - [A→C, "{{d(A,C)}}", "{{arrow(A,C):2}}"]
      - [A→D, "{{d(A,D)}}", "{{arrow(A,D):2}}"]
      - [total, "", "{{calc([arrow(A,B)] + [arrow(A,C)] + [arrow(A,D)]):2}}"]
    say: >
      Each cell has the same total of weight to give to its arrows. The authors chose log₂(k + 1), which is
      {{calc([arrow(A,B)] + [arrow(A,C)] + [arrow(A,D)]):0}} here. Its nearest neighbor always gets 1. After that the weight falls along a
      curve, which is made just steep enough to give the total.

  - title: The same for a loose cell
    select: A-A
    show: both
    rows:
      - [place, A's d, weight, E's d, weight]
      - [1st, "{{d(A,B)}}", "{{arrow(A,B):2}}", "{{d(E,F)}}", "?{{arrow(E,F):2}}"]
      - [2nd, "{{d(A,C)}}", "{{arrow(A,C):2}}", "{{d(E,G)}}", "?{{arrow(E,G):2}}"]
      - [3rd, "{{d(A,D)}}", "{{arrow(A,D):2}}", "{{d(E,H)}}", "?{{arrow(E,H):2}}"]
    say: Each of E's neighbors is twice as far away as A's.
    ask:
      prompt: What does E's second arrow weigh?
      choices:
        - wrong: Half as much as A's second
          why: Then E's arrows would not reach the total.
        - wrong: Almost 0, as on A's curve at that distance
          why: E does not use A's curve.
        - right: The same as A's second
      hints:
        - E's nearest gets 1 too, and E has the same total to give.
      select: A-E
      explain: E's curve is A's, stretched to twice the width. So a loose group holds together as strongly as a tight one.
      claims: ["arrow(E,G) = arrow(A,C)"]

  - title: One that you can do by hand
    table: |
      cell,P,R,S,T
      P,0,2,5,5
      R,2,0,5,5
      S,5,5,0,3
      T,5,5,3,0
    set: {preset: scanpy, k: 3}
    step: distances
    select: P-P
    show: table
    say: To find a curve, we usually need a computer. But P's second and third neighbors are equally far away, so they must get equal weights.
    ask:
      prompt: The total is still {{calc([arrow(P,R)] + [arrow(P,S)] + [arrow(P,T)]):0}}. What does the arrow P→S weigh?
      answer: arrow(P,S)
      hints:
        - R is the nearest, so it gets 1. How much is left, and who gets it?
      step: weights
      pane: arrows
      select: P-P
      show: both
      explain: >
        R gets 1, and S and T get half of the rest each. A longer list has only a slightly larger total: 3 for k = 7, and 4 for k = 15. So distant neighbors can never add much.

  - title: Two arrows make one edge
    rows:
      - [P→S, S→P, "is there an edge?"]
      - [heads, heads, "yes"]
      - [heads, tails, "yes"]
      - [tails, heads, "yes"]
      - [tails, tails, "no"]
    say: >
      S→P weighs the same as P→S. Think of each arrow as a coin, and of its weight as the chance of heads. The union rule makes an edge if
      either shows heads. The edge's weight is the chance of that.
    ask:
      prompt: What does the edge P–S weigh?
      answer: w(P,S)
      mistakes:
        - answer: calc([arrow(P,S)] + [arrow(S,P)])
          why: Adding the two chances counts the row with two heads twice.
        - answer: calc([arrow(P,S)] * [arrow(S,P)])
          why: That is the chance that both show heads. One is enough.
      hints:
        - The four rows are equally likely. How many of them have an edge?
      explain: For any two arrows a and b, that is 1 − (1 − a) × (1 − b), or a + b − ab. Two arrows give more than one does, but never more than 1.

  - title: One pair, four weights
    source: six-point
    step: neighbors
    show: both
    rows:
      - [package, it sees, "4–6", "5–6"]
      - [Seurat, overlap, "{{w(4,6) with preset=seurat k=2:2}}", "{{w(5,6) with preset=seurat k=2:2}}"]
      - [bluster, order, "{{w(4,6) with preset=bluster k=2:2}}", "{{w(5,6) with preset=bluster k=2:2}}"]
      - [PhenoGraph, who chose, "{{w(4,6) with preset=phenograph k=2:2}}", "{{w(5,6) with preset=phenograph k=2:2}}"]
      - [scanpy, distance, "{{w(4,6) with preset=scanpy k=2:2}}", "{{w(5,6) with preset=scanpy k=2:2}}"]
    say: >
      Here are two edges of our six cells, weighed in all four ways. Each package has its own scale, so never compare a weight, or a Q,
      across packages. But all four agree that 5–6 is the stronger edge.

  - title: Back to the blood cells
    source: pbmc
    set: {dims: 10}
    step: modularity
    panels:
      - {name: "Seurat, Q = {{Q:2}}"}
      - {name: "bluster, {{Q:2}}", set: {preset: bluster, k: 19, resolution: 0.8, algorithm: seurat}}
      - {name: "PhenoGraph, {{Q:2}}", set: {preset: phenograph, k: 19, resolution: 0.8, algorithm: seurat}}
      - {name: "scanpy, {{Q:2}}", set: {preset: scanpy, k: 19, resolution: 0.8, algorithm: seurat}}
    say: Here are all four, with the same lists and the same γ.
    ask:
      prompt: Which clusters are the safest to report?
      choices:
        - wrong: Those of the package with the highest Q
          why: Q compares partitions of one graph. These are four graphs.
        - wrong: Those of the package with the most clusters
          why: Any of them gives more clusters if you raise γ.
        - right: Those that all four packages find
      hints:
        - What did we do when we did not know which k to trust?
      explain: All four keep the large islands apart. They differ inside them, and at this k bluster loses the rare type. Such a cluster may well be real, but it needs markers and stability of its own.
      claims: ["size(PRSS57) > 40 with preset=bluster k=19 resolution=0.8 algorithm=seurat"]

  - title: What you have learned
    show: text
    say: |
      1. Seurat weighs by the overlap of two sets.
      2. bluster weighs by the rank of the best shared neighbor.
      3. PhenoGraph weighs by overlap, and halves a one-way choice.
      4. scanpy weighs by distance, on each cell's own scale.
      5. So report the package with k. Seurat's k.param and scanpy's n_neighbors count the cell itself, so they are k + 1.

  - title: A problem with new numbers
    table: |
      N(X) = {a, b, c, d}
      N(Y) = {d, e, c, f}
    set: {preset: bluster}
    step: neighbors
    rows:
      - [cell, nearest, second, third, fourth]
      - [X, a, b, c, d]
      - [Y, d, e, c, f]
    say: These lists have k = 4, and share two cells.
    ask:
      prompt: What does X–Y weigh in bluster?
      answer: w(X,Y)
      mistakes:
        - answer: calc(4 - ([rank(X,c)] + [rank(Y,c)])/2)
          why: That uses c. The other shared cell has a lower mean rank.
      hints:
        - Find the mean rank of c, and the mean rank of d.
        - Subtract the lower mean from k.
      explain: The ranks of d are {{rank(X,d)}} and {{rank(Y,d)}}. That is a lower mean than c has.
