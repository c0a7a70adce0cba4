format: 1
title: One of each
source: five-cell
screens:
  - title: Opening
    say: Welcome.
  - title: Example
    step: neighbors
    select: A
    example: true
    say: Here is A.
  - title: Question
    select: C
    say: Read row C.
    ask:
      prompt: Which are C's?
      answer: N(C)
      hide: true
      hints: [Skip the 0., Take the smallest.]
      explain: They are nearest.
  - title: Goal
    step: weights
    goal:
      prompt: Join C and D.
      until: ["w(C,D) > 0"]
      set: {k: 3}
