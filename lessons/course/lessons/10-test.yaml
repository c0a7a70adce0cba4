format: 2
title: Summary and test
about: The whole method, on one new table
after: noise
table: |
  cell,x,y
  A,0,4
  B,3,0
  C,7,3
  D,12,7
  E,16,4
  F,19,8
  G,22,4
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

      Nine questions follow. At the end you get your score, and the lessons to read again if you missed any.

  - title: Question 1
    step: distances
    pane: coordinates
    select: C-D
    ask:
      prompt: What is d(C,D)? Give two decimal places.
      answer: d(C,D)
      hide: true
      review: why
      hints:
        - Square the two differences, add them, and take the root.
      explain: The differences are 5 and 4.

  - title: Question 2
    pane: table
    select: D-D
    show: table
    ask:
      prompt: With k = {{k}}, what is N(D)?
      answer: N(D)
      review: five-cell
      hints:
        - Read along row D.
      step: neighbors
      select: D
      explain: They are {{d(D,E)}} and {{d(D,C):2}} away.

  - title: Question 3
    ask:
      prompt: What is the weight of B–D in Seurat's graph?
      answer: w(B,D)
      review: six-point
      hints:
        - Add each cell to its own list. Then take the Jaccard weight.
      explain: They share {{shared(B,D)}}, and their union is {{union(B,D)}}.

  - title: Question 4
    step: neighbors
    say: Now weigh the other pairs on paper. Each cell is in its own set, and any two sets that overlap make a candidate.
    ask:
      prompt: We prune at {{prune with prune=1/4}}. Which pairs lose their edge?
      answer: lost(kept)
      review: six-point
      hints:
        - Each set has three cells. Find the weight of a pair that shares only one.
        - B–D is one of them. Look for the other pairs whose sets share just one cell.
      set: {prune: 0.25}
      step: weights
      explain: Each of them shares one cell of five, which is below the threshold. The rest is the graph.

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
