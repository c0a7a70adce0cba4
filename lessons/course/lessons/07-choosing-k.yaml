format: 2
title: Choosing k
about: How many neighbors should a cell list?
after: resolution
table: |
  cell,x,y
  A,0,10
  B,5,12
  C,1,6
  D,7,8
  E,31,12
  F,38,11
  G,32,7
  H,37,7
  I,15,-1
  J,17,2
  K,23,2
  L,24,-1
screens:
  - title: How many neighbors should a cell list?
    set: {preset: seurat, k: 3, resolution: 1, algorithm: louvain}
    step: modularity
    show: picture
    say: Here are three clear groups of four. With k = {{k}}, each cell lists just the rest of its own group.
    claims: ["clusters = {A,B,C,D},{E,F,G,H},{I,J,K,L}", "|components| = 3"]
    ask:
      prompt: If k falls to {{k with k=1}}, how many clusters will there be?
      choices:
        - wrong: Fewer
          why: Fewer edges join fewer cells.
        - wrong: Still three
          why: Can one arrow from each cell always hold a group of four together?
        - right: More
      hints:
        - Each cell keeps only its nearest neighbor.
      set: {k: 1}
      explain: The groups break into {{|clusters|}} clusters, along gaps that mean nothing.
      claims: ["|clusters| > 3"]

  - title: Can γ repair it?
    show: picture
    ask:
      prompt: Will a very small γ join the pieces again?
      choices:
        - wrong: Yes, a small γ gives fewer clusters
          why: It can only join clusters that have a link. What is the link between these?
        - wrong: Yes, but only at exactly γ = 0
          why: Even then a move must gain something, and the link is 0.
        - right: No, they have no link
      hints:
        - What is the gain of joining a cluster when the link is 0?
      set: {resolution: 0.05}
      explain: >
        Even at γ = {{resolution}} there are {{|clusters|}} clusters. k makes the graph, and γ only cuts it. A k that is too
        small cannot be repaired later.
      claims: ["|clusters| = |components|", "|components| > 3"]

  - title: More than the group holds
    set: {k: 3, resolution: 1}
    step: distances
    select: D-D
    show: table
    say: Now go the other way. D has only three other cells in its group.
    ask:
      prompt: If k rises to {{k with k=4}}, what is N(D)?
      answer: N(D)
      hints:
        - Find the four smallest distances in row D, apart from its own 0.
      set: {k: 4}
      step: neighbors
      select: D
      explain: A list is always filled, however far it must reach. Every cell now lists one from another group.

  - title: Shared neighbors protect us
    step: modularity
    show: picture
    say: >
      The number of edges has jumped from {{|kept| with k=3}} to {{|kept|}}. But cells of different groups share few neighbors,
      so their edges are weak: D–J weighs {{w(D,J):2}}, and D–B weighs {{w(D,B):2}}. The clusters are the same as before. So a few wrong neighbors do no harm.
    claims: ["clusters = {A,B,C,D},{E,F,G,H},{I,J,K,L}"]

  - title: Far more than the group holds
    show: picture
    ask:
      prompt: What will happen if k rises to {{k with k=7}}?
      choices:
        - wrong: The same three groups, with stronger edges
          why: More than half of each list would be from other groups.
        - right: There will be fewer clusters
        - wrong: There will be more clusters
          why: That happens when there are too few edges.
      hints:
        - How much of each list can come from the cell's own group?
      set: {k: 7}
      explain: "The lists of different groups now overlap, so the weights no longer show the borders. The middle group is lost: half of it went to each side."
      claims: ["|clusters| < 3"]

  - title: Watch the group come back
    show: picture
    say: "{{do lower k}} to shorten the lists, one step at a time. Watch the edges between the groups disappear."
    goal:
      prompt: Find the largest k that still gives all three groups.
      until: ["clusters = {A,B,C,D},{E,F,G,H},{I,J,K,L}", "k > 3"]
      set: {k: 4}
      explain: At k = {{k}}, only one cell in each list is from another group. At {{k with k=5}} there are two, and that is already too many here.
      claims: ["|clusters| < 3 with k=5"]

  - title: Try several
    set: {k: 3}
    step: resolution
    pane: grid
    show: table
    say: >
      In real data you cannot see the groups. So try several values. This table gives the number of clusters for each
      k{{on screen , down,}} and each γ{{on screen , across}}. One cluster, or every cell alone, tells us nothing.
    ask:
      prompt: Which number of clusters would you trust most?
      choices:
        - wrong: "5"
          why: That is mostly the row of k = 1. Another k gives another result.
        - right: "3"
        - wrong: "2"
          why: It appears less often, and only at a k that is too large for these groups.
      hints:
        - Look for a large block of settings that agree.
      explain: It holds over several values of k and of γ. Do not trust a result that needs one exact setting. Always report the values that you used.

  - title: What you have learned
    show: text
    say: |
      1. k makes the graph, and γ only cuts it.
      2. If k is too small, groups break up, and no γ can join them.
      3. If k is larger than a group, that group can be lost in others.
      4. So start near the size of the smallest group that you care about. Then try a few values.

  - title: A problem with new numbers
    table: |
      cell,x,y
      A,0,0
      B,3,1
      C,1,4
      D,6,0
      E,5,5
      F,9,3
      G,8,7
      H,19,2
      I,22,4
      J,20,7
    set: {preset: seurat, k: 8, resolution: 0.8, algorithm: louvain}
    step: distances
    show: picture
    say: H, I and J are a rare type. With k = {{k}} and γ = {{resolution}}, all ten cells end up in one cluster.
    claims: ["|clusters| = 1"]
    ask:
      prompt: Type a k that gives each of the two types one cluster.
      choose: k
      until: ["clusters = {A,B,C,D,E,F,G},{H,I,J}"]
      otherwise: That gives {{clusters}}.
      hints:
        - How many cells of its own type can a rare cell list?
      set: {k: 3}
      step: modularity
      explain: That is near the size of the rare type, and still enough to hold the large one together.
