import { spawnSync } from 'node:child_process';
import { loadExercise } from 'redink';
import { expect, test } from 'vitest';
import { casesOf } from '../../grader/checks/kinds.ts';
import { jvm } from '../../grader/languages/java/family.ts';
import { openMachine } from '../../grader/languages/machine.ts';
import { folder } from '../support/folder.ts';
import { failuresOf } from '../support/grade.ts';
import { needProgram } from '../support/programs.ts';
import { faultsOf, graderOf } from './support.ts';

const exerciseOf = (examples: string, more = '') => ({
  'exercise.yaml': `languages: [java]\nmodule: shop\n${more}\nchecks: [{ id: all, kind: transcript, file: examples.txt }]\n`,
  'examples.txt': examples,
});
const raises = (error: string) => `Traceback (most recent call last):\n${error}`;

const shop = `import java.util.*;
public class Shop {
    static final int MOST = 3;
    enum Size { SMALL, EXTRA_LARGE }
    record Point(int x, double y) {}
    static void sortAll(int[] all) { Arrays.sort(all); }
    static void grow(List<Long> all) { all.add(all.get(0) + 1); }
    static double total(double... all) { return Arrays.stream(all).sum(); }
    static double mean(double[] all) { return total(all) / all.length; }
    static String kind(int n) { return "int"; }
    static String kind(double n) { return "double"; }
    static String kind(String n) { return "text"; }
    static Map<Character, Integer> count(char[] text) { Map<Character, Integer> all = new HashMap<>(); for (char c : text) all.merge(c, 1, Integer::sum); return all; }
    static Set<String> keys(TreeMap<String, List<Double>> all) { return all.keySet(); }
    static boolean[][] flip(boolean[][] grid, char c) { grid[0][0] = c == 'x'; return grid; }
    static Size next(Size size) { return Size.values()[size.ordinal() + 1]; }
    static Point moved(Point point) { return new Point(point.x() + 1, point.y()); }
    static long square(long n) { return n * n; }
    static <T extends Comparable<T>> Optional<T> most(T[] all) { return Arrays.stream(all).max(Comparator.naturalOrder()); }
    static int ratio(int a, int b) { assert a >= 0 : "negative"; if (a > 99) throw new IllegalStateException("too large"); return a / b; }
    public static void main(String[] args) { try (Scanner in = new Scanner(System.in)) { System.out.println("Enter a word:"); System.out.println(in.next()); } }
    int twice(int n) { return 2 * n; }
}
class Account implements Comparable<Account> {
    static int made;
    private int cents;
    Account(int euros) { cents = 100 * euros; made++; }
    int getBalance() { return cents / 100; }
    void setBalance(int euros) { cents = 100 * euros; }
    boolean isEmpty() { return cents == 0; }
    Account plus(Account other) { return new Account(getBalance() + other.getBalance()); }
    void take(int euros) throws TooPoorException { throw new TooPoorException(); }
    public int compareTo(Account other) { return cents - other.cents; }
    public boolean equals(Object other) { return other instanceof Account a && a.cents == cents; }
    public String toString() { return "EUR " + getBalance(); }
    String repr() { return "Account(" + getBalance() + ")"; }
}
class TooPoorException extends Exception { TooPoorException() { super("too poor"); } }
`;

