package redink.steps;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import redink.run.Load;

/** The members of a class that a step can reach: inherited and private ones too. */
final class Shape {
  private static final ClassValue<Shape> KNOWN =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return new Shape(type);
        }
      };

  final List<Constructor<?>> constructors = new ArrayList<>();
  private final List<Method> methods = new ArrayList<>();
  private final List<Field> fields = new ArrayList<>();

  private Shape(Class<?> type) {
    for (Constructor<?> each : type.getDeclaredConstructors())
      if (each.trySetAccessible()) constructors.add(each);
    List<Class<?>> ancestors = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) ancestors.add(each);
    for (int at = 0; at < ancestors.size(); at++) {
      add(ancestors.get(at));
      for (Class<?> each : ancestors.get(at).getInterfaces())
        if (!ancestors.contains(each)) ancestors.add(each);
    }
  }

  static Shape of(Class<?> type) {
    return KNOWN.get(type);
  }

  static boolean isOwn(Class<?> type) {
    return type.getClassLoader() instanceof Load && !type.isArray();
  }

  static boolean isStatic(Member member) {
    return Modifier.isStatic(member.getModifiers());
  }

  List<Method> methods(Name name) {
    List<Method> found = new ArrayList<>();
    for (Method each : methods) if (name.is(each.getName())) found.add(each);
    return found;
  }

  /** The one without parameters, or null. */
  Method getter(Name name) {
    for (Method each : methods(name)) if (each.getParameterCount() == 0) return each;
    return null;
  }

  /** The methods that may stand for an attribute, the likeliest first. See steps/classes.ts. */
  List<Method> readers(Name name) {
    List<Method> found = new ArrayList<>();
    Name get = name.after("get");
    found.add(getter(get));
    // `getMax` is no getter of the constant `MAX`.
    if (Character.isLowerCase(name.java().charAt(0))) {
      for (Method each : methods)
        if (each.getName().equalsIgnoreCase(get.java()) && each.getParameterCount() == 0)
          found.add(each);
    }
    // `isWinner()` says something else than a `winner` that is a name.
    Field field = field(name);
    if (field == null || field.getType() == boolean.class || field.getType() == Boolean.class)
      found.add(getter(name.after("is")));
    // A `void count()` beside a field `count` is an action.
    Method bare = getter(name);
    if (bare != null && bare.getReturnType() != void.class) found.add(bare);
    found.removeIf(Objects::isNull);
    return found;
  }

  Field field(Name name) {
    for (Field each : fields) if (name.is(each.getName())) return each;
    return null;
  }

  /** Those that the student wrote. */
  List<String> names() {
    List<Member> members = new ArrayList<>(methods);
    members.addAll(fields);
    List<String> names = new ArrayList<>();
    for (Member each : members) if (isOwn(each.getDeclaringClass())) names.add(each.getName());
    return names;
  }

  private void add(Class<?> type) {
    for (Method each : type.getDeclaredMethods()) {
      if (!each.isSynthetic() && each.trySetAccessible() && !isOverridden(each)) methods.add(each);
    }
    for (Field each : type.getDeclaredFields())
      if (!each.isSynthetic() && each.trySetAccessible()) fields.add(each);
  }

  private boolean isOverridden(Method method) {
    for (Method each : methods) {
      boolean isNamesake = each.getName().equals(method.getName());
      if (isNamesake && Arrays.equals(each.getParameterTypes(), method.getParameterTypes()))
        return true;
    }
    return false;
  }
}
