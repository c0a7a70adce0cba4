format: 2
title: Five cells
about: Which neighbors can we trust?
after: why
source: five-cell
screens:
  - title: Which neighbors can we trust?
    step: neighbors
    show: both
    set: {k: 1}
    rows:
      - [decision, question]
      - [1, Who chooses whom]
      - [2, Which choices to keep]
      - [3, How far to trust each]
    say: >
      Every cell must choose neighbors, even if the nearest are of another type. So some choices are wrong. Three separate decisions
      will turn them into a **graph**: the cells are its **nodes**, and the lines that we trust are its **edges**.

  - title: "Decision 1: choose neighbors"
    reset: true
    step: distances
    select: C-C
    say: >
      Here are distances between five cells, all on one scale. They are made up, and fit no real map. The table is **symmetric**: d(C,A) equals
      d(A,C). The 0s on its **diagonal** are each cell's distance to itself. N(C) is C's **list** of neighbors.
    claims: ["d(C,A) = d(A,C)"]
    ask:
      prompt: With k = {{k}}, what is N(C)?
      answer: N(C)
      hints:
        - Read along row C. Skip the 0, because a cell never lists itself.
        - The other entries are {{d(C,A)}}, {{d(C,B)}}, {{d(C,D)}} and {{d(C,E)}}. Whose are the smallest?
      step: neighbors
      select: C
      explain: >
        Each cell sorts its row and cuts it after k others. k can be anything from 1 to one less than the number of cells.
        If two cells are equally near, that is a **tie**, and the earlier row wins.

  - title: "Decision 2: which choices to keep"
    show: picture
    say: >
      An arrow has a direction, and an edge has none. So we need a rule that turns arrows into edges; that is to **symmetrize**. The
      **union** rule takes a pair if either cell lists the other. A pair that is taken is a **candidate** for an edge.
    ask:
      prompt: Under the union rule, is C–E a candidate?
      answer: candidate(C,E)
      hints:
        - Does C list E? Does E list C? One of the two is enough.
      step: edges
      select: C-E
      show: both
      explain: Only E chose, and that is enough. So a cell on the outside of a group is not left out.

  - title: A stricter rule
    step: neighbors
    show: picture
    say: A choice by one cell alone may be a poor one. The **mutual** rule takes a pair only if each cell lists the other.
    ask:
      prompt: Under the mutual rule, is B–C a candidate?
      answer: candidate(B,C)
      hints:
        - Does their arrow have a head at both ends?
      set: {symmetrize: mutual}
      step: edges
      select: B-C
      show: both
      explain: >
        C does not list B, so B–C goes, and C–E too. The same lists have given another graph. So “a graph of k nearest
        neighbors”, or **kNN** graph, says too little. Always name the rule.
      claims: ["candidate(B,C) = no", "lost(edges) = B-C, C-E"]

  - title: A false edge
    table: |
      cell,x,y
      P,0,1
      R,1,2
      S,1,0
      T,2.4,1
      U,4.3,1
      V,5.7,2
      W,5.7,0
      X,6.7,1
    set: {k: 3, symmetrize: mutual}
    step: neighbors
    show: picture
    say: >
      Here are two types of cell, with k = {{k}}. T and U lie on the border and list each other, so the mutual rule joins them too.
    claims: ["candidate(T,U) = yes"]
    ask:
      prompt: How does the false edge T–U differ from a true one, such as T–R?
      choices:
        - wrong: Only one of its two cells chose the other
          why: Each of them lists the other.
        - right: T and U list no cell in common
        - wrong: It is the longest edge
          why: R–S is longer, and it is a true one.
      hints:
        - T lists {{N(T)}}, U lists {{N(U)}}, and R lists {{N(R)}}.
      explain: >
        T and R both list S. Cells of one type have neighbors in common, as friends in one class do. These are their
        **shared** neighbors, also called the **intersection** of their lists, written ∩.
      claims: ["shared(T,U) = {}", "shared(T,R) = {S}", "d(R,S) > d(T,U)"]

  - title: "Decision 3: how far to trust it"
    step: neighbors
    show: both
    rows:
      - [pair, in both, in either, weight]
      - [P–R, "{{shared(P,R)}}", "{{union(P,R)}}", "{{|shared(P,R)|}}/{{|union(P,R)|}}"]
      - [T–U, none, "{{union(T,U)}}", "{{|shared(T,U)|}}/{{|union(T,U)|}}"]
      - [T–R, "?{{shared(T,R)}}", "?{{union(T,R)}}", "?{{w(T,R)}}"]
    say: >
      So each candidate gets a **weight**, w: the number of cells in both lists, divided by the number in either list. This
      **Jaccard** weight runs from 0 (nothing shared) to 1 (the same list).
    claims: ["shared(T,U) = {}"]
    ask:
      prompt: N(T) = {{N(T)}} and N(R) = {{N(R)}}. What does T–R weigh?
      answer: w(T,R)
      hints:
        - Which cells are in both lists?
        - Now write down each cell that is in either list, once only.
      explain: >
        “Either” is **union** again, now of two lists, and is written ∪. To check its size, add the two sizes and subtract what
        was counted twice. With bars for a size, |X ∪ Y| = |X| + |Y| − |X ∩ Y|.

  - title: The false edge is gone
    step: weights
    show: picture
    say: >
      Here is every weight. A weight of 0 is no edge, so the two types have come apart. We never told the computer where the
      border was. The shared neighbors found it.
    claims: ["w(T,U) = 0", "|components| = 2"]

  - title: Back to the five cells
    source: five-cell
    step: neighbors
    select: D
    say: We use the union rule again, and k = {{k}}. Each cell's list is left of the cut.
    ask:
      prompt: What is the Jaccard weight of D–E?
      answer: w(D,E)
      hints:
        - N(D) = {{N(D)}} and N(E) = {{N(E)}}. Which cells are in both?
        - How many different cells are in the two lists together?
      step: weights
      select: D-E
      explain: They share {{shared(D,E)}}, and their union is {{union(D,E)}}. {{do up}} to see the sets of the other pairs.

  - title: A surprise
    show: picture
    say: A and C are only {{d(A,C)}} apart. Yet they have no edge.
    ask:
      prompt: N(A) = {{N(A)}} and N(C) = {{N(C)}}. Why does A–C weigh 0?
      choices:
        - wrong: Each of them has another cell that is nearer
          why: That is true of B–C too, and it has an edge.
        - wrong: Only one of them chose the other
          why: Each lists the other.
        - right: No third cell is in both lists
      hints:
        - Compare the two lists.
      select: A-C
      show: both
      explain: >
        It looks just like the false edge T–U, and so does C–D, at a distance of only {{d(C,D)}}. That is the price of
        this weight: a close pair can lose its edge. The next lesson repairs that.
      claims: ["candidate(A,C) = yes", "shared(A,C) = {}", "candidate(C,D) = yes", "w(C,D) = 0"]

  - title: Why divide by the union?
    table: |
      N(U) = {a, b, c, d}
      N(V) = {b, c, e, f}
      N(X) = {a, b, c}
      N(Y) = {b, c, d}
    set: {symmetrize: shared}
    step: neighbors
    rows:
      - [one list, the other, count, Jaccard]
      - ["{{N(U)}}", "{{N(V)}}", "{{|shared(U,V)|}}", "{{|shared(U,V)|}}/{{|union(U,V)|}} = {{w(U,V)}}"]
      - ["{{N(X)}}", "{{N(Y)}}", "{{|shared(X,Y)|}}", "?{{|shared(X,Y)|}}/{{|union(X,Y)|}} = {{w(X,Y)}}"]
    say: >
      Some tools just **count** the shared cells. With one k, that puts pairs in the same order as Jaccard. But these two
      pairs have the same count, in lists of different lengths.
    ask:
      prompt: What is the Jaccard weight in the second row?
      answer: w(X,Y)
      hints:
        - Divide the count by the number of different cells in the two lists.
      explain: >
        Two shared cells mean more in a short list. Dividing puts every k on one scale. The result is an overlap and nothing more: not a ratio of
        distances, a probability, a cause, or a cell type.

  - title: The graph as a table
    source: five-cell
    step: matrix
    select: A-D
    say: >
      A program keeps the graph as a table of weights, its **adjacency matrix**. Here a larger number means closer. A 0 is
      not a missing or an infinite distance: the pair is no candidate, or shares no neighbor. {{on screen The ticks are five checks for mistakes.}} Next, you will catch one yourself.

  - title: Find a friend's mistake
    step: neighbors
    show: both
    rows:
      - ["", A, B, C, D, E]
      - [A, 0, "{{w(A,B)}}", 0, 0, 0]
      - [B, "{{w(A,B)}}", 0, "{{w(B,C)}}", 0, 0]
      - [C, 0, 0, 0, 0, 0]
      - [D, 0, 0, 0, 0, "{{w(D,E)}}"]
      - [E, 0, 0, "{{w(C,E)}}", "{{w(D,E)}}", 0]
    ask:
      prompt: A friend made this matrix from these arrows. Which check does it fail?
      choices:
        - wrong: "zero diagonal: no cell has an edge to itself"
          why: A–A, B–B and the rest are all 0.
        - wrong: "in range: each Jaccard weight is from 0 to 1"
          why: Every entry is.
        - right: "symmetric: both sides of the diagonal match"
        - wrong: "candidates only: each edge passed the rule"
          why: Each pair that has a weight has an arrow too.
      hints:
        - Compare row C with column C.
      step: matrix
      select: C-B
      show: both
      explain: >
        One cell's choice must give the edge to both. The fifth check is to work out each weight again from its two lists.
        The usual mistakes are mixing up the two rules, reading a row in the wrong order, and a cell in its own list. So check
        the lists first, then the candidates, then the edges.

  - title: What you have learned
    show: text
    say: |
      1. Each cell lists its k nearest other cells. In a tie, the earlier row wins.
      2. A rule, union or mutual, makes the choices into candidates.
      3. Jaccard weighs each candidate by its shared neighbors. That removes false edges.

      So the graph depends on your choices: the coordinates, the distance, k, the rule and the weight. And a graph is not yet a grouping.

  - title: A problem with new numbers
    table: |
      cell,x
      A,0
      B,2
      C,3
      D,7
      E,12
      F,13
    set: {k: 3}
    step: distances
    select: B-B
    show: table
    say: Here are the distances between six new cells. Make all three decisions, with k = {{k}} and the union rule.
    ask:
      prompt: What is the Jaccard weight of B–D?
      answer: w(B,D)
      hints:
        - Find N(B) and N(D). D has a tie, so remember which row wins.
        - N(B) = {{N(B)}} and N(D) = {{N(D)}}.
      step: weights
      select: B-D
      show: both
      explain: They share {{shared(B,D)}}, and their union is {{union(B,D)}}.
