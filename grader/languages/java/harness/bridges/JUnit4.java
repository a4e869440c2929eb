package redink.bridges;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/**
 * Runs chosen methods of a class in their order. It is compiled with the tests, against the
 * exercise's JUnit.
 */
public final class JUnit4 {
  /** Running it loads JUnit. */
  @Test
  public void idle() {}

  /** `failed` also gets the name of the case, where a method runs several. */
  public static void run(
      Class<?> type,
      List<String> methods,
      Consumer<String> started,
      BiConsumer<String, Throwable> failed) {
    // Such a runner goes through all methods for each row of its data.
    if (methods.size() > 1 && type.isAnnotationPresent(RunWith.class)) {
      for (String each : methods) run(type, Collections.singletonList(each), started, failed);
      return;
    }
    JUnitCore core = new JUnitCore();
    core.addListener(
        new RunListener() {
          @Override
          public void testStarted(Description test) {
            started.accept(methodOf(test));
          }

          @Override
          public void testFailure(Failure failure) {
            String name = String.valueOf(failure.getDescription().getMethodName());
            failed.accept(
                name.contains("[") ? name.substring(name.indexOf('[')) : null,
                failure.getException());
          }

          @Override
          public void testAssumptionFailure(Failure failure) {
            testFailure(failure);
          }
        });
    Filter chosen =
        new Filter() {
          @Override
          public boolean shouldRun(Description test) {
            return methods.contains(methodOf(test))
                || test.getChildren().stream().anyMatch(this::shouldRun);
          }

          @Override
          public String describe() {
            return methods.toString();
          }
        };
    core.run(
        Request.aClass(type)
            .filterWith(chosen)
            .sortWith(Comparator.comparingInt(test -> methods.indexOf(methodOf(test)))));
  }

  private static String methodOf(Description test) {
    return String.valueOf(test.getMethodName()).split("[\\[( ]")[0];
  }
}
