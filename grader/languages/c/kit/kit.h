/* The kit is linked into every program. It pins chance and the clock, and tells the supervisor of
 * each read and of a crash. What stands in for a library function is weak, so that a student's own
 * function of that name wins. Everything else starts with redink_. */
#ifndef REDINK_KIT_H
#define REDINK_KIT_H

#define _GNU_SOURCE
#include <stddef.h>
#include <sys/syscall.h>
#include <sys/types.h>

#define WEAK __attribute__((weak))

/* As supervisor/main.c sends them. */
struct settings {
  unsigned seed;
  int pins_clock;
  /* In a dialogue every read is told. */
  int stays_open;
  /* As between pipes: output is held back, and no input is dropped. */
  int is_piped;
  int is_concurrent;
  int reads_wide;
};

extern struct settings redink_run;

/* Sends one message of runner/told.ts, after all output, and waits for the answer. */
void redink_tell(const char *message);

/* The rest of the typed line, or else the next. It gives 0 at the end of the input. */
ssize_t redink_read_line(char *buffer, size_t size);

void redink_sleep(long long nanoseconds);

void redink_start_input(void);
void redink_start_clock(void);
void redink_start_crashes(void *stack_top);

#endif
