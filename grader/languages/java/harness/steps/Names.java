package redink.steps;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import redink.run.Load;
import redink.wire.Message;

/** What a name at the top of a Python module is in Java: a class, or a member of any class. */
final class Names {
  private static final int MOST_NAMES = 5000;

  private final Load load;
  private final List<Class<?>> classes = new ArrayList<>();

  /** For methods that stand for functions, and are not static. */
  private final Map<Class<?>, Object> instances = new HashMap<>();

  /** The first source's classes are looked in first. */
  Names(Load load, List<String> sources) {
    this.load = load;
    for (String source : sources) {
      for (Class<?> each : load.classesOf(source))
        if (!each.isAnonymousClass() && !each.isLocalClass()) classes.add(each);
    }
  }

  List<String> all() {
    List<String> names = new ArrayList<>();
    for (Class<?> each : classes) {
      names.add(each.getSimpleName());
      names.addAll(Shape.of(each).names());
    }
    return names.subList(0, Math.min(names.size(), MOST_NAMES));
  }

  Object valueOf(Name name, Members members) throws Throwable {
    Class<?> type = classNamed(name);
    if (type != null) return type;
    for (Class<?> each : classes) {
      Field field = Shape.of(each).field(name);
      if (field != null && Shape.isStatic(field)) return members.read(each, name);
    }
    throw missing("variable", name);
  }

  Object call(Name name, List<Object> arguments, Members members) throws Throwable {
    Class<?> type = classNamed(name);
    if (type != null) return members.apply(type, arguments);
    if (name.is("main") && arguments.isEmpty() && !takesNothing(name)) arguments.add(List.of());
    List<Method> statics = new ArrayList<>();
    Class<?> holder = null;
    for (Class<?> each : classes) {
      for (Method method : Shape.of(each).methods(name)) {
        if (!Shape.isOwn(method.getDeclaringClass())) continue;
        if (Shape.isStatic(method)) statics.add(method);
        else if (holder == null && isMadeFromNothing(each)) holder = each;
      }
      // Another class's method of that name is no overload.
      if (Calls.fits(statics, arguments) || holder != null) break;
    }
    if (holder == null && statics.isEmpty())
      throw missing(Character.isUpperCase(name.java().charAt(0)) ? "class" : "method", name);
    if (holder == null || Calls.fits(statics, arguments))
      return members.calls.call(statics, null, arguments);
    if (!instances.containsKey(holder)) instances.put(holder, members.apply(holder, List.of()));
    return members.call(instances.get(holder), name, arguments);
  }

  private Class<?> classNamed(Name name) {
    for (Class<?> each : classes) if (name.is(each.getSimpleName())) return each;
    return null;
  }

  private boolean takesNothing(Name name) {
    for (Class<?> each : classes) if (Shape.of(each).getter(name) != null) return true;
    return false;
  }

  private static boolean isMadeFromNothing(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers())) return false;
    for (Constructor<?> each : Shape.of(type).constructors)
      if (each.getParameterCount() == 0) return true;
    return false;
  }

  private Misfit missing(String kind, Name name) {
    Message broken = load.whyLeftOut(name.java());
    if (broken != null) return new Misfit(broken);
    List<String> available = all();
    available.remove(name.java());
    return Misfit.missing(kind, name.java(), available);
  }
}
