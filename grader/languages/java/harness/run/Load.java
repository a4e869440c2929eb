package redink.run;

import java.io.File;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import redink.wire.Message;

/** The submission's classes, with static fields of their own. */
public final class Load extends ClassLoader {
  private final Map<String, Submission.Compiled> classes;
  private final Message opening;

  /** What a static initialiser threw. Java tells that only once. */
  Throwable failedStart;

  Load(Map<String, Submission.Compiled> classes, Message opening, ClassLoader libraries) {
    super(libraries);
    this.classes = classes;
    this.opening = opening;
  }

  /** Those of one source, the likeliest to be meant first. */
  public List<Class<?>> classesOf(String source) {
    List<Class<?>> found = new ArrayList<>();
    for (Map.Entry<String, Submission.Compiled> each : classes.entrySet()) {
      if (!each.getValue().source().equals(source)) continue;
      Class<?> type = own(each.getKey());
      int at = found.size();
      while (at > 0 && rankOf(found.get(at - 1), source) > rankOf(type, source)) at--;
      found.add(at, type);
    }
    return found;
  }

  /** Null for a class that is not the submission's. */
  public String sourceOf(String className) {
    Submission.Compiled found = classes.get(className);
    return found == null ? null : found.source();
  }

  /** Null for a frame that is not the submission's. */
  public Message frameOf(StackTraceElement frame) {
    String source = sourceOf(frame.getClassName());
    if (source == null || frame.getLineNumber() < 1) return null;
    String method = frame.getMethodName();
    String name =
        method.equals("<init>")
            ? "constructor"
            : method.contains("$") || method.startsWith("<") ? null : method;
    return Message.of("file", source).with("line", frame.getLineNumber()).with("name", name);
  }

  /** The compile error that kept this class or test out, if any. */
  public Message whyLeftOut(String name) {
    for (Message each : opening.list("leftOut", Message.class)) {
      if (each.list("names", String.class).contains(name)) return Errors.ofCompiler(each);
    }
    return null;
  }

  Message noMain() {
    for (Message each : opening.list("leftOut", Message.class)) {
      if (opening.list("mains", String.class).contains(each.text("file")))
        return Errors.ofCompiler(each);
    }
    String message = "there is no method public static void main(String[] args)";
    return Errors.of("error", message, List.of()).with("syntax", true);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return classes.containsKey(name) ? own(name) : super.loadClass(name, resolve);
  }

  /** A resource lies in the working folder, also for a class in a package. */
  @Override
  protected URL findResource(String name) {
    File file = new File(name).exists() ? new File(name) : new File(new File(name).getName());
    try {
      return file.exists() ? file.toURI().toURL() : null;
    } catch (MalformedURLException odd) {
      return null;
    }
  }

  private int rankOf(Class<?> type, String source) {
    if (type.getEnclosingClass() != null) return 4;
    if (("/" + source).endsWith("/" + type.getSimpleName() + ".java")) return 0;
    if (Modifier.isPublic(type.getModifiers())) return 1;
    return type.getSimpleName().equalsIgnoreCase(opening.text("name")) ? 2 : 3;
  }

  private synchronized Class<?> own(String name) {
    Class<?> known = findLoadedClass(name);
    byte[] bytes = classes.get(name).bytes();
    return known != null ? known : defineClass(name, bytes, 0, bytes.length);
  }
}
