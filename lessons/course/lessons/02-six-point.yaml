format: 1
title: Six points
about: Seurat's graph, modularity and clusters
source: six-point
screens:
  - title: Cells as points
    set: {self: no, symmetrize: union, weight: binary, prune: 0}
    step: distances
    pane: coordinates
    select: 1-6
    say: >
      Measure two things about each cell, say the activity of two genes, and call them x and y. These are its
      **coordinates**, and they make the cell a point in a plane. The **Euclidean** distance is the straight line between
      two points: square the difference in x, square the difference in y, add, and take the root.

  - title: One distance
    select: 2-4
    say: The last screen worked out d(1,6) = {{d(1,6):2}}. Now take points 2 and 4 from the table.
    ask:
      prompt: What is d(2,4)? Two decimal places are enough.
      answer: d(2,4)
      hide: true
      hints:
        - Subtract the two x values, and the two y values.
        - Square both differences, add them, and take the square root.
      explain: >
        A third gene would add a third squared difference under the root, and so on for thousands. The **Manhattan**
        distance is easier by hand: it just adds the differences, without their signs.

  - title: The table of distances
    pane: table
    select: 1-2
    say: >
      Doing that for every pair gives a table like the one in the first lesson. Points 1 and 2 are the closest, at
      {{d(1,2):2}}. From here on we need only this table, and the coordinates can be forgotten.

  - title: The directed kNN graph
    step: neighbors
    select: "4"
    say: >
      Each point is a **node**, with an arrow to each of its k = {{k}} nearest neighbors: N(4) = {{N(4)}}. An arrow is
      an **edge** with a direction, so this is a **directed** graph. The method is called kNN, for k nearest neighbors.

  - title: Its adjacency matrix
    pane: matrix
    select: 4-3
    say: >
      The **adjacency matrix** has a 1 where the row's point lists the column's, so each row has {{k}} of them.
      Row 4 has a 1 in column 3, but row 3 has a 0 in column 4: the matrix is not symmetric.
    claims: ["N(4) = {3,5}", "N(3) = {1,2}"]

  - title: Self-links
    set: {self: yes}
    select: 4-4
    say: >
      Some tools also link each point to itself, which puts 1s on the diagonal. Here that is the setting **self**. It
      never uses up one of the k places. We turn it off again for now, and will need it soon.

  - title: Dropping the arrows
    set: {self: no}
    select: 1-2
    say: Under the union rule, each 1 is copied to its mirror place across the diagonal.
    ask:
      prompt: Which two pairs have a 1 on one side of the diagonal only?
      choices:
        - wrong: 1–2 and 5–6
          why: Those points list each other.
        - right: 3–4 and 4–6
        - wrong: 1–4 and 2–4
          why: Those have a 0 on both sides.
      hints:
        - Look for arrows with one head.
      step: edges
      pane: matrix
      select: 3-4
      explain: They gain their mirror entries, marked +, and the matrix becomes symmetric.
      claims: ["lost(edges) = 3-4, 4-6 with symmetrize=mutual"]

  - title: Weights from distances
    step: distances
    select: 1-2
    say: >
      So far every edge has counted 1, which is the **binary** weight. Another choice is the **inverse** of its distance,
      1/d, so that close pairs weigh more.
    ask:
      prompt: What is the inverse weight w(1,2)?
      answer: w(1,2)
      hints:
        - Divide 1 by d(1,2), and keep two decimal places.
      set: {weight: inverse}
      step: matrix
      explain: >
        The exact distance gives {{w(1,2):2}}. By hand from the rounded {{d(1,2):2}} you get {{rounded(1,2):2}}.
        Both are right.

  - title: The whole matrix at once
    select: 1-1
    say: >
      To weigh every edge, take the reciprocal of every distance and multiply, entry by entry, by the 0/1 matrix: pairs
      with no edge stay 0. The diagonal would be 1/0, but no point has an edge to itself, so it is simply 0.

  - title: Shared nearest neighbors
    set: {weight: binary}
    step: neighbors
    select: "4"
    say: >
      There are several ways to build a **shared-nearest-neighbor**, or SNN, graph. We will now turn self on, so that each
      point is in its own set, and also join two points if their sets overlap.
    ask:
      prompt: Which two pairs will become new candidates?
      answer: gained(edges)
      hints:
        - Look for points that list the same third point.
        - Points 1, 2 and 4 all list 3.
      set: {self: yes, symmetrize: shared}
      step: edges
      select: 1-4
      explain: Neither lists the other, but they share {{shared(1,4)}}. This is the rule called **shared**.

  - title: Counting the overlap
    set: {weight: count}
    step: weights
    select: 1-2
    example: true
    say: >
      N⁺ is a list with the point itself added, so it has k + 1 members. The **count** is how many two such sets share,
      from 0 to k + 1: {{w(1,2)}} for 1–2 and {{w(1,4)}} for 1–4. The R package bluster calls this type = "number".

  - title: The same count, read another way
    step: neighbors
    select: "6"
    say: >
      You can also count one for each arrow between the two points, plus one for each other point that both list.
    ask:
      prompt: What is the count for 4–6?
      answer: w(4,6)
      hints:
        - How many arrows run between 4 and 6?
        - Which point do both list?
      step: weights
      select: 4-6
      explain: One arrow, from 6 to 4, and one shared neighbor, 5. As sets, they share {{shared(4,6)}}.
      claims: ["shared(4,6) = {4,5}", "N(6) = {4,5}", "N(4) = {3,5}"]

  - title: From count to Jaccard
    select: 3-4
    say: Two sets of k + 1 that share s members have a union of 2(k + 1) − s. Jaccard is s over that.
    ask:
      prompt: The count for 3–4 is {{w(3,4)}}. What is its Jaccard weight?
      answer: w(3,4)
      hints:
        - Here k is {{k}} and s is {{w(3,4)}}.
      set: {weight: jaccard}
      explain: This is bluster's type = "jaccard".

  - title: This is Seurat's graph
    set: {preset: seurat, k: 2, prune: 0, resolution: 1}
    say: >
      Seurat, the most used R package for single cells, builds this very graph. Its **k.param** counts the point itself,
      so our k = {{k}} is its k.param = {{own k}}. Seurat also keeps 1s on the diagonal, and ignores them later; we
      clear them.

  - title: Pruning
    set: {prune: 1/15}
    say: >
      To **prune** is to remove the edges that weigh less than a threshold; an equal weight stays. Seurat's default
      is {{prune}}, which removes nothing here.
    claims: ["|kept| = |edges|"]
    ask:
      prompt: If the threshold rose to {{prune with prune=0.25}}, which edges would go?
      answer: lost(kept)
      hints:
        - Compare each weight with the threshold.
      set: {prune: 0.25}
      explain: They weighed {{w(3,4) with prune=0}}. The graph falls into {{|components|}} separate parts.

  - title: Scoring a grouping
    step: modularity
    select: "1"
    show: picture
    example: true
    say: >
      A **partition** divides the points into groups, called **clusters**{{on screen ; here each has its own colour and
      shape}}. To find a good one we need a score.
      **Modularity**, or Q, asks: how much weight lies inside the clusters, beyond what chance would put there?

  - title: The total weight
    show: picture
    say: A point's **strength** is the sum of its edges' weights. **m** is the sum of all edges, each counted once.
    ask:
      prompt: What is m?
      answer: m
      hide: true
      hints:
        - Add the weights in the picture.
        - There are {{|kept|}} edges.
      explain: Every edge adds to two strengths, so the strengths add up to 2m = {{2m}}.

  - title: One pair against chance
    pane: pairs
    select: 1-2
    example: true
    say: >
      If the edges were placed at random, with each point keeping its strength, a pair would expect the product of
      its strengths over 2m. For 1–2 that is {{strength(1)}} × {{strength(2)}}/{{2m}} = {{chance(1,2):1}}. Its real
      weight is {{w(1,2)}}, so it beats chance by {{pair(1,2):both}}: that is its **term**.

  - title: Adding the pairs
    select: 1-1
    example: true
    say: >
      Q adds the terms of all pairs that share a cluster, and divides by 2m. Each pair counts in both orders, as 1–2 and
      as 2–1. Each point is also paired with itself: it has no weight there, yet chance expects {{chance(1,1):1}}, so
      that term is {{pair(1,1)}}.

  - title: A cluster at a time
    pane: clusters
    example: true
    say: >
      It is quicker to add a whole cluster at once: Σin/2m − (Σtot/2m)². Σ means a sum.
      **Σin** is the weight inside, with each edge counted from both ends. **Σtot** adds the members' strengths. For
      {1,2,3} the term is {{in({1,2,3})}}/{{2m}} − ({{tot({1,2,3})}}/{{2m}})² = {{term({1,2,3}):2}}.

  - title: The other cluster
    select: "4"
    say: "{1,2,3} scores {{term({1,2,3}):2}}, and 2m is {{2m}}."
    ask:
      prompt: Work out the term for {4,5,6}, and add the two. What is Q?
      answer: Q({1,2,3},{4,5,6})
      hide: true
      hints:
        - Add the edges inside {4,5,6}, and double the sum to get Σin.
        - Σin is {{in({4,5,6})}} and Σtot is {{tot({4,5,6})}}. Use Σin/2m − (Σtot/2m)².
      explain: No edge is cut, and that is the best of all {{|partitions|}} partitions. (The γ {{on screen below}} stays at {{resolution}} for now.)
      claims: ["best = {1,2,3},{4,5,6}", "|best| = 1"]

  - title: A point in the wrong cluster
    set: {partition: "1,2|3,4,5,6"}
    select: "3"
    say: >
      Put 3 with 4, 5 and 6, and Q falls to {{term({1,2}):2}} + {{term({3,4,5,6}):2}} = {{Q:2}}. Two strong edges are
      cut{{on screen , drawn dotted}}. And 3 brings its strength to a cluster where it has no edge,
      so chance predicts more there while nothing is gained.
    claims: ["Q < best Q"]

  - title: A point on its own
    set: {partition: "1,2|3|4,5,6"}
    say: >
      With 3 alone, Q is {{Q:2}}. The same edges are cut, but {4,5,6} is whole again. Alone, 3 has nothing inside
      and still pays for what chance predicts, so its term is {{term({3}):2}}.
    claims: ["Q > Q({1,2},{3,4,5,6})", "term({3}) < 0"]

  - title: Everything together
    set: {partition: "1,2,3,4,5,6"}
    say: Now no edge is cut at all.
    ask:
      prompt: What is Q for one cluster that holds every point? Remember to take off chance.
      answer: Q({1,2,3,4,5,6})
      hide: true
      hints:
        - All of the weight is inside, so what is Σin/2m?
        - Σtot is the sum of all the strengths.
      explain: All the weight is inside, but chance would put all of it there too.

  - title: A bridge between clusters
    set: {partition: "1,2,3|4,5,6", edge: 3-4=1}
    say: >
      Add an edge 3–4 of weight {{w(3,4)}} by hand. It raises m and both clusters' Σtot but neither Σin, so Q falls to
      {{term({1,2,3})}} + {{term({4,5,6})}} = {{Q:both}}. The clusters are less cleanly apart.

  - title: What pruning did
    reset: true
    set: {preset: seurat, k: 2, prune: 0, resolution: 1}
    say: >
      Without the bridge and without pruning, three weak edges cross between the clusters, and Q is {{Q:both}}. The
      clusters are the same as before. Pruning made them look cleaner, so compare Q only on one and the same graph.
    claims: ["clusters = {1,2,3},{4,5,6}", "Q < 0.48"]

  - title: Louvain
    set: {prune: 0.25}
    step: louvain
    say: >
      Real data has far too many partitions to try. **Louvain** starts with every point alone, and visits them in turn.
      Each joins the neighboring cluster that raises Q most, if any does. One round is a **sweep**. {{do down}} to follow
      the visits{{on screen ; the last line adds each move's gain to Q}}.

  - title: It finds the number too
    select: last
    say: >
      When nothing moves, each cluster is merged into one node and the sweeps begin again, as a new **level**, until nothing merges.
      Louvain ends at {{clusters}}. Nobody told it to look for {{|clusters|}} clusters: it finds both the members and
      their number.

  - title: Resolution
    step: modularity
    say: >
      The **resolution** γ, gamma, multiplies what chance predicts. {{do lower resolution}} to lower it.
      {{do raise resolution}} to raise it.
    goal:
      prompt: Find a γ that gives exactly four clusters.
      until: ["|clusters| = 4"]
      hints:
        - A larger γ makes large clusters cost more.
        - "{{do raise resolution}} until γ is between {{break(1):1}} and {{break(2):1}}."
      set: {resolution: 3}
      explain: >
        A larger resolution gives more clusters, and a smaller one fewer. This is Seurat's **resolution**: it never
        changes the graph, only how it is cut.

  - title: Closing question
    set: {resolution: 1}
    ask:
      prompt: In Seurat, what does raising k.param do?
      choices:
        - wrong: It sets the number of clusters.
          why: Louvain finds that number.
        - right: It lengthens the lists, so changes the graph.
        - wrong: It cuts the same graph more finely.
          why: That is the resolution.
      hints:
        - k.param is our k + 1.
      explain: k.param decides the graph, and resolution decides how it is cut. To try all this on paper, take up practice.
