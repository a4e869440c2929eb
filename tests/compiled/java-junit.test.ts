import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadExercise } from 'redink';
import { expect, test, type TestContext } from 'vitest';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { needProgram, skipUnless } from '../support/programs.ts';
import { faultsOf, graderOf } from './support.ts';

const four = ['junit4', 'hamcrest'];
// Their manifests name each other, and the rest.
const five = [
  ...['api', 'engine', 'params'].map((part) => `junit-jupiter-${part}`),
  'junit-platform-launcher',
];

function settings(context: TestContext, names: string[], more = ''): string {
  needProgram(context, 'javac');
  const jars = names.map((name) => `/usr/share/java/${name}.jar`);
  skipUnless(context, jars.every(existsSync), "Debian's junit4 and junit5");
  return `limits: { step: 1 }\njava: { jars: [${jars.join(', ')}] }\n${more}\nchecks: [{ id: unit, kind: tests, file: CartTest.java }]\n`;
}

const cart = `public class Cart {
    private int total;
    void add(int price) {
        if (price < 0) throw new IllegalArgumentException();
        total += price;
    }
    int total() {
        return total;
    }
    String label() { return "cart"; }
}
`;

const inFour = `import static org.junit.Assert.*;
import org.junit.*;
public class CartTest {
    static int setUps;
    Cart cart = new Cart();
    @BeforeClass public static void once() { setUps++; }
    @Test(timeout = 1) public void sums() throws Exception {
        cart.add(2);
        assertEquals("after one", 2, cart.total());
    }
    @Test(expected = IllegalArgumentException.class) public void refuses() { cart.add(-1); }
    @Test public void hasLabel() {
        assertEquals("cart", cart.label());
        assertEquals(1, setUps);
    }
    @Ignore @Test public void later() { fail(); }
}
`;

test('JUnit 4 tests pass, fail, hang and fail to compile one by one', async (context) => {
  const grade = await graderOf({
    'exercise.yaml': settings(context, four),
    'CartTest.java': inFour,
  });
  const right = await grade({ 'src/Cart.java': `package shop;\n${cart}` });
  expect(faultsOf(right)).toEqual([]);
  expect(right.checks.map(({ title }) => title)).toEqual(['sums', 'refuses', 'hasLabel']);

  const wrong = cart.replace('return total', 'return -total').replace('label', 'lable');
  const hanging = wrong.replace(/if \(price < 0\).*/, 'while (price < 0) { }');
  const { checks } = await grade({ 'Cart.java': hanging });
  expect(checks.flatMap(({ failures }) => failures)).toMatchObject([
    { expected: '2', actual: '-2', message: 'after one', location: { file: 'Cart.java', line: 8 } },
    { reason: 'timeout', location: { line: 4 } },
    {
      message: expect.stringMatching(/does not compile.*method label\(\)/) as unknown,
      diagnosis: 'misspelt-name',
    },
  ]);
});

const inFive = `package shop;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CartTest {
    static Cart shared = new Cart();
    @Test @Order(2) @DisplayName("Keeps its total") void keeps() { assertEquals(5, shared.total()); }
    @Test @Order(1) void fills() { shared.add(5); }
    @ParameterizedTest @ValueSource(ints = {-9, -1})
    void refuses(int price) { assertThrows(IllegalArgumentException.class, () -> new Cart().add(price)); }
    @Nested class Labels {
        String label;
        @BeforeEach void read() { label = new Cart().label(); }
        @Test void isPlain() { assertEquals("cart", label); }
    }
}
`;

test('JUnit 5 tests run in their order, from a pack and with the jars in place', async (context) => {
  const yaml = settings(context, five, 'reference: Cart.java');
  const wrong = cart.replace('< 0', '< -1').replace('label', 'name');
  const cwd = folder({
    ...{ 'cart/exercise.yaml': yaml, 'cart/CartTest.java': inFive, 'cart/Cart.java': cart },
    'handed/Cart.java': wrong,
    'class/sample/Cart.java': cart,
  });
  const packed = await redink(['pack', 'cart', '--out', 'pack'], { cwd });
  expect(packed.code, packed.stderr).toBe(0);
  const { stdout } = await redink(['check', 'pack', 'handed', '--format', 'json'], { cwd });
  // A class's run hides the exercise's files from the sandbox, and so these jars.
  const graded = await redink(['grade', 'cart', 'class', '--out', 'out'], { cwd });
  expect(graded.stdout + graded.stderr).toContain('1 passed');
  expect((JSON.parse(stdout) as { checks: unknown }).checks).toMatchObject([
    { title: 'fills', status: 'passed' },
    { title: 'Keeps its total', status: 'passed' },
    { failures: [{ transcript: expect.stringContaining('// [2] -1') as unknown }] },
    { failures: [{ message: expect.stringContaining('does not compile') as unknown }] },
  ]);
});

test("tests that lack their jars, or cannot be parsed, are the author's error", async (context) => {
  const load = (yaml: string, tests: string) =>
    loadExercise(join(folder({ 'exercise.yaml': yaml, 'CartTest.java': tests }), '.'));
  await expect(load(settings(context, four), inFive)).rejects.toThrow('java.jars');
  await expect(load(settings(context, four), inFour.replace('(2);', '(2)'))).rejects.toThrow(
    /CartTest.java:8: .*';' expected/,
  );
});
