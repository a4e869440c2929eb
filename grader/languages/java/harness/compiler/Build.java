package redink.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import redink.wire.Jars;
import redink.wire.Message;

/**
 * Answers one BuildRequest. A source that does not compile is left out, unless the entry file needs
 * it.
 */
final class Build {
  /** Each round takes something out, and few take more than three. */
  private static final int MOST_ROUNDS = 20;

  private final String wanted;
  private final List<Source> sources = new ArrayList<>();
  private final Source entry;
  private final List<String> testPaths;
  private final List<Path> jars;
  // Joining strings through method handles would cost each run a tenth of a second.
  private final List<String> options =
      new ArrayList<>(List.of("-g", "-proc:none", "-XDstringConcat=inline", "-Xmaxerrs", "1000"));
  private final List<Message> leftOut = new ArrayList<>();
  private final List<Message> listed = new ArrayList<>();
  private List<Source> bridges = List.of();

  Build(Message request) throws IOException {
    wanted = request.text("wanted");
    for (Message file : request.list("files", Message.class)) {
      sources.add(
          new Source(
              String.valueOf(sources.size()), file.text("path"), new String(file.bytes(), UTF_8)));
    }
    entry =
        sources.stream()
            .filter(each -> each.path.equals(request.text("entry")))
            .findFirst()
            .orElseThrow();
    testPaths = request.list("tests", String.class);
    jars = Jars.of(request);
    for (Path jar : jars) Jars.dropClassPath(jar);
    if (request.text("standard") != null)
      options.addAll(List.of("--release", request.text("standard")));
    options.addAll(request.list("flags", String.class));
    if (wanted.equals("warnings")) options.add("-Xlint:divzero,empty,fallthrough,finally");
    if (!wanted.equals("program")) options.remove("-Werror");
  }

  Message result() throws IOException {
    try {
      if (sources.size() > 1) choose();
      return compile();
    } catch (IllegalArgumentException refused) {
      return nothing().with("refusal", refused.getMessage().replaceFirst("^error: ", ""));
    } catch (IllegalStateException | StackOverflowError crash) {
      if (!(crash instanceof StackOverflowError || crash.getCause() instanceof StackOverflowError))
        throw crash;
      return failed(
          Message.of("file", entry.path)
              .with("line", 0)
              .with("message", "the code is nested too deeply"));
    }
  }

  private void choose() throws IOException {
    List<Unit> units = parse();
    if (!testPaths.isEmpty()) {
      Unit own = units.stream().filter(unit -> unit.source() == entry).findFirst().orElseThrow();
      TestSources.joinPackage(testsIn(units), own.packageName());
      units = parse();
      List<TestList.Test> tests = new TestList(testsIn(units)).tests;
      for (TestList.Test each : tests)
        listed.add(each.listed().with("bridge", TestSources.bridgeOf(each.unit())));
      bridges = TestSources.bridgesFor(tests.stream().map(TestList.Test::unit).toList());
      testsIn(units).forEach(TestSources::dropSettings);
    }
    sources.retainAll(Choice.withoutCopies(units).stream().map(Unit::source).toList());
    sources.addAll(0, bridges);
  }

  private List<Unit> parse() throws IOException {
    return new Javac(sources, options, jars).parse();
  }

  private List<Unit> testsIn(List<Unit> units) {
    return units.stream().filter(unit -> isTest(unit.source())).toList();
  }

  private boolean isTest(Source source) {
    return testPaths.contains(source.path) && !bridges.contains(source);
  }

  private Message compile() throws IOException {
    for (int round = 0; ; round++) {
      Javac javac = new Javac(sources, options, jars);
      List<Unit> units = javac.parse();
      boolean isParsed = javac.errors().isEmpty();
      if (isParsed) javac.task.analyze();
      Message built = javac.errors().isEmpty() ? generate(javac, units) : null;
      if (javac.errors().isEmpty()) return built;
      Message failure = failureOf(javac, units);
      if (failure != null) return failure;
      for (Unit unit : units)
        leaveOut(unit, javac.errorsIn(unit.source()), units, isParsed && round < MOST_ROUNDS);
    }
  }

  /** The answer, where the errors are such that there is no program. */
  private Message failureOf(Javac javac, List<Unit> units) {
    List<Source> needed = Choice.neededBy(entry, units);
    for (Diagnostic<?> error : javac.errors()) {
      Message remark = Javac.remark(error);
      if (error.getCode().endsWith("warnings.and.werror") && !javac.warnings().isEmpty()) {
        remark = javac.warnings().get(0);
      }
      if (!(error.getSource() instanceof Source source))
        return nothing().with("refusal", remark.text("message"));
      if (needed.contains(source)) return failed(remark);
      if (bridges.contains(source)) {
        return nothing()
            .with(
                "refusal",
                "the tests need JUnit under java.jars in exercise.yaml ("
                    + remark.text("message")
                    + ").");
      }
    }
    return null;
  }

  private void leaveOut(Unit unit, List<Diagnostic<?>> errors, List<Unit> units, boolean mayMend) {
    if (errors.isEmpty()) return;
    Message fatal =
        mayMend && isTest(unit.source())
            ? TestSources.workAround(unit, errors, new TestList(testsIn(units)).tests, leftOut)
            : Javac.remark(errors.get(0));
    if (fatal == null) return;
    sources.remove(unit.source());
    List<String> names = new ArrayList<>(unit.classNames());
    names.add(unit.source().path);
    // No solution could mend such a file.
    if (!mayMend || fatal.text("message").startsWith("package "))
      names.add("broken " + unit.source().path);
    leftOut.add(fatal.with("names", names));
  }

  private Message generate(Javac javac, List<Unit> units) throws IOException {
    if (wanted.equals("warnings")) return nothing().with("warnings", javac.warnings());
    List<Unit> own =
        units.stream()
            .filter(unit -> !isTest(unit.source()) && !bridges.contains(unit.source()))
            .toList();
    if (wanted.equals("watched")) return watched(own, javac);
    List<Message> signatures = Signatures.of(Trees.instance(javac.task), own);
    javac.task.generate();
    return nothing()
        .with("files", classesOf(javac))
        .with("signatures", signatures)
        .with("leftOut", leftOut)
        .with("tests", listed);
  }

  /** Where the edited sources do not compile, there are no files. */
  private Message watched(List<Unit> units, Javac analysed) throws IOException {
    for (Unit unit : units) Probes.insert(unit, analysed.task);
    jars.add(Path.of(System.getProperty("java.class.path")));
    Javac javac = new Javac(sources, options, jars);
    return javac.task.call() ? nothing().with("files", classesOf(javac)) : nothing();
  }

  /** Each path is that of the source, a colon, and the name of the class. */
  private static List<Message> classesOf(Javac javac) throws IOException {
    List<ClassFile> files = new ArrayList<>();
    for (Javac.Output output : javac.outputs)
      files.add(new ClassFile(output.bytes().toByteArray()));
    Map<String, String> parents =
        files.stream().collect(Collectors.toMap(ClassFile::name, ClassFile::parent));
    List<Message> classes = new ArrayList<>();
    for (Javac.Output output : javac.outputs) {
      byte[] bytes = Redirects.applyTo(files.get(classes.size()), parents);
      classes.add(
          Message.of("path", output.source().path + ":" + output.name())
              .with("base64", Base64.getEncoder().encodeToString(bytes)));
    }
    return classes;
  }

  private static Message failed(Message error) {
    return nothing().with("errors", List.of(error));
  }

  private static Message nothing() {
    return Message.of("files", List.of()).with("errors", List.of()).with("warnings", List.of());
  }
}
