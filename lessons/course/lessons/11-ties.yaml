format: 2
title: Ties and twins
about: When the order of the rows decides
after: noise
optional: true
table: |
  cell,x,y
  A,0,3
  B,2,2
  C,5,0
  D,8,2
  E,10,3
screens:
  - title: Can sorting a table change its clusters?
    set: {k: 1, weight: binary}
    step: modularity
    show: picture
    say: >
      Here are five cells, each joined to its one nearest neighbor. The clusters are {{clusters}}. A friend has the very same
      table, but sorted from E to A. She runs the same steps, and finds C in the other cluster. Nobody has made a mistake.
    claims: ["clusters = {A,B,C},{D,E}"]

  - title: Find the cause
    step: distances
    select: A-A
    say: The distances are the same in both tables. So look at how each cell chooses.
    ask:
      prompt: With k = {{k}}, which cell cannot tell who its nearest neighbor is?
      answer: ties
      hints:
        - In each row, find the smallest distance apart from the 0. Does it appear twice?
      step: neighbors
      select: C
      explain: >
        It is {{d(C,B):2}} from both B and D, and may list only one. That is a **tie**, marked =. The data cannot decide, so a
        rule must, and ours is that the earlier row wins.

  - title: Your friend's table
    table: |
      cell,x,y
      E,10,3
      D,8,2
      C,5,0
      B,2,2
      A,0,3
    set: {k: 1, weight: binary}
    step: distances
    select: C-C
    say: The cells have not moved. Only the rows are in another order.
    ask:
      prompt: Whom does C list now?
      answer: N(C)
      hints:
        - Which of the two tied cells has the earlier row here?
      step: modularity
      show: picture
      explain: That one choice moves C to the other side. Both results are right, so neither tells you what type C is.
      claims: ["clusters = {A,B},{C,D,E}"]

  - title: Does it happen in real data?
    source: pbmc
    columns: CD3D,LYZ
    set: {algorithm: louvain}
    step: distances
    show: picture
    say: Here are our {{|cells|}} blood cells again, with only two genes as their coordinates.
    ask:
      prompt: Where would you expect the most ties?
      choices:
        - wrong: Halfway between two types, as with C
          why: That needs two distances to be exactly equal, which is rare with measured numbers.
        - right: At the bottom left, where both genes are 0
        - wrong: Nowhere, since real numbers are never equal
          why: One number is very common here. What does a cell have if the machine caught no copy?
      hints:
        - Where do many cells lie on one spot?
      explain: >
        All those cells are twins, at a distance of 0 from each other. In all, {{|ties|}} cells here have a tie. Let us see what
        twins do to a graph.

  - title: Three identical cells
    table: |
      cell,x,y
      P,0,0
      R,0,0
      S,0,0
      T,5,1
      U,7,0
    set: {k: 1, weight: binary, symmetrize: mutual}
    step: distances
    select: P-P
    show: table
    say: P, R and S are identical, so their distances are 0. Each lists one other cell, and a tie goes to the earlier row. We use the mutual rule.
    ask:
      prompt: Which of the three ends up with no edge?
      choices:
        - wrong: P, because it has no earlier row to list
          why: The rule only compares the tied cells. P lists the earlier of R and S.
        - wrong: None, because twins always list each other
          why: Each has two twins, and room for only one.
        - right: S, because nobody lists it
      hints:
        - Write down N(P), N(R) and N(S).
      step: neighbors
      select: S
      show: table
      explain: P and R list each other. S lists P, but P has no room for it. Three identical cells are treated differently, only because of their rows.
      claims: ["N(P) = {R}", "N(R) = {P}", "N(S) = {P}"]

  - title: Make room for them
    show: table
    ask:
      prompt: Type a k at which P, R and S list each other, and nobody else.
      choose: k
      until: ["candidate(R,S) = yes", "k < 3"]
      otherwise: With that k, R lists {{N(R)}}.
      hints:
        - Each of the three needs room for both of its twins.
      set: {k: 2}
      select: S
      explain: A tie matters only at the cut. If all the tied cells fit in the list, the order of the rows changes nothing for them.

  - title: The usual cure
    source: pbmc
    set: {dims: 10, algorithm: louvain}
    step: distances
    show: picture
    say: >
      Two cells may agree in two genes, but almost never in thousands. With {{|dims|}} components, {{|ties|}} of our blood cells have a tie. So expect ties
      where you have few genes, or rounded numbers. Then sort the rows another way, and trust only what stays the same.

  - title: What you have learned
    show: text
    say: |
      1. A tie for the last place in a list needs a stated rule. Ours is that the earlier row wins.
      2. So sorting a table can change its graph, and its clusters.
      3. Identical cells need a k that has room for all their twins.
      4. With many components, ties are rare.

  - title: A problem with new numbers
    table: |
      cell,x
      A,9
      B,2
      C,5
      D,1
      E,6
    set: {k: 3}
    step: distances
    select: C-C
    show: table
    ask:
      prompt: With k = {{k}}, what is N(C) under our rule?
      choices:
        - wrong: E, B and D
          why: D ties with another cell. Which has the earlier row?
        - wrong: E, B, A and D
          why: A list has exactly k cells, even with a tie.
        - right: E, B and A
      claims: ["N(C) = {A,B,E}"]
      hints:
        - Two cells tie for the last place. Which has the earlier row?
      step: neighbors
      select: C
      explain: A and D are both {{d(C,A)}} away, and A has the earlier row.
