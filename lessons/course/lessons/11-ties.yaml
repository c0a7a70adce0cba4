format: 2
title: Ties and twins
about: When two cells are equally near
after: noise
optional: true
table: |
  cell,x
  A,0.02
  B,0.1
  C,0.2
  D,0.3
  E,0.38
screens:
  - title: What if two cells are equally near?
    set: {k: 1, weight: binary}
    step: distances
    say: Equal distances are rare with many components. But they are common in rounded tables, and when only a few genes are measured. These five cells lie on a line.
    ask:
      prompt: With k = {{k}}, each cell lists only its nearest. Which cell has two that are equally near?
      answer: ties
      hints:
        - In each row, find the smallest distance apart from the 0. Does it appear twice?
      step: neighbors
      select: C
      explain: It is {{d(C,B)}} from both B and D, and may list only one. That is a **tie**, and the = sign marks it.

  - title: A stated rule
    step: modularity
    show: picture
    say: >
      Nothing in the data prefers B or D. So we need a rule, and here the earlier row wins. C lists B, and that one choice puts C
      in the left cluster. The other choice is just as right, if you say which rule you used.
    claims: ["N(C) = {B}", "clusters = {A,B,C},{D,E}"]

  - title: Row order can change the clusters
    table: |
      cell,x
      E,0.38
      D,0.3
      C,0.2
      B,0.1
      A,0.02
    set: {k: 1, weight: binary}
    step: distances
    select: C-C
    show: table
    say: Somebody has sorted the rows the other way. The cells have not moved, and k is still {{k}}.
    ask:
      prompt: Which two clusters do we get now?
      answer: clusters
      hints:
        - The earlier row wins. Which of B and D is earlier now?
      step: modularity
      show: picture
      explain: C now lists D, so it has changed sides. Sorting a table has changed a cell's cluster. Do not trust a result that rests on a tie.
      claims: ["clusters = {A,B},{C,D,E}"]

  - title: Identical cells
    table: |
      cell,x
      P,0
      R,0
      S,0
      T,5
      U,6
    set: {k: 1, weight: binary}
    step: distances
    select: R-R
    show: table
    say: Two cells can have exactly the same copies of each gene. Here P, R and S are such twins. A distance of 0 is a distance like any other, but a cell never lists itself.
    ask:
      prompt: With k = {{k}}, what is N(R)?
      answer: N(R)
      hints:
        - Row R has three 0s. One of them is R's own.
      step: neighbors
      select: R
      explain: "All of {{ties}} have a tie. P lists {{N(P)}}, and S lists {{N(S)}}: nobody lists S."
      claims: ["N(P) = {R}", "N(R) = {P}", "N(S) = {P}"]

  - title: Twins treated differently
    step: neighbors
    say: The three lie on one spot{{on screen , and are drawn apart only so that you can see the arrows}}. Now the rule is union.
    ask:
      prompt: If we switched to mutual, which candidate would go?
      answer: lost(edges)
      hints:
        - Which arrow has only one head?
      set: {symmetrize: mutual}
      step: edges
      select: P-S
      explain: S is cut off from its own twins, only because the lists are too short to hold them all.

  - title: Make room for them
    ask:
      prompt: Type a k at which P, R and S list each other, and nobody else.
      choose: k
      until: ["candidate(R,S) = yes", "k < 3"]
      otherwise: With that k, R lists {{N(R)}}.
      hints:
        - Each of the three needs room for both of its twins.
      set: {k: 2}
      select: R-S
      explain: They stay together once k has room for all of a cell's twins. If a row was only copied by mistake, remove it.

  - title: What you have learned
    show: text
    say: |
      1. A tie for the last place in a list needs a stated rule. Ours is that the earlier row wins.
      2. So sorting a table can change its graph, and its clusters.
      3. Identical cells need a k that has room for all their twins.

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
      prompt: With k = {{k}}, what is N(C)?
      answer: N(C)
      hints:
        - Two cells tie for the last place. Which has the earlier row?
      step: neighbors
      select: C
      explain: A and D are both {{d(C,A)}} away, and A has the earlier row.
