package redink.compiler;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import redink.wire.Message;

/** What the classes offer, so that the grader can show a step as Java that fits them. */
final class Signatures {
  private Signatures() {}

  static List<Message> of(Trees trees, List<Unit> units) {
    List<Message> classes = new ArrayList<>();
    for (Unit unit : units) {
      for (Tree each : unit.classes()) {
        if (trees.getElement(new TreePath(new TreePath(unit.tree()), each))
            instanceof TypeElement type) add(type, classes);
      }
    }
    return classes;
  }

  private static void add(TypeElement type, List<Message> classes) {
    List<Message> members = new ArrayList<>();
    List<String> parents = new ArrayList<>(List.of(written(type.getSuperclass())));
    for (TypeMirror each : type.getInterfaces()) parents.add(written(each));
    classes.add(
        Message.of("name", written(type.asType()).replaceFirst("<.*", ""))
            .with("isGeneric", !type.getTypeParameters().isEmpty())
            .with("isEnum", type.getKind() == ElementKind.ENUM)
            .with("parents", parents)
            .with("members", members));
    for (Element each : type.getEnclosedElements()) {
      if (each instanceof TypeElement inner) add(inner, classes);
      else members.add(memberOf(each));
    }
  }

  private static Message memberOf(Element element) {
    Message member =
        Message.of("name", element.getSimpleName().toString())
            .with("isStatic", element.getModifiers().contains(Modifier.STATIC));
    if (!(element instanceof ExecutableElement method))
      return member.with("type", written(element.asType()));
    return member
        .with("type", written(method.getReturnType()))
        .with(
            "parameters",
            method.getParameters().stream().map(each -> written(each.asType())).toList())
        .with("isVariadic", method.isVarArgs());
  }

  /** Without packages, but for those of the JDK that jshell does not import. */
  private static String written(TypeMirror type) {
    return type.toString()
        .replace("...", "[]")
        .replaceAll(
            "(?<![\\w.])(java\\.(lang|util|io|math)\\.|(?!java\\.)([a-z]\\w*\\.)+)(?=\\p{Lu})", "");
  }
}
