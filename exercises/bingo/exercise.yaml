format: 1
title: Bingo

languages: [python, typescript, javascript, java, c]

reference:
  - ../../reference/bingo/python/Example-6.py
  - ../../reference/bingo/typescript/Example-6.ts
  - ../../reference/bingo/java/Example-6.java
  - ../../reference/bingo/c/Example-6.c

limits:
  time: 60
  step: 1.5

# The rules of the game and the other hand-in rules are in checks.ts.
checks:
  - id: file-name
    title: Is named <LastName>-6
    kind: files
    name: '?*-6.{py,ts,mts,cts,js,mjs,cjs,java,c}'
    points: 1
    hint: With the last name Smith, a Python program is named Smith-6.py.

  - id: design
    title: The design and its structure chart
    kind: manual
    points: 2
    rubric:
      - { id: explained, points: 1, text: Says how the program is built and why }
      - { id: chart, points: 0.5, text: The chart shows which function calls which }
      - { id: data, points: 0.5, text: The chart shows what passes between them }

  - id: style
    title: Comments and names
    kind: manual
    points: 2
    rubric:
      - { id: clear, points: 0, text: Clear names and useful comments }
      - { id: names, points: -1, text: Names do not say what they hold }
      - { id: comments, points: -1, text: The hard parts have no comments }
