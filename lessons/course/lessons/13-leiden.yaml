format: 2
title: Why Leiden
about: Louvain can leave a cluster in two pieces
after: noise
optional: true
table: |
  from,to,weight
  A,A,0
  B,B,0
  C,C,0
  D,D,0
  A,E,1
  B,E,1
  C,F,2
  B,G,2
  C,H,1
  C,I,1
  D,F,4
  D,G,2
  D,J,4
  E,F,3
  F,J,4
screens:
  - title: Is a cluster always in one piece?
    set: {partition: "A|B|C|D|E|F|G|H|I|J"}
    step: modularity
    show: picture
    say: You would expect a cluster to hold together by its own edges. We will watch Louvain on this graph. First look at C and E.
    ask:
      prompt: Which cell has an edge to both C and E?
      choices:
        - wrong: A
          why: A has an edge to E only.
        - right: F
        - wrong: H
          why: H has an edge to C only.
      hints:
        - Follow the edges that leave C.
      explain: C and E have no edge to each other. Only F holds them together.

  - title: A cluster forms around F
    reset: true
    step: louvain
    select: row 5
    show: picture
    say: >
      In the first sweep, A has joined E, and C has joined F. Now it is E's turn: it leaves A, and joins C and F. {{on screen The arrows show the ΔQ of each move that E could make.}}
    claims: ["w(C,E) = 0", "dQ(C -> {F}) > 0", "dQ(E -> {C,F}) > 0 with partition=A,E|B,G|C,F|D,J|H|I"]

  - title: Then F leaves
    select: row 6
    show: picture
    say: >
      On its own visit, F finds that it does better with D and J, and goes. Louvain asks only whether F's move raises
      Q. It never asks what happens to the cluster that F leaves.
    claims: ["dQ(F -> {D,J}) > 0 with partition=A|B,G|C,E,F|D,J|H|I"]

  - title: The others follow
    select: row 11
    show: picture
    say: Next, H and I join C, which is their only neighbor. In the second sweep, A follows E. Each of these moves raises Q.
    ask:
      prompt: Could C or E now follow F, and so repair the cluster?
      choices:
        - right: Only if that move alone raises Q
        - wrong: Yes, a cell must leave a cluster that is in pieces
          why: Louvain never looks for pieces. What does it ask at each visit?
        - wrong: No, each cell can move only once
          why: Each sweep gives every cell a new turn.
      hints:
        - What does Louvain ask before any move?
      select: row 13
      explain: C would lose its edges to H and I, and E would lose its edge to A. Neither move raises Q, so both stay.
      claims: ["dQ(C -> {D,F,J}) < 0 with partition=A,C,E,H,I|B,G|D,F,J", "dQ(E -> {D,F,J}) < 0 with partition=A,C,E,H,I|B,G|D,F,J"]

  - title: Look closely
    step: weights
    show: picture
    say: Louvain ends at {{clusters}}. Here is the plain graph again.
    claims: ["clusters = {A,C,E,H,I},{B,G},{D,F,J}"]
    ask:
      prompt: Can you walk along edges from A to C, and visit only A, C, E, H and I?
      choices:
        - wrong: "Yes"
          why: Every path from E to C passes through F or further.
        - right: "No"
      hints:
        - From A you can reach E. Where can you go from there?
      step: modularity
      panels:
        - {name: Louvain's clusters}
        - {name: Their pieces, set: {partition: "A,E|C,H,I|B,G|D,F,J"}}
      explain: >
        The cluster is in two pieces: no edge joins A and E to C, H and I. Two unrelated sets of cells would get
        one name.
      claims: ["|pieces| > |clusters|", "w({A,E},{C,H,I}) = 0"]

  - title: Why Louvain cannot fix it
    show: picture
    say: >
      Treat {A,E} as one node, with s = {{tot({A,E})}}. The rest of its cluster has Σtot = {{tot({C,H,I})}}, and m is {{m}}.
    claims: ["Q({A,E},{C,H,I},{B,G},{D,F,J}) > Q"]
    ask:
      prompt: What is its gain g for staying with {C,H,I}? Give three decimal places.
      answer: calc((0 - [tot({A,E})] * [tot({C,H,I})] / [2m]) / [m])
      hints:
        - Use (link − s × Σtot/2m)/m. No edge joins the two, so the link is 0.
      explain: >
        It is negative, so the pair would do better alone. But Louvain moves one cell at a time, and if A or E left without the other, that would cut
        the edge A–E. After the merge, both pieces are one node, and can never be separated.

  - title: A repair
    show: picture
    ask:
      prompt: When is the last moment at which the two pieces can be separated?
      choices:
        - right: Just before the merge
        - wrong: Just after the merge
          why: By then they are one node.
        - wrong: At the end of the next level
          why: A level moves whole nodes, and never opens one.
      hints:
        - A merged node can only move as a whole.
      explain: The **Leiden** algorithm works like Louvain, but adds one step there.

  - title: One more step before the merge
    show: picture
    say: >
      Before it merges, Leiden **refines** each cluster. Its cells start alone again, and each takes its largest g, but only among parts of the
      same cluster that it has an edge to. So every part is **connected**.
    ask:
      prompt: Refine {A,C,E,H,I}. A joins E. Where can C, H and I end up?
      choices:
        - wrong: With A and E, since they are in the same cluster
          why: None of them has an edge to A or E.
        - wrong: With F, since C has its strongest edge to F
          why: F is in another cluster.
        - right: In a part of their own
      hints:
        - Which edges of C, H and I stay inside the cluster?
      set: {algorithm: leiden}
      step: louvain
      select: row 31
      explain: Leiden then merges the parts, not the clusters. So these two parts become two nodes, and each can move on its own.

  - title: A part moves on
    set: {partition: "A,E|B,G|C,H,I|D,F,J"}
    step: modularity
    show: both
    rows:
      - ["{A,E} to {B,G}", ""]
      - [link, "{{w({A,E},{B,G})}}"]
      - [s, "{{tot({A,E})}}"]
      - [Σtot, "{{tot({B,G})}}"]
      - [m, "{{m}}"]
    say: Now {A,E} is a node of its own, and Leiden visits it. Its link to {D,F,J} is less than chance expects for so large a cluster. That leaves {B,G}.
    claims: ["calc([tot({A,E})] * [tot({D,F,J})] / [2m]) > w({A,E},{D,F,J})"]
    ask:
      prompt: What is its gain g for joining {B,G}? Give three decimal places.
      answer: calc(([w({A,E},{B,G})] - [tot({A,E})] * [tot({B,G})] / [2m]) / [m])
      hints:
        - Use (link − s × Σtot/2m)/m.
      panels:
        - {name: "Louvain: Q = {{Q:3}}", set: {partition: "A,C,E,H,I|B,G|D,F,J"}}
        - {name: "Leiden: Q = {{Q:3}}", set: {partition: "A,B,E,G|C,H,I|D,F,J"}}
      explain: That is above 0, so it moves. Louvain could never have made this move. Now every cluster is in one piece, and Q is higher too.
      claims: ["clusters = {A,B,E,G},{C,H,I},{D,F,J}"]

  - title: What Leiden promises
    reset: true
    set: {algorithm: leiden}
    show: picture
    ask:
      prompt: What does Leiden guarantee?
      choices:
        - wrong: The highest possible Q
          why: It found that here, but it is still a greedy search.
        - right: That every cluster is connected
        - wrong: That every order gives the same result
          why: The order of visits still matters.
      hints:
        - Think of what refining does.
      explain: Traag, Waltman and van Eck published it in 2019. The program scanpy uses it by default, and Seurat offers it.
      claims: ["Q = best Q", "|pieces| = |clusters|"]

  - title: What you have learned
    show: text
    say: |
      1. When a cell leaves a cluster, Louvain never checks what is left behind.
      2. So a cluster can end up in several pieces.
      3. Leiden rebuilds each cluster along its edges before it merges. Its clusters are always in one piece.

  - title: A problem with new numbers
    table: |
      A-B, B-C, C-D, D-E, E-F, F-G, G-A, C-F
    set: {partition: "A,B,D,E|C,F,G"}
    step: modularity
    show: picture
    say: A program reports the clusters {{groups}}.
    ask:
      prompt: How many pieces do they make in all?
      answer: "|pieces|"
      hide: true
      hints:
        - In each cluster, follow only the edges that stay inside it.
      explain: No edge joins A and B to D and E. So this result cannot be Leiden's.
