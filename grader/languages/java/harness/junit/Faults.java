package redink.junit;

import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import redink.run.Errors;
import redink.run.Load;
import redink.watch.Watch;
import redink.wire.Message;

/** Why a test did not pass, as the fields of `tested`. */
final class Faults {
  /** As JUnit 4 and 5 word it, where the error does not hold the two values. */
  private static final Pattern COMPARISON =
      Pattern.compile("(?s)(.*?)(?: ==> | )?expected: ?<(.*)> but was: ?<(.*)>");

  private static final Pattern SYMBOL = Pattern.compile("cannot find symbol: \\w+ ([\\p{L}\\w]+)");

  private final Load load;
  private final Message opening;

  Faults(Load load, Message opening) {
    this.load = load;
    this.opening = opening;
  }

  /** With null, the test is not there at all. */
  static Message ofUncompiled(Message error) {
    if (error == null) return Message.of("outcome", "absent");
    return Message.of("outcome", "failed").with("error", error).with("uncompiled", true);
  }

  /**
   * The compile error behind this part of the tests. It is the student's own, where a class of
   * theirs has one.
   */
  Message uncompiled(String key) {
    Message error = load.whyLeftOut(key);
    if (error == null) return null;
    Matcher symbol = SYMBOL.matcher(error.text("message"));
    if (!symbol.lookingAt()) return error.with("syntax", false);
    Message own = load.whyLeftOut(symbol.group(1));
    if (own != null) return own.with("syntax", false);
    return error
        .with("syntax", false)
        .with("missing", symbol.group(1))
        .with("available", namesBut(symbol.group(1)));
  }

  Message of(Throwable thrown) {
    Message uncompiled =
        thrown instanceof LinkageError ? uncompiled(String.valueOf(thrown.getMessage())) : null;
    if (uncompiled != null) return ofUncompiled(uncompiled);
    Message error = Errors.describe(thrown, load);
    Message fault = Message.of("outcome", "failed").with("error", error);
    if (error.text("type").matches("AssumptionViolatedException|TestAbortedException"))
      return fault.with("outcome", "skipped");
    if (!(thrown instanceof AssertionError) || isStudents(thrown)) return fault;
    Matcher words = COMPARISON.matcher(error.text("message"));
    if (!words.matches() || words.group(1).contains("exception type"))
      return fault.with("asserted", true);
    Object expected = valueIn(thrown, "getExpected", words.group(2));
    Object actual = valueIn(thrown, "getActual", words.group(3));
    Message compared =
        Message.of("expected", operand(expected)).with("actual", operand(actual)).with("code", "");
    return fault
        .with("asserted", true)
        .with("compared", compared.with("remark", words.group(1).isEmpty() ? null : words.group(1)))
        .with("returned", Watch.isOn() ? Watch.current().returnOf(actual.toString()) : null);
  }

  private boolean isStudents(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    return frames.length > 0
        && opening.list("sources", String.class).contains(load.sourceOf(frames[0].getClassName()));
  }

  /**
   * A String where a text was compared, which the message may have shortened. Else a StringBuilder.
   */
  private static Object valueIn(Throwable error, String getter, String written) {
    try {
      Object value = error.getClass().getMethod(getter).invoke(error);
      if (value != null && !(value instanceof String))
        value = value.getClass().getMethod("getValue").invoke(value);
      return value instanceof String ? value : new StringBuilder(written);
    } catch (ReflectiveOperationException plain) {
      return new StringBuilder(written);
    }
  }

  private static Message operand(Object value) {
    if (!(value instanceof String text)) return Message.of("written", value.toString());
    return Message.of("written", Message.quoted(text)).with("text", text);
  }

  private List<String> namesBut(String missing) {
    List<String> names = new ArrayList<>();
    for (String source : opening.list("sources", String.class)) {
      for (Class<?> type : load.classesOf(source)) {
        names.add(type.getSimpleName());
        for (Member each : type.getDeclaredMethods()) names.add(each.getName());
      }
    }
    return names.stream().filter(name -> !name.equals(missing)).limit(500).toList();
  }
}
