format: 1
title: Ties and twins
about: When two cells are equally near
table: |
  cell,x
  A,0.1
  B,0.2
  C,0.3
  D,0.9
screens:
  - title: Two cells, one place
    set: {k: 1, weight: binary}
    step: distances
    select: B-A
    say: >
      These cells lie on a line. B is {{d(B,A)}} from A and {{d(B,C)}} from C, and with k = {{k}} it may list only one
      of them. That is a **tie** at the cut.
    claims: ["ties = {B}"]

  - title: A stated rule
    say: Nothing in the data prefers either. So we need a rule, and here the earlier row wins.
    ask:
      prompt: What is N(B)?
      answer: N(B)
      hints:
        - Of A and C, which comes first in the table?
      step: neighbors
      select: B
      explain: The = sign marks the tie. The other choice is just as right, if you say which rule you used.

  - title: Computers break ties by accident
    say: >
      A computer stores decimals slightly wrong, and to it C is nearer than A by a tiny amount, far past the
      last digit that was typed. Many tools would list C, for no reason that you could see. snnlab treats distances that
      are equal on paper as equal.

  - title: Row order can change the graph
    table: |
      cell,x
      C,0.3
      B,0.2
      A,0.1
      D,0.9
    set: {k: 1, symmetrize: mutual, weight: binary}
    step: distances
    select: B-C
    say: Here are the same cells with the rows in another order, under the mutual rule.
    ask:
      prompt: Which one pair is a candidate now?
      answer: edges
      hints:
        - Whom does B list now?
        - Mutual needs both cells to choose.
      step: edges
      explain: With A's row first it was A–B. Where there are ties, sorting a table can change its graph.

  - title: Identical cells
    table: |
      cell,x
      A,0
      B,0
      C,0
      D,5
      E,6
    set: {k: 1, weight: binary}
    step: distances
    select: B-B
    say: A, B and C are identical. A distance of 0 is a distance like any other, but a cell never lists itself.
    ask:
      prompt: With k = {{k}}, what is N(B)?
      answer: N(B)
      hints:
        - Row B has three 0s. One of them is B's own.
      step: neighbors
      select: B
      explain: "All of {{ties}} have a tie. A lists {{N(A)}}, and C lists {{N(C)}}: nobody lists C."
      claims: ["N(A) = {B}", "N(B) = {A}", "N(C) = {A}"]

  - title: Twins treated differently
    step: neighbors
    ask:
      prompt: If we switched to mutual, which candidate would go?
      answer: lost(edges)
      hints:
        - Which arrow has only one head?
      set: {symmetrize: mutual}
      step: edges
      select: A-C
      explain: C is cut off from its own twins, only because the lists are too short to hold them all.

  - title: Make room for them
    say: "{{do lower k}} for fewer neighbors. {{do raise k}} for more."
    goal:
      prompt: Change k until B–C is a candidate.
      until: ["candidate(B,C) = yes"]
      hints:
        - Each of the three needs room for both of its twins.
      set: {k: 2}
      select: B-C
      explain: They stay together once k has room for all of a cell's copies. Better still, remove repeated rows first.

  - title: Dividing by zero
    set: {k: 1, symmetrize: union, weight: inverse}
    step: weights
    select: A-B
    say: >
      The inverse weight is 1/d, and here d is {{d(A,B)}}. A tiny stand-in takes its place, which gives {{w(A,B)}}
      against {{w(D,E)}} for D–E. That is finite, but every other edge counts for almost nothing beside it.
      Weights made from shared neighbors have no such trouble.
