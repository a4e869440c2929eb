/* What runs before the program, and the line to the supervisor. */
#include "kit.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { given_channel = 3, far_channel = 200 };

struct settings redink_run;
static int channel = -1;

void redink_tell(const char *message) {
  const int error = errno;
  char answer[16];
  fflush_unlocked(stdout);
  if (syscall(SYS_write, channel, message, strlen(message)) > 0) {
    while (syscall(SYS_read, channel, answer, sizeof answer) < 0 && errno == EINTR) continue;
  }
  errno = error;
}

static int take_settings(void) {
  char line[100] = "";
  char *rest = line;
  struct settings *run = &redink_run;
  int *switches[] = {&run->pins_clock, &run->stays_open, &run->is_piped, &run->is_concurrent,
                     &run->reads_wide};
  if (syscall(SYS_read, given_channel, line, sizeof line - 1) <= 0) return 0;
  run->seed = (unsigned)strtoul(rest, &rest, 10);
  for (size_t at = 0; at < sizeof switches / sizeof *switches; at++)
    *switches[at] = (int)strtol(rest, &rest, 10);
  /* The program's first file gets the descriptor that it would get anywhere. */
  channel = fcntl(given_channel, F_DUPFD_CLOEXEC, far_channel);
  syscall(SYS_close, given_channel);
  return 1;
}

static void start(int count, char **arguments) {
  (void)count;
  /* A program that starts itself again has no supervisor. */
  if (fcntl(given_channel, F_GETFD) < 0) return;
  if (!take_settings()) return;
  if (!redink_run.is_piped) setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  redink_start_input();
  redink_start_clock();
  redink_start_crashes(arguments);
  errno = 0;
}

/* Earlier than any constructor: C++'s library takes hold of stdin in its own. */
__attribute__((section(".preinit_array"), used)) static void (*const first)(int, char **) = start;
