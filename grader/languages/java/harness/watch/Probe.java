package redink.watch;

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
}
