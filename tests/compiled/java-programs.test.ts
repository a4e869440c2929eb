import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { folder } from '../support/folder.ts';
import { failuresOf } from '../support/grade.ts';
import { needProgram } from '../support/programs.ts';
import { faultsOf, graderOf, greeting, type Files } from './support.ts';

const imports = 'import java.io.*; import java.util.*;';
/** The body starts on line 2. */
const main = (body: string, more = '', head = 'public class Main') =>
  `${imports} ${head} { ${more} public static void main(String[] args) throws Exception {\n${body}\n} }\n`;
const reads =
  'Scanner in = new Scanner(System.in); String name = in.nextLine(); int sum = in.nextInt() + in.nextInt();';
const greets = 'System.out.println("Hello " + name + ": " + sum);';
const one = (body: string, more?: string): Files => ({ 'Main.java': main(body, more) });

const habits: Record<string, Files> = {
  'a class that differs from its file, in a package, with a byte order mark': {
    'src/Smith-6.java': `\ufeffpackage nl.school;\r\n${main(reads + greets, '', 'public class Groet')}`,
  },
  'several Scanners, prompts, and a close': one(`
    System.out.print("Name: "); String name = new Scanner(System.in).nextLine();
    System.out.println("Enter a number:"); int sum = new Scanner(System.in).nextInt();
    Scanner last = new Scanner(System.in); sum += (int) last.nextDouble(); last.close(); ${greets}`),
  'static state, a changed locale and an exit that no finally follows': one(
    `${reads} if (runs++ > 0 || !String.format("%.1f", 0.5).equals("0.5")) return;
    Locale.setDefault(Locale.GERMANY); ${greets}
    try { System.exit(0); } catch (Throwable e) { System.out.println("caught"); } finally { System.out.println("late"); }`,
    'static int runs;',
  ),
  'the console, sleeps, cls and a last pause': one(`
    new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
    Thread.sleep(60000); java.util.concurrent.TimeUnit.HOURS.sleep(1); Console in = System.console();
    String name = in.readLine("Who? "); int sum = Integer.parseInt(in.readLine()) + Integer.parseInt(in.readLine());
    ${greets}`),
  'the descriptors themselves, in Windows-1252': {
    'Main.java': Buffer.from(
      main(`BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
      PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
      String name = in.readLine().replace("ë", "ë"); int año = Integer.parseInt(in.readLine()) + Integer.parseInt(in.readLine());
      out.printf("Hello %s: %d%n", name, año); out.close();`),
      'latin1',
    ),
  },
  'a thread that outlives main, and one that never ends': one(`${reads}
    Thread idle = new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); });
    idle.setDaemon(true); idle.start(); new Thread(() -> { ${greets} }).start();`),
  'a helper, an old copy of it and a program that does not compile': {
    'Main.java': main(`${reads} System.out.println(Greeter.of(name, sum));`),
    'Greeter.java':
      'class Greeter { static String of(String n, int s) { return "Hello " + n + ": " + s; } }',
    'old/Greeter.java': 'class Greeter { }',
    'Notes.java': 'class Notes { int x = "unfinished"; }',
  },
};

test('the habits of right Java programs get full marks', async (context) => {
  needProgram(context, 'javac');
  const grade = await graderOf({ 'exercise.yaml': greeting.replace('cpp]', 'cpp, java]') });
  for (const [habit, files] of Object.entries(habits))
    expect.soft(faultsOf(await grade(files)), habit).toEqual([]);
});

test('a program prints, writes and ends as under the real java', async (context) => {
  needProgram(context, 'javac');
  const source = main(`
    System.out.println(Arrays.toString(args) + new Random(5).nextInt() + UUID.randomUUID().version());
    System.out.println(new java.security.SecureRandom().nextInt(1) + java.util.concurrent.ThreadLocalRandom.current().nextInt(3, 4));
    java.util.function.DoubleSupplier draw = Math::random; long big = 1L << 40; big += 300;
    switch (args[0]) { case "a b": System.out.println(draw.getAsDouble() < 1.5); default: }
    switch (args.length) { case 1: case 2: case 3: System.out.write(("é😀" + big + "\\n").getBytes()); }
    System.out.println("{\\"done\\":true}"); assert false;
    System.out.print(new String(System.in.readAllBytes()) + System.in.read() + new File("out.txt").exists());
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("bye")));
    try (PrintWriter out = new PrintWriter("out.txt")) { out.println(new Scanner(new File("in.txt")).next()); }
    System.exit(259);`);
  const cwd = folder({ 'Main.java': source, 'in.txt': 'first second' });
  const flags = ['-XX:TieredStopAtLevel=1', '-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8'];
  const real = spawnSync('java', [...flags, 'Main.java', 'a b', 'c'], { cwd, input: 'x\ny\n' });
  expect(real.status, String(real.stderr)).toBe(3);
  const run = {
    ...{ args: ['a b', 'c'], input: ['x', 'y'], files: { 'in.txt': 'first second' } },
    ...{ output: String(real.stdout), exit: 3, writes: { 'out.txt': 'first\n' } },
  };
  const checks = [{ id: 'same', kind: 'program', runs: [run, run] }];
  const grade = await graderOf({
    'exercise.yaml': JSON.stringify({ languages: ['java'], checks }),
  });
  expect(faultsOf(await grade({ 'Main.java': source }))).toEqual([]);
});

const seven = `languages: [java]
limits: { step: 1, memory: 256 MB }
checks: [{ id: seven, kind: program, runs: [{ input: '0', output: '7' }] }]
`;

