package redink.steps;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import redink.run.Errors;
import redink.run.Harness;
import redink.run.Load;
import redink.run.Reporting;
import redink.run.Submission;
import redink.run.Terminal;
import redink.standins.Streams;
import redink.watch.Watch;
import redink.wire.Channel;
import redink.wire.Json;
import redink.wire.Message;

/** Answers a StepsRequest. */
public final class Steps extends Reporting {
  private static final int BATCH_OUTPUT_FACTOR = 8;

  private final Submission submission;
  private final Message request;
  private final List<String> codes;
  private final List<Message> unsent = new ArrayList<>();
  private Load load;
  private Names names;
  private long written;

  public Steps(Submission submission, Message request) {
    this.submission = submission;
    this.request = request;
    codes = request.list("codes", String.class);
  }

  @Override
  protected Message report() throws IOException {
    loadAfresh();
    // A class runs nothing until it is used, so loading cannot fail.
    Channel.send(
        Message.of(
            "loaded",
            Message.of("output", "").with("names", request.flag("names") ? names.all() : null)));
    boolean isUsed = false;
    for (Object commands : request.list("cases", Object.class)) {
      if (isUsed && request.flag("fresh")) loadAfresh();
      isUsed = true;
      Interpreter interpreter = new Interpreter(names, submission.workspace);
      for (Object command : (List<?>) commands) {
        Message seen =
            run(command instanceof Message full ? full : Message.of("code", command), interpreter);
        synchronized (unsent) {
          unsent.add(seen);
        }
      }
    }
    return new Message();
  }

  @Override
  protected void flush() {
    synchronized (unsent) {
      if (!unsent.isEmpty()) Channel.send(Message.of("seen", unsent));
      unsent.clear();
    }
  }

  private void loadAfresh() throws IOException {
    Terminal.begin(submission.outputLimit, List.of());
    load = submission.load(request, true);
    names = new Names(load, submission.opening.list("sources", String.class));
  }

  private Message run(Message command, Interpreter interpreter) {
    Terminal terminal = Terminal.begin(submission.outputLimit, command.list("input", String.class));
    // An earlier step may have closed its Scanner.
    if (command.keys().contains("input")) Streams.reset();
    Watch watch = Watch.begin(request, load);
    Message seen = new Message();
    try {
      interpreter.run((List<?>) Json.parse(codes.get((int) command.number("code"))), seen);
    } catch (Misfit misfit) {
      seen.with("error", misfit.described());
    } catch (Throwable error) {
      seen.with("error", Errors.describe(error, load));
    }
    written += terminal.size();
    if (written > BATCH_OUTPUT_FACTOR * submission.outputLimit)
      Harness.giveUp("output-limit", terminal.printed());
    return seen.with("output", terminal.printed())
        .with("parts", terminal.wasAsked() ? terminal.parts() : null)
        .with("watched", watch == null ? null : watch.report());
  }
}
