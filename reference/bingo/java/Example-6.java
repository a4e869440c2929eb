/*
 * Name: Ada Example
 * Exercise 6
 *
 * Plays Bingo on one card: reads the card from a file, calls numbers at random until a line is
 * full, and prints the card. To play: javac *.java && java Bingo card.txt
 */

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

class Bingo {
    public static void main(String[] args) {
        String path = args.length > 0 ? args[0] : askForPath();
        BingoCard card;
        try {
            card = readCard(path);
        } catch (IOException | IllegalArgumentException problem) {
            String why = problem instanceof IOException ? "it cannot be read" : problem.getMessage();
            System.err.println("Cannot play with " + path + ": " + why);
            return;
        }
        play(card);
        System.out.println("\nBINGO: " + String.join(" and ", card.winningLines()));
        System.out.println(card + "\n( ) is covered, [ ] wins.");
    }

    private static String askForPath() {
        System.out.print("Card file: ");
        return new Scanner(System.in).nextLine();
    }

    private static BingoCard readCard(String path) throws IOException {
        return new BingoCard(Files.readAllLines(Path.of(path)).stream()
                .filter(line -> !line.isBlank())
                .map(line -> Arrays.stream(line.strip().split("\\s+")).map(Bingo::spotOf).toArray())
                .toArray(Object[][]::new));
    }

    /** Words stay words here: the card knows where FREE may stand. */
    private static Object spotOf(String word) {
        return word.matches("\\d{1,9}") ? Integer.valueOf(word) : word;
    }

    /** Calls numbers, none of them twice, until the card wins. */
    private static void play(BingoCard card) {
        List<Integer> numbers = new ArrayList<>();
        for (int number = 1; number <= 75; number++) {
            numbers.add(number);
        }
        Collections.shuffle(numbers);
        while (card.winningLines().isEmpty()) {
            int number = numbers.remove(numbers.size() - 1);
            String remark = card.mark(number) ? " is on your card!" : " is not yours.";
            System.out.println(BingoCard.callName(number) + remark);
        }
    }
}
