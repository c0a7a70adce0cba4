format: 2
title: Louvain
about: How do we find a high Q?
after: modularity
source: six-point
screens:
  - title: How do we find a high Q?
    set: {partition: "1|2|3|4|5|6"}
    step: modularity
    show: picture
    say: >
      Six cells have {{|partitions|}} partitions. Twenty cells have over fifty million million, so nobody can try them all.
      **Louvain** starts with every cell alone. It visits the cells in the order of the table, and moves each one to where it raises Q most.
      In this lesson, you are Louvain.

  - title: What is one move worth?
    set: {partition: "1|2|3|4|5|6"}
    say: >
      We visit 1. If it joins 2, only their own terms change. The cluster {1,2} would have the term {{term({1,2})}}, in place
      of the two terms of {1} and {2} in the table.
    ask:
      prompt: By how much does Q rise?
      answer: calc([dQ(1 -> {2})])
      hints:
        - Take the new term, and subtract both old ones. They are negative, so that adds to it.
      claims: ["calc([term({1,2})] - [term({1})] - [term({2})]) = dQ(1 -> {2})"]
      explain: This change in Q is written **ΔQ**. Working out whole terms for every move is slow, so let us find a shorter way.

  - title: What a move adds inside
    set: {partition: "1,2|3|4|5|6"}
    show: picture
    say: >
      Suppose that 1 has joined 2, and we visit 3. Q has two parts, and the first is the weight inside. When 3 joins {1,2}, its edges to them come inside. We call
      their total weight the link. Σin counts it twice, so Σin/2m rises by link/m. Here m is {{m}}.
    ask:
      prompt: What is link/m here?
      answer: calc([w({3},{1,2})] / [m])
      hints:
        - Add the weights of 1–3 and 2–3.
      explain: But Q rises by less than that, because chance now expects more inside too.

  - title: What a move adds by chance
    show: both
    rows:
      - ["3 joins {1,2}", ""]
      - [link, "{{w({3},{1,2})}}"]
      - [s of 3, "{{strength(3)}}"]
      - ["Σtot of {1,2}", "{{tot({1,2})}}"]
      - [2m, "{{2m}}"]
      - [expected link, "?{{calc([strength(3)] * [tot({1,2})] / [2m]):1}}"]
    say: >
      In a shuffle, cell 3 sends out its strength s. The other end of each edge lands in {1,2} with the
      chance Σtot/2m. So chance expects a link of s × Σtot/2m.
    ask:
      prompt: What link does chance expect here?
      answer: calc([strength(3)] * [tot({1,2})] / [2m])
      hints:
        - Multiply s by Σtot, and divide by 2m.
      explain: >
        So in a shuffled graph, the same move would bring {{calc([strength(3)] * [tot({1,2})] / [2m]):1}} inside. As before, we divide by m: the chance part of Q rises by
        {{calc([strength(3)] * [tot({1,2})] / [2m] / [m]):2}}. You can check that with the squares:
        {{calc([tot({1,2,3})]/[2m]):1}}² − {{calc([tot({1,2})]/[2m]):1}}² − {{calc([tot({3})]/[2m]):1}}² = {{calc(([tot({1,2,3})]^2 - [tot({1,2})]^2 - [tot({3})]^2)/[2m]^2):2}}.

  - title: The gain of a move
    show: both
    rows:
      - ["", "3 to {1,2}", "1 to {2}"]
      - [link/m, "{{calc([w({3},{1,2})] / [m]):2}}", "{{calc([w(1,2)] / [m]):2}}"]
      - [expected/m, "{{calc([strength(3)] * [tot({1,2})] / [2m] / [m]):2}}", "{{calc([chance(1,2)] / [m]):2}}"]
      - [gain g, "{{dQ(3 -> {1,2}):2}}", "{{dQ(1 -> {2}) with partition=1|2|3|4|5|6:2}}"]
    say: >
      Q is inside minus chance, so a move's gain is the one rise minus the other:
      g = (link − s × Σtot/2m)/m. It is above 0 when the real link beats the expected one. The last column is the
      rise that you found the long way. (Papers write k for s.)

  - title: Leaving has a cost
    set: {partition: "1,2|3|4|5|6"}
    show: both
    rows:
      - ["2 goes", "back to {1}", "to {3}"]
      - [link, "{{w(1,2)}}", "{{w(2,3)}}"]
      - [s, "{{strength(2)}}", "{{strength(2)}}"]
      - [Σtot, "{{strength(1)}}", "{{strength(3)}}"]
      - [g, "{{dQ(2 -> {1}) with partition=1|2|3|4|5|6:2}}", "?{{dQ(2 -> {3}) with partition=1|2|3|4|5|6:2}}"]
    say: >
      Cell 2 is already in a cluster, and loses its gain there if it leaves. So take it out first, and work out g for going back.
      Then ΔQ = g(new cluster) − g(going back).
    ask:
      prompt: What is ΔQ if 2 moves to {3}?
      answer: dQ(2 -> {3})
      hints:
        - First find g for joining {3}. Then subtract g for going back.
      explain: >
        A cell moves only if ΔQ is above 0, so 2 stays. In short: it goes to the largest g, and stays if its own is as large. A cell that is alone has
        g = 0 for staying. Louvain tries only the clusters that the cell has an edge to. It never makes a cell leave to be alone.

  - title: Be Louvain
    reset: true
    set: {partition: "1|2|3|4|5|6"}
    show: picture
    say: >
      Now start again, with every cell alone. One visit to each cell is a **sweep**. We sweep until nothing moves. Then we
      merge each cluster into one node and start a new **level**, so that whole clusters can move. If two moves are equally good,
      take either.
    run:
      helped: 3
      explain: These two nodes have no edge between them, so the merge changed nothing. In the last problem it will.

  - title: Who chose the number of clusters?
    reset: true
    step: modularity
    show: picture
    ask:
      prompt: You ended with {{|clusters|}} clusters. What decided that number?
      choices:
        - wrong: The setting k, which is also 2
          why: k only made the graph. With k = {{k with k=1}} there are {{|clusters| with k=1}} clusters too.
        - right: No further move raised Q
        - wrong: Louvain stops after its second level
          why: It goes on for as many levels as help.
      hints:
        - Why did you stop?
      explain: Louvain finds both the members of the clusters and their number.

  - title: What you have learned
    show: text
    say: |
      1. Every cell starts alone.
      2. Visit each node in order. For its own cluster without it, and for each cluster that it has an edge to (no other):

         g = (link − s × Σtot/2m)/m

      3. It goes to the largest g, or stays if its own is as large. Of two equal moves, either is right.
      4. When a sweep moves nothing, merge the clusters, and repeat.
      5. Stop when no node moves at a new level.

  - title: On your own
    table: |
      from,to,weight
      A,B,2
      B,C,1
      C,D,2
      A,D,1
      E,F,4
    set: {partition: "A|B|C|D|E|F"}
    step: modularity
    show: picture
    say: >
      Here is a new graph, in which the second level matters. Take paper, and make the whole run yourself. To save work, compare
      only link − s × Σtot/2m. Dividing by m does not change which is the largest.
    run: {}
