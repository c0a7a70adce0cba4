format: 2
title: Ties and twins
about: When two cells are equally near
after: noise
optional: true
table: |
  cell,x
  A,0.1
  B,0.2
  C,0.3
  D,0.9
screens:
  - title: What if two cells are equally near?
    set: {k: 1, weight: binary}
    step: distances
    select: B-A
    say: >
      Real cells often have equal distances, because many have the same few copies of a gene. These four lie on a line. B is {{d(B,A)}} from A and {{d(B,C)}} from C, and with k = {{k}} it may list only one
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
    rows:
      - [pair, on paper, in a computer]
      - [B–A, "{{d(B,A)}}", "{{stored(B,A):17}}"]
      - [B–C, "{{d(B,C)}}", "{{stored(B,C):17}}"]
    say: >
      On paper, A and C are equally near to B. But a computer stores decimals with a tiny error, and so it finds C nearer. Many programs would then list C. snnlab ignores such tiny errors, and sees the tie.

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
    say: Here are the same cells with the rows in another order, under the mutual rule. k is still {{k}}.
    ask:
      prompt: What is N(B) now?
      answer: N(B)
      hints:
        - The earlier row wins. Which of A and C is earlier now?
      step: edges
      explain: >
        Before, B listed A, and the only candidate was A–B. Now the only candidate is {{edges}}. The cells have not moved, yet
        sorting the table has changed the graph.
      claims: ["|edges| = 1"]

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
    say: The three twins lie on one spot{{on screen , and are drawn apart only so that you can see the arrows}}. Now the rule is union.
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
      prompt: Type a k at which all three twins list each other, and nobody else.
      choose: k
      until: ["candidate(R,S) = yes", "k < 3"]
      otherwise: With that k, R lists {{N(R)}}.
      hints:
        - Each of the three needs room for both of its twins.
      set: {k: 2}
      select: R-S
      explain: They stay together once k has room for all of a cell's copies. It is better still to remove repeated rows first.

  - title: Dividing by zero
    set: {k: 1, symmetrize: union, weight: binary}
    step: distances
    select: P-R
    show: table
    say: Some tools weigh an edge by 1/d, the inverse of its distance. But d(P,R) is {{d(P,R)}}, and nothing can be divided by 0. So they put a tiny number in place of the 0.
    ask:
      prompt: What happens to P–R?
      choices:
        - wrong: P–R gets the weight 0, so the twins lose their edge
          why: Try it. What is 1 divided by one thousandth?
        - right: P–R weighs far more than all other edges
      hints:
        - Divide 1 by a very small number.
      set: {weight: inverse}
      step: weights
      select: P-R
      explain: >
        P–R weighs {{w(P,R)}}, against {{w(T,U)}} for T–U. Beside it, the other edges hardly count. Weights made from shared
        neighbors have no such trouble.

  - title: What you have learned
    show: text
    say: |
      1. A tie at the cut needs a stated rule. Ours is that the earlier row wins.
      2. So sorting a table can change its graph.
      3. Identical cells need a k that has room for all their copies.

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
