package redink.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import redink.wire.Jars;
import redink.wire.Message;

/** Answers one BuildRequest. A source that does not compile is left out, unless the entry file needs it. */
final class Build {
    private final String wanted;
    private final List<Source> sources = new ArrayList<>();
    private final Source entry;
    private final List<Path> jars;
    // Joining strings through method handles would cost each run a tenth of a second.
    private final List<String> options =
            new ArrayList<>(List.of("-g", "-proc:none", "-XDstringConcat=inline", "-Xmaxerrs", "1000"));
    private final List<Message> leftOut = new ArrayList<>();

    Build(Message request) throws IOException {
        wanted = request.text("wanted");
        for (Message file : request.list("files", Message.class)) {
            sources.add(new Source(sources.size(), file.text("path"), new String(file.bytes(), UTF_8)));
        }
        entry = sources.stream().filter(each -> each.path.equals(request.text("entry"))).findFirst().orElseThrow();
        jars = Jars.of(request);
        if (request.text("standard") != null) options.addAll(List.of("--release", request.text("standard")));
        options.addAll(request.list("flags", String.class));
        if (wanted.equals("warnings")) options.add("-Xlint:divzero,empty,fallthrough,finally");
        if (!wanted.equals("program")) options.remove("-Werror");
    }

    Message result() throws IOException {
        try {
            return compile();
        } catch (IllegalArgumentException refused) {
            return nothing().with("refusal", refused.getMessage().replaceFirst("^error: ", ""));
        } catch (IllegalStateException | StackOverflowError crash) {
            if (!(crash instanceof StackOverflowError || crash.getCause() instanceof StackOverflowError)) throw crash;
            Message error = Message.of("file", entry.path).with("line", 0).with("message", "the code is nested too deeply");
            return nothing().with("errors", List.of(error));
        }
    }

    private Message compile() throws IOException {
        Choice choice = sources.size() > 1 ? new Choice(new Javac(sources, options, jars).task.parse()) : null;
        if (choice != null) sources.retainAll(choice.sources());
        while (true) {
            Javac javac = new Javac(sources, options, jars);
            Iterable<? extends CompilationUnitTree> units = javac.task.parse();
            if (javac.errors().isEmpty()) javac.task.analyze();
            Message built = javac.errors().isEmpty() ? generate(javac, units) : null;
            if (javac.errors().isEmpty()) return built;
            Message failed = leaveOutBroken(javac, choice);
            if (failed != null) return failed;
        }
    }

    /** Gives the answer where the errors are such that there is no program. */
    private Message leaveOutBroken(Javac javac, Choice choice) {
        List<Source> needed = choice == null ? sources : choice.neededBy(entry);
        for (Diagnostic<? extends JavaFileObject> error : javac.errors()) {
            Message remark = Javac.remark(error);
            if (!(error.getSource() instanceof Source source)) return nothing().with("refusal", remark.text("message"));
            if (needed.contains(source)) {
                if (error.getCode().endsWith("warnings.and.werror")) remark = javac.warnings().get(0);
                return nothing().with("errors", List.of(remark));
            }
            if (sources.remove(source)) leftOut.add(remark.with("names", choice.classesOf(source)));
        }
        return null;
    }

    private Message generate(Javac javac, Iterable<? extends CompilationUnitTree> units) throws IOException {
        if (wanted.equals("warnings")) return nothing().with("warnings", javac.warnings());
        if (wanted.equals("watched")) return watched(Trees.instance(javac.task), units);
        List<Message> signatures = Signatures.of(Trees.instance(javac.task), units);
        javac.task.generate();
        return nothing().with("files", classesOf(javac)).with("signatures", signatures).with("leftOut", leftOut);
    }

    /** Where the edited sources do not compile, there are no files. */
    private Message watched(Trees trees, Iterable<? extends CompilationUnitTree> units) throws IOException {
        for (CompilationUnitTree unit : units) Probes.insert(unit, trees);
        jars.add(Path.of(System.getProperty("java.class.path")));
        Javac javac = new Javac(sources, options, jars);
        return javac.task.call() ? nothing().with("files", classesOf(javac)) : nothing();
    }

    /** Each path is that of the source, a colon, and the name of the class. */
    private static List<Message> classesOf(Javac javac) throws IOException {
        List<ClassFile> files = new ArrayList<>();
        for (Javac.Output output : javac.outputs) files.add(new ClassFile(output.bytes().toByteArray()));
        Map<String, String> parents = files.stream().collect(Collectors.toMap(ClassFile::name, ClassFile::parent));
        List<Message> classes = new ArrayList<>();
        for (Javac.Output output : javac.outputs) {
            byte[] bytes = Redirects.applyTo(files.get(classes.size()), parents);
            classes.add(Message.of("path", output.source().path + ":" + output.name())
                    .with("base64", Base64.getEncoder().encodeToString(bytes)));
        }
        return classes;
    }

    private static Message nothing() {
        return Message.of("files", List.of()).with("errors", List.of()).with("warnings", List.of());
    }
}
