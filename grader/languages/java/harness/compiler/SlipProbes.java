package redink.compiler;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.type.TypeMirror;

/** Adds probes to the expressions in which redink.watch.Slips may see a mistake. */
final class SlipProbes extends TreePathScanner<Void, Void> {
  private static final Set<String> WRITERS =
      Set.of(
          "java.io.PrintWriter",
          "java.io.FileWriter",
          "java.io.BufferedWriter",
          "java.io.OutputStreamWriter",
          "java.io.BufferedOutputStream",
          "java.util.Formatter");

  private final Unit unit;
  private final Trees trees;
  private final Edits edits;
  private final Set<String> namesRead = new HashSet<>();

  private SlipProbes(Unit unit, Trees trees, Edits edits) {
    this.unit = unit;
    this.trees = trees;
    this.edits = edits;
  }

  static void insert(Unit unit, JavacTask task, Edits edits) {
    SlipProbes probes = new SlipProbes(unit, Trees.instance(task), edits);
    probes.findNamesRead();
    probes.scan(unit.tree(), null);
  }

  @Override
  public Void visitBinary(BinaryTree node, Void nothing) {
    boolean isNot = node.getKind() == Tree.Kind.NOT_EQUAL_TO;
    if ((isNot || node.getKind() == Tree.Kind.EQUAL_TO)
        && typeOf(node.getLeftOperand()).equals("java.lang.String")
        && typeOf(node.getRightOperand()).equals("java.lang.String")) {
      long from = unit.end(node.getLeftOperand());
      long to = unit.start(node.getRightOperand());
      edits.insert(unit.start(node), (isNot ? "!" : "") + opening("same", node));
      scan(node.getLeftOperand(), null);
      edits.replace(from, to, "," + "\n".repeat((int) (unit.lineAt(to) - unit.lineAt(from))));
      scan(node.getRightOperand(), null);
      edits.insert(unit.end(node), ")");
      return null;
    }
    return super.visitBinary(node, nothing);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree node, Void nothing) {
    boolean readsLine =
        node.getMethodSelect() instanceof MemberSelectTree select
            && select.getIdentifier().contentEquals("nextLine")
            && typeOf(select.getExpression()).equals("java.util.Scanner");
    String probe = readsLine && isUsed() ? "read" : null;
    return wrapped(probe, node, () -> super.visitMethodInvocation(node, nothing));
  }

  @Override
  public Void visitNewClass(NewClassTree node, Void nothing) {
    boolean isThrown = getCurrentPath().getParentPath().getLeaf() instanceof ThrowTree;
    String probe = isThrown ? "thrown" : WRITERS.contains(typeOf(node)) ? "opened" : null;
    return wrapped(probe, node, () -> super.visitNewClass(node, nothing));
  }

  private Void wrapped(String probe, Tree node, Runnable scanInside) {
    if (probe != null) edits.insert(unit.start(node), opening(probe, node));
    scanInside.run();
    if (probe != null) edits.insert(unit.end(node), ")");
    return null;
  }

  /** `in.nextLine();` and `String rest = in.nextLine();` are the cure, and no mistake. */
  private boolean isUsed() {
    Tree parent = getCurrentPath().getParentPath().getLeaf();
    if (parent instanceof VariableTree variable)
      return namesRead.contains(variable.getName().toString());
    if (parent instanceof AssignmentTree store && store.getVariable() instanceof IdentifierTree name)
      return namesRead.contains(name.toString());
    return !(parent instanceof ExpressionStatementTree);
  }

  private void findNamesRead() {
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitIdentifier(IdentifierTree node, Void nothing) {
        namesRead.add(node.toString());
        return null;
      }

      @Override
      public Void visitAssignment(AssignmentTree node, Void nothing) {
        if (!(node.getVariable() instanceof IdentifierTree)) scan(node.getVariable(), null);
        return scan(node.getExpression(), null);
      }
    }.scan(unit.tree(), null);
  }

  private String typeOf(Tree tree) {
    TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    return String.valueOf(type);
  }

  private String opening(String probe, Tree node) {
    MethodTree method = null;
    for (Tree each : getCurrentPath())
      if (method == null && each instanceof MethodTree found) method = found;
    return " " + Probes.PROBE + probe + "(" + Probes.placeOf(unit, method, node) + ", ";
  }
}
