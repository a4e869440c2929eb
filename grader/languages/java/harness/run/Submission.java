package redink.run;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import redink.standins.Chance;
import redink.standins.Clock;
import redink.standins.Streams;
import redink.wire.Jars;
import redink.wire.Message;

/** What the harness was opened with. See JavaOpenRequest. */
public final class Submission {
  record Compiled(String source, byte[] bytes) {}

  public final long outputLimit;
  public final Workspace workspace;
  public final Message opening;
  final List<String> mains;
  private final Map<String, Compiled> classes;
  private final List<URL> jars = new ArrayList<>();
  private final Properties properties = (Properties) System.getProperties().clone();
  private ClassLoader frameworks;

  Submission(Message opening) throws IOException {
    this.opening = opening;
    outputLimit = opening.number("outputLimit");
    mains = opening.list("mains", String.class);
    classes = classesIn(opening);
    for (Path jar : Jars.of(opening)) jars.add(jar.toUri().toURL());
    workspace = new Workspace(opening.list("files", Message.class), outputLimit);
    // Where the files cannot be laid, it shows now, while the fault can only be ours.
    workspace.lay(new Message());
  }

  /** Puts back all that earlier code may have changed, and gives the classes afresh. */
  public Load load(Message request, boolean asserts) throws IOException {
    workspace.lay(request.message("files"));
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(Locale.US);
    TimeZone.setDefault(null);
    Thread.setDefaultUncaughtExceptionHandler(null);
    Streams.reset();
    Chance.reset(request.number("seed"));
    Clock.reset(request.number("seed"), request.flag("pinClock") || opening.flag("seedsItself"));
    // A watched request brings its own.
    Map<String, Compiled> brought = classesIn(request);
    Load load = new Load(brought.isEmpty() ? classes : brought, opening, librariesFor(request));
    load.setDefaultAssertionStatus(asserts);
    return load;
  }

  /** A library may keep state too, such as a Scanner. JUnit is too slow to load for each check. */
  private ClassLoader librariesFor(Message request) {
    ClassLoader own = Submission.class.getClassLoader();
    if (jars.isEmpty()) return own;
    URL[] urls = jars.toArray(new URL[0]);
    if (!request.text("op").equals("tests")) return new URLClassLoader(urls, own);
    if (frameworks == null) frameworks = new URLClassLoader(urls, own);
    return frameworks;
  }

  private static Map<String, Compiled> classesIn(Message request) {
    Map<String, Compiled> found = new LinkedHashMap<>();
    for (Message file : request.list("classes", Message.class)) {
      String path = file.text("path");
      int colon = path.lastIndexOf(':');
      found.put(path.substring(colon + 1), new Compiled(path.substring(0, colon), file.bytes()));
    }
    return found;
  }
}
