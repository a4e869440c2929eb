import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.IntFunction;

/** KerPlunk for two players. */
public class KerPlunk {
    private static final int TIE = 0;
    private static final int NOBODY = 0;

    private final int sticks;
    private final int[][] marbles;
    private final int limit;
    private final TreeSet<Integer> sticksLeft = new TreeSet<>();
    /** For each marble: the player who dropped it. */
    private final int[] droppedBy;

    public KerPlunk(int sticks, int[][] marbles, int limit) {
        this.sticks = sticks;
        this.marbles = marbles;
        this.limit = limit;
        droppedBy = new int[marbles.length];
        for (int stick = 1; stick <= sticks; stick++) {
            sticksLeft.add(stick);
        }
    }

    /** Pulls a stick for the player whose turn it is, and returns how many marbles fell. */
    public int pull(int stick) {
        if (isOver()) {
            throw new AssertionError("the game is over");
        }
        int player = (sticks - sticksLeft.size()) % 2 + 1;
        if (!sticksLeft.remove(stick)) {
            throw new AssertionError("no such stick");
        }
        int fallen = 0;
        for (int marble = 0; marble < marbles.length; marble++) {
            if (restsOn(marble, stick) && Arrays.stream(marbles[marble]).noneMatch(sticksLeft::contains)) {
                droppedBy[marble] = player;
                fallen++;
            }
        }
        return fallen;
    }

    public int dropped(int player) {
        return (int) Arrays.stream(droppedBy).filter(each -> each == player).count();
    }

    public boolean isOver() {
        return dropped(1) + dropped(2) >= limit;
    }

    public int winner() {
        if (dropped(1) == dropped(2)) {
            return TIE;
        }
        return dropped(1) < dropped(2) ? 1 : 2;
    }

    /** Pulls the lowest stick until the game is over, and returns the sticks pulled. */
    public List<Integer> playOut() {
        List<Integer> pulls = new ArrayList<>();
        while (!isOver()) {
            pulls.add(sticksLeft.first());
            pull(sticksLeft.first());
        }
        return pulls;
    }

    @Override
    public String toString() {
        List<String> rows = new ArrayList<>();
        rows.add(row("  ", " ", marble -> droppedBy[marble] == NOBODY ? "o" : " "));
        for (int stick = 1; stick <= sticks; stick++) {
            rows.add(stickRow(stick));
        }
        rows.add(row("  ", " ", marble -> droppedBy[marble] == NOBODY ? " " : "" + droppedBy[marble]));
        rows.add("  +-" + "--".repeat(marbles.length) + "+");
        return String.join("\n", rows);
    }

    private boolean restsOn(int marble, int stick) {
        return Arrays.stream(marbles[marble]).anyMatch(each -> each == stick);
    }

    private String stickRow(int stick) {
        if (!sticksLeft.contains(stick)) {
            return row("  ", " ", marble -> " ");
        }
        return row(stick + "-", "-", marble -> restsOn(marble, stick) ? "+" : "-");
    }

    private String row(String label, String filling, IntFunction<String> cellOf) {
        StringBuilder row = new StringBuilder(label + "|" + filling);
        for (int marble = 0; marble < marbles.length; marble++) {
            row.append(cellOf.apply(marble)).append(filling);
        }
        return row + "|";
    }
}
