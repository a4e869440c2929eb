package redink.bridges;

import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** As JUnit4. */
public final class JUnit5 implements MethodOrderer {
  private static List<String> order;

  @Test
  public void idle() {}

  public static void run(
      Class<?> type,
      List<String> methods,
      Consumer<String> started,
      BiConsumer<String, Throwable> failed) {
    order = methods;
    LauncherDiscoveryRequestBuilder request =
        LauncherDiscoveryRequestBuilder.request()
            .filters(EngineFilter.includeEngines("junit-jupiter"))
            .configurationParameter(
                "junit.jupiter.testmethod.order.default", JUnit5.class.getName())
            // Wall time would make a grade rest on how busy the machine is.
            .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled");
    for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
      for (Method each : owner.getDeclaredMethods()) {
        if (methods.contains(each.getName()))
          request.selectors(DiscoverySelectors.selectMethod(type, each));
      }
    }
    LauncherFactory.create()
        .execute(
            request.build(),
            new TestExecutionListener() {
              @Override
              public void executionStarted(TestIdentifier test) {
                TestSource source = test.getSource().orElse(null);
                if (source instanceof MethodSource)
                  started.accept(((MethodSource) source).getMethodName());
              }

              @Override
              public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                String name =
                    test.getUniqueId().matches(".*:#\\d+]") ? test.getDisplayName() : null;
                result.getThrowable().ifPresent(error -> failed.accept(name, error));
              }
            });
  }

  @Override
  public void orderMethods(MethodOrdererContext context) {
    context
        .getMethodDescriptors()
        .sort(Comparator.comparingInt(each -> order.indexOf(each.getMethod().getName())));
  }
}
