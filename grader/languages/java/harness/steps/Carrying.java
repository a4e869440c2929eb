package redink.steps;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Gives a value the type that a parameter wants. What has that type already stays the same object.
 */
final class Carrying {
  static final Object UNFIT = new Object();

  /** In the order in which a whole number prefers them. A fraction starts at `double`. */
  private static final List<Class<?>> NUMBERS =
      List.of(
          Integer.class,
          Long.class,
          BigInteger.class,
          Short.class,
          Byte.class,
          Double.class,
          Float.class,
          BigDecimal.class);

  private static final Map<Class<?>, Class<?>> BOXES =
      Map.of(
          int.class,
          Integer.class,
          long.class,
          Long.class,
          short.class,
          Short.class,
          byte.class,
          Byte.class,
          double.class,
          Double.class,
          float.class,
          Float.class,
          char.class,
          Character.class,
          boolean.class,
          Boolean.class);
  private static final int COST_OF_OBJECT = 10;

  /** How far the values so far were from their types. */
  int cost;

  Object to(Object value, Type type) {
    Class<?> raw = rawOf(type);
    if (raw == Optional.class && !(value instanceof Optional)) {
      Object inner = to(value, argumentOf(type, 0));
      return inner == UNFIT ? UNFIT : Optional.ofNullable(inner);
    }
    if (value == null) return raw.isPrimitive() ? UNFIT : null;
    Class<?> wanted = BOXES.getOrDefault(raw, raw);
    boolean isOurs = Values.isContainer(value) && !Shape.isOwn(value.getClass());
    if (wanted.isInstance(value) && !(isOurs && type instanceof ParameterizedType)) {
      cost += distance(value.getClass(), wanted);
      return value;
    }
    try {
      if (value instanceof Map<?, ?> map)
        return Map.class.isAssignableFrom(wanted) ? map(map, type) : UNFIT;
      if (isOurs) return sequence(value, type);
      if (value instanceof Number number) return number(number, wanted);
      return value instanceof CharSequence || value instanceof Character
          ? text(value.toString(), wanted)
          : UNFIT;
    } catch (ArithmeticException
        | ClassCastException
        | NumberFormatException
        | ReflectiveOperationException unfit) {
      return UNFIT;
    }
  }

  static String nameOf(Type type) {
    return type.getTypeName().replaceAll("[\\w.]+[.$](?=\\w)", "");
  }

  private Object number(Number number, Class<?> wanted) {
    int rank = NUMBERS.indexOf(wanted);
    if (rank < (Values.isWhole(number) ? 0 : NUMBERS.indexOf(Double.class))) return UNFIT;
    cost += rank;
    if (wanted == Double.class) return number.doubleValue();
    if (wanted == Float.class) return number.floatValue();
    BigDecimal exact = new BigDecimal(number.toString());
    if (wanted == Integer.class) return exact.intValueExact();
    if (wanted == Long.class) return exact.longValueExact();
    if (wanted == Short.class) return exact.shortValueExact();
    if (wanted == Byte.class) return exact.byteValueExact();
    return wanted == BigInteger.class ? exact.toBigInteger() : exact;
  }

  private Object text(String text, Class<?> wanted) {
    cost += 2;
    if (wanted == String.class) return text;
    if (wanted == Character.class) return text.length() == 1 ? (Object) text.charAt(0) : UNFIT;
    cost++;
    if (wanted == char[].class) return text.toCharArray();
    if (wanted == StringBuilder.class) return new StringBuilder(text);
    for (Object constant : wanted.isEnum() ? wanted.getEnumConstants() : new Object[0]) {
      if (((Enum<?>) constant).name().equalsIgnoreCase(text.replace(' ', '_'))) return constant;
    }
    return UNFIT;
  }

