format: 1
title: Domino tiles

languages: [python, typescript, javascript, java]

reference:
  - ../../reference/domino/domino.py
  - ../../reference/domino/domino.ts
  - ../../reference/domino/Domino.java

limits:
  time: 10
  step: 0.75
  source: 50000 B
  memory: 1536 MB

javascript:
  # JavaScript has no such type, so any error would do. The assignment asks for this one.
  names:
    AssertionError: AssertionError
  operators:
    '+': add

locales:
  nl:
    names:
      rotate: draai
      tile: steen
      tile1: steen1
      tile2: steen2
      tile3: steen3
      other: andere
    messages:
      invalid number of pips: ongeldig aantal ogen
      domino tiles do not match: dominostenen passen niet
      Domino tiles: Dominostenen
      The example from the statement: Het voorbeeld uit de opgave
      Draws every tile: Tekent elke steen
      Writes every tile as code: Schrijft elke steen als code
      Refuses a half outside 0 to 6: Weigert een helft buiten 0 tot 6
      Rotates every tile: Draait elke steen
      Adds tiles that match: Telt passende stenen op
      Refuses tiles that do not match: Weigert stenen die niet passen
      Keeps a chain of moves right: Houdt een reeks zetten juist
      Never changes a tile: Verandert een steen nooit

# The generated checks are in checks.ts.
checks:
  - id: example
    title: The example from the statement
    kind: transcript
    file: example.txt
    points: 1
