package redink.watch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import redink.wire.Message;

/** Which loop keeps a run from ending. */
final class Loops {
  /** For each line, the count of lines at which it was last reached from above. */
  private final Map<String, Long> entered = new HashMap<>();

  /** For each loop that still goes round, the variables that have not changed. */
  private final Map<String, List<List<String>>> steady = new HashMap<>();

  void enter(String place, long lines) {
    entered.put(place, lines);
  }

  void round(String place, List<List<String>> variables) {
    steady.putIfAbsent(place, new ArrayList<>(variables));
    steady.get(place).retainAll(variables);
  }

  /** The innermost that has gone round since this many lines without ending. */
  Message running(long since) {
    String found = null;
    long latest = -1;
    for (String place : steady.keySet()) {
      long at = entered.getOrDefault(place, 0L);
      if (at > since || at <= latest) continue;
      found = place;
      latest = at;
    }
    return found == null
        ? null
        : Message.of("place", Watch.frameOf(found)).with("steady", steady.get(found));
  }
}
