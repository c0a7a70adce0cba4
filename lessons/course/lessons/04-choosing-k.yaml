format: 1
title: Choosing k
about: Too small shatters, too large blurs
table: |
  cell,x,y,group
  A,0,10,left
  B,5,12,left
  C,1,6,left
  D,7,8,left
  E,31,12,right
  F,38,11,right
  G,32,7,right
  H,37,7,right
  I,15,-1,low
  J,17,2,low
  K,23,2,low
  L,24,-1,low
screens:
  - title: Three groups of four
    set: {preset: seurat, k: 3, resolution: 1}
    step: modularity
    show: picture
    say: >
      There are three clear groups here. With k = {{k}}, each cell lists just the rest of its own group, and Louvain
      finds {{clusters}}. In real data you cannot see the groups, and must choose k without knowing their sizes.
    claims: ["clusters = {A,B,C,D},{E,F,G,H},{I,J,K,L}", "|components| = 3"]

  - title: Too small
    show: picture
    ask:
      prompt: If k fell to {{k with k=1}}, what would happen to the number of clusters?
      choices:
        - wrong: It falls.
          why: Fewer edges join fewer cells.
        - wrong: It stays the same.
          why: Can one arrow from each cell still hold a group of four together?
        - right: It rises.
      hints:
        - Each cell keeps only its nearest neighbor.
      set: {k: 1}
      explain: The groups **shatter** into {{|clusters|}} clusters, along gaps that mean nothing.
      claims: ["|clusters| > 3"]

  - title: No resolution can fix it
    set: {resolution: 0.05}
    show: picture
    say: >
      The graph itself is now in {{|components|}} separate parts. Even at γ = {{resolution}}, there are
      {{|clusters|}} clusters, because joining parts with no edge between them never raises Q. A k that is too small
      cannot be repaired later.
    claims: ["|clusters| = |components|", "|components| > 3"]

  - title: One more than the group holds
    set: {k: 3, resolution: 1}
    step: neighbors
    select: D
    show: table
    say: Each cell has only three others in its group.
    ask:
      prompt: If k rose to {{k with k=4}}, what would N(D) be?
      answer: N(D)
      hints:
        - Read one place past the cut in row D.
      set: {k: 4}
      explain: A list is always filled, however far it must reach. Every cell now lists a stranger.

  - title: Weights hold the line
    step: modularity
    show: picture
    say: >
      The number of edges has jumped from {{|kept| with k=3}} to {{|kept|}}. But strangers share few neighbors, so their
      edges are weak, and the clusters are still {{clusters}}. This is why tools weigh by shared neighbors: k need not
      be exactly right.
    claims: ["clusters = {A,B,C,D},{E,F,G,H},{I,J,K,L}"]

  - title: Too large
    show: picture
    say: "{{do raise k}} for more neighbors."
    goal:
      prompt: Raise k until there are fewer than three clusters.
      until: ["|clusters| < 3"]
      hints:
        - "{{do raise k}} as often as it takes."
      set: {k: 5}
      explain: >
        The further lists outgrow a group, the more strangers they hold, until the groups **blur**. A rare cell type
        with far fewer than k cells can vanish in this way.

  - title: Look for a plateau
    set: {k: 3}
    step: resolution
    pane: grid
    say: >
      This grid counts the clusters for each k{{on screen , down,}} and each γ{{on screen , across}}. Trust a result
      that holds over a block of neighboring squares more than one that appears in a single square.
      Try several values, and report the one that you used.

  - title: Closing question
    ask:
      prompt: You hope to find a rare type of about ten cells. Which k is the safer?
      choices:
        - right: A little under ten
        - wrong: About a hundred
          why: Nine in ten of each rare cell's neighbors would be strangers.
        - wrong: One
          why: That shatters every group, rare or not.
      hints:
        - Lists should be able to stay inside the group.
      explain: Keep k below the smallest group that you care about, and well above one.
