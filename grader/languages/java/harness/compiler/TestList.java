package redink.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.Modifier;
import redink.wire.Message;

/**
 * The tests of JUnit files, by their trees, so that listing them needs no solution. Each method is
 * one.
 */
final class TestList {
  record Test(Unit unit, MethodTree method, Message listed) {}

  private static final String MARKS =
      "Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory";
  static final String SKIPS = "Ignore|Disabled";
  static final String ORDERS = "FixMethodOrder|TestMethodOrder";

  final List<Test> tests = new ArrayList<>();
  private final List<Unit> units;

  TestList(List<Unit> units) {
    this.units = units;
    for (Unit unit : units) {
      CompilationUnitTree tree = unit.tree();
      String inPackage = tree.getPackageName() == null ? "" : tree.getPackageName() + ".";
      for (ClassTree each : unit.classes()) {
        String name = each.getSimpleName().toString();
        add(unit, each, inPackage + name, each == unit.classes().get(0) ? "" : name + ".", false);
      }
    }
  }

  static AnnotationTree annotation(ModifiersTree modifiers, String names) {
    return modifiers.getAnnotations().stream()
        .filter(each -> each.getAnnotationType().toString().matches("(.*\\.)?(" + names + ")"))
        .findFirst()
        .orElse(null);
  }

  static ExpressionTree argument(AnnotationTree annotation, String name) {
    for (ExpressionTree each :
        annotation == null ? List.<ExpressionTree>of() : annotation.getArguments()) {
      if (!(each instanceof AssignmentTree named)) return name.equals("value") ? each : null;
      if (named.getVariable().toString().equals(name)) return named.getExpression();
    }
    return null;
  }

  private void add(Unit unit, ClassTree type, String className, String prefix, boolean isInIdle) {
    boolean isIdle = isInIdle || annotation(type.getModifiers(), SKIPS) != null;
    List<Test> own = new ArrayList<>();
    if (!type.getModifiers().getFlags().contains(Modifier.ABSTRACT)) addMethods(unit, type, own);
    String order = String.valueOf(annotation(type.getModifiers(), ORDERS));
    if (order.contains("OrderAnnotation")) own.sort(Comparator.comparingInt(TestList::rankOf));
    else if (order.contains("DisplayName"))
      own.sort(Comparator.comparing(each -> each.listed().text("title")));
    else if (order.matches(".*(NAME_ASC|MethodName|Alphanumeric).*"))
      own.sort(Comparator.comparing(TestList::nameOf));
    for (Test each : own) {
      each.listed()
          .with("id", prefix + nameOf(each))
          .with("source", unit.source().path)
          .with("className", className);
      if (isIdle) each.listed().with("idle", true);
      tests.add(each);
    }
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree inner) {
        add(
            unit,
            inner,
            className + "$" + inner.getSimpleName(),
            prefix + inner.getSimpleName() + ".",
            isIdle);
      }
    }
  }

  /** With those that it inherits from another of the instructor's classes. */
  private void addMethods(Unit unit, ClassTree type, List<Test> found) {
    String parent = String.valueOf(type.getExtendsClause()).replaceFirst("<.*", "");
    for (Tree member : type.getMembers()) {
      if (!(member instanceof MethodTree method)) continue;
      String name = method.getName().toString();
      boolean isTest =
          annotation(method.getModifiers(), MARKS) != null
              || parent.endsWith("TestCase") && name.startsWith("test");
      if (isTest && found.stream().noneMatch(each -> nameOf(each).equals(name))) {
        found.add(new Test(unit, method, listed(unit, method)));
      }
    }
    for (Unit other : units) {
      for (ClassTree each : other.classes()) {
        if (each != type && each.getSimpleName().contentEquals(parent))
          addMethods(other, each, found);
      }
    }
  }

  /** GradedTest is Gradescope's. */
  private static Message listed(Unit unit, MethodTree method) {
    ModifiersTree modifiers = method.getModifiers();
    AnnotationTree graded = annotation(modifiers, "GradedTest");
    Object title =
        graded == null
            ? literal(annotation(modifiers, "DisplayName"), "value")
            : literal(graded, "name");
    Object weight = literal(graded, "max_score");
    ExpressionTree visibility = argument(graded, "visibility");
    Message lines =
        Message.of("file", unit.source().path)
            .with("first", unit.lineAt(unit.start(method)))
            .with("last", unit.lineAt(unit.end(method)));
    return Message.of("method", method.getName().toString())
        .with("title", title == null ? method.getName().toString() : title.toString())
        .with("lines", lines)
        .with("idle", annotation(modifiers, SKIPS) == null ? null : true)
        .with("weight", graded == null ? null : weight == null ? 1 : weight)
        .with("number", literal(graded, "number"))
        .with(
            "hidden",
            visibility == null ? null : !visibility.toString().matches("(?i).*visible\"?"));
  }

  private static Object literal(AnnotationTree annotation, String name) {
    return argument(annotation, name) instanceof LiteralTree literal ? literal.getValue() : null;
  }

  private static int rankOf(Test test) {
    Object rank = literal(annotation(test.method().getModifiers(), "Order"), "value");
    return rank instanceof Integer given ? given : Integer.MAX_VALUE / 2;
  }

  private static String nameOf(Test test) {
    return test.listed().text("method");
  }
}
