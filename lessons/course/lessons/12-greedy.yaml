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
    show: picture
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
      panels:
        - {name: "Louvain: Q = {{Q:2}}"}
        - {name: "C moves: Q = {{Q:2}}", set: {partition: "A,B,C|D|E,F"}}
        - {name: "D too: Q = {{Q:2}}", set: {partition: "A,B,C|D,E,F"}}
      explain: >
        So Q must first fall, and rises only when D moves too. Louvain is like a
        walker who only goes uphill. It stops on a small hill, since the way to the mountain starts downhill.

  - title: Start somewhere else
    set: {partition: "A,B,C|D|E|F"}
    show: both
    rows:
      - [D goes, "to {A,B,C}", "to {E}"]
      - [link, "{{w(C,D)}}", "{{w(D,E)}}"]
      - [s, "{{strength(D)}}", "{{strength(D)}}"]
      - [Σtot, "{{tot({A,B,C})}}", "{{strength(E)}}"]
      - [g, "?{{dQ(D -> {A,B,C}):2}}", "?{{dQ(D -> {E}):2}}"]
    say: >
      The order of the visits is only how the rows were sorted. Suppose that C has the first turn, and joins B. Then A joins
      them both. Now it is the turn of D.
    ask:
      prompt: Where does D go?
      choices:
        - wrong: To {A,B,C}, the larger cluster
          why: The two links are equal. Which cluster does chance expect more for?
        - right: To {E}
        - wrong: Nowhere, it stays alone
          why: Staying has g = 0. One of the moves has more.
      hints:
        - Work out link − s × Σtot/2m for both. Here 2m is {{2m}}.
      explain: Then F joins D and E, and the run ends. Every move went uphill, but from another start.

  - title: One graph, two results
    reset: true
    panels:
      - {name: "Order A, B, C, D, E, F: Q = {{Q:2}}"}
      - {name: "Order C, A, B, D, F, E: Q = {{Q:2}}", set: {order: "C,A,B,D,F,E"}}
    say: In neither result does any one move help. So the first few visits decide which hill Louvain climbs.
    claims: ["clusters = {A,B,C},{D,E,F} with order=C,A,B,D,F,E"]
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
      explain: So it helps to try several orders, and to keep the best result.

  - title: What Seurat does about it
    source: pbmc
    set: {dims: 10, algorithm: louvain, k: 13}
    step: modularity
    panels:
      - {name: "Order 1: Q = {{Q:4}}", set: {order: 1}}
      - {name: "Order 2: Q = {{Q:4}}", set: {order: 3}}
      - {name: "Order 3: Q = {{Q:4}}", set: {order: 4}}
    say: It happens to our blood cells too, here with k = {{k}}. These runs differ only in their order. {{on screen Compare the two largest islands.}}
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
