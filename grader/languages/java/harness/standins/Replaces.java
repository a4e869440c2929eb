package redink.standins;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * The student's calls of a method of these classes come to this static method instead. It has the
 * same types, with the object first where the method has one.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface Replaces {
  /** The name of a constructor. */
  String NEW = "<init>";

  Class<?>[] value();

  /** Where it is not this method's own. */
  String name() default "";
}
