package redink.compiler;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which sources belong together. A hand-in may also hold old copies, and other programs. */
final class Choice {
  private Choice() {}

  /** Of two files with one class, the first counts. */
  static List<Unit> withoutCopies(List<Unit> all) {
    List<Unit> kept = new ArrayList<>();
    for (Unit unit : all) {
      boolean isCopy =
          kept.stream()
              .anyMatch(
                  other ->
                      other.packageName().equals(unit.packageName())
                          && !Collections.disjoint(other.classNames(), unit.classNames()));
      if (!isCopy) kept.add(unit);
    }
    return kept;
  }

  /** The source, and those whose classes it names, directly or through others. */
  static List<Source> neededBy(Source source, List<Unit> units) {
    List<Unit> needed =
        new ArrayList<>(units.stream().filter(unit -> unit.source() == source).toList());
    for (int at = 0; at < needed.size(); at++) {
      Unit user = needed.get(at);
      for (String word : wordsOf(user)) {
        units.stream()
            .filter(unit -> unit.classNames().contains(word))
            .min(Comparator.comparing(unit -> !unit.packageName().equals(user.packageName())))
            .filter(unit -> !needed.contains(unit))
            .ifPresent(needed::add);
      }
    }
    return needed.stream().map(Unit::source).toList();
  }

  private static Set<String> wordsOf(Unit unit) {
    Set<String> words = new HashSet<>();
    Set<String> ofLibrary = new HashSet<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitIdentifier(IdentifierTree node, Void nothing) {
        words.add(node.getName().toString());
        return null;
      }

      @Override
      public Void visitMemberSelect(MemberSelectTree node, Void nothing) {
        // `java.util.Stack` is not the student's Stack.
        (node.toString().startsWith("java.") ? ofLibrary : words)
            .add(node.getIdentifier().toString());
        return super.visitMemberSelect(node, nothing);
      }
    }.scan(unit.tree(), null);
    words.removeAll(ofLibrary);
    return words;
  }
}
