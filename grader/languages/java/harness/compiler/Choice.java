package redink.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which sources belong together. A hand-in may also hold old copies, and other programs. */
final class Choice {
    private record Unit(Source source, String inPackage, Set<String> classes, Set<String> words) {}

    private final List<Unit> units = new ArrayList<>();

    /** Of two files with one class, the first counts. */
    Choice(Iterable<? extends CompilationUnitTree> trees) {
        for (CompilationUnitTree tree : trees) {
            Unit unit = unitOf(tree);
            boolean isCopy = units.stream().anyMatch(other ->
                    other.inPackage().equals(unit.inPackage()) && !Collections.disjoint(other.classes(), unit.classes()));
            if (!isCopy) units.add(unit);
        }
    }

    List<Source> sources() {
        return units.stream().map(Unit::source).toList();
    }

    Set<String> classesOf(Source source) {
        return units.stream().filter(unit -> unit.source() == source).findFirst().orElseThrow().classes();
    }

    /** The source, and those whose classes it names, directly or through others. */
    List<Source> neededBy(Source source) {
        List<Unit> needed = new ArrayList<>(units.stream().filter(unit -> unit.source() == source).toList());
        for (int at = 0; at < needed.size(); at++) {
            Unit user = needed.get(at);
            for (String word : user.words()) {
                units.stream()
                        .filter(unit -> unit.classes().contains(word))
                        .min(Comparator.comparing(unit -> !unit.inPackage().equals(user.inPackage())))
                        .filter(unit -> !needed.contains(unit))
                        .ifPresent(needed::add);
            }
        }
        return needed.stream().map(Unit::source).toList();
    }

    private static Unit unitOf(CompilationUnitTree tree) {
        Unit unit = new Unit(Javac.sourceOf(tree), String.valueOf(tree.getPackageName()), new HashSet<>(), new HashSet<>());
        for (Tree each : tree.getTypeDecls()) {
            if (each instanceof ClassTree type) unit.classes().add(type.getSimpleName().toString());
        }
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitIdentifier(IdentifierTree node, Void nothing) {
                unit.words().add(node.getName().toString());
                return null;
            }

            @Override
            public Void visitMemberSelect(MemberSelectTree node, Void nothing) {
                // `java.util.Stack` is not the student's Stack.
                if (!node.toString().startsWith("java.")) unit.words().add(node.getIdentifier().toString());
                return super.visitMemberSelect(node, nothing);
            }
        }.scan(tree, null);
        return unit;
    }
}
