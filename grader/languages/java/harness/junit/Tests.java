package redink.junit;

import redink.run.Reporting;
import redink.run.Submission;
import redink.wire.Message;

/** Answers a TestsRequest. */
public final class Tests extends Reporting {
    public Tests(Submission submission, Message request) {}

    @Override
    protected Message report() {
        throw new UnsupportedOperationException("JUnit files are not run.");
    }
}
