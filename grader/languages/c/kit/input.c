/* Standard input as a terminal gives it: one line for each read, of which the supervisor is told.
 */
#include "kit.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* As toldReads in grader/runner/told.ts. */
enum { told_reads = 2000, most_reads_past_end = 10000 };

static FILE *keyboard;
static ino_t keyboard_id;
static char waiting[1 << 16];
static size_t from, to;
static int is_within_line;
static long reads, reads_past_end;

/* The program may have put a file or a pipe of its own there. */
static int is_keyboard(void) {
  struct stat status;
  return keyboard && fstat(0, &status) == 0 && status.st_ino == keyboard_id;
}

static void tell_of_read(void) {
  char message[40];
  snprintf(message, sizeof message, "{\"reads\":%ld}\n", reads);
  if (redink_run.stays_open || reads < told_reads) redink_tell(message);
  reads++;
}

/* A loop that waits for a character would go on until its time is up. */
static void note_read_past_end(void) {
  if (++reads_past_end < most_reads_past_end) return;
  redink_tell(
      "{\"error\":{\"type\":\"EOFError\",\"message\":\"EOF when reading a line\","
      "\"text\":\"EndOfInput: it reads on after the last line\\n\",\"trace\":[]}}\n");
  _exit(1);
}

ssize_t redink_read_line(char *buffer, size_t size) {
  if (!is_keyboard()) return syscall(SYS_read, 0, buffer, size);
  if (!is_within_line) tell_of_read();
  if (from == to) {
    const long count = syscall(SYS_read, 0, waiting, sizeof waiting);
    if (count == 0) note_read_past_end();
    if (count <= 0) return count;
    from = 0;
    to = (size_t)count;
  }
  const size_t most = to - from < size ? to - from : size;
  const char *end = memchr(waiting + from, '\n', most);
  const size_t count = end ? (size_t)(end - waiting) - from + 1 : most;
  memcpy(buffer, waiting + from, count);
  from += count;
  is_within_line = !end;
  return (ssize_t)count;
}

static ssize_t read_keyboard(void *cookie, char *buffer, size_t size) {
  (void)cookie;
  return redink_read_line(buffer, size);
}

void redink_start_input(void) {
  struct stat status;
  if (redink_run.reads_wide || fstat(0, &status) != 0) return;
  keyboard_id = status.st_ino;
  stdin = keyboard = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_keyboard});
  /* For `fileno`. */
  keyboard->_fileno = 0;
}

/* std::ios::sync_with_stdio(bool). Without it, `cout` would hold a prompt back until after its
 * read. */
WEAK int redink_stay_in_step(void) __asm__("_ZNSt8ios_base15sync_with_stdioEb");
int redink_stay_in_step(void) { return 1; }

WEAK ssize_t read(int descriptor, void *buffer, size_t size) {
  if (descriptor != 0 || size == 0) return syscall(SYS_read, descriptor, buffer, size);
  size_t total = 0;
  ssize_t count;
  do {
    count = redink_read_line((char *)buffer + total, size - total);
    if (count > 0) total += (size_t)count;
  } while (redink_run.is_piped && count > 0 && total < size && from < to);
  return total > 0 ? (ssize_t)total : count;
}

/* The library cannot reopen a stream that is not a file's. */
WEAK FILE *freopen(const char *restrict path, const char *restrict mode, FILE *restrict stream) {
  if (stream != keyboard) {
    FILE *(*real)(const char *, const char *, FILE *);
    *(void **)&real = dlsym(RTLD_NEXT, "freopen");
    return real(path, mode, stream);
  }
  if (!path) return stream;
  const long file = syscall(SYS_openat, AT_FDCWD, path, O_RDONLY);
  if (file < 0) return NULL;
  dup2((int)file, 0);
  syscall(SYS_close, file);
  __fpurge(stream);
  clearerr(stream);
  return stream;
}

/* Windows drops the rest of the typed line at each of the three calls below. */
static int drops_line(FILE *stream) {
  char dropped[256];
  if (!stream || stream != keyboard) return 0;
  if (redink_run.is_piped || !is_keyboard()) return 1;
  __fpurge(stream);
  while (is_within_line && redink_read_line(dropped, sizeof dropped) > 0) continue;
  return 1;
}

WEAK int fflush(FILE *stream) {
  if (drops_line(stream)) return 0;
  if (stream) flockfile(stream);
  const int result = fflush_unlocked(stream);
  if (stream) funlockfile(stream);
  return result;
}

WEAK void rewind(FILE *stream) {
  if (!drops_line(stream)) fseek(stream, 0, SEEK_SET);
  clearerr(stream);
}

WEAK void setbuf(FILE *restrict stream, char *restrict buffer) {
  if (!drops_line(stream)) setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}

/* The library reads no more once the input has ended, so those reads are counted here. */
static int noted(FILE *stream, int result) {
  if (result == EOF && stream == keyboard) note_read_past_end();
  return result;
}

static int next_character(FILE *stream) {
  flockfile(stream);
  const int character = getc_unlocked(stream);
  funlockfile(stream);
  return noted(stream, character);
}

static int character_of_stdin(void) { return next_character(stdin); }

static int scan(const char *format, ...) {
  va_list targets;
  va_start(targets, format);
  const int count = vscanf(format, targets);
  va_end(targets);
  return noted(stdin, count);
}

/* Under the names that the library's headers give them, which differ with the standard. */
#define STANDS_FOR(name, own) \
  extern __typeof__(own) redink_##name __asm__(#name) __attribute__((weak, alias(#own)))
STANDS_FOR(getc, next_character);
STANDS_FOR(fgetc, next_character);
STANDS_FOR(getchar, character_of_stdin);
STANDS_FOR(scanf, scan);
STANDS_FOR(__isoc99_scanf, scan);
STANDS_FOR(__isoc23_scanf, scan);
