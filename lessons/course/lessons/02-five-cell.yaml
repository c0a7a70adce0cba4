format: 2
title: Five cells
about: Which links between cells can we trust?
after: why
source: five-cell
screens:
  - title: Which links can we trust?
    step: distances
    select: C-A
    say: >
      Neighbors link cells, but not every link is good. We will make three separate decisions: who chooses whom, which
      choices to keep, and how far to trust each. The result is a **graph**: the cells are its **nodes**, and the links are
      its **edges**.

  - title: "Decision 1: choose neighbors"
    select: C-C
    say: >
      This table has the distances between five cells, all on one scale. They are made up for easy sums, and fit no map. It is **symmetric**: d(C,A) equals
      d(A,C). The 0s on its **diagonal** are each cell's distance to itself. We write C's **list** of neighbors as N(C).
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
    select: B
    say: >
      B lists C, but C does not list B. An edge has no direction, so we need a rule to **symmetrize** the arrows. The
      **union** rule takes a pair if either cell lists the other. The **mutual** rule needs both to list each other. A pair
      that is taken is a **candidate** for an edge.
    claims: ["N(B) = {A,C}", "N(C) = {A,D}"]
    ask:
      prompt: Which pairs pass the union rule (either), but not the mutual rule (both)?
      answer: lost(edges)
      hints:
        - Look for arrows with only one head.
      set: {symmetrize: mutual}
      step: edges
      select: B-C
      explain: >
        The lists are the same, yet the graph is not. So “a graph of k nearest neighbors”, or **kNN** graph, says too little.
        Always name the rule too.

  - title: A false link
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
      prompt: How does the false link T–U differ from a true one, such as T–R?
      choices:
        - wrong: Only one of its two cells chose the other
          why: Each of them lists the other.
        - right: No third cell is in both lists
        - wrong: It is the longest link
          why: R–S is longer, and it is a true one.
      hints:
        - T lists {{N(T)}}, U lists {{N(U)}}, and R lists {{N(R)}}.
      explain: >
        T and R both list S. Cells of one type have neighbors in common, as friends in one class do. These are their
        **shared** neighbors, also called the **intersection** of their lists, written ∩.
      claims: ["shared(T,U) = {}", "shared(T,R) = {S}", "d(R,S) > d(T,U)"]

  - title: "Decision 3: how far to trust it"
    rows:
      - [candidate, cells in both lists, cells in either list, weight]
      - [P–R, "{{shared(P,R)}}", "{{union(P,R)}}", "{{|shared(P,R)|}} of {{|union(P,R)|}}"]
      - [T–R, "{{shared(T,R)}}", "{{union(T,R)}}", "{{|shared(T,R)|}} of {{|union(T,R)|}}"]
      - [T–U, none, "{{union(T,U)}}", "{{|shared(T,U)|}} of {{|union(T,U)|}}"]
    say: >
      So each candidate gets a **weight**: the number of cells in both lists, divided by the number in either list. This **Jaccard**
      weight, w, runs from 0 (nothing shared) to 1 (the same list). A weight of 0 is no edge.
    claims: ["shared(T,U) = {}"]

  - title: The false link is gone
    step: weights
    select: T-R
    say: >
      The two types now come apart. The cells in either list are called the **union** of the lists, written ∪. (“Union” always means
      “either”, as in the rule.) Bars |…| give a set's size. {{do down}} until you reach T–U.
    claims: ["w(T,U) = 0", "|components| = 2"]

  - title: Weigh one yourself
    source: five-cell
    step: neighbors
    select: D
    say: We are back with our five cells, under the union rule. N(D) = {{N(D)}} and N(E) = {{N(E)}}.
    ask:
      prompt: What is the Jaccard weight of D–E?
      answer: w(D,E)
      hints:
        - Which cells are in both lists?
        - How many different cells are in the two lists together?
      step: weights
      select: D-E
      explain: >
        They share {{shared(D,E)}}, and their union is {{union(D,E)}}. To check a union, add the two sizes and take off what
        was counted twice: |X ∪ Y| = |X| + |Y| − |X ∩ Y|.

  - title: A close pair with no edge
    select: C-D
    say: >
      C and D are only {{d(C,D)}} apart, and each lists the other. But like T and U, they share nobody, so their weight is
      {{w(C,D)}}. No third cell supports this link. That is the price of removing false links: a close pair can lose its
      edge too.
    claims: ["candidate(C,D) = yes", "w(C,D) = 0"]

  - title: Why divide by the union?
    set: {weight: count}
    select: A-B
    say: >
      Some tools just **count** the shared cells, as here{{on screen , where * marks what changed}}. If all lists are equally long, the count puts pairs in the same
      order as Jaccard, on another scale. But one shared cell means much in a list of 2, and little in a list of 50.
      Dividing puts every k on the same scale.
    claims: ["kept = A-B, B-C, C-E, D-E", "kept = A-B, B-C, C-E, D-E with weight=jaccard"]

  - title: Longer lists
    table: |
      N(U) = {a, b, c, d}
      N(V) = {b, c, e, f}
    set: {symmetrize: shared}
    step: neighbors
    show: text
    say: Real lists are longer, and the arithmetic is the same. Suppose that N(U) = {{N(U)}} and N(V) = {{N(V)}}.
    ask:
      prompt: What is the Jaccard weight of U and V?
      answer: w(U,V)
      hints:
        - Count the shared cells first. Then count every different cell once.
      explain: >
        That is {{|shared(U,V)|}}/{{|union(U,V)|}}. A Jaccard weight is an overlap and nothing more. It is not a ratio of
        distances, a probability, a cause, or a cell type.

  - title: The graph as a matrix
    source: five-cell
    step: matrix
    select: A-D
    say: >
      Tools keep a graph as a table of weights, its **adjacency matrix** W. Here a larger number means closer. A 0 is
      not a missing or an infinite distance. It says that the pair is no candidate, or shares no neighbor.

  - title: Five checks on any matrix
    pane: checks
    rows:
      - [check, what must be true]
      - [symmetric, W is a mirror image across its diagonal]
      - [zero diagonal, no cell has an edge to itself]
      - [in range, "each weight is possible: for Jaccard, 0 to 1"]
      - [candidates only, each edge passed the rule]
      - [set arithmetic, each weight follows from its two lists]
    ask:
      prompt: A friend has {{w(B,C)}} in row B, column C, but 0 in row C, column B. Which check fails?
      choices:
        - wrong: zero diagonal
          why: Neither entry is on the diagonal.
        - right: symmetric
        - wrong: in range
          why: Both entries lie between 0 and 1.
      hints:
        - An edge has no direction.
      explain: >
        Three mistakes are usual in this method: a cell in its own list, a row read in the wrong order, and one rule taken for the other. To find
        one, check the lists, then the candidates, then the edges.

  - title: Is one choice enough?
    step: neighbors
    select: E
    ask:
      prompt: Is C–E a candidate under the union rule?
      answer: candidate(C,E)
      hints:
        - Does either of them list the other?
      explain: E lists C. Under this rule, one cell's choice is enough. So a cell at the edge of a group is not left out.

  - title: And under the other rule?
    select: B
    ask:
      prompt: Does the mutual rule keep B–C?
      answer: candidate(B,C)
      hints:
        - Does each of them list the other?
      set: {symmetrize: mutual}
      step: edges
      select: B-C
      explain: B lists C, but C does not list B. So the mutual rule trusts less, and leaves more cells with few edges.
      claims: ["candidate(B,C) = no"]

  - title: Why is there no edge?
    reset: true
    step: neighbors
    select: A
    ask:
      prompt: Why does A–C weigh 0?
      choices:
        - wrong: The distance between them is too large
          why: They are only {{d(A,C)}} apart, and Jaccard never looks at distance.
        - wrong: They are not a candidate
          why: Each lists the other, so they are one.
        - right: Their lists have no cell in common
      hints:
        - Compare N(A) with N(C).
      step: weights
      select: A-C
      explain: N(A) = {{N(A)}} and N(C) = {{N(C)}}.
      claims: ["candidate(A,C) = yes", "shared(A,C) = {}"]

  - title: What you have learned
    show: text
    say: |
      1. Each cell lists its k nearest other cells. In a tie, the earlier row wins.
      2. A rule, union or mutual, makes the choices into candidates.
      3. Jaccard weighs each candidate by its shared neighbors. That removes false links.

      So the graph depends on your choices: the coordinates, the distance, k, the rule and the weight. And a graph is not yet a grouping.

  - title: A problem with new numbers
    table: |
      N(X) = {a, b, c}
      N(Y) = {b, c, d}
    set: {symmetrize: shared}
    step: neighbors
    show: text
    say: Suppose that N(X) = {{N(X)}} and N(Y) = {{N(Y)}}.
    ask:
      prompt: What is the Jaccard weight of X and Y?
      answer: w(X,Y)
      hints:
        - Divide the number shared by the number in the union.
      explain: They share {{|shared(X,Y)|}} of the {{|union(X,Y)|}} cells {{union(X,Y)}}.
