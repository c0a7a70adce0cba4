format: 1
title: Resolution
about: The map of γ, and what it cannot do
source: five-cell
screens:
  - title: Every partition is a line
    step: resolution
    say: >
      For one partition, Q is the share of weight inside its clusters, minus γ times what chance predicts. As γ grows,
      that is a straight line going down. Large clusters start high and fall fast; small ones start low and fall slowly.

  - title: The map
    select: row 1
    say: >
      At each γ the best partition is the one whose line is highest{{on screen , drawn solid and numbered}}. The lead
      changes only where two lines cross: here at {{break(1)}}, {{break(2)}} and {{break(3)}}.
      Between those points, turning γ changes nothing.

  - title: Reading the map
    select: row 2
    say: Each row of the table gives the γ at which its range begins.
    ask:
      prompt: How many clusters does the best partition have at γ = {{resolution with resolution=2}}?
      answer: "|clusters|"
      hints:
        - Find the last row that begins below that γ.
      set: {resolution: 2}
      pane: ranges
      explain: It is {{range(3)}}, all the way from {{break(2)}} to {{break(3)}}. A wide range is a sign of a sturdy result.
      claims: ["clusters = range(3)", "Q = best Q"]

  - title: Is it a tree?
    table: |
      cell,x,y
      A,1,4
      B,3,4
      C,4,6
      D,5,2
      E,5,6
      F,6,0
      G,6,4
      H,7,0
    set: {preset: seurat, k: 2, resolution: 1}
    step: modularity
    show: picture
    say: At γ = {{resolution}} the best partition of these points is {{range(2)}}.
    ask:
      prompt: Can a higher γ put E and G, now apart, in one cluster?
      choices:
        - right: "Yes"
        - wrong: "No"
          why: Each γ is solved afresh, with no memory of the last.
      hints:
        - Does anything make the new clusters respect the old borders?
      set: {resolution: 1.5}
      explain: >
        Past {{break(2):2}} the best is {{range(3)}}. Finer clusters need not **nest** inside coarser ones, so they
        are not subtypes of them.
      claims: ["range(3) = {A,B,C},{D,F,H},{E,G}", "range(2) = {A,B,C,E},{D,F,G,H}"]

  - title: A ring of triangles
    table: |
      1-2, 1-3, 2-3, 3-4
      4-5, 4-6, 5-6, 6-7
      7-8, 7-9, 8-9, 9-10
      10-11, 10-12, 11-12, 12-13
      13-14, 13-15, 14-15, 15-16
      16-17, 16-18, 17-18, 18-19
      19-20, 19-21, 20-21, 21-22
      22-23, 22-24, 23-24, 24-25
      25-26, 25-27, 26-27, 27-28
      28-29, 28-30, 29-30, 30-1
    set: {partition: "1,2,3|4,5,6|7,8,9|10,11,12|13,14,15|16,17,18|19,20,21|22,23,24|25,26,27|28,29,30"}
    step: modularity
    show: picture
    say: >
      Here are {{|groups|}} triangles in a ring, each joined to the next by one edge. Clusters could hardly be plainer.
      With each triangle as a cluster, Q is {{Q:both}}.

  - title: The resolution limit
    show: picture
    ask:
      prompt: Merge the triangles in pairs. Does Q go up or down?
      choices:
        - right: Up
        - wrong: Down
          why: In a graph this large, chance predicts almost no weight between two small groups.
      hints:
        - Is one edge between two triangles more than chance predicts?
      set: {partition: "1,2,3,4,5,6|7,8,9,10,11,12|13,14,15,16,17,18|19,20,21,22,23,24|25,26,27,28,29,30"}
      explain: >
        Q rises to {{Q:both}}. In a large graph even one edge beats chance, so modularity merges small groups. This is the
        **resolution limit**.
      claims: ["Q > Q({1,2,3},{4,5,6},{7,8,9},{10,11,12},{13,14,15},{16,17,18},{19,20,21},{22,23,24},{25,26,27},{28,29,30})"]

  - title: Get the triangles back
    reset: true
    show: picture
    say: Left to itself, Louvain merges triangles too. {{do raise resolution}} to raise γ.
    claims: ["|clusters| < 10"]
    goal:
      prompt: Find a γ at which each triangle is a cluster.
      until: ["clusters = {1,2,3},{4,5,6},{7,8,9},{10,11,12},{13,14,15},{16,17,18},{19,20,21},{22,23,24},{25,26,27},{28,29,30}"]
      hints:
        - "{{do raise resolution}}."
      set: {resolution: 1.5}
      explain: >
        The right γ depends on the size of the whole graph. Add more cells, even unrelated ones, and the same γ gives
        coarser clusters.
