// Why a compiled program crashed.

export const crashes = {
  'crash.null': 'This line uses a null pointer: one that points at nothing.',
  'crash.index':
    'Index {index} is out of range here. The array has {length, plural, one {# item} other {# items}}, and the first has index 0.',
  'crash.any-index': 'Index {index} is out of range here.',
  'crash.position': 'This line asks for a position that is out of range.',
  'crash.division': 'This line divides by zero.',
  'crash.address':
    'This line uses memory that the program does not own, or may not change. Look for a pointer without a value, or an index out of range.',
  'crash.lost':
    'The program used memory that it does not own. Look for something written past the end of an array or a string.',
  'crash.scanf':
    '`scanf` needs the address of each number or character that it reads, as in `&age`.',
  'crash.heap':
    'Memory from `malloc` or `new` was freed twice, was never allocated, or was written past its end. It came to light on this line.',
  'crash.stack':
    'The local variables need more room than the stack has. A large array can be `static`, or come from `malloc`.',
  'crash.null-value': '`{code}` is `null` here, so there is no object to use.',
  'crash.any-null': 'This line uses a value that is `null`, as if it were an object.',
  'crash.input':
    'This line asks the Scanner for another kind of value than was typed, such as a whole number where there is a word or a fraction.',
  'crash.number': 'This line turns a text into a number, but the text is no number of that kind.',
  'crash.empty-number':
    'This line turns an empty text into a number. After `nextInt()`, the first `nextLine()` gives only the rest of that line.',
  'crash.changed-in-loop':
    'A collection was changed while this loop went through it. Loop over a copy, or use `removeIf`.',
  'crash.scanner-closed':
    'This line uses a Scanner that has been closed. Close it only after the last read.',
  'crash.no-screen':
    'This line opens a window, and there is no screen here. Read with a Scanner on `System.in`, and print with `System.out`.',
} as const;
