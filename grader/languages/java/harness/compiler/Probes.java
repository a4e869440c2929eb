package redink.compiler;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Edits a source so that it tells redink.watch.Probe of each statement, round and result. */
final class Probes extends TreeScanner<Void, Void> {
  static final String PROBE = "redink.watch.Probe.";

  private final Unit unit;
  private final Edits edits = new Edits();

  /** Null outside a method, and in a lambda. */
  private MethodTree method;

  /** The variables that are sure to have a value here, and may be read. */
  private List<String> variables = new ArrayList<>();

  private Probes(Unit unit) {
    this.unit = unit;
  }

  static void insert(Unit unit, JavacTask task) {
    Probes probes = new Probes(unit);
    probes.scan(unit.tree(), null);
    SlipProbes.insert(unit, task, probes.edits);
    unit.source().text = probes.edits.applyTo(unit.source().text);
  }

  @Override
  public Void visitClass(ClassTree node, Void nothing) {
    return within(null, List.of(), node.getMembers());
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree node, Void nothing) {
    return within(null, List.of(), List.of(node.getBody()));
  }

  @Override
  public Void visitMethod(MethodTree node, Void nothing) {
    // The compiler adds constructors that the text does not have.
    if (node.getBody() == null || unit.end(node.getBody()) < 0) return null;
    List<String> given = new ArrayList<>();
    boolean isStatic = node.getModifiers().getFlags().contains(Modifier.STATIC);
    if (!isStatic && node.getReturnType() != null) given.add("this");
    for (VariableTree each : node.getParameters()) given.add(each.getName().toString());
    return within(node, given, List.of(node.getBody()));
  }

  @Override
  public Void visitBlock(BlockTree node, Void nothing) {
    return statements(node.getStatements());
  }

  @Override
  public Void visitCase(CaseTree node, Void nothing) {
    return node.getStatements() == null
        ? scan(node.getBody(), null)
        : statements(node.getStatements());
  }

  @Override
  public Void visitIf(IfTree node, Void nothing) {
    body(node.getThenStatement(), "");
    return node.getElseStatement() == null ? null : body(node.getElseStatement(), "");
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree node, Void nothing) {
    return loop(node, List.of(), node.getStatement());
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree node, Void nothing) {
    return loop(node, List.of(), node.getStatement());
  }

  @Override
  public Void visitForLoop(ForLoopTree node, Void nothing) {
    return loop(
        node,
        node.getInitializer().stream().filter(Probes::setsVariable).toList(),
        node.getStatement());
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree node, Void nothing) {
    return loop(node, List.of(node.getVariable()), node.getStatement());
  }

  /** A variable of the method's own type takes whatever `return` would. */
  @Override
  public Void visitReturn(ReturnTree node, Void nothing) {
    if (method == null || node.getExpression() == null) return super.visitReturn(node, nothing);
    String type = method.getReturnType().toString().replaceAll("\\R", " ");
    edits.replace(unit.start(node), unit.start(node) + "return".length(), "{" + type + " $given =");
    scan(node.getExpression(), null);
    edits.insert(unit.end(node), PROBE + "gives(" + placeOf(node) + ", $given); return $given;}");
    return null;
  }

  private Void within(MethodTree inner, List<String> given, List<? extends Tree> trees) {
    MethodTree outer = method;
    List<String> outerVariables = variables;
    method = inner;
    variables = new ArrayList<>(given);
    scan(trees, null);
    method = outer;
    variables = outerVariables;
    return null;
  }

  private Void statements(List<? extends StatementTree> statements) {
    int known = variables.size();
    long last = -1;
    for (StatementTree each : statements) {
      // Both variables of `int a, b;` start at one place.
      boolean isOwn =
          unit.end(each) >= 0 && unit.start(each) != last && !(each instanceof BlockTree);
      if (isOwn && !callsConstructor(each)) edits.insert(unit.start(each), probe("line", each));
      last = unit.start(each);
      scan(each, null);
      if (setsVariable(each)) declare(each);
    }
    variables.subList(known, variables.size()).clear();
    return null;
  }

  private Void loop(Tree loop, List<? extends StatementTree> declared, StatementTree body) {
    int known = variables.size();
    declared.forEach(this::declare);
    body(body, probe("round", loop));
    variables.subList(known, variables.size()).clear();
    return null;
  }

  private Void body(StatementTree body, String first) {
    edits.insert(unit.start(body), "{" + first);
    statements(List.of(body));
    edits.insert(unit.end(body), "}");
    return null;
  }

  private void declare(StatementTree declaration) {
    String name = ((VariableTree) declaration).getName().toString();
    if (!name.isEmpty()) variables.add(name);
  }

  private static boolean setsVariable(StatementTree statement) {
    return statement instanceof VariableTree variable && variable.getInitializer() != null;
  }

  private static boolean callsConstructor(StatementTree statement) {
    return statement instanceof ExpressionStatementTree expression
        && expression.getExpression() instanceof MethodInvocationTree call
        && call.getMethodSelect().toString().matches("(.*\\.)?(super|this)");
  }

  private String probe(String kind, Tree tree) {
    String names = String.join(",", variables);
    return PROBE
        + kind
        + "("
        + placeOf(tree)
        + ", \""
        + names
        + "\", new java.lang.Object[] {"
        + names
        + "});";
  }

  private String placeOf(Tree tree) {
    return placeOf(unit, method, tree);
  }

  static String placeOf(Unit unit, MethodTree method, Tree tree) {
    String name =
        method == null ? "" : method.getName().toString().replace("<init>", "constructor");
    String path = unit.source().path.replaceAll("[\\\\\"]", "\\\\$0");
    return "\""
        + unit.lineAt(unit.start(tree))
        + ":"
        + unit.start(tree)
        + ":"
        + name
        + ":"
        + path
        + "\"";
  }
}
