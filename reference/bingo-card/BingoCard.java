import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A Bingo card that covers called numbers and knows which of its lines are full. */
public class BingoCard {
    private static final String LETTERS = "BINGO";
    private static final String FREE = "FREE";
    private static final String BORDER = "+------+------+------+------+------+";
    private static final String HEADING = "|   B  |   I  |   N  |   G  |   O  |";

    private final Object[][] rows;
    private final Set<Object> covered = new HashSet<>(Set.of(FREE));
    private final Map<String, List<Object>> lines = new LinkedHashMap<>();

    public BingoCard(Object[][] rows) {
        check(rows);
        this.rows = rows;
        for (int row = 0; row < 5; row++) {
            lines.put("row " + (row + 1), List.of(rows[row]));
        }
        for (char letter : LETTERS.toCharArray()) {
            addLine("column " + letter, row -> rows[row][LETTERS.indexOf(letter)]);
        }
        addLine("falling diagonal", place -> rows[place][place]);
        addLine("rising diagonal", place -> rows[4 - place][place]);
    }

    /** A number from 1 to 75 with the letter of its column: B1 to O75. */
    public static String callName(int number) {
        return LETTERS.charAt((number - 1) / 15) + String.valueOf(number);
    }

    /** Covers the number, and says whether it is on the card. */
    public boolean mark(int number) {
        covered.add(number);
        return lines.values().stream().anyMatch(spots -> spots.contains(number));
    }

    /** The names of the full lines: rows, then columns, then diagonals. */
    public List<String> winningLines() {
        List<String> names = new ArrayList<>(lines.keySet());
        names.removeIf(name -> !covered.containsAll(lines.get(name)));
        return names;
    }

    @Override
    public String toString() {
        Set<Object> winning = new HashSet<>();
        for (String name : winningLines()) {
            winning.addAll(lines.get(name));
        }
        StringBuilder picture = new StringBuilder(String.join("\n", BORDER, HEADING, BORDER, "|"));
        for (Object[] row : rows) {
            for (Object spot : row) {
                String marks = winning.contains(spot) ? "[]" : covered.contains(spot) ? "()" : "  ";
                String text = marks.charAt(0) + String.format("%2s", spot) + marks.charAt(1);
                picture.append(spot.equals(FREE) ? text + "|" : " " + text + " |");
            }
            picture.append(row == rows[4] ? "\n" : "\n|");
        }
        return picture + BORDER;
    }

    private void addLine(String name, IntFunction<Object> spotAt) {
        lines.put(name, IntStream.range(0, 5).mapToObj(spotAt).toList());
    }

    private static void check(Object[][] rows) {
        if (rows.length != 5 || List.of(rows).stream().anyMatch(row -> row.length != 5)) {
            throw new IllegalArgumentException("a card has five rows of five");
        }
        if (!FREE.equals(rows[2][2])) {
            throw new IllegalArgumentException("the centre must be FREE");
        }
        Set<Object> seen = new HashSet<>();
        for (int place = 0; place < 25; place++) {
            int column = place % 5;
            Object spot = rows[place / 5][column];
            boolean fits = spot instanceof Integer number && Math.floorDiv(number - 1, 15) == column;
            if (!fits && place != 12) {
                throw new IllegalArgumentException(spot + " does not belong in column " + LETTERS.charAt(column));
            }
            if (!seen.add(spot)) {
                throw new IllegalArgumentException(spot + " is on the card twice");
            }
        }
    }
}
