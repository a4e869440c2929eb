package redink.steps;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import redink.watch.Watch;

/**
 * Python's operators. On the student's objects they are methods: the exercise's, or Java's usual
 * ones.
 */
final class Operators {
  private final Members members;

  Operators(Members members) {
    this.members = members;
  }

  /** `method` is what the exercise names for the operator, or null. */
  Object apply(String operator, String method, Object left, Object right) throws Throwable {
    boolean isEquals = operator.equals("==") && "equals".equals(method);
    if (method != null && !isEquals && isOwn(left)) {
      Name name = new Name(method);
      boolean isUsual =
          operator.equals("==") || left instanceof Comparable && "<=>=".contains(operator);
      if (!isUsual || members.has(left, name))
        return members.call(left, name, Collections.singletonList(right));
    }
    return switch (operator) {
      case "==" -> equal(left, right);
      case "!=" -> !equal(left, right);
      case "is" -> isSame(left, right);
      case "is not" -> !isSame(left, right);
      case "in" -> contains(right, left);
      case "not in" -> !contains(right, left);
      case "<" -> order(left, right) < 0;
      case "<=" -> order(left, right) <= 0;
      case ">" -> order(left, right) > 0;
      case ">=" -> order(left, right) >= 0;
      default -> Arithmetic.apply(operator, Values.plain(left), Values.plain(right));
    };
  }

  Object length(Object value) throws Throwable {
    if (!isOwn(value)) return Values.items(Values.plain(value)).size();
    return members.read(
        value, new Name(members.has(value, new Name("length")) ? "length" : "size"));
  }

  Object index(Object target, Object key) throws Throwable {
    if (target instanceof Map<?, ?> map) return map.get(keyIn(map, key));
    if (isOwn(target) && !(target instanceof Record))
      return members.call(target, new Name("get"), Arrays.asList(key));
    List<?> items = target instanceof Record ? Members.componentsOf(target) : Values.items(target);
    return items.get(position(key, items.size()));
  }

  void setIndex(Object target, Object key, Object value) throws Throwable {
    if (target instanceof Map<?, ?> map) {
      Values.<Map<Object, Object>>opened(map).put(keyIn(map, key), value);
    } else if (isOwn(target)) {
      members.call(
          target,
          new Name(members.has(target, new Name("put")) ? "put" : "set"),
          Arrays.asList(key, value));
    } else if (target instanceof List<?> list) {
      Values.<List<Object>>opened(list).set(position(key, list.size()), value);
    } else {
      int at = position(key, Values.items(target).size());
      Array.set(target, at, members.calls.carry(value, target.getClass().getComponentType()));
    }
  }

  private boolean equal(Object left, Object right) throws Throwable {
    if (isOwn(left)) return equalsAsObject(left, right);
    Object one = Values.plain(left);
    Object other = Values.plain(right);
    if (one instanceof Number && other instanceof Number) return order(one, other) == 0;
    if (!Values.isContainer(one) || !Values.isContainer(other)) return Objects.equals(one, other);
    List<?> items = Values.items(one);
    if (items.size() != Values.items(other).size()) return false;
    if (one instanceof Set != other instanceof Set || one instanceof Map != other instanceof Map)
      return false;
    for (int at = 0; at < items.size(); at++) {
      Object item = items.get(at);
      if (other instanceof List<?> list ? !equal(item, list.get(at)) : !contains(other, item))
        return false;
      if (one instanceof Map && !equal(index(one, item), index(other, item))) return false;
    }
    return true;
  }

  /** Java's collections know only `equals(Object)`, and no overload of it. */
  private boolean equalsAsObject(Object left, Object right) throws Throwable {
    List<Object> other = Collections.singletonList(right);
    Method usual = Object.class.getMethod("equals", Object.class);
    if ((Boolean) members.calls.call(List.of(usual), left, other)) return true;
    if (!Watch.isOn()) return false;
    List<Method> overloads = Shape.of(left.getClass()).methods(new Name("equals"));
    overloads.removeIf(each -> List.of(each.getParameterTypes()).equals(List.of(Object.class)));
    if (Calls.fits(overloads, other)
        && Boolean.TRUE.equals(members.calls.call(overloads, left, other)))
      Watch.current().slipped("equals-overload");
    return false;
  }

  private static boolean isSame(Object left, Object right) {
    Object one = Values.plain(left);
    boolean isScalar =
        one == null || one instanceof Boolean || one instanceof Number || one instanceof String;
    return isScalar ? Objects.equals(one, Values.plain(right)) : left == right;
  }

  private boolean contains(Object container, Object item) throws Throwable {
    if (container instanceof CharSequence && Values.plain(item) instanceof String part)
      return container.toString().contains(part);
    if (isOwn(container)
        && (members.has(container, new Name("contains")) || !(container instanceof Iterable))) {
      return Values.isTrue(
          members.call(container, new Name("contains"), Collections.singletonList(item)));
    }
    for (Object each : Values.items(container)) if (equal(each, item)) return true;
    return false;
  }

  /** Below zero where the left one comes first. NaN where a number has no order. */
  private double order(Object left, Object right) throws Throwable {
    if (isOwn(left))
      return ((Number) members.call(left, new Name("compareTo"), Collections.singletonList(right)))
          .doubleValue();
    Object one = Values.plain(left);
    Object other = Values.plain(right);
    if (one instanceof String text && other instanceof String second) return text.compareTo(second);
    if (one instanceof List<?> items && other instanceof List<?> others) {
      for (int at = 0; at < Math.min(items.size(), others.size()); at++) {
        if (!equal(items.get(at), others.get(at))) return order(items.get(at), others.get(at));
      }
      return items.size() - others.size();
    }
    return one instanceof Double number && number.isInfinite() && one.equals(other)
        ? 0
        : ((Number) Arithmetic.apply("-", one, other)).doubleValue();
  }

  /** A map may have a Character or a Long where the step has a String or an Integer. */
  private Object keyIn(Map<?, ?> map, Object key) throws Throwable {
    for (Object each : map.keySet()) if (equal(each, key)) return each;
    return key;
  }

  private static int position(Object key, int size) {
    if (!(key instanceof Number number))
      throw new Misfit("an index must be an int, not " + Values.typeOf(key));
    return number.intValue() < 0 ? number.intValue() + size : number.intValue();
  }

  private static boolean isOwn(Object value) {
    return value != null && Shape.isOwn(value.getClass());
  }
}
