package redink.steps;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import redink.watch.Watch;

/** Calls the overload that fits the arguments best. */
final class Calls {
  private record Match(Executable target, Object[] arguments, int cost) {}

  private static final int COST_OF_VARARGS = 20;

  private final Map<String, Object> variables;
  private final Map<Object, Object> originals = new IdentityHashMap<>();

  Calls(Map<String, Object> variables) {
    this.variables = variables;
  }

  static boolean fits(List<? extends Executable> overloads, List<Object> arguments) {
    return best(overloads, arguments) != null;
  }

  Object call(List<? extends Executable> overloads, Object receiver, List<Object> arguments)
      throws Throwable {
    Match match = best(overloads, arguments);
    if (match == null) match = best(overloads, asGiven(arguments));
    if (match == null) throw refusal(overloads, arguments);
    for (int at = 0; at < Math.min(arguments.size(), match.arguments().length); at++) {
      if (!match.target().isVarArgs() || at < match.arguments().length - 1)
        rebind(arguments.get(at), match.arguments()[at]);
    }
    if (Watch.isOn()) Watch.current().calling(receiver, match.arguments());
    try {
      Object result =
          match.target() instanceof Method method
              ? method.invoke(receiver, match.arguments())
              : ((Constructor<?>) match.target()).newInstance(match.arguments());
      if (Watch.isOn()) Watch.current().called();
      return result;
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  Object carry(Object value, Type type) {
    Object carried = new Carrying().to(value, type);
    if (carried == Carrying.UNFIT) {
      throw new Misfit(
          "incompatible types: "
              + Values.typeOf(value)
              + " cannot be converted to "
              + Carrying.nameOf(type));
    }
    rebind(value, carried);
    return carried;
  }

  /** An array cannot grow, so its variable gets a list. */
  Object append(Object list, Object item) {
    Collection<Object> grown =
        list instanceof Collection ? Values.opened(list) : new ArrayList<>(Values.items(list));
    grown.add(item);
    rebind(list, grown);
    return null;
  }

  /** A variable follows its list into the array that was made of it, so that a change shows. */
  private void rebind(Object given, Object carried) {
    if (given == carried || !Values.isContainer(given) || !Values.isContainer(carried)) return;
    if (given instanceof Set != carried instanceof Set) return;
    originals.put(carried, originals.getOrDefault(given, given));
    for (Map.Entry<String, Object> each : variables.entrySet())
      if (each.getValue() == given) each.setValue(carried);
  }

  /** A list of ints that one method took as doubles is still a list of ints to the next. */
  private List<Object> asGiven(List<Object> arguments) {
    List<Object> given = new ArrayList<>();
    for (Object each : arguments) given.add(originals.getOrDefault(each, each));
    return given;
  }

  private static Match best(List<? extends Executable> overloads, List<Object> arguments) {
    Match best = null;
    for (Executable each : overloads) {
      Match match = match(each, arguments, 0);
      int fixed = each.getParameterCount() - 1;
      if (match == null && each.isVarArgs() && arguments.size() >= fixed) {
        List<Object> gathered = new ArrayList<>(arguments.subList(0, fixed));
        gathered.add(new ArrayList<>(arguments.subList(fixed, arguments.size())));
        match = match(each, gathered, COST_OF_VARARGS);
      }
      if (match != null && (best == null || isBetter(match, best))) best = match;
    }
    return best;
  }

  /** Reflection lists methods in any order, so a tie goes by their text. */
  private static boolean isBetter(Match one, Match other) {
    if (one.cost() != other.cost()) return one.cost() < other.cost();
    return one.target().toString().compareTo(other.target().toString()) < 0;
  }

  private static Match match(Executable target, List<Object> arguments, int extra) {
    if (target.getParameterCount() != arguments.size()) return null;
    Type[] types = target.getGenericParameterTypes();
    if (types.length != arguments.size()) types = target.getParameterTypes();
    Carrying carrying = new Carrying();
    Object[] carried = new Object[types.length];
    for (int at = 0; at < types.length; at++) {
      carried[at] = carrying.to(arguments.get(at), types[at]);
      if (carried[at] == Carrying.UNFIT) return null;
    }
    return new Match(target, carried, carrying.cost + extra);
  }

  private static Misfit refusal(List<? extends Executable> overloads, List<Object> arguments) {
    List<String> given = new ArrayList<>();
    for (Object each : arguments) given.add(Values.typeOf(each));
    List<String> offered = new ArrayList<>();
    for (Executable each : overloads) {
      List<String> types = new ArrayList<>();
      for (Type type : each.getGenericParameterTypes()) types.add(Carrying.nameOf(type));
      String name =
          each instanceof Method ? each.getName() : each.getDeclaringClass().getSimpleName();
      offered.add(name + "(" + String.join(", ", types) + ")");
    }
    offered.sort(null);
    String message =
        String.join(" or ", offered) + " cannot be applied to (" + String.join(", ", given) + ")";
    if (overloads.isEmpty() || overloads.get(0) instanceof Method) return new Misfit(message);
    Class<?> type = overloads.get(0).getDeclaringClass();
    String name = type.getSimpleName();
    boolean hasNamesake = fits(Shape.of(type).methods(new Name(name)), arguments);
    return Misfit.lacking(
        message,
        name + "(" + String.join(", ", given) + ")",
        hasNamesake ? List.of("method " + name) : List.of());
  }
}
