package redink.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.List;

/** A source as it was parsed. */
record Unit(Source source, CompilationUnitTree tree, SourcePositions positions) {
  /** Empty for none. */
  String packageName() {
    return tree.getPackageName() == null ? "" : tree.getPackageName().toString();
  }

  List<ClassTree> classes() {
    return tree.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .toList();
  }

  List<String> classNames() {
    return classes().stream().map(each -> each.getSimpleName().toString()).toList();
  }

  long start(Tree node) {
    return positions.getStartPosition(tree, node);
  }

  /** Below zero for what the compiler has added. */
  long end(Tree node) {
    return positions.getEndPosition(tree, node);
  }

  boolean holds(Tree node, long position) {
    return node != null && start(node) <= position && position < end(node);
  }

  long lineAt(long position) {
    return tree.getLineMap().getLineNumber(position);
  }
}
