package redink.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.tools.Diagnostic;
import redink.wire.Message;

/**
 * Edits the instructor's JUnit files, so that as many tests as can be are run against a submission.
 */
final class TestSources {
  private static final String LIBRARY =
      "(junit|org\\.(junit|hamcrest|mockito|assertj)|com\\.(gradescope|google))\\..*";

  private TestSources() {}

  /** The sources that run the tests of these files, which are no part of a submission. */
  static List<Source> bridgesFor(List<Unit> units) throws IOException {
    List<Source> bridges = new ArrayList<>();
    for (String name : units.stream().map(TestSources::bridgeOf).distinct().toList()) {
      try (InputStream in = TestSources.class.getResourceAsStream("/bridges/" + name + ".java")) {
        bridges.add(new Source("bridge", name + ".java", new String(in.readAllBytes(), UTF_8)));
      }
    }
    return bridges;
  }

  static String bridgeOf(Unit unit) {
    return unit.source().text.contains("org.junit.jupiter") ? "JUnit5" : "JUnit4";
  }

  /** An IDE puts a student's class in a package that the tests cannot know, so they move there. */
  static void joinPackage(List<Unit> units, String wanted) {
    boolean isKnown =
        units.stream()
            .anyMatch(
                unit ->
                    unit.packageName().equals(wanted)
                        || unit.tree().getImports().stream()
                            .anyMatch(each -> nameOf(each).startsWith(wanted + ".")));
    for (Unit unit : isKnown ? List.<Unit>of() : units) {
      Edits edits = new Edits();
      if (unit.tree().getPackage() != null) blank(unit, unit.tree().getPackage(), "", edits);
      unit.source().text =
          (wanted.isEmpty() ? "" : "package " + wanted + ";") + edits.applyTo(unit.source().text);
    }
  }

  /** The grader says which tests run, in what order, and for how long. */
  static void dropSettings(Unit unit) {
    Edits edits = new Edits();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitAnnotation(AnnotationTree node, Void nothing) {
        String name = node.getAnnotationType().toString().replaceFirst(".*\\.", "");
        Tree timeout = name.equals("Test") ? TestList.argument(node, "timeout") : null;
        if (timeout != null) blank(unit, timeout, "0", edits);
        if (name.matches(TestList.SKIPS + "|" + TestList.ORDERS)) blank(unit, node, "", edits);
        return null;
      }
    }.scan(unit.tree(), null);
    unit.source().text = edits.applyTo(unit.source().text);
  }

  /**
   * Takes out the tests that have these errors, and has any other such method throw. Gives the
   * error that cannot be worked around, if there is one.
   */
  static Message workAround(
      Unit unit, List<Diagnostic<?>> errors, List<TestList.Test> tests, List<Message> leftOut) {
    Edits edits = new Edits();
    Set<Tree> done = new HashSet<>();
    for (Diagnostic<?> error : errors) {
      Message remark = Javac.remark(error);
      Tree part = partAt(unit, error.getPosition());
      if (part != null && !done.add(part)) continue;
      List<String> keys =
          tests.stream()
              .filter(each -> each.method() == part)
              .map(each -> each.listed().text("source") + ":" + each.listed().text("id"))
              .toList();
      if (part instanceof ImportTree imported && !nameOf(imported).matches(LIBRARY)) {
        blank(unit, part, "", edits);
      } else if (!keys.isEmpty()) {
        blank(unit, part, "", edits);
        leftOut.add(remark.with("names", keys));
      } else if (part instanceof MethodTree method
          && unit.holds(method.getBody(), error.getPosition())) {
        String key = "left out " + leftOut.size();
        blank(
            unit,
            method.getBody(),
            "{ throw new java.lang.LinkageError(\"" + key + "\"); }",
            edits);
        leftOut.add(remark.with("names", List.of(key)));
      } else {
        return remark;
      }
    }
    unit.source().text = edits.applyTo(unit.source().text);
    return null;
  }

  /** The import, or the outermost method, at this place. */
  private static Tree partAt(Unit unit, long position) {
    return new TreeScanner<Tree, Void>() {
      @Override
      public Tree visitImport(ImportTree node, Void nothing) {
        return unit.holds(node, position) ? node : null;
      }

      @Override
      public Tree visitMethod(MethodTree node, Void nothing) {
        return unit.holds(node, position) ? node : null;
      }

      @Override
      public Tree reduce(Tree one, Tree other) {
        return one == null ? other : one;
      }
    }.scan(unit.tree(), null);
  }

  private static void blank(Unit unit, Tree node, String instead, Edits edits) {
    String text = unit.source().text.substring((int) unit.start(node), (int) unit.end(node));
    edits.replace(unit.start(node), unit.end(node), instead + text.replaceAll("[^\\n]", ""));
  }

  private static String nameOf(ImportTree imported) {
    return imported.getQualifiedIdentifier().toString();
  }
}