  private Object sequence(Object value, Type type) throws ReflectiveOperationException {
    Class<?> raw = rawOf(type);
    List<?> items = Values.items(value);
    if (raw.isRecord() || raw == Map.Entry.class)
      return value instanceof Values.Tuple ? tuple(items, type) : UNFIT;
    if (!raw.isArray() && raw != Iterable.class && !Collection.class.isAssignableFrom(raw))
      return UNFIT;
    Type itemType =
        type instanceof GenericArrayType array
            ? array.getGenericComponentType()
            : raw.isArray() ? raw.getComponentType() : argumentOf(type, 0);
    List<Object> carried = new ArrayList<>();
    boolean isSame = all(items, itemType, carried);
    if (carried.size() < items.size()) return UNFIT;
    if (isSame && raw.isInstance(value)) return value;
    cost += value instanceof Set == Set.class.isAssignableFrom(raw) ? 1 : 2;
    if (raw.isArray()) {
      Object array = Array.newInstance(raw.getComponentType(), carried.size());
      for (int at = 0; at < carried.size(); at++) Array.set(array, at, carried.get(at));
      return array;
    }
    Collection<Object> made =
        Values.opened(
            value instanceof Set
                ? emptyOf(
                    raw, LinkedHashSet.class, TreeSet.class, ArrayList.class, LinkedList.class)
                : emptyOf(
                    raw, ArrayList.class, LinkedList.class, LinkedHashSet.class, TreeSet.class));
    made.addAll(carried);
    return made;
  }

  private Object map(Map<?, ?> map, Type type) throws ReflectiveOperationException {
    List<Object> keys = new ArrayList<>();
    List<Object> values = new ArrayList<>();
    boolean isSame =
        all(map.keySet(), argumentOf(type, 0), keys)
            & all(map.values(), argumentOf(type, 1), values);
    if (keys.size() + values.size() < 2 * map.size()) return UNFIT;
    if (isSame && rawOf(type).isInstance(map)) return map;
    Map<Object, Object> made =
        Values.opened(emptyOf(rawOf(type), LinkedHashMap.class, TreeMap.class));
    for (int at = 0; at < keys.size(); at++) made.put(keys.get(at), values.get(at));
    return made;
  }

  private Object tuple(List<?> items, Type type) throws ReflectiveOperationException {
    RecordComponent[] components = rawOf(type).getRecordComponents();
    if (items.size() != (components == null ? 2 : components.length)) return UNFIT;
    Object[] carried = new Object[items.size()];
    Class<?>[] classes = new Class<?>[items.size()];
    for (int at = 0; at < carried.length; at++) {
      Type each = components == null ? argumentOf(type, at) : components[at].getGenericType();
      classes[at] = rawOf(each);
      carried[at] = to(items.get(at), each);
    }
    cost += 3;
    if (Arrays.asList(carried).contains(UNFIT)) return UNFIT;
    if (components == null) return new AbstractMap.SimpleEntry<>(carried[0], carried[1]);
    var constructor = rawOf(type).getDeclaredConstructor(classes);
    constructor.setAccessible(true);
    return constructor.newInstance(carried);
  }

  /** Carries items up to one that does not fit, and says whether none had to change. */
  private boolean all(Collection<?> items, Type type, List<Object> carried) {
    int before = cost;
    int dearest = 0;
    boolean isSame = true;
    for (Object item : items) {
      cost = 0;
      Object each = to(item, type);
      if (each == UNFIT) break;
      carried.add(each);
      isSame &= each == item;
      dearest = Math.max(dearest, cost);
    }
    cost = before + dearest;
    return isSame;
  }

  private static Object emptyOf(Class<?> wanted, Class<?>... usual)
      throws ReflectiveOperationException {
    for (Class<?> each : usual)
      if (wanted.isAssignableFrom(each)) return each.getConstructor().newInstance();
    return wanted.getConstructor().newInstance();
  }

  private static int distance(Class<?> actual, Class<?> wanted) {
    if (wanted == actual) return 0;
    if (wanted == Object.class || wanted.isInterface() && !Shape.isOwn(wanted))
      return COST_OF_OBJECT;
    Class<?> parent = actual.getSuperclass();
    return parent == null || !wanted.isAssignableFrom(parent) ? 1 : 1 + distance(parent, wanted);
  }

  private static Type argumentOf(Type type, int index) {
    boolean isKnown =
        type instanceof ParameterizedType generic
            && index < generic.getActualTypeArguments().length;
    return isKnown ? ((ParameterizedType) type).getActualTypeArguments()[index] : Object.class;
  }

  private static Class<?> rawOf(Type type) {
    if (type instanceof ParameterizedType generic) return rawOf(generic.getRawType());
    if (type instanceof GenericArrayType array)
      return rawOf(array.getGenericComponentType()).arrayType();
    if (type instanceof TypeVariable<?> variable) return rawOf(variable.getBounds()[0]);
    return type instanceof WildcardType wildcard
        ? rawOf(wildcard.getUpperBounds()[0])
        : (Class<?>) type;
  }
}
