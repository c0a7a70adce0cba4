format: 2
title: Louvain is greedy
about: Order matters, and it can miss the best
after: noise
optional: true
table: |
  from,to
  A,B
  B,C
  C,D
  D,E
  E,F
screens:
  - title: Does Louvain find the best partition?
    step: louvain
    select: row 1
    say: >
      Here are six cells in a row, and each edge weighs 1. Louvain is greedy: at each visit it takes the move that raises Q
      most, with no thought for later moves. {{do down}} to follow its run.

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
        It scores {{best Q:2}}. To get there, C and D would both have to move. Why did Louvain not do that?
      claims: ["Q < best Q", "clusters = {A,B},{C,D},{E,F}", "dQ(C -> {A,B}) < 0 with partition=A,B|C,D|E,F"]

  - title: Try the first move yourself
    set: {partition: "A,B|C,D|E,F"}
    step: modularity
    show: both
    rows:
      - [C goes, "back to {D}", "to {A,B}"]
      - [link, "{{w(C,D)}}", "{{w(B,C)}}"]
      - [s, "{{strength(C)}}", "{{strength(C)}}"]
      - [Σtot, "{{strength(D)}}", "{{tot({A,B})}}"]
      - [g, "{{dQ(C -> {D}) with partition=A,B|C|D|E,F:2}}", "?{{dQ(C -> {A,B}) with partition=A,B|C|D|E,F:2}}"]
    say: Remember that g = (link − s × Σtot/2m)/m. Here m is {{m}}.
    ask:
      prompt: What is ΔQ if C moves to {A,B}?
      answer: dQ(C -> {A,B})
      hints:
        - Find g for joining {A,B}, and subtract g for going back.
      explain: >
        So Q would first fall to {{Q({A,B,C},{D},{E,F}):2}}, and rise to {{best Q:2}} only when D moves too. Louvain is like a
        walker who only goes uphill. It stops on a small hill, since the way to the mountain starts downhill.

  - title: Another order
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
    set: {preset: seurat, k: 2, resolution: 1, algorithm: louvain}
    step: modularity
    show: picture
    say: >
      Here E lies between two groups. In the table's order, Louvain finds {{clusters}}, with
      Q = {{Q:4}}. That order is no part of the data: it is only how the rows were sorted.
    ask:
      prompt: Now visit the cells from H back to A. Must the result be the same?
      choices:
        - wrong: Yes, the graph is the same
          why: The first moves decide which clusters the later cells can join.
        - wrong: Yes, later sweeps repair any early choice
          why: They repair only what one move can repair, as the chain showed.
        - right: No, it can stop on another hill
      hints:
        - Think of what E finds around it when its turn comes.
      set: {order: reverse}
      explain: >
        The first visits now build other clusters, and this time E ends on the other side.
      claims: ["Q < best Q", "clusters = {A,B,C,D,E},{F,G,H}"]

  - title: One graph, two results
    show: both
    rows:
      - [order, E ends on the, Q]
      - [A to H, right, "{{Q with order=input:4}}"]
      - [H to A, left, "{{Q:4}}"]
    say: >
      The side that is visited first has grown before E's turn. Its Σtot is large, so chance expects more, and E gains less there.
      So E joins the side that comes later.
    claims:
      - "dQ(E -> {A,C,D}) < dQ(E -> {F}) with partition=A,C,D|B|E|F|G|H"
      - "dQ(E -> {D}) > dQ(E -> {F,G,H}) with partition=A|B|C|D|E|F,G,H"
    ask:
      prompt: Both are on the same graph, at the same γ. Which result should we keep?
      choices:
        - right: The one with the higher Q
        - wrong: The one from the table's own order
          why: That order is only how the rows were sorted.
        - wrong: Neither, because Q cannot compare them
          why: Q cannot compare two graphs. This is one graph.
      hints:
        - What does Q measure?
      explain: So it pays to try several orders, and to keep the best result.

  - title: What Seurat does about it
    show: picture
    ask:
      prompt: Seurat runs Louvain in ten random orders and keeps the highest Q. What does that give you?
      choices:
        - wrong: The best partition of all, for certain
          why: Every one of the runs may stop too early.
        - wrong: The mean of ten partitions
          why: It keeps one of them, and throws the other nine away.
        - right: A good partition, but no proof
      hints:
        - Each run is still greedy.
      explain: The random orders come from one number, called the seed. Always use the same seed, so that your result repeats. Do not trust a border that moves when the seed does.

  - title: What you have learned
    show: text
    say: |
      1. Louvain stops when no single move helps. That need not be the best partition.
      2. The order of the visits can change its result.
      3. Several runs in random orders make a poor result less likely.

  - title: A problem with new numbers
    table: |
      from,to,weight
      A,B,2
      B,C,3
      C,D,2
      D,E,1
      E,F,1
      A,F,1
    set: {partition: "A|B|C|D|E|F", order: reverse}
    step: modularity
    show: picture
    say: In the order from A to F, Louvain ends at {{clusters with order=input}}, with Q = {{Q({A,B},{C,D},{E,F}):3}}. Now make the run from F back to A, and see if you beat that.
    claims: ["clusters = {A,B},{C,D},{E,F} with order=input", "best Q > Q({A,B},{C,D},{E,F})"]
    run:
      explain: "That beats the {{Q({A,B},{C,D},{E,F}):3}} of the other order, on the very same graph."
