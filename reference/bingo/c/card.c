#include "card.h"

#include <stdlib.h>
#include <string.h>

enum { CENTRE = 12 };

static const char *const WRONG_SHAPE = "a card has five rows of five";
static const char *const SPACES = " \t\r\n";

static bool is_on(const Card *card, int number) {
    for (int place = 0; place < SPOTS; place++) {
        if (card->spots[place] == number) return true;
    }
    return false;
}

static const char *read_spot(const char *word, int place, Card *card) {
    if (place == CENTRE) return strcmp(word, "FREE") == 0 ? NULL : "the centre must be FREE";
    char *rest;
    long number = strtol(word, &rest, 10);
    if (*rest != '\0') return "a spot is not a number";
    if (number < 1 || (number - 1) / PER_COLUMN != place % SIDE) return "a number is in the wrong column";
    if (is_on(card, (int)number)) return "a number is on the card twice";
    card->spots[place] = (int)number;
    return NULL;
}

const char *read_card(FILE *file, Card *card) {
    *card = (Card){.covered = {true}};
    char line[256];
    int place = 0;
    while (fgets(line, sizeof line, file)) {
        int first = place;
        for (char *word = strtok(line, SPACES); word; word = strtok(NULL, SPACES)) {
            if (place == SPOTS || place == first + SIDE) return WRONG_SHAPE;
            const char *fault = read_spot(word, place++, card);
            if (fault) return fault;
        }
        if (place % SIDE != 0) return WRONG_SHAPE;
    }
    return place == SPOTS ? NULL : WRONG_SHAPE;
}

bool mark(Card *card, int number) {
    card->covered[number] = true;
    return is_on(card, number);
}

static bool is_full(const Card *card, int first, int step) {
    for (int count = 0; count < SIDE; count++) {
        if (!card->covered[card->spots[first + count * step]]) return false;
    }
    return true;
}

static bool spot_wins(const Card *card, int place) {
    int row = place / SIDE;
    int column = place % SIDE;
    return is_full(card, row * SIDE, 1) || is_full(card, column, SIDE) ||
           (row == column && is_full(card, 0, SIDE + 1)) ||
           (row + column == SIDE - 1 && is_full(card, SIDE - 1, SIDE - 1));
}

bool has_won(const Card *card) {
    for (int place = 0; place < SPOTS; place++) {
        if (spot_wins(card, place)) return true;
    }
    return false;
}

void print_card(const Card *card) {
    puts("   B     I     N     G     O");
    for (int place = 0; place < SPOTS; place++) {
        int number = card->spots[place];
        const char *marks = spot_wins(card, place) ? "[]" : card->covered[number] ? "()" : "  ";
        if (place == CENTRE) {
            printf("%cFREE%c", marks[0], marks[1]);
        } else {
            printf(" %c%2d%c ", marks[0], number, marks[1]);
        }
        if (place % SIDE == SIDE - 1) putchar('\n');
    }
}
