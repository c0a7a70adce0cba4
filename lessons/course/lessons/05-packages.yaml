format: 1
title: Four packages
about: Four graphs from one table, and what k means
source: six-point
screens:
  - title: Seurat
    set: {preset: seurat, k: 2}
    step: weights
    select: 3-4
    say: >
      Four packages each build “the kNN graph” of these points, and no two agree. **Seurat** puts each cell in its own
      set, joins any two sets that overlap, weighs by Jaccard, and prunes below {{prune}}. That gives {{|kept|}} edges.
      A **preset** holds one package's settings{{on screen ; t steps through them}}.

  - title: What Seurat means by k
    say: Our k counts other cells only. Seurat's k.param also counts the cell itself.
    ask:
      prompt: Which k.param gives lists of {{k}} other cells?
      answer: own k
      hints:
        - Add one for the cell itself.
        - The line of settings gives it away.
      explain: Any k.param lists one cell fewer than it seems to.

  - title: bluster
    set: {preset: bluster, k: 2}
    select: 4-6
    example: true
    say: >
      **bluster**, from Bioconductor, joins the same {{|kept|}} pairs, and its k is our k. But it weighs by **rank**: a
      cell's place in a list, with the cell itself at 0. Find the shared cell whose two ranks have the smallest sum, r.
      The weight is k − r/2, and a 0 becomes a millionth, to keep the edge.
    claims: ["lost(kept) = none", "gained(kept) = none"]

  - title: A rank weight
    step: neighbors
    select: "5"
    say: 5 and 6 share {{shared(5,6)}}. Each is rank 0 in its own set.
    ask:
      prompt: What is the rank weight of 5–6?
      answer: w(5,6)
      hints:
        - For each shared cell, add its rank for 5 to its rank for 6.
        - Take the smallest sum as r, and use k − r/2.
      step: weights
      select: 5-6
      explain: Cell 5 is rank 0 for itself and first in 6's list. One early shared cell is enough for a high weight.
      claims: ["w(5,6) = 3/2"]

  - title: scanpy
    select: 1-4
    say: >
      **scanpy**, in Python, uses the union rule and compares no sets at all.
    ask:
      prompt: If we switched to scanpy, which edges would go?
      answer: lost(kept)
      hints:
        - Which pairs were joined only because they share a cell?
        - Neither of them lists the other, but both list 3.
      set: {preset: scanpy, k: 2}
      explain: Like Seurat it counts the cell itself, so our k = {{k}} is its n_neighbors = {{own k}}.

  - title: Fuzzy weights
    select: 3-4
    say: >
      scanpy's **fuzzy** weight comes from distances. A cell's arrow to its nearest neighbor weighs 1, and its other arrows
      fade with distance. An edge combines its two arrows, a and b, as a + b − ab. So 3–4 weighs {{w(3,4):2}}, where
      Seurat gave it {{w(3,4) with preset=seurat k=2}}.

  - title: PhenoGraph
    set: {preset: phenograph, k: 2}
    select: 4-6
    say: >
      **PhenoGraph** weighs by Jaccard like Seurat, but leaves the cell out of its own set. It joins cells where either lists
      the other, and its **average** rule halves the weight if only one does: 4–6 weighs {{w(4,6)}}. That leaves
      {{|kept|}} edges. Its k is our k.

  - title: Four graphs
    step: modularity
    say: >
      Here all four find {{clusters}}, but at γ = {{resolution}} their scores differ: Q is {{Q with preset=seurat k=2 resolution=1:2}}
      for Seurat, {{Q with preset=bluster k=2:2}} for bluster, {{Q with preset=scanpy k=2:2}} for scanpy and {{Q:2}} for
      PhenoGraph. Q cannot tell you which package is better. {{on screen Press v and then t to see two side by side.}}
    claims:
      - clusters = {1,2,3},{4,5,6}
      - clusters = {1,2,3},{4,5,6} with preset=seurat k=2 resolution=1
      - clusters = {1,2,3},{4,5,6} with preset=bluster k=2
      - clusters = {1,2,3},{4,5,6} with preset=scanpy k=2

  - title: Closing question
    ask:
      prompt: A paper says only “we clustered a kNN graph with k = 20”. Can you rebuild its graph?
      choices:
        - wrong: Yes, k decides it.
          why: You have just seen four graphs with one k.
        - right: No, not without the package or its rules.
      hints:
        - Think of what differed on the last few screens.
      explain: Report the package and its version, or else the rule, the weight, the pruning and whether k counts the cell.
