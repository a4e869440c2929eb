package redink.compiler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a text, by its places before any of them. Those at one place keep their order. */
final class Edits {
  private record Edit(int from, int to, String text) {}

  private final List<Edit> edits = new ArrayList<>();

  void insert(long at, String text) {
    replace(at, at, text);
  }

  void replace(long from, long to, String text) {
    edits.add(new Edit((int) from, (int) to, text));
  }

  String applyTo(String text) {
    edits.sort(Comparator.comparingInt(Edit::from));
    StringBuilder edited = new StringBuilder();
    int done = 0;
    for (Edit edit : edits) {
      edited.append(text, done, edit.from()).append(edit.text());
      done = edit.to();
    }
    return edited.append(text, done, text.length()).toString();
  }
}
