package redink.steps;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a value as Python would, which is how the grader compares it. */
final class Writer {
  private static final Name REPR = new Name("repr", "__repr__");
  private static final Name TO_STRING = new Name("toString");
  private static final int DEEPEST = 100;

  /** The real one differs from load to load. */
  private static final String HASH = "@1b6d3586";

  /** It wrote what Java prints otherwise, or may stand for more: a list for a tuple, 2.0 for 2. */
  boolean hasConverted;

  /** It wrote a map, or a record or an enum's constant, which may stand for a tuple or a text. */
  boolean hasPlainerForm;

  boolean hasCharacter;
  boolean hasString;

  private final Calls calls;
  private final boolean isPlainest;
  private int depth;

  Writer(Calls calls, boolean isPlainest) {
    this.calls = calls;
    this.isPlainest = isPlainest;
  }

  String str(Object given) throws Throwable {
    Method own = ownMethod(given, TO_STRING);
    if (own != null) return textFrom(own, given);
    Object value = Values.plain(given);
    if (value instanceof String || value instanceof Enum) return value.toString();
    boolean isData =
        value == null
            || value instanceof Record
            || Values.isContainer(value)
            || !Shape.isOwn(value.getClass());
    return isData ? repr(value) : defaultText(value);
  }

  String repr(Object given) throws Throwable {
    Method own = ownMethod(given, REPR);
    if (own != null) return textFrom(own, given);
    if (given instanceof Enum<?> constant) {
      hasPlainerForm = true;
      return isPlainest
          ? quoted(constant.toString())
          : constant.getDeclaringClass().getSimpleName() + "." + constant.name();
    }
    own = ownMethod(given, TO_STRING);
    hasPlainerForm |= given instanceof Record;
    if (given instanceof Record && (isPlainest || own == null)) return record(given);
    if (own != null) return textFrom(own, given);
    Object value = Values.plain(given);
    hasConverted |= value == null || value instanceof Boolean || Values.isContainer(value);
    hasCharacter |= given instanceof Character;
    hasString |= given instanceof CharSequence;
    if (value == null) return "None";
    if (value instanceof Boolean truth) return truth ? "True" : "False";
    if (value instanceof String text) return quoted(text);
    if (value instanceof Double number) return fraction(number);
    if (Values.isContainer(value)) return container(value);
    return Shape.isOwn(value.getClass())
        ? value == given ? defaultText(value) : repr(value)
        : value.toString();
  }

  private String container(Object value) throws Throwable {
    if (value instanceof Values.Tuple tuple)
      return "(" + all(tuple) + (tuple.size() == 1 ? ",)" : ")");
    if (value instanceof Set<?> set) return set.isEmpty() ? "set()" : "{" + all(set) + "}";
    if (!(value instanceof Map<?, ?> map)) return "[" + all((List<?>) value) + "]";
    List<String> entries = new ArrayList<>();
    for (Map.Entry<?, ?> each : map.entrySet())
      entries.add(inner(each.getKey()) + ": " + inner(each.getValue()));
    hasPlainerForm = true;
    // The mark says that its keys keep their types.
    return (isPlainest ? "Map({" : "{") + String.join(", ", entries) + (isPlainest ? "})" : "}");
  }

  /** As a dataclass. */
  private String record(Object record) throws Throwable {
    List<Object> values = Members.componentsOf(record);
    if (isPlainest) return container(new Values.Tuple(values));
    List<String> parts = new ArrayList<>();
    for (RecordComponent each : record.getClass().getRecordComponents()) {
      parts.add(each.getName() + "=" + inner(values.get(parts.size())));
    }
    return record.getClass().getSimpleName() + "(" + String.join(", ", parts) + ")";
  }

  private String all(Collection<?> items) throws Throwable {
    List<String> texts = new ArrayList<>();
    for (Object each : items) texts.add(inner(each));
    return String.join(", ", texts);
  }

  private String inner(Object item) throws Throwable {
    if (++depth > DEEPEST) throw new Misfit("the value holds itself");
    String text = repr(item);
    depth--;
    return text;
  }

  /** Null where the student wrote none. The one that a record gets from the compiler is final. */
  private static Method ownMethod(Object value, Name name) {
    if (value == null || !Shape.isOwn(value.getClass())) return null;
    Method method = Shape.of(value.getClass()).getter(name);
    if (method == null || !Shape.isOwn(method.getDeclaringClass())) return null;
    boolean isMade =
        value instanceof Record
            && name == TO_STRING
            && Modifier.isFinal(method.getModifiers())
            && value.toString().startsWith(value.getClass().getSimpleName() + "[");
    return isMade ? null : method;
  }

  private String textFrom(Method method, Object value) throws Throwable {
    Object text = calls.call(List.of(method), value, List.of());
    if (text instanceof CharSequence) return text.toString();
    throw new Misfit(method.getName() + "() returned " + Values.typeOf(text) + ", not a string");
  }

  private static String defaultText(Object value) {
    return value instanceof Throwable ? value.toString() : value.getClass().getSimpleName() + HASH;
  }

  private String fraction(double number) {
    if (Double.isNaN(number)) return "nan";
    if (Double.isInfinite(number)) return number > 0 ? "inf" : "-inf";
    hasConverted |= number == Math.rint(number);
    String java = Double.toString(number);
    int mark = java.indexOf('E');
    if (mark < 0) return java;
    int power = Integer.parseInt(java.substring(mark + 1));
    if (power >= -4 && power < 16) {
      String digits = new BigDecimal(java).stripTrailingZeros().toPlainString();
      return digits.contains(".") ? digits : digits + ".0";
    }
    String digits = java.substring(0, java.startsWith(".0E", mark - 2) ? mark - 2 : mark);
    return digits + (power < 0 ? "e-" : "e+") + (Math.abs(power) < 10 ? "0" : "") + Math.abs(power);
  }

  private static String quoted(String text) {
    char quote = text.contains("'") && !text.contains("\"") ? '"' : '\'';
    StringBuilder written = new StringBuilder().append(quote);
    for (char each : text.toCharArray()) {
      int known = "\n\r\t".indexOf(each);
      if (each == quote || each == '\\') written.append('\\').append(each);
      else if (known >= 0) written.append('\\').append("nrt".charAt(known));
      else if (Character.isISOControl(each) || each == 0xa0)
        written.append("\\x").append(Integer.toHexString(0x100 | each), 1, 3);
      else written.append(each);
    }
    return written.append(quote).toString();
  }
}
