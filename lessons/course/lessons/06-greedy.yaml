format: 1
title: Louvain is greedy
about: Order matters, and it can miss the best
table: |
  from,to
  A,B
  B,C
  C,D
  D,E
  E,F
screens:
  - title: A chain of six
    step: louvain
    say: >
      This graph is given directly: six cells in a row, joined by edges of equal weight. Louvain is **greedy**: at each
      visit it takes the move that raises Q most, with no thought for later moves. The change in Q is written **ΔQ**.

  - title: The gain of joining
    step: modularity
    set: {partition: "A|B|C|D|E|F"}
    select: A
    say: >
      A cell of strength k that joins a cluster gains g = link/m − γ·Σtot·k/(2m²), where the **link** is the weight between
      the two. Here m is {{m}} and γ is {{resolution}}.
    ask:
      prompt: A starts alone. What is ΔQ if it joins B?
      answer: dQ(A -> {B})
      hints:
        - The link is {{w(A,B)}}, k is {{strength(A)}}, and Σtot of {B} is {{tot({B})}}.
        - 2m² means 2 × {{m}} × {{m}}.
      reset: true
      step: louvain
      explain: That is above 0, so A moves.

  - title: The cost of leaving
    select: row 2
    say: >
      Next comes B, which is no longer alone. To join C it must give up what it gains with A. So ΔQ is the gain of
      joining minus the **cost of leaving**, both by the same formula. That is {{dQ(B -> {C}) with partition=A,B|C|D|E|F}},
      below 0, and B stays. {{do sums}} to see the sums.
    claims: ["dQ(B -> {C}) < 0 with partition=A,B|C|D|E|F"]

  - title: Merging
    select: row 13
    say: >
      When a whole sweep moves nothing, each cluster is **merged** into one node. Its inside edges become a **loop**, an
      edge from the node to itself, so Q does not change. Then a new **level** of sweeps begins, in which only whole
      clusters can move.

  - title: Where it stops
    select: last
    show: picture
    say: Louvain stops at {{clusters}}, where no single move helps. Q is {{Q:2}}.
    ask:
      prompt: There is a better partition, with two clusters. What is it?
      answer: best
      hints:
        - Cut the chain once.
        - Try cutting it in the middle.
      pane: best
      explain: >
        It scores {{best Q:2}}. To get there C and D would have to part, but after the merge they move as one. Louvain is
        stuck on a **local** best.
      claims: ["Q < best Q", "clusters = {A,B},{C,D},{E,F}"]

  - title: Eight points
    table: |
      cell,x,y
      A,1,2
      B,1,7
      C,2,3
      D,3,3
      E,4,4
      F,5,5
      G,6,5
      H,6,7
    set: {preset: seurat, k: 2, resolution: 1}
    step: modularity
    show: picture
    say: >
      Here E lies between two groups. Visiting the cells in the table's order, Louvain finds {{clusters}}, with
      Q = {{Q:4}}. The order is no part of the data: it is only how the rows happened to be sorted.

  - title: Another order
    show: picture
    say: "{{do next order}} to change the **order** of visits, and nothing else."
    goal:
      prompt: Find an order that puts E with A.
      until: ["clusters = {A,B,C,D,E},{F,G,H}"]
      hints:
        - "{{do next order}}."
      set: {order: reverse}
      explain: The same graph now gives {{clusters}}, with the lower Q of {{Q:4}}.
      claims: ["Q < best Q"]

  - title: Closing question
    show: picture
    ask:
      prompt: Seurat runs Louvain from several random orders and keeps the highest Q. What does that give you?
      choices:
        - wrong: The best partition, for certain
          why: Every run may stop on a local best.
        - right: A good partition, not a proven best
      hints:
        - Each run is still greedy.
      explain: >
        Fix the random seed so that your result repeats, and distrust any border that moves when the seed does.
