package redink.watch;

import java.io.Flushable;
import redink.run.Terminal;

/** What a watched copy of the student's code calls. A place is `line:offset:method:file`. */
public final class Probe {
  private Probe() {}

  public static void line(String place, String names, Object[] values) {
    if (Watch.isOn()) Watch.current().reach(place, names, values, false);
  }

  public static void round(String place, String names, Object[] values) {
    if (Watch.isOn()) Watch.current().reach(place, names, values, true);
  }

  public static void gives(String place, Object value) {
    if (Watch.isOn()) Watch.current().gives(place, value);
  }

  /** `==` on two strings. */
  public static boolean same(String place, Object one, Object other) {
    if (Watch.isOn() && one != other && one != null && one.equals(other))
      Watch.current().slips.note("strings-compared", place, null);
    return one == other;
  }

  /** What `nextLine()` gave, where the code uses it. */
  public static String read(String place, String line) {
    if (Watch.isOn())
      Watch.current().readLine(place, line.isEmpty() && Terminal.current().gaveText());
    return line;
  }

  public static <Made extends Flushable> Made opened(String place, Made writer) {
    if (Watch.isOn()) Watch.current().slips.opened(place, writer);
    return writer;
  }

  public static <Made extends Throwable> Made thrown(String place, Made error) {
    if (Watch.isOn()) Watch.current().slips.note("caught-error", place, error.getMessage());
    return error;
  }
}
