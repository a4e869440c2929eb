package redink.steps;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Attributes and methods, of an object or, where the target is a class, its static ones. */
final class Members {
  final Calls calls;

  Members(Calls calls) {
    this.calls = calls;
  }

  /** A getter goes before a field: it is what other classes get, right or wrong. */
  Object read(Object target, Name name) throws Throwable {
    Shape shape = shapeOf(target, name);
    Field field = shape.field(name);
    if (field != null && target instanceof Class && !Shape.isStatic(field)) field = null;
    for (Method getter : shape.readers(name)) {
      if (Shape.isStatic(getter) || !(target instanceof Class))
        return calls.call(List.of(getter), target, List.of());
    }
    if (field != null) return field.get(target);
    if (target instanceof Enum<?> constant && name.is("name")) return constant.name();
    Class<?> nested = nested(target, name);
    if (nested != null) return nested;
    throw Misfit.missing("variable", name.java(), shape.names());
  }

  void write(Object target, Name name, Object value) throws Throwable {
    Shape shape = shapeOf(target, name);
    List<Method> setters = shape.methods(name.after("set"));
    Field field = shape.field(name);
    if (!setters.isEmpty()) calls.call(setters, target, Collections.singletonList(value));
    else if (field == null) throw Misfit.missing("variable", name.java(), shape.names());
    else if (Modifier.isFinal(field.getModifiers()))
      throw new Misfit("cannot assign a value to final variable " + name.java());
    else field.set(target, calls.carry(value, field.getGenericType()));
  }

  boolean has(Object target, Name name) {
    return target != null && !shapeOf(target, name).methods(name).isEmpty();
  }

  /** A step that calls a getter by its name asks for one that other classes can use. */
  Object callAsWritten(Object target, Name name, List<Object> arguments) throws Throwable {
    Method getter = arguments.isEmpty() ? shapeOf(target, name).getter(name) : null;
    if (getter != null
        && Modifier.isPrivate(getter.getModifiers())
        && name.java().matches("get\\p{Lu}.*")) {
      String owner = getter.getDeclaringClass().getSimpleName();
      String message = getter.getName() + "() has private access in " + owner;
      throw Misfit.lacking(message, name.java(), List.of());
    }
    return call(target, name, arguments);
  }

  Object call(Object target, Name name, List<Object> arguments) throws Throwable {
    Shape shape = shapeOf(target, name);
    List<Method> methods = shape.methods(name);
    if (methods.isEmpty()) {
      Class<?> nested = nested(target, name);
      if (nested != null) return apply(nested, arguments);
      throw Misfit.missing("method", name.java(), shape.names());
    }
    if (!(target instanceof Class)) return calls.call(methods, target, arguments);
    List<Method> statics = new ArrayList<>();
    for (Method each : methods) if (Shape.isStatic(each)) statics.add(each);
    if (statics.isEmpty())
      throw new Misfit(
          "non-static method " + name.java() + " cannot be referenced from a static context");
    return calls.call(statics, null, arguments);
  }

  /** Calls a class, or an object such as a lambda whose interface has one method. */
  Object apply(Object target, List<Object> arguments) throws Throwable {
    if (target instanceof Class<?> type) {
      if (!Modifier.isAbstract(type.getModifiers()) && !type.isEnum())
        return calls.call(Shape.of(type).constructors, null, arguments);
      throw new Misfit(type.getSimpleName() + " cannot be instantiated");
    }
    for (Class<?> face : target == null ? new Class<?>[0] : target.getClass().getInterfaces()) {
      for (Method each : face.getMethods()) {
        if (Modifier.isAbstract(each.getModifiers()))
          return call(target, new Name(each.getName()), arguments);
      }
    }
    throw new Misfit(Values.typeOf(target) + " cannot be called");
  }

  static List<Object> componentsOf(Object record) throws ReflectiveOperationException {
    List<Object> components = new ArrayList<>();
    for (RecordComponent each : record.getClass().getRecordComponents()) {
      components.add(Shape.of(record.getClass()).field(new Name(each.getName())).get(record));
    }
    return components;
  }

  private static Class<?> nested(Object target, Name name) {
    if (!(target instanceof Class<?> type)) return null;
    for (Class<?> each : type.getDeclaredClasses()) if (name.is(each.getSimpleName())) return each;
    return null;
  }

  private static Shape shapeOf(Object target, Name name) {
    if (target == null)
      throw new NullPointerException(
          "Cannot use \"" + name.java() + "\" because the value is null");
    return Shape.of(target instanceof Class<?> type ? type : target.getClass());
  }
}
