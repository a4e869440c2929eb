package redink.steps;

import java.util.List;
import redink.run.Errors;
import redink.wire.Message;

/** A step does not fit the student's classes. In jshell, it would not compile. */
final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_NAMES = 500;

  private final transient Message error;

  Misfit(String message) {
    this(Errors.of("error", message, List.of()));
  }

  Misfit(Message error) {
    super(null, null, false, false);
    this.error = error;
  }

  static Misfit missing(String kind, String name, List<String> available) {
    return lacking("cannot find symbol: " + kind + " " + name, name, available);
  }

  static Misfit lacking(String message, String name, List<String> available) {
    return new Misfit(
        Errors.of("error", message, List.of())
            .with("missing", name)
            .with("available", available.subList(0, Math.min(available.size(), MOST_NAMES))));
  }

  Message described() {
    return error;
  }
}
