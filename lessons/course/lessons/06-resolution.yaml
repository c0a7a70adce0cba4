format: 2
title: Resolution
about: How fine should the clusters be?
after: louvain
source: six-point
screens:
  - title: How fine should the clusters be?
    step: modularity
    say: >
      T cells are one type, or several subtypes. Both views are useful, so we want a setting for it. The **resolution** γ, gamma,
      multiplies what chance expects. Each term becomes Σin/2m − γ × (Σtot/2m)². So far γ was {{resolution}}.
    ask:
      prompt: What will a larger γ do?
      choices:
        - wrong: Join the clusters into larger ones
          why: The square grows fastest for large clusters, and γ makes it cost more.
        - right: Split the clusters into smaller ones
        - wrong: Lower every Q alike, and so change no cluster
          why: It multiplies the squares, and those differ between partitions.
      hints:
        - Which has the larger square, one cluster of three cells or three single cells?
      explain: A large cluster has a large square subtracted in its term. The higher γ is, the more is subtracted. Let us check.

  - title: Together or apart?
    set: {resolution: 3, partition: "1,2,3|4,5,6"}
    show: picture
    say: >
      At γ = {{resolution}}, the cluster {1,2,3} has the term {{in({1,2,3})}}/{{2m}} − {{resolution}} × ({{tot({1,2,3})}}/{{2m}})² =
      {{term({1,2,3}):2}}. A single cell has no weight inside, and each of the three has s = {{strength(1)}}.
    ask:
      prompt: What do the terms of {1}, {2} and {3} add up to?
      answer: calc([term({1})] + [term({2})] + [term({3})])
      hide: true
      hints:
        - One term is 0 − γ × (s/2m)². Take it three times.
      set: {partition: "1|2|3|4,5,6"}
      explain: That is less negative than {{term({1,2,3}):2}}, so at this γ the three score higher apart. Louvain's gain changes in the same way, to g = (link − γ × s × Σtot/2m)/m.

  - title: A negative Q
    say: At γ = {{resolution}}, even the best partition has Q = {{Q:2}}.
    claims: ["Q = best Q", "Q < 0"]
    ask:
      prompt: What does that tell us?
      choices:
        - wrong: These cells have no real groups, so no partition is good
          why: They are the same cells that scored {{best Q with resolution=1:2}} at γ = 1.
        - right: γ times the chance weight is more than the weight inside
        - wrong: These clusters are worse than the ones at γ = 1
          why: Q at one γ cannot be compared with Q at another. It is another score.
      hints:
        - Read the formula. What is taken from what?
      explain: That is all that it means. Q orders the partitions at one γ. Never compare it across different values of γ.

  - title: Two cells and two lines
    table: |
      A-B
    step: resolution
    show: both
    rows:
      - [line, two cells, Q]
      - [1, together, 1 − γ]
      - [2, apart, 0 − γ/2]
    say: >
      Take just two cells and one edge. As γ rises, the Q of each partition falls along a straight line. The higher
      line is the better partition. So the cells stay together until the lines cross, at γ = {{break(1)}}.
    claims: ["Q({A,B}) = 0", "Q({A},{B}) = -1/2"]

  - title: Watch the clusters split
    source: six-point
    step: resolution
    show: picture
    say: >
      Our six cells have more lines. Large clusters have much weight inside and large squares, so line 1 starts high and falls fast.
      Smaller clusters start lower and fall more slowly. {{do down}} to see the partition of the next line.

  - title: Choose γ
    say: The table gives the γ from which each line is the highest.
    ask:
      prompt: Type a γ that gives exactly five clusters.
      choose: resolution
      until: ["|clusters| = 5"]
      otherwise: That gives {{|clusters|}} clusters.
      hints:
        - Find the row with five clusters. Choose a number between its γ and the next row's.
      set: {resolution: 4}
      explain: >
        Any γ between {{break(2):2}} and {{break(3):2}} works. Q changes all the way, but the best partition changes only
        where two lines cross.

  - title: Do clusters only ever split?
    table: |
      A-B, B-C, C-D, D-E, E-F
    set: {partition: "A,B,C|D,E,F"}
    step: modularity
    show: picture
    say: >
      Each edge weighs 1. At γ = {{resolution}} these two clusters are best, with Q = {{inside}} − {{expected}} × γ = {{Q:2}}.
      Three pairs score less: Q = {{inside with partition=A,B|C,D|E,F}} − {{expected with partition=A,B|C,D|E,F}} × γ.
    claims: ["Q = best Q"]
    ask:
      prompt: Which is better at γ = {{resolution with resolution=1.5}}?
      choices:
        - wrong: The two clusters of three
          why: They now score {{Q with resolution=1.5:2}}. Work out the pairs too.
        - right: The three pairs
      hints:
        - Put the new γ into both formulas.
      set: {resolution: 1.5, partition: "A,B|C,D|E,F"}
      explain: >
        They score {{Q:2}} against {{Q({A,B,C},{D,E,F}):2}}. C and D were apart, and a higher γ has put them together. So a
        small cluster need not be a part of one of the larger ones.
      claims: ["Q = best Q"]

  - title: Is γ = 1 always right?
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
      Here are {{|groups|}} clear triangles in a ring, with Q = {{Q:2}}. As in Louvain, one joins the next if their link of 1
      beats the expected link, γ × s × Σtot/2m. Each edge weighs 1. A triangle has 3 inside, which count twice, and 2 that leave. So s and Σtot are {{tot({1,2,3})}}, and 2m is {{2m}}.
    ask:
      prompt: What link does chance expect between two triangles, at γ = {{resolution}}?
      answer: calc([tot({1,2,3})]^2 / [2m])
      hints:
        - Multiply s by Σtot, and divide by 2m.
      set: {partition: "1,2,3,4,5,6|7,8,9,10,11,12|13,14,15,16,17,18|19,20,21,22,23,24|25,26,27,28,29,30"}
      explain: >
        That is less than 1, so the triangles join in pairs, and Q rises to {{Q:3}}. In a large graph, even one edge is more than chance expects. So small groups are
        joined, however clear they are. This is called the resolution limit.
      claims: ["Q > 0.65"]

  - title: What you have learned
    show: text
    say: |
      1. γ multiplies the weight expected by chance. It never changes the graph.
      2. A larger γ gives more clusters, and a smaller one fewer.
      3. Q can be negative. Compare it only at one γ.
      4. No γ is right for all data. The more cells there are, the higher γ must be to keep a small group apart.

  - title: A problem with new numbers
    table: |
      1-2, 1-3, 2-3, 3-4
      4-5, 4-6, 5-6, 6-7
      7-8, 7-9, 8-9, 9-10
      10-11, 10-12, 11-12, 12-13
      13-14, 13-15, 14-15, 15-16
      16-17, 16-18, 17-18, 18-19
      19-20, 19-21, 20-21, 21-22
      22-23, 22-24, 23-24, 24-25
      25-26, 25-27, 26-27, 27-1
    step: modularity
    show: picture
    say: >
      This ring has nine triangles, so 2m is {{2m}}. Each still has a strength of {{tot({1,2,3})}}, and a link of 1 to the next.
      At γ = {{resolution}} some of them are joined.
    ask:
      prompt: Type a γ that gives the nine triangles, and is below 2.
      choose: resolution
      until: ["|clusters| = 9", "resolution < 2"]
      otherwise: That gives {{|clusters|}} clusters.
      hints:
        - The expected link is γ × s × Σtot/2m. It must be more than the real one.
        - Find the γ at which the expected link is exactly 1, and go a little above it.
      set: {resolution: 1.5}
      explain: The expected link is exactly 1 at γ = {{calc([2m] / [tot({1,2,3})]^2):3}}. Above that, the triangles stay apart.
