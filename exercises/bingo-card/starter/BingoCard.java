// A Bingo card. README.md says what each part must do.

import java.util.List;

public class BingoCard {
    public static String callName(int number) {
        throw new UnsupportedOperationException("callName() is not written yet");
    }

    public BingoCard(Object[][] rows) {
        throw new UnsupportedOperationException("new BingoCard() is not written yet");
    }

    @Override
    public String toString() {
        throw new UnsupportedOperationException("toString() is not written yet");
    }

    public boolean mark(int number) {
        throw new UnsupportedOperationException("mark() is not written yet");
    }

    public List<String> winningLines() {
        throw new UnsupportedOperationException("winningLines() is not written yet");
    }
}
