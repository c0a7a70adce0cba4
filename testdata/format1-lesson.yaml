format: 1
title: Five cells
about: From distances to a weighted graph
source: five-cell
screens:
  - title: Which cells belong together?
    step: distances
    say: >
      Single-cell tools sort cells into groups by how alike they are. They start from a table like this one.
      Each entry is a **distance**: the smaller it is, the more alike two cells are. A and B are {{d(A,B)}}
      apart, and A and E are {{d(A,E)}}. {{do next}} to go on.

  - title: Three separate decisions
    say: >
      We will turn the table into a **graph**: a drawing in which each cell is a dot, or **node**, and similar
      cells are joined by a line, or **edge**. That takes three decisions. First, each cell chooses its nearest
      cells. Second, those choices are made two-sided. Third, each edge is given a strength.

  - title: What we take for granted
    select: C-A
    say: >
      Each row is a different cell. The table is **symmetric**: d(C,A), the distance from C to A, equals d(A,C).
      And all distances are on one scale, so that any two can be compared. The 0s running from top left to bottom
      right are the **diagonal**: each cell's distance to itself.
    claims: ["d(C,A) = d(A,C)"]

  - title: "Decision 1: choose neighbors"
    step: neighbors
    select: A
    example: true
    say: >
      Each cell sorts its row and cuts it after the **k** nearest others, its **neighbors**. Here k is {{k}}. We write A's
      list as N(A) = {{N(A)}}, and draw it as arrows. k can be anything from 1 to one less than the number of cells.
      A cell never lists itself, and of two equally near cells the earlier row wins.

  - title: Your turn
    step: distances
    select: C-C
    say: Read along row C of the table.
    ask:
      prompt: Which are the {{k}} neighbors of C? {{on screen Press Enter to answer.}}
      answer: N(C)
      hints:
        - Skip the 0. It is C's distance to itself.
        - The other entries are {{d(C,A)}}, {{d(C,B)}}, {{d(C,D)}} and {{d(C,E)}}. Whose are the smallest?
      step: neighbors
      select: C
      explain: >
        D is {{d(C,D)}} away and A is {{d(C,A)}}. E, at {{d(C,E)}}, just misses the cut.

  - title: Choosing is one-sided
    select: B
    say: >
      B lists C, because N(B) = {{N(B)}}. But C does not list B, because N(C) = {{N(C)}}. So that arrow has only
      one head. An edge has no direction, which leaves us with a second decision: what to do with a one-sided choice.
    claims: ["N(B) = {A,C}", "N(C) = {A,D}"]

  - title: "Decision 2: symmetrize"
    step: edges
    select: B-C
    say: >
      To **symmetrize** is to turn arrows into two-sided pairs. Under the **union** rule a pair is taken if either
      cell lists the other, so B–C counts. Such a pair is a **candidate**: it may become an edge.
      {{|edges|}} of the {{|pairs|}} pairs are candidates.
    claims: ["candidate(B,C) = yes"]

  - title: A stricter rule
    step: neighbors
    say: Under the **mutual** rule, a pair is a candidate only if each cell lists the other.
    ask:
      prompt: If we switched to mutual, which candidates would go?
      answer: lost(edges)
      hints:
        - Look for arrows with only one head.
        - Which pairs did only one cell choose?
      set: {symmetrize: mutual}
      step: edges
      select: B-C
      explain: >
        The lists have not changed, yet the graph has. So “a graph of k nearest neighbors”, or **kNN graph**, is too
        little to report: always name the rule too.

  - title: "Decision 3: weigh"
    set: {symmetrize: union}
    step: weights
    select: A-B
    example: true
    say: >
      Back under union, each candidate gets a **weight** that says how strong it is. Two cells are alike if they have
      the same neighbors. N(A) = {{N(A)}} and N(B) = {{N(B)}} have {{shared(A,B)}} in common: that is their
      **shared** set, or intersection, written ∩.

  - title: The Jaccard weight
    example: true
    say: >
      The **union** of two sets, written ∪, holds every cell that is in either, once: here {{union(A,B)}}. (It is
      the same word as the rule, for another thing.) The **Jaccard** weight divides the number shared by the number in
      the union: w(A,B) = {{|shared(A,B)|}}/{{|union(A,B)|}}. Bars, as in |X|, mean the number of cells in a set.

  - title: Weigh one yourself
    step: neighbors
    select: D
    say: N(D) = {{N(D)}} and N(E) = {{N(E)}}.
    ask:
      prompt: What is the Jaccard weight of D–E?
      answer: w(D,E)
      hints:
        - Which cells are in both lists?
        - How many different cells are in the two lists together?
      step: weights
      select: D-E
      explain: They share {{shared(D,E)}}, and their union is {{union(D,E)}}.

  - title: Why divide by the union?
    say: >
      Sharing one neighbor means much in short lists and little in long ones. Dividing by the union turns the count
      into a share, from 0 (nothing in common) to 1 (the same set). To check your union, add the two sizes and take
      off what was counted twice: |X ∪ Y| = |X| + |Y| − |X ∩ Y|.

  - title: A close pair with no edge
    select: C-D
    say: >
      C and D are only {{d(C,D)}} apart, and each lists the other. But N(C) = {{N(C)}} and N(D) = {{N(D)}} share
      nothing, so the weight is {{w(C,D)}}, and a weight of 0 is no edge. Of {{|edges|}} candidates, {{|kept|}}
      become edges.
    claims: ["candidate(C,D) = yes", "w(C,D) = 0"]

  - title: Counting instead
    set: {weight: count}
    select: A-B
    say: >
      Some tools just **count** the shared cells: w(A,B) is now {{w(A,B)}}, where Jaccard gave
      {{w(A,B) with weight=jaccard}}. When all sets are the same size, more shared cells always means a higher Jaccard
      weight too. So the two rank pairs alike, on different scales.
    claims: ["kept = A-B, B-C, C-E, D-E", "kept = A-B, B-C, C-E, D-E with weight=jaccard"]

  - title: Larger sets
    table: |
      N(U) = {a, b, c, d}
      N(V) = {b, c, e, f}
    set: {symmetrize: shared}
    step: neighbors
    show: table
    say: Real lists are longer, and the arithmetic is the same. Here are two, from another table.
    ask:
      prompt: What is the Jaccard weight of U and V?
      answer: w(U,V)
      hints:
        - Count the shared cells first.
        - Then count every different cell once.
      step: weights
      select: U-V
      explain: >
        That is {{|shared(U,V)|}}/{{|union(U,V)|}}. A weight is an overlap and nothing more. It is not a ratio of
        distances, a probability, a cause, or a cell type.

  - title: The graph as a matrix
    source: five-cell
    step: matrix
    select: A-B
    say: >
      Back to our five cells. Tools keep the graph as a table of weights, its **adjacency matrix**: row A, column B
      holds the weight of A–B. It is written W(A,B). It looks like the table of distances but reads the other way: larger
      means closer. Under it are five checks, which we come to soon.

  - title: Two kinds of zero
    select: A-D
    say: >
      A–D is 0 because it is no candidate. A–C is 0 because it is a candidate that shares no neighbor. A zero never
      means a missing or an infinite distance. Lists, candidates and edges are three different things; to find a mistake,
      compare your work with each in turn.
    claims: ["candidate(A,D) = no", "candidate(A,C) = yes", "w(A,C) = 0"]

  - title: Five checks on any matrix
    pane: checks
    say: >
      Before you trust a matrix, check that it is symmetric, that its diagonal is 0, that each weight is in its own
      range, that each edge is a candidate, and that each entry equals the weight that its two sets give.
      {{do down}} to see what each check catches.

  - title: The usual mistakes
    step: neighbors
    select: C
    say: >
      Three mistakes cause most wrong answers. One is to put a cell in its own list, because its 0 looks like the
      smallest distance. One is to read a row against the columns in the wrong order, or read the wrong row. One is to
      confuse union with mutual. {{do check}} to have your own work checked.

  - title: A graph is a set of choices
    step: weights
    say: A different k gives a different graph. {{do lower k}} to lower it. {{do raise k}} to raise it.
    goal:
      prompt: Change k until the close pair C–D has an edge.
      until: ["w(C,D) > 0"]
      hints:
        - Longer lists are more likely to overlap.
        - "{{do raise k}} once."
      set: {k: 3}
      select: C-D
      explain: >
        The graph depends on what was measured, the kind of distance, k, the rule and the weight. And it is not yet a
        grouping of the cells: that takes one more step, in the next lesson.

  - title: Closing question 1
    table: |
      N(X) = {a, b, c}
      N(Y) = {b, c, d}
    set: {symmetrize: shared}
    step: neighbors
    show: table
    ask:
      prompt: What is the Jaccard weight of X and Y?
      answer: w(X,Y)
      hints:
        - Divide the number shared by the number in the union.
      step: weights
      select: X-Y
      explain: They share {{shared(X,Y)}} of the {{|union(X,Y)|}} cells {{union(X,Y)}}.

  - title: Closing question 2
    source: five-cell
    step: neighbors
    select: E
    say: E lists C, but C does not list E.
    claims: ["N(E) = {C,D}", "N(C) = {A,D}"]
    ask:
      prompt: Is C–E a candidate under union?
      answer: candidate(C,E)
      hints:
        - Does union need both cells to choose?
      step: edges
      select: C-E
      explain: Under union, one cell's choice is enough.

  - title: Closing question 3
    step: neighbors
    select: A
    ask:
      prompt: Why does A–C weigh 0?
      choices:
        - wrong: They are too far apart.
          why: They are only {{d(A,C)}} apart, and Jaccard never looks at distance.
        - wrong: They are no candidate.
          why: Each lists the other, so they are one.
        - right: Their lists share no cell.
      hints:
        - Compare N(A) with N(C).
      step: weights
      select: A-C
      explain: N(A) = {{N(A)}} and N(C) = {{N(C)}} have nothing in common.
      claims: ["candidate(A,C) = yes", "shared(A,C) = {}"]

  - title: Closing question 4
    step: matrix
    select: B-C
    ask:
      prompt: A friend has {{w(B,C)}} in row B, column C, but 0 in row C, column B. Which check shows it?
      choices:
        - wrong: The diagonal is 0.
          why: Neither entry is on the diagonal.
        - right: The matrix is symmetric.
        - wrong: Each weight is in range.
          why: Both entries lie between 0 and 1.
      hints:
        - An edge has no direction.
      explain: An edge stands in the matrix twice, and the two entries must agree.

  - title: Closing question 5
    step: neighbors
    select: B
    ask:
      prompt: Does the mutual rule keep B–C?
      answer: candidate(B,C)
      hints:
        - Does each of them list the other?
      set: {symmetrize: mutual}
      step: edges
      select: B-C
      explain: B lists C, but C does not list B.
      claims: ["candidate(B,C) = no"]
