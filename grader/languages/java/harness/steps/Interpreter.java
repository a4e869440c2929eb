package redink.steps;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import redink.run.Terminal;
import redink.run.Workspace;
import redink.watch.Watch;
import redink.wire.Message;

/**
 * Runs the steps of one case. A node is a list that starts with its kind: see
 * ../../steps/wire-step.ts.
 */
final class Interpreter {
  private final Map<String, Object> variables = new HashMap<>();
  private final Calls calls = new Calls(variables);
  private final Members members = new Members(calls);
  private final Operators operators = new Operators(members);
  private final Names names;
  private final Workspace workspace;
  private Message seen;

  Interpreter(Names names, Workspace workspace) {
    this.names = names;
    this.workspace = workspace;
  }

  /** Notes in `observation` where the echo starts, and the like. */
  void run(List<?> statements, Message observation) throws Throwable {
    seen = observation;
    for (Object each : statements) execute((List<?>) each);
  }

  private void execute(List<?> node) throws Throwable {
    switch (text(node, 0)) {
      case "echo" -> echo(value(node, 1));
      case "set" -> variables.put(text(node, 1), value(node, 2));
      case "unpack" -> unpack((List<?>) node.get(1), value(node, 2));
      case "setAttribute" -> members.write(value(node, 1), name(node, 2), value(node, 3));
      case "setIndex" -> operators.setIndex(value(node, 1), value(node, 2), value(node, 3));
      case "file" -> printFile(text(node, 1));
      default -> throw new IllegalStateException("unknown statement " + node);
    }
  }

  private Object value(List<?> parent, int at) throws Throwable {
    Object given = parent.get(at);
    if (!(given instanceof List<?> node))
      return given instanceof Double whole ? (Object) whole.intValue() : given;
    return switch (text(node, 0)) {
      case "integer" -> Values.narrowest(new BigInteger(text(node, 1)));
      case "float" -> Double.valueOf(text(node, 1));
      case "list" -> values(node, 1);
      case "tuple" -> new Values.Tuple(values(node, 1));
      case "set" -> new LinkedHashSet<>(values(node, 1));
      case "dict" -> dict(values(node, 1));
      case "variable" -> variable(text(node, 1));
      case "name" -> names.valueOf(name(node, 1), members);
      case "attribute" -> members.read(value(node, 1), name(node, 2));
      case "index" -> operators.index(value(node, 1), value(node, 2));
      case "slice" -> Values.slice(value(node, 1), value(node, 2), value(node, 3));
      case "call" -> names.call(name(node, 1), values(node, 2), members);
      case "apply" -> members.apply(value(node, 1), values(node, 2));
      case "method" -> members.callAsWritten(value(node, 1), name(node, 2), values(node, 3));
      case "append" -> calls.append(value(node, 1), value(node, 2));
      case "print" -> print(values(node, 1));
      case "str", "repr" -> written(value(node, 1), text(node, 0).equals("repr"));
      case "len" -> operators.length(value(node, 1));
      case "not" -> !Values.isTrue(value(node, 1));
      case "and", "or" -> logical(node);
      case "negative" -> Arithmetic.apply("*", -1, Values.plain(value(node, 1)));
      default -> operators.apply(text(node, 0), text(node, 1), value(node, 2), value(node, 3));
    };
  }

  private List<Object> values(List<?> node, int from) throws Throwable {
    List<Object> values = new ArrayList<>();
    for (int at = from; at < node.size(); at++) values.add(value(node, at));
    return values;
  }

  /** The step that should have set it may have failed. */
  private Object variable(String name) {
    if (variables.containsKey(name)) return variables.get(name);
    throw Misfit.missing("variable", name, List.of());
  }

  private Object logical(List<?> node) throws Throwable {
    Object left = value(node, 2);
    return Values.isTrue(left) == text(node, 0).equals("and") ? value(node, 3) : left;
  }

  private void unpack(List<?> targets, Object value) throws Throwable {
    List<?> items = value instanceof Record ? Members.componentsOf(value) : Values.items(value);
    if (items.size() != targets.size())
      throw new Misfit("expected " + targets.size() + " values, got " + items.size());
    for (int at = 0; at < items.size(); at++) variables.put(text(targets, at), items.get(at));
  }

  private String written(Object value, boolean isRepr) throws Throwable {
    Writer writer = new Writer(calls, false);
    String text = isRepr ? writer.repr(value) : writer.str(value);
    if (writer.hasConverted) seen.with("converted", true);
    return text;
  }

  private Object print(List<Object> values) throws Throwable {
    List<String> texts = new ArrayList<>();
    for (Object each : values) texts.add(written(each, false));
    // These print in an order of their own, so the grader must compare them by value.
    boolean isUnordered =
        values.size() == 1 && (values.get(0) instanceof Map || values.get(0) instanceof Set);
    if (isUnordered) seen.with("literal", new Writer(calls, true).repr(values.get(0)));
    Terminal terminal = Terminal.current();
    if (terminal.size() > 0 && !seen.keys().contains("printAt"))
      seen.with("printAt", terminal.printed().length());
    terminal.print(String.join(" ", texts) + "\n");
    return null;
  }

  private void printFile(String name) throws IOException {
    Terminal.current().print(workspace.read(name));
    if (Watch.isOn()) Watch.current().slips.flush(() -> workspace.collect(List.of(name)));
  }

  private void echo(Object value) throws Throwable {
    if (value == null || value instanceof Optional<?> maybe && maybe.isEmpty()) return;
    Writer writer = new Writer(calls, false);
    String text = writer.repr(value);
    if (writer.hasPlainerForm) seen.with("literal", new Writer(calls, true).repr(value));
    if (writer.hasCharacter && !writer.hasString) seen.with("characters", true);
    seen.with("echoAt", Terminal.current().printed().length());
    Terminal.current().print(text + "\n");
  }

  private static Map<Object, Object> dict(List<Object> items) {
    Map<Object, Object> dict = new LinkedHashMap<>();
    for (int at = 0; at < items.size(); at += 2) dict.put(items.get(at), items.get(at + 1));
    return dict;
  }

  private static Name name(List<?> node, int at) {
    List<?> both = (List<?>) node.get(at);
    return new Name(text(both, 0), text(both, 1));
  }

  private static String text(List<?> node, int at) {
    return (String) node.get(at);
  }
}