const values = `>>> all_ = [3, 1, 2]
>>> sort_all(all_)
>>> all_
[1, 2, 3]
>>> all_[-1] + len(all_[1:])
5
>>> some = [4]
>>> grow(some); some.append(9)
>>> some == [4, 5, 9], 5 in some
(True, True)
>>> total(1, 2.5), total([1, 2]), total()
(3.5, 3, 0.0)
>>> print(total(1, 2))
3
>>> kind(1), kind(1.0), kind('1'), MOST, twice(-4)
('int', 'double', 'text', 3, -8)
>>> count('aba')
{'b': 1, 'a': 2}
>>> count('aba')['a']
2
>>> keys({'x': [1], 'y': []})
{'x', 'y'}
>>> flip([[False], [False]], 'x')
[[True], [False]]
>>> shop.next('small')
'EXTRA_LARGE'
>>> x, y = moved((1, 2))
>>> moved((x, y))
(3, 2.0)
>>> moved((1, 2))
Point(x=2, y=2.0)
>>> square(3000000000)
9000000000000000000
>>> most(['a', 'c']), most([])
('c', None)
>>> mine = Account(0)
>>> mine.empty, Account.made
(True, 1)
>>> mine.balance = 2
>>> mine += Account(3)
>>> mine
Account(5)
>>> print(mine, mine.balance, mine == Account(5), mine < Account(1))
EUR 5 5 True False
`;
const errors = `>>> print(count('ba'))
{'b': 1, 'a': 1}
>>> few = [2, 1]
>>> mean(few); sort_all(few); few
1.5
[1, 2]
>>> main()  # input: one
one
>>> main()  # input: two
two
>>> mine.take(9)
${raises('TooPoorError: too poor')}
>>> ratio(-1, 1)
${raises('AssertionError: negative')}
>>> ratio(100, 1)
${raises('ValueError: too large')}
>>> ratio(1, 0)
${raises('ZeroDivisionError: integer division or modulo by zero')}
`;
const operators = "java: { operators: { '+': plus } }";

test('values and errors carry over to Java', async (context) => {
  needProgram(context, 'javac');
  const grade = await graderOf(exerciseOf(values + errors, operators));
  expect(faultsOf(await grade({ 'Shop.java': shop }))).toEqual([]);
});

test('the steps that are shown paste into jshell', async (context) => {
  needProgram(context, 'jshell');
  const exercise = await loadExercise(folder(exerciseOf(values, operators)));
  const machine = await openMachine({});
  context.onTestFinished(() => machine.close());
  const files = [{ path: 'Shop.java', bytes: Buffer.from(shop) }];
  const program = { language: 'java', entry: 'Shop.java', files, sources: files } as const;
  const { signatures } = await jvm.prepare(program, exercise, machine);
  const steps = exercise.checks.flatMap((check) => casesOf(check, 0)).flat();
  const shown = (await jvm.speller(exercise)).shown(steps, shop, signatures);
  expect(shown.slice(0, 2)).toEqual(['int[] all_ = new int[] {3, 1, 2}', 'Shop.sortAll(all_)']);

  const quick = ['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC', '--execution', 'local'];
  // It warns where the user has no home folder to keep these in.
  const preferences = `-J-Djava.util.prefs.userRoot=${folder()}`;
  const { stdout, stderr } = spawnSync('jshell', [...quick, preferences, 'Shop.java', '-'], {
    cwd: folder({ 'Shop.java': shop }),
    input: `${shown.join('\n')}\nSystem.out.println(Arrays.toString(all_) + some)\n`,
    encoding: 'utf8',
  });
  expect(stderr.replace(/^(.*prefs.*|INFO: .*)\n/gm, ''), shown.join('\n')).toBe('');
  expect(stdout).toBe('3.0\nAccount(5)\nEUR 5 5 true false\n[1, 2, 3][4, 5, 9]\n');
});

const tile = (changes: Record<string, string>) =>
  Object.entries(changes).reduce(
    (source, [from, to]) => source.replace(from, to),
    `import java.util.Map; public class Tile {
    int n;
    Tile(int n) {
        if (n < 0) throw new IllegalArgumentException("negative");
        this.n = n;
    }
    String name() {
        return "t" + n;
    }
    double half() {
        return n / 2.0;
    }
    void draw() {
        System.out.println("top");
        System.out.println("bottom");
    }
    public String toString() { return "tile"; }
    public boolean equals(Object o) { return o instanceof Tile t && t.n == n; }
    int getSides() { return 4; }
    boolean same(String a, String b) { return a.equals(b); }
    Map<Character, Integer> marks() { return Map.of('a', 1); }
}
`,
  );