test('a failure of a Java program has its line and its cause', async (context) => {
  needProgram(context, 'javac');
  const grade = await graderOf({ 'exercise.yaml': seven });
  const start =
    'System.out.print("Number: "); Scanner in = new Scanner(System.in); int n = in.nextInt(); String text = null;';
  for (const [statement, expected] of [
    ['text.length();', { explanation: expect.stringContaining('`text` is `null`') as unknown }],
    ['System.out.println(7 / n);', { diagnosis: 'division-by-zero' }],
    [
      'int[] a = {1, 2}; a[n + 2]++;',
      { explanation: expect.stringContaining('has 2 items') as unknown },
    ],
    ['new Scanner("x").nextInt();', { diagnosis: 'input-mismatch' }],
    ['in.nextInt();', { diagnosis: 'asks-for-more-input' }],
    ['in.close(); new Scanner(System.in).next();', { diagnosis: 'closed-input' }],
    ['in.close(); in.next();', { diagnosis: 'closed-input' }],
    ['text = in.nextLine(); System.out.println(text + 8);', { diagnosis: 'leftover-line' }],
    ['if (("" + n) != "0") System.out.println(8);', { diagnosis: 'strings-compared' }],
    ['javax.swing.JOptionPane.showInputDialog("n");', { diagnosis: 'needs-screen' }],
    ['down(n);', { diagnosis: 'endless-recursion', location: { line: 1 } }],
    ['System.out.println(8);', { reason: 'mismatch', actual: '8' }],
    ['while (n < 1) { for (int i = 0; i < 3; i++) text = "a"; }', { reason: 'timeout' }],
    ['while (n < 1) System.out.println("a".repeat(99));', { reason: 'output-limit' }],
    ['for (List<int[]> all = kept; ; ) all.add(new int[99999]);', { reason: 'memory' }],
    [
      'int x = m;',
      { message: expect.stringContaining('cannot find symbol: variable m') as unknown },
    ],
  ] as const) {
    const more =
      'static List<int[]> kept = new ArrayList<>(); static int down(int n) { return down(n - 1); }';
    const failures = failuresOf(await grade(one(`${start}\n${statement}`, more)));
    expect.soft(failures, statement).toMatchObject([{ location: { line: 3 }, ...expected }]);
  }
});

test("a provided main calls the student's class, and a class that cannot start is placed", async (context) => {
  needProgram(context, 'javac');
  const grade = await graderOf({
    'exercise.yaml': `${seven}module: Dice`,
    'provided/Driver.java': main('System.out.println(Dice.roll());', '', 'class Driver'),
  });
  const dice = (more: string) => ({ 'Dice.java': main('', more, 'class Dice') });
  expect(faultsOf(await grade(dice('static int roll() { return 7; }')))).toEqual([]);
  expect(
    failuresOf(await grade(dice('static int n = 1 / 0; static int roll() { return n; }'))),
  ).toMatchObject([{ diagnosis: 'division-by-zero', location: { file: 'Dice.java', line: 1 } }]);
  expect(failuresOf(await grade(dice('')))[0]?.message).toContain('method roll()');
});

test('an unclosed writer is named, a skipped line is not, and a printed trace is the student’s', async (context) => {
  needProgram(context, 'javac');
  const grade = await graderOf({
    'exercise.yaml': seven.replace("output: '7'", "writes: { out.txt: '7' }"),
  });
  const writes = (end: string) =>
    one(`Scanner in = new Scanner(System.in); in.nextInt(); String rest = in.nextLine();
    PrintWriter out = new PrintWriter(new FileWriter("out.txt")); new Error("x").printStackTrace(); ${end}`);
  expect(failuresOf(await grade(writes('out.println(7);')))).toMatchObject([
    {
      ...{ diagnosis: 'unclosed-file', location: { line: 3 } },
      errorOutput: 'java.lang.Error: x\n\tat Main.main(Main.java:3)',
    },
  ]);
  const wrong = failuresOf(await grade(writes('out.println(8); out.flush();')));
  expect(wrong.map(({ diagnosis }) => diagnosis)).toEqual([undefined]);
});

test('a whole number is no way to print a float', async (context) => {
  needProgram(context, 'javac');
  const grade = await graderOf({ 'exercise.yaml': seven.replace("'7'", "'7.0'") });
  expect(failuresOf(await grade(one('System.out.println(7);')))).toMatchObject([
    { expected: '7.0', actual: '7' },
  ]);
});

test('chance follows from the seed, also where it is drawn from the clock', async (context) => {
  needProgram(context, 'javac');
  const files =
    one(`List<Integer> all = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8)); Collections.shuffle(all);
    System.out.println(all + " " + Math.random() + new Random().nextInt() + new Random(System.nanoTime()).nextInt()
      + UUID.randomUUID() + new java.security.SecureRandom().nextInt() + java.util.concurrent.ThreadLocalRandom.current().nextInt());`);
  const grade = await graderOf({ 'exercise.yaml': seven });
  const [first, second] = [await grade(files), await grade(files)].map(
    (each) => failuresOf(each)[0]?.actual,
  );
  expect(first).toMatch(/^\[\d, /);
  expect(second).toBe(first);
});

test("the exercise's standard counts, and a bad flag is the author's error", async (context) => {
  needProgram(context, 'javac');
  const files = one('var seven = 7; System.out.println(seven);');
  const old = await graderOf({ 'exercise.yaml': `${seven}java: { standard: 8 }` });
  expect(failuresOf(await old(files))[0]?.message).toContain('class var');
  const bad = await graderOf({ 'exercise.yaml': `${seven}java: { flags: [-nonsense] }` });
  await expect(bad(files)).rejects.toThrow('invalid flag: -nonsense');
});
