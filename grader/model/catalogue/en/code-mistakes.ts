// Mistakes in the code.

export const codeMistakes = {
  'mistake.shared-state':
    'The last steps pass on their own, but not after the earlier ones: state is shared between objects or calls.',
  'mistake.changed-by': 'The call {call} changed {subject}, which should stay as it was.',
  'mistake.changed': 'A call changed {subject}, which should stay as it was.',
  'mistake.recursion-of':
    '`{name}` keeps calling itself until there is no room left. Check that it should call itself, and that every call gets nearer to a case that stops.',
  'mistake.recursion':
    'A function keeps calling itself until there is no room left. Check that it should call itself, and that every call gets nearer to a case that stops.',
  'mistake.more-input':
    '{YourCode} asks for more input than was typed. Check how often it should ask, and when it should stop.',
  'mistake.windows-only':
    '`{name}` exists only on Windows, and {yourCode} must also run on other systems. Do without it.',
  'mistake.printed-error': '{YourCode} printed the error, but it must be {raised}: use `{raise}`.',
  'mistake.returned-error':
    '{YourCode} returned the error, but it must be {raised}: use `{raise}`.',
  'mistake.no-error': 'This should {raise} {type}, but {yourCode} went on without an error.',
  'mistake.no-message': 'The type of the error is right, but it has no message.',
  'mistake.error-message': 'The type of the error is right, but its message is not.',
  'mistake.error-type': 'Your error is of type {given}, but it must be {type}.',
  'mistake.untyped-error': 'Your error has no type, but it must be {type}.',
  'mistake.undeclared-error': '{language} has no {type} of its own. Declare `{declaration}`.',
  'mistake.plain-error':
    'Your error is of type {given}, but it must be {type}. Write `{statement}`.',
  'mistake.plain-undeclared-error':
    'Your error is of type {given}, but it must be {type}. Declare `{declaration}` and write `{statement}`.',
  'mistake.member': '`{name}` belongs to the object: write `{self}.{name}`.',
  'mistake.uses-self': '`{method}` uses `self`, so `self` must be its first parameter.',
  'mistake.no-self':
    '{language} passes the object itself first, so `{method}` needs `self` as its first parameter.',
  'mistake.self-before':
    '{language} passes the object itself first, so `{method}` needs `self` before its other parameters. It has one parameter too few now.',
  'mistake.parameter':
    '`{method}` is called with one more argument than it has parameters after `self`.',
  'mistake.initialiser':
    'You wrote `{found}`. It must be `__init__`, with two underscores each side.',
  'mistake.asked-name':
    'The exercise asks for `{missing}`, but {yourCode} has `{found}`. Rename it.',
  'mistake.near-name': 'There is no `{missing}`, but there is `{found}`. Spell both the same way.',
  'mistake.printed': '{YourCode} prints its answer, but it must return it: use `return`.',
  'mistake.returned': '{YourCode} returns its answer, but it must print it.',
  'mistake.map':
    '{YourCode} is given a `Map` here, and uses none of its methods. `Object.keys`, `for … in` and square brackets see nothing in a `Map`: use `.keys()` and `.get(key)`.',
  'mistake.no-return': '{YourCode} gave nothing back.',
  'mistake.ends-empty': '`{name}` came to its end without a `return`, so it gave nothing back.',
  'mistake.bare-return': 'This `return` has no value after it.',
  'mistake.returns-call': 'This line returns what `{name}` gives, which is `{nothing}`.',
  'mistake.returns-empty': 'This line returns `{code}`, which is `{nothing}` here.',
  'mistake.also-prints': 'The value is right, but {yourCode} also prints. Take that out.',
  'mistake.endless': 'This loop never ends: it comes back to a state that it has been in.',
  'mistake.endless-growth':
    'This loop never ends: each round adds an item to the list `{name}` that it goes over.',
  'mistake.endless-tally':
    'This loop never ends: it keeps changing {names}, but all that it looks at comes back to what it was.',
  'mistake.endless-with': '{why} These do not change: {steady}.',
  'mistake.index': '{position}, but `{whole}` has length {length}, so its last index is {last}.',
  'mistake.index-empty': '{position}, but `{whole}` is empty here, so it has no item at any index.',
  'position.written': 'The index is {index}',
  'position.computed': 'The index `{code}` is {index}',
  'mistake.key': '`{whole}` has no key {index} at this point.',
  'mistake.unset': '`{name}` has no value yet: no line that gives it one has run in this call.',
  'mistake.shadowed':
    'This function gives `{name}` a value, so it has a `{name}` of its own and does not see the one outside. Its own has no value yet at this line.',
  'mistake.elsewhere':
    '`{name}` is a variable of `{owner}`, and other functions cannot see it. Pass it as an argument.',
  'mistake.added-item':
    '`{whole}` is a list, and `{code}` is {shown}. `+` only joins lists: write `[{code}]`, or use `append`.',
  'mistake.text-for-number':
    '`{code}` is the text {shown}, not a number. `int` or `float` makes a number of a text.',
  'mistake.number-for-text':
    '`{code}` is the number {shown}, and `+` does not join a number to a text. `str({code})` makes a text of it.',
  'mistake.other-word': '`{missing}` is written `{found}` in this language.',
  'mistake.not-imported': '`{name}` is a module, and must be imported first: `import {name}`.',
  'mistake.near-names': 'There is no `{missing}`. Did you mean {names}?',
  'mistake.unknown-name': 'Nothing is called `{missing}` at this line.',
  'mistake.printed-text': '`{method}` prints its text, but it must return it: use `return`.',
  'mistake.no-text': '`{method}` must `return` its text.',
  'mistake.inspected':
    'This is how Node shows any object. Give `{name}` a method `repr()` that returns the expected text.',
  'mistake.no-repr':
    'Without a method `repr()`, an object is shown by its `toString()`. Give `{name}` a method `repr()` that returns the expected text.',
  'mistake.array-text':
    'This is the default text of an array. Print its items one by one, or use `Arrays.toString`.',
  'mistake.default-text':
    'This is the default text of an object, so its class has no `{method}` method. Add one, or check its spelling and that it stands inside the class.',
  'mistake.string-value':
    '{YourCode} returns a string, as the quotes show. Return the value itself.',
  'mistake.quoted': '{YourCode} returns the text, which shows it in quotes. It must print it.',
  'mistake.no-constructor': '`{name}` has no constructor that takes these arguments.',
  'mistake.typed-constructor':
    '`{name}` has a return type, such as `void`, so it is a method and no constructor. Leave the type out.',
} as const;