test('a wrong step has its line and its named mistake, in Java', async (context) => {
  needProgram(context, 'javac');
  const examples = `>>> tile = Tile(4)\n>>> tile.name()\n't4'\n>>> print(tile.half())\n2.0\n>>> tile.draw()\ntop\nbottom
>>> print(tile)\ntile\n>>> Tile(-1)\n${raises('ValueError: negative')}
>>> tile.n\n4\n>>> tile.get_sides()\n4\n>>> tile in [Tile(4)]\nTrue\n>>> tile.same('a', 'a')\nTrue
>>> print(1 < 0, None)\nFalse None\n>>> tile.marks()\n{'a': 1}\n`;
  const grade = await graderOf(exerciseOf(examples, 'limits: { step: 1 }'));
  for (const [changes, expected] of [
    [
      { '"t" + n': '"t" + (n + 1)' },
      {
        transcript: 'jshell> var tile = new Tile(4)\njshell> tile.name()',
        ...{ expected: '"t4"', actual: '"t5"', location: { line: 8 } },
      },
    ],
    [
      { 'double half': 'int half', '2.0': '2' },
      { expected: '2.0', actual: '2' },
    ],
    [{ 'double half': 'boolean half', '/ 2.0': '< 0' }, { actual: 'false' }],
    [{ bottom: 'base' }, { location: { line: 15 } }],
    [{ toString: 'tostring' }, { diagnosis: 'missing-string-method' }],
    [{ 'name()': 'nmae()' }, { diagnosis: 'misspelt-name', reason: 'missing' }],
    [
      { 'String name': 'void name', 'return "t" + n': 'System.out.println("t" + n)' },
      { diagnosis: 'printed-instead-of-returned', location: { line: 8 } },
    ],
    [
      { IllegalArgumentException: 'AssertionError' },
      { diagnosis: 'wrong-error-type', expected: 'IllegalArgumentException: negative' },
    ],
    [
      { 'return n /': 'while (n > 0) { }\nreturn n /' },
      { reason: 'timeout', location: { line: 11 } },
    ],
    [{ 'return "t"': 'System.exit(0); return "t"' }, { reason: 'exception' }],
    [
      { 'int n;': 'public int n; int getN() { return 0; }' },
      { actual: '0', location: { line: 2 } },
    ],
    [
      { 'int n;': 'int n; void getn() { }' },
      { actual: '', transcript: expect.stringContaining('tile.getn()') as unknown },
    ],
    [{ 'int getSides': 'private int getSides' }, { reason: 'missing' }],
    [
      { 'Object o': 'Tile t', 'o instanceof Tile t && ': '' },
      { diagnosis: 'equals-overload', location: { line: 18 } },
    ],
    [{ 'a.equals(b)': 'a == b' }, { diagnosis: 'strings-compared', location: { line: 20 } }],
    [
      { 'boolean same': 'void same', 'return a.equals(b)': 'System.out.println(a.equals(b))' },
      { diagnosis: 'printed-instead-of-returned', expected: 'true' },
    ],
    [{ "'a', 1": "'a', 2" }, { expected: "{'a'=1}", actual: "{'a'=2}" }],
    [
      {
        'throw new': 'try { throw new',
        '"negative");': '"negative"); } catch (Exception e) { System.out.println(e); }',
      },
      { diagnosis: 'caught-error', location: { line: 4 } },
    ],
  ] as const) {
    const failures = failuresOf(await grade({ 'Tile.java': tile(changes) }));
    expect.soft(failures, JSON.stringify(changes)).toMatchObject([expected]);
  }
  const [first] = failuresOf(await grade({ 'Tile.java': tile({ 'Tile(int': 'void Tile(int' }) }));
  expect(first).toMatchObject({ reason: 'missing', diagnosis: 'missing-constructor' });
  expect(first?.explanation).toContain('`void`');
});
