format: 2
title: Summary and test
about: The whole method, on one new table
after: noise
table: |
  cell,x,y
  A,3,1
  B,7,2
  C,7,7
  D,10,4
  E,13,2
  F,15,6
  G,21,3
screens:
  - title: Can you do it all yourself?
    set: {self: yes, symmetrize: shared}
    show: text
    say: |
      1. Normalized genes make each cell a point.
      2. Each cell lists its k nearest neighbors.
      3. Shared neighbors weigh the edges, and weak ones are pruned.
      4. Q is the weight inside clusters, minus γ times what chance expects.
      5. Louvain moves nodes while Q rises, and then merges them.
      6. Marker genes and stability tell you what the clusters are worth.

      Ten questions follow. At the end you get your score, and the lessons to read again if you missed any.

  - title: Question 1
    step: distances
    pane: coordinates
    select: C-F
    ask:
      prompt: What is d(C,F)? Give two decimal places.
      answer: d(C,F)
      hide: true
      review: why
      hints:
        - Square the two differences, add them, and take the root.
      explain: The differences are 8 and 1.

  - title: Question 2
    pane: table
    select: F-F
    show: table
    ask:
      prompt: With k = {{k}}, what is N(F)?
      answer: N(F)
      review: five-cell
      hints:
        - Read along row F.
      step: neighbors
      select: F
      explain: They are {{d(F,E):2}} and {{d(F,D):2}} away.

  - title: Question 3
    select: B
    ask:
      prompt: What is the weight of B–E in Seurat's graph?
      answer: w(B,E)
      review: six-point
      hints:
        - Add each cell to its own list. Then take the Jaccard weight.
      explain: They share {{shared(B,E)}}, and their union is {{union(B,E)}}.

  - title: Question 4
    step: neighbors
    select: C
    say: Each cell is in its own set, and any two sets that overlap make a candidate. We prune at {{prune with prune=1/4}}.
    ask:
      prompt: What is the strength of C, after pruning?
      answer: strength(C)
      review: six-point
      hints:
        - Weigh C with each of the other six cells. Each set has three members.
        - A pair that shares only one cell is pruned. Add up the other weights.
      set: {prune: 0.25}
      step: weights
      show: picture
      explain: C keeps three edges. Its pairs with E and F share one cell of five, which is below the threshold.
      claims: ["shared(C,E) = {D}", "shared(C,F) = {D}"]

  - title: Question 5
    set: {partition: "A,B|C,D,E,F,G"}
    step: modularity
    show: picture
    say: This is the same graph, pruned at {{prune}}.
    ask:
      prompt: What is Q for {{groups}}?
      answer: Q({A,B},{C,D,E,F,G})
      hide: true
      review: modularity
      hints:
        - Each cluster adds Σin/2m − (Σtot/2m)².
      explain: 2m is {{2m}}. {A,B} has Σin = {{in({A,B})}} and Σtot = {{tot({A,B})}}. The other has {{in({C,D,E,F,G})}} and {{tot({C,D,E,F,G})}}.

  - title: Question 6
    set: {partition: "A|B|C|D|E|F|G"}
    show: picture
    say: Now find a better partition. Make a whole run of Louvain on this graph.
    run: {review: louvain}

  - title: Question 7
    show: text
    ask:
      prompt: Your cluster of T cells seems to hold two subtypes. You want to split it, and keep the same graph. What do you do?
      choices:
        - wrong: Lower k
          why: That makes another graph.
        - wrong: Lower γ
          why: That makes large clusters cheaper.
        - right: Raise γ
      review: resolution
      hints:
        - Which setting is used only after the graph is made?
      explain: A higher γ makes a large cluster cost more.

  - title: Question 8
    show: text
    ask:
      prompt: You expect a rare type of about 15 cells among 5,000. Which k do you try first?
      choices:
        - wrong: "2"
          why: Every type would break into pieces.
        - right: "15"
        - wrong: "150"
          why: The rare cells would list mostly other types.
      review: choosing-k
      hints:
        - How many cells of its own type can a rare cell list?
      explain: That is near the size of the rare type, and enough to hold the large ones together.

  - title: Question 9
    source: pbmc
    set: {dims: 10, k: 15}
    rows:
      - [cluster, "CD3E (T cells)", "CD79A (B cells)", "CST3 (monocytes)"]
      - [W, "{{mean(CD3E,4):1}}", "{{mean(CD79A,4):1}}", "{{mean(CST3,4):1}}"]
      - [X, "{{mean(CD3E,5):1}}", "{{mean(CD79A,5):1}}", "{{mean(CST3,5):1}}"]
      - [Y, "{{mean(CD3E,1):1}}", "{{mean(CD79A,1):1}}", "{{mean(CST3,1):1}}"]
      - [Z, "{{mean(CD3E,2):1}}", "{{mean(CD79A,2):1}}", "{{mean(CST3,2):1}}"]
    say: Here are the means of three marker genes in four clusters. All four are stable.
    claims: ["mean(CD3E,5) > 0.8", "mean(CST3,5) > 3", "lowest stability > 0.8"]
    ask:
      prompt: Which cluster would you not report as a cell type?
      choices:
        - wrong: W, because it has almost no CD3E
          why: B cells need none. It has their own marker.
        - right: X, because it may be doublets
        - wrong: None, because all four are stable
          why: A stable cluster need not be a type. Does each have the marker of just one?
      review: real-cells
      hints:
        - Look for a row with the markers of two types.
      explain: It has the markers of both T cells and monocytes, so its drops probably held one of each.

  - title: Question 10
    show: text
    ask:
      prompt: A paper claims a new cell type. Which is its best evidence?
      choices:
        - wrong: Its clustering has a high Q
          why: Noise has a high Q too.
        - right: It is found again in other people
        - wrong: It has a high stability in this sample
          why: That helps, but a gap can be luck.
      review: noise
      hints:
        - Which of these could noise never do?
      explain: The best evidence comes from outside the clustering.
