package redink.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import redink.wire.Message;

/** One run of the JDK's compiler. */
final class Javac {
  record Output(Source source, String name, ByteArrayOutputStream bytes) {}

  private static final JavaCompiler TOOL = ToolProvider.getSystemJavaCompiler();

  /** It keeps its index of the JDK's classes, which is most of a small compilation's work. */
  private static final StandardJavaFileManager DISK =
      TOOL.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

  private static final int LONGEST_MESSAGE = 300;

  final JavacTask task;
  final List<Output> outputs = new ArrayList<>();
  private final List<Source> sources;
  private final DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();

  /** Throws an IllegalArgumentException for an option that javac does not take. */
  Javac(List<Source> sources, List<String> options, List<Path> jars) throws IOException {
    this.sources = List.copyOf(sources);
    DISK.setLocationFromPaths(StandardLocation.CLASS_PATH, jars);
    DISK.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    task = (JavacTask) TOOL.getTask(Writer.nullWriter(), inMemory(), said, options, null, sources);
  }

  List<Unit> parse() throws IOException {
    List<Unit> units = new ArrayList<>();
    for (CompilationUnitTree tree : task.parse()) {
      units.add(
          new Unit(sources.get(units.size()), tree, Trees.instance(task).getSourcePositions()));
    }
    return units;
  }

  List<Diagnostic<?>> errors() {
    return List.copyOf(
        said.getDiagnostics().stream()
            .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
            .toList());
  }

  List<Diagnostic<?>> errorsIn(Source source) {
    return errors().stream().filter(each -> each.getSource() == source).toList();
  }

  List<Message> warnings() {
    return said.getDiagnostics().stream()
        .filter(
            each -> each.getKind() == Diagnostic.Kind.WARNING && each.getSource() instanceof Source)
        .map(Javac::remark)
        .toList();
  }

  static Message remark(Diagnostic<?> diagnostic) {
    String message =
        diagnostic
            .getMessage(Locale.ROOT)
            .replaceAll("\\bjava\\.(lang|util|io)\\.(?=[A-Z])", "")
            .replaceFirst("\\R\\s*symbol: +", ": ")
            .replaceFirst("\\R\\s*location: +(variable \\S+ of type )?", ", in ")
            .replaceAll(";?\\s*\\R\\s*", "; ")
            .replaceAll(" +", " ");
    return Message.of("file", diagnostic.getSource() instanceof Source source ? source.path : "")
        .with("line", Math.max(0, diagnostic.getLineNumber()))
        .with("message", message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
  }

  private JavaFileManager inMemory() {
    return new ForwardingJavaFileManager<>(DISK) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("class:///" + outputs.size()), kind) {
          @Override
          public OutputStream openOutputStream() {
            Output output = new Output((Source) source, name, new ByteArrayOutputStream());
            outputs.add(output);
            return output.bytes();
          }
        };
      }
    };
  }
}
