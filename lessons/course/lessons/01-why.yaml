format: 2
title: Why neighbors?
about: From genes to distances, and a first try
after: nothing
source: pbmc
screens:
  - title: Which cells are of one type?
    set: {algorithm: louvain} # No cluster is shown in this lesson, so the quickest search will do.
    step: distances
    show: picture
    say: >
      Each dot is one of {{|cells|}} real blood **cells**, from one person (10x Genomics; Zheng et al. 2017; CC BY 4.0).
      Blood has several types of cell, but nobody has told us which cell is which. How can a computer find the types?
      {{do next}} to go on.

  - title: A cell's type shows in its genes
    select: CD3D
    show: picture
    say: >
      All these cells have the same **genes**, but each type uses different ones. T cells use the gene CD3D, and most
      other cells do not. {{on screen Here the colour shows how much each cell uses it.}} So we can look for cells that use
      the same genes.

  - title: What the machine gives us
    table: |
      cell,CD3D,LYZ,all_genes
      A,0,21,3500
      B,4,25,6012
      C,0,10,2500
      D,7,0,3496
    input: coordinates
    pane: coordinates
    show: table
    say: >
      A cell that uses a gene makes copies of it, and a machine counts the copies that it catches. Here are four of our
      cells, with two genes and the total for all genes.
    ask:
      prompt: Which cell uses LYZ more strongly, A or B?
      choices:
        - wrong: B, because the machine caught more copies of it
          why: The machine also caught far more of B's other genes.
        - right: A, because LYZ is a larger part of its total
        - wrong: Neither, because the two numbers are so close
          why: The two totals are not close at all.
      hints:
        - Compare each LYZ number with the total in the same row.
      explain: The machine catches more from some cells than from others, by luck. So raw copies cannot be compared.

  - title: Making cells comparable
    show: table
    say: >
      To **normalize**, we first pretend that every cell gave 10,000 copies. C has {{value(C,LYZ)}} copies of LYZ in
      {{value(C,all_genes)}}, which is {{calc(10000 * [value(C,LYZ)] / [value(C,all_genes)])}} in 10,000.
    ask:
      prompt: How many in 10,000 does A have?
      answer: calc(10000 * [value(A,LYZ)] / [value(A,all_genes)])
      hints:
        - Divide A's LYZ by A's total, and multiply by 10,000.
      explain: >
        Then we take the logarithm, ln(1 + that number). So 0 stays 0, 60 becomes about 4, and 600 only about 6.
        That way a few genes with very many copies cannot decide everything.

  - title: Each cell becomes a point
    source: pbmc
    columns: CD3D,LYZ
    set: {algorithm: louvain}
    step: distances
    show: picture
    say: >
      Now put each cell's normalized CD3D across, and its LYZ up. These two numbers are its **coordinates**. T cells use
      only CD3D, so they are the row along the bottom. Cells that use only LYZ are the column at the left. Some show both genes; a later lesson says why.

  - title: Close together, as a number
    pane: coordinates
    select: "#4,#7"
    show: both
    rows:
      - ["", CD3D, LYZ]
      - ["#4", "{{value(#4,CD3D):2}}", "{{value(#4,LYZ):2}}"]
      - ["#7", "{{value(#7,CD3D):2}}", "{{value(#7,LYZ):2}}"]
      - [difference, "{{calc([value(#4,CD3D)] - [value(#7,CD3D)]):2}}", "{{calc([value(#7,LYZ)] - [value(#4,LYZ)]):2}}"]
      - [squared, "{{calc(([value(#4,CD3D)] - [value(#7,CD3D)])^2):2}}", "{{calc(([value(#7,LYZ)] - [value(#4,LYZ)])^2):2}}"]
    say: >
      The **distance** between two cells is the straight line between their points. The smaller it is, the more alike they are.
      Square the difference in each coordinate. Add the squares, which gives {{calc([d(#4,#7)]^2):2}}. Then take the square root:
      d(#4,#7) = {{d(#4,#7):2}}.

  - title: Your turn
    select: "#4,#1"
    show: both
    rows:
      - ["", CD3D, LYZ]
      - ["#4", "{{value(#4,CD3D):2}}", "{{value(#4,LYZ):2}}"]
      - ["#1", "{{value(#1,CD3D):2}}", "{{value(#1,LYZ):2}}"]
      - [difference, "?{{value(#4,CD3D):2}}", "?{{value(#1,LYZ):2}}"]
      - [squared, "?{{calc([value(#4,CD3D)]^2):2}}", "?{{calc([value(#1,LYZ)]^2):2}}"]
    say: Here are two other cells.
    claims: ["value(#1,CD3D) = 0", "value(#4,LYZ) = 0"]
    ask:
      prompt: What is the distance between them? Give two decimal places.
      answer: d(#1,#4)
      hide: true
      hints:
        - Find the difference in CD3D, and the difference in LYZ.
        - Square both differences, add them, and take the square root.
      explain: That is a long way in this picture. One of them is a T cell, and the other is not.

  - title: Two genes are not enough
    show: picture
    say: Some cells use neither gene. In this picture they all lie on one spot, at the bottom left.
    ask:
      prompt: Are those cells all of one type?
      choices:
        - wrong: Yes, because the distance between them is 0
          why: It is 0 on these two genes. What about the other thousands?
        - wrong: No, they must be broken cells that use no genes
          why: We looked at only two of their genes.
        - right: We cannot tell from these two genes
      hints:
        - Think of a type that uses a third gene.
      explain: >
        That spot holds several other types. Each further gene adds one more square under the root, so we
        can use them all. But most genes add only random differences, called noise.

  - title: Two genes become one number
    source: pbmc
    columns: CD3D,CD3E
    set: {algorithm: louvain}
    step: distances
    rows:
      - [cell, CD3D, CD3E, their sum]
      - ["#1", "{{value(#1,CD3D):2}}", "{{value(#1,CD3E):2}}", "{{calc([value(#1,CD3D)] + [value(#1,CD3E)]):2}}"]
      - ["#43", "{{value(#43,CD3D):2}}", "{{value(#43,CD3E):2}}", "{{calc([value(#43,CD3D)] + [value(#43,CD3E)]):2}}"]
      - ["#4", "{{value(#4,CD3D):2}}", "{{value(#4,CD3E):2}}", "{{calc([value(#4,CD3D)] + [value(#4,CD3E)]):2}}"]
      - ["#9", "{{value(#9,CD3D):2}}", "{{value(#9,CD3E):2}}", "{{calc([value(#9,CD3D)] + [value(#9,CD3E)]):2}}"]
    say: Genes work in teams. T cells use both CD3D and CD3E, but the machine often misses a gene by luck.
    ask:
      prompt: Why is the sum a better sign of a T cell than CD3E alone?
      choices:
        - wrong: It is a larger number, and large numbers are more exact
          why: Ten times CD3E would be larger too, and no better.
        - right: If one gene is missed, the other still shows
        - wrong: It is above 0 only if a cell shows both genes
          why: Look at the second row.
      hints:
        - Compare the first two rows.
      explain: >
        A **principal component**, or PC, is such a sum for a whole team of genes. The computer finds the teams, and how much each gene
        should add. In the sum, the noise of single genes partly cancels out.

  - title: From thousands of genes to a few numbers
    source: pbmc
    set: {algorithm: louvain}
    step: distances
    show: picture
    say: >
      A few dozen PCs replace thousands of genes. From here on, they are each cell's coordinates. We cannot draw so many
      directions, so this map only keeps cells together that are close. Each island is one type, or a few similar ones. Now the computer must find them.

  - title: A first try at groups
    table: |
      cell,x,y
      A,0,0
      B,1.1,0
      C,0.5,1
      D,3.1,0
      E,4.2,0
      F,3.7,1
      G,8,0
      H,10.5,0
      I,9.2,2.1
    step: distances
    pane: cutoff
    select: row 1
    show: picture
    say: >
      Here are three types of cell. Two are tightly packed, and one is loose. The simple way to find them is to join every
      two cells that are closer than some cutoff. {{do down}} to raise the cutoff, step by step. Watch for three groups.

  - title: Did it work?
    select: row 3
    show: picture
    ask:
      prompt: Why does no cutoff find all three types?
      choices:
        - wrong: The steps between the cutoffs were too large
          why: B and D join before G, H and I do, however small the steps are.
        - right: G and H are further apart than B and D
        - wrong: There are too few cells
          why: More cells would be packed in the same way.
      hints:
        - To join G and H, how large must the cutoff be? What else does that join?
      select: row 5
      explain: >
        A cutoff that joins G and H, at {{d(G,H)}}, also joins B and D, at {{d(B,D)}}. “Close” means something different in
        each type. Real cell types differ like this too.
      claims: ["d(G,H) > d(B,D)", "within(2.5) = {A,B,C,D,E,F},{G,H,I}", "within(1.5) = {A,B,C},{D,E,F},{G},{H},{I}"]

  - title: A better question
    step: distances
    show: picture
    ask:
      prompt: Which rule would work for both the tight and the loose cells?
      choices:
        - wrong: Use a cutoff halfway between the tight and loose ones
          why: That is still one cutoff for all of them.
        - wrong: Leave out the loose cells
          why: They may be the very type that we are looking for.
        - right: Let each cell choose its two nearest cells
      hints:
        - Let each cell decide what “close” means for itself.
      set: {k: 2}
      step: neighbors
      explain: >
        These are its **neighbors**, and an **arrow** points to each. Their number is called **k**. No cutoff is needed, and
        all three types appear.
      claims: ["N(G) = {H,I}", "N(B) = {A,C}", "N(D) = {E,F}"]

  - title: What you have learned
    show: text
    say: |
      1. A cell's type shows in the genes that it uses.
      2. We normalize, because the machine catches more from some cells than from others.
      3. Principal components sum up many genes. They make each cell a point, and alike cells are a small distance apart.
      4. No one cutoff suits every type. So each cell chooses its k nearest neighbors.

  - title: A problem with new numbers
    table: |
      cell,PC_1,PC_2
      A,0,0
      B,3,4
      C,7,4
      D,3,10
      E,10,8
    step: distances
    pane: coordinates
    select: B-B
    show: table
    say: Here are five new cells. Work out B's distance to each of the others. We write B's neighbors as N(B).
    ask:
      prompt: With k = {{k}}, which cells are B's neighbors?
      answer: N(B)
      hints:
        - For A, the differences are 3 and 4. Square, add, and take the root.
        - Choose the two smallest distances.
      step: neighbors
      select: B
      explain: C is {{d(B,C)}} away and A is {{d(B,A)}}. D, at {{d(B,D)}}, comes third. The next lesson turns such choices into groups.
