package redink.junit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import redink.run.Errors;
import redink.run.Load;
import redink.run.Reporting;
import redink.run.Submission;
import redink.run.Terminal;
import redink.watch.Watch;
import redink.wire.Channel;
import redink.wire.Message;

/** Answers a TestsRequest. */
public final class Tests extends Reporting {
  private static final int KEPT_OUTPUT = 2000;

  private final Submission submission;
  private final Message request;
  private final String source;
  private final Map<String, Message> known = new LinkedHashMap<>();
  private Load load;
  private Faults faults;

  /** The tests of the class that runs, and that have yet to be reported. */
  private final List<Message> waiting = new ArrayList<>();

  private Message running;
  private Message fault;

  public Tests(Submission submission, Message request) {
    this.submission = submission;
    this.request = request;
    String entry = submission.opening.text("entry");
    source = entry.substring(0, entry.lastIndexOf('/') + 1) + request.text("file");
    for (Message each : submission.opening.list("tests", Message.class)) {
      if (each.text("source").equals(source)) known.put(each.text("id"), each);
    }
  }

  @Override
  protected Message report() throws Exception {
    begin();
    load = submission.load(request, true);
    faults = new Faults(load, submission.opening);
    Channel.send(Message.of("loaded", Message.of("output", "")));
    if (!request.keys().contains("wanted")) return list();
    Message unloadable = faults.uncompiled(source);
    if (unloadable != null) return Message.of("unloadable", unloadable);
    for (String id : request.list("wanted", String.class)) {
      Message test = known.get(id);
      Message uncompiled = faults.uncompiled(source + ":" + id);
      if (test == null || uncompiled != null) {
        Channel.send(
            Message.of(
                "tested", Faults.ofUncompiled(uncompiled).with("id", id).with("output", "")));
        continue;
      }
      if (!waiting.isEmpty() && !waiting.get(0).text("className").equals(test.text("className")))
        runWaiting();
      waiting.add(test);
    }
    if (!waiting.isEmpty()) runWaiting();
    return new Message();
  }

  /**
   * All must compile against a reference. Without one, only what no solution could mend is an
   * error.
   */
  private Message list() {
    boolean hasReference = !request.keys().contains("standIn");
    for (Message each : submission.opening.list("leftOut", Message.class)) {
      boolean isBroken = each.list("names", String.class).contains("broken " + each.text("file"));
      if (isBroken || hasReference) return Message.of("unloadable", Errors.ofCompiler(each));
    }
    List<Message> listed = new ArrayList<>(known.values());
    if (request.flag("runsSkipped")) for (Message each : listed) each.with("idle", false);
    return Message.of("listed", listed);
  }

  private void runWaiting() throws ReflectiveOperationException {
    List<String> methods = waiting.stream().map(each -> each.text("method")).toList();
    begin();
    Bridge.run(waiting.get(0), methods, load, this::started, this::failed);
    if (running != null) finish();
    while (!waiting.isEmpty()) skip();
    fault = null;
  }

  private void started(String method) {
    if (running != null && running.text("method").equals(method)) return;
    Message next =
        waiting.stream()
            .filter(each -> each.text("method").equals(method))
            .findFirst()
            .orElse(null);
    if (next == null) return;
    if (running != null) finish();
    running = next;
    fault = null;
    begin();
  }

  /** A method with several cases fails by the first. */
  private void failed(String name, Throwable error) {
    if (fault != null && fault.text("outcome").equals("failed")) return;
    fault = faults.of(error).with("given", name == null ? null : List.of(name));
  }

  private void finish() {
    send(running, fault == null ? Message.of("outcome", "passed") : fault);
    running = fault = null;
  }

  /** One that never started has the fault of its class's set-up, if that failed. */
  private void skip() {
    send(waiting.get(0), fault == null ? Message.of("outcome", "absent") : fault);
  }

  private void send(Message test, Message outcome) {
    waiting.remove(test);
    String output = Terminal.current().printed();
    outcome
        .with("id", test.text("id"))
        .with("output", output.substring(0, Math.min(output.length(), KEPT_OUTPUT)));
    Channel.send(
        Message.of(
            "tested", outcome.with("watched", Watch.isOn() ? Watch.current().report() : null)));
  }

  private void begin() {
    Terminal.begin(submission.outputLimit, List.of());
    Watch.begin(request, load);
  }
}
