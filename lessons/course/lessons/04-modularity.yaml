format: 2
title: Modularity
about: What makes one grouping better?
after: six-point
source: six-point
screens:
  - title: What makes one grouping better?
    set: {partition: "1,2|3,4,5,6"}
    step: modularity
    show: picture
    say: >
      A **partition** divides the cells into groups, called **clusters**. This one is {{groups}}{{on screen , each with its own brackets}}. It looks wrong, but a
      computer needs a score. Our first idea is that good clusters keep their edges inside.
    ask:
      prompt: Add up the weights of all the edges. What is the total?
      answer: m
      hide: true
      hints:
        - There are {{|kept|}} edges. Count each once.
      explain: >
        This total is called **m**. The edges 1–3 and 2–3 run between two clusters{{on screen , and are dotted}}. So the part of the weight that is inside clusters is
        {{calc([inside] * [m])}}/{{m}} = {{inside}}.

  - title: A first score
    set: {partition: "1,2,3|4,5,6"}
    show: picture
    say: Our score is the part of the weight that is inside clusters. This partition cuts no edge, so it scores {{inside}}.
    ask:
      prompt: Which partition scores that much on every graph?
      choices:
        - wrong: Each cell alone
          why: That cuts every edge.
        - wrong: Two clusters of equal size
          why: On most graphs some edges run between them.
        - right: One cluster of all the cells
      hints:
        - When can no edge be cut?
      set: {partition: "1,2,3,4,5,6"}
      explain: >
        It can never lose, and it tells us nothing. Any large cluster holds much weight just because it is large. We must ask
        how much it would hold by luck.

  - title: Some cells have more weight
    set: {partition: "1,2,3|4,5,6"}
    show: picture
    say: >
      Luck depends on how much weight each cell has. A cell's **strength**, s, is the sum of the weights of its edges. Cell 1
      has two edges that weigh {{w(1,2)}} each, so s(1) = {{strength(1)}}.
    ask:
      prompt: What is the strength of cell 5?
      answer: strength(5)
      hide: true
      hints:
        - Add the weights of the edges that touch cell 5.
      explain: Every edge adds its weight to two strengths. So all the strengths add up to 2m = {{2m}}.

  - title: How much would luck put inside?
    pane: shuffle
    select: row 1
    say: >
      Let us **shuffle** the edges: pick each one up, and drop both its ends on cells at random. A cell with twice the
      strength is twice as likely to get an end. Two ends on one cell make a **loop**, and two edges on one pair add up. {{do down}} again and again. How
      much lands inside the clusters, on average?

  - title: Where one end lands
    pane: clusters
    show: both
    rows:
      - [cell, strength, chance]
      - [1, "{{strength(1)}}", "{{strength(1)}}/{{2m}}"]
      - [2, "{{strength(2)}}", "{{strength(2)}}/{{2m}}"]
      - [3, "{{strength(3)}}", "{{strength(3)}}/{{2m}}"]
      - [4, "{{strength(4)}}", "{{strength(4)}}/{{2m}}"]
      - [5, "{{strength(5):1}}", "{{strength(5):1}}/{{2m}}"]
      - [6, "{{strength(6):1}}", "{{strength(6):1}}/{{2m}}"]
      - [all, "2m = {{2m}}", "1"]
    say: >
      The mean settles near {{expected}}, and we can predict that. One end of an edge lands on a cell with the chance s/2m: its
      strength, divided by the total 2m.
    ask:
      prompt: What is the chance that it lands somewhere in {1,2,3}?
      answer: calc([tot({1,2,3})] / [2m])
      hide: true
      hints:
        - Add the chances of 1, 2 and 3.
      explain: The sum of a cluster's strengths is written **Σtot**, where Σ means a sum. So the chance is Σtot/2m.

  - title: Where both ends land
    show: both
    rows:
      - [cluster, one end, both ends]
      - ["{1,2,3}", "{{calc([tot({1,2,3})] / [2m]):1}}", "?{{calc(([tot({1,2,3})] / [2m])^2):2}}"]
      - ["{4,5,6}", "{{calc([tot({4,5,6})] / [2m]):1}}", "?{{calc(([tot({4,5,6})] / [2m])^2):2}}"]
      - [together, "", "?{{expected}}"]
    say: An edge is inside a cluster only if both its ends land there. The ends fall separately, like two coins. So we multiply their chances.
    ask:
      prompt: What is the chance that both land in {4,5,6}?
      answer: calc(([tot({4,5,6})] / [2m])^2)
      hints:
        - Multiply the chance for the first end by the chance for the second.
      explain: >
        That is where the square comes from: (Σtot/2m)². The two clusters add up
        to {{expected}}, which is just what the shuffles gave.

  - title: The score that works
    show: both
    rows:
      - ["", "{1,2,3}", "{4,5,6}"]
      - [Σin, "{{in({1,2,3})}}", "?{{in({4,5,6})}}"]
      - ["inside: Σin/2m", "{{calc([in({1,2,3})] / [2m]):2}}", "?{{calc([in({4,5,6})] / [2m]):2}}"]
      - ["chance: (Σtot/2m)²", "{{calc(([tot({1,2,3})] / [2m])^2):2}}", "{{calc(([tot({4,5,6})] / [2m])^2):2}}"]
      - [term, "{{term({1,2,3}):2}}", "?{{term({4,5,6}):2}}"]
    say: >
      **Modularity**, Q, is the weight inside minus the weight expected by chance. Each cluster adds one such term.
      **Σin** is its inside weight, counted from both ends as in a strength. For {1,2,3} that is 2 × (1 + 1 + 1).
    ask:
      prompt: Find the term of {4,5,6}, and add the two terms. What is Q?
      answer: Q({1,2,3},{4,5,6})
      mistakes:
        - answer: calc([Q] - [in({4,5,6})] / 2 / [2m])
          why: You have counted each edge inside {4,5,6} once. Σin counts it from both ends.
        - answer: term({4,5,6})
          why: That is one cluster's term. Q is the sum of both.
      hints:
        - Add the edges inside {4,5,6}, and double the sum to get Σin.
        - Σin is {{in({4,5,6})}} and Σtot is {{tot({4,5,6})}}.
      explain: That is the **best** of all {{|partitions|}} partitions of six cells.
      claims: ["in({1,2,3}) = 6", "best = {1,2,3},{4,5,6}", "|best| = 1"]

  - title: The giant cluster again
    set: {partition: "1,2,3,4,5,6"}
    ask:
      prompt: What is Q for one cluster of all the cells?
      answer: Q({1,2,3,4,5,6})
      hide: true
      hints:
        - All of the weight is inside, so what is Σin/2m?
        - Σtot is the sum of all the strengths.
      explain: All the weight is inside, but every shuffle would put all of it there too. The giant cluster no longer wins.

  - title: The same sum, pair by pair
    set: {partition: "1,2,3|4,5,6"}
    pane: pairs
    select: 1-2
    say: >
      In papers you will see Q added up by pairs. The idea is the same: real weight minus chance. The edge 1–2 weighs {{w(1,2)}}.
      Chance expects s(1) × s(2)/2m = {{strength(1)}} × {{strength(2)}}/{{2m}}. So its entry is {{pair(1,2)}}, on both sides of the diagonal.
      A cell and itself have no edge, so their entry is negative. All the entries, divided by 2m, add up to the same Q.

  - title: A cell in the wrong cluster
    set: {partition: "1,2|3,4,5,6"}
    pane: clusters
    select: "3"
    say: >
      Our first partition scores {{term({1,2}):2}} + {{term({3,4,5,6}):2}} = {{Q:2}}. Now suppose that 3 leaves to be alone.
    ask:
      prompt: What happens to Q?
      choices:
        - wrong: It stays, because the same edges are cut
          why: The weight inside stays. What about the weight expected by chance?
        - right: It rises
        - wrong: It falls
          why: 3 has no edge in that cluster, so nothing inside is lost.
      hints:
        - What does 3 add to Σin of its cluster? What does it add to Σtot?
      set: {partition: "1,2|3|4,5,6"}
      explain: >
        Q is now {{term({1,2}):2}} − {{calc(0 - [term({3})]):2}} + {{term({4,5,6}):2}} = {{Q:2}}. In that cluster, 3 raised what
        chance expects and brought no edge.

  - title: A bridge between the clusters
    set: {partition: "1,2,3|4,5,6", edge: 3-4=1}
    say: >
      Add an edge 3–4 of weight {{w(3,4)}}. It raises m and each Σtot, but neither Σin. So Q falls to
      {{term({1,2,3})}} + {{term({4,5,6})}} = {{Q:both}}. The clusters are less cleanly apart.

  - title: What pruning did
    reset: true
    set: {prune: 0}
    say: >
      Without pruning, three weak edges cross between the same clusters, and Q is {{Q:both}}. Pruning made them look cleaner,
      but the cells are the same. So compare Q only between partitions of one graph.
    claims: ["clusters = {1,2,3},{4,5,6}", "Q < 0.48"]

  - title: Beat the score
    table: |
      A-B, A-C, B-C, C-D, D-E, D-F, E-F, E-G, F-G, G-H
    set: {partition: "A,B,E|C,D,F,G,H"}
    step: modularity
    select: A
    say: >
      Here each edge weighs 1, and Q is only {{Q:3}}. {{do down}} to choose a cell. {{do move cell}} to move it. It
      goes to each of the other clusters in turn, and also to a new one of its own.
    goal:
      prompt: Move cells until Q is above {{calc([best Q] - 0.015):2}}.
      until: ["Q > 0.34"]
      hints:
        - Look for cells that have more edges outside their cluster than inside it.
        - C belongs with A and B. E belongs with the others.
      set: {partition: "A,B,C|D,E,F,G,H"}
      explain: Only one edge is cut, and Q is {{Q:3}}. You moved one cell at a time and kept what helped. The next lesson does just that.
      claims: ["Q = best Q"]

  - title: What you have learned
    show: text
    say: |
      1. The weight inside is not enough, because one giant cluster always wins.
      2. In a shuffle, one end of an edge lands in a cluster with the chance Σtot/2m. The chance for both ends is the square of that.
      3. Modularity takes the difference, and adds it up over the clusters:

         Q = the sum of  Σin/2m − (Σtot/2m)²

  - title: A problem with new numbers
    table: |
      A-B, A-C, B-C, C-D, D-E
    set: {partition: "A,B,C|D,E"}
    step: modularity
    show: picture
    say: Each edge weighs 1.
    ask:
      prompt: What is Q for {{groups}}?
      answer: Q({A,B,C},{D,E})
      hide: true
      hints:
        - Find m first. Then find Σin and Σtot for each cluster.
        - Σin counts an inside edge twice. Σtot also counts the edge C–D, once for each cluster.
      explain: >
        {A,B,C} gives {{in({A,B,C})}}/{{2m}} − ({{tot({A,B,C})}}/{{2m}})², and {D,E} gives
        {{in({D,E})}}/{{2m}} − ({{tot({D,E})}}/{{2m}})². Each is {{term({D,E}):2}}.
      claims: ["term({D,E}) = term({A,B,C})"]
