format: 1
title: KerPlunk

languages: [python, typescript, javascript, java]

reference:
  - ../../reference/kerplunk/kerplunk.py
  - ../../reference/kerplunk/kerplunk.ts
  - ../../reference/kerplunk/KerPlunk.java

limits:
  time: 20
  step: 1

javascript:
  # JavaScript has no such type, so any error would do. The statement asks for this one.
  names:
    AssertionError: AssertionError

# The generated games are in checks.ts.
checks:
  - id: examples
    title: The examples from the statement
    kind: transcript
    file: README.md
    points: 1

  - id: quiet
    title: Plays no game when it is imported
    kind: files
    quiet: true
    points: 1
