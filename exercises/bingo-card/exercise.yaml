format: 1
title: A Bingo card

languages: [python, typescript, javascript, java]

reference:
  - ../../reference/bingo-card/bingo_card.py
  - ../../reference/bingo-card/bingo-card.ts
  - ../../reference/bingo-card/BingoCard.java

limits:
  time: 20
  step: 1

# The generated checks are in checks.ts.
checks:
  - id: example
    title: The examples from the statement
    kind: transcript
    file: README.md
    points: 1
