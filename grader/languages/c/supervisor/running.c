/* One run of a program: the other ends of its standard streams, and of its descriptor 3. */
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* In the order of the program's descriptors. */
enum end { keys, output, errors, channel, end_count };
enum { no_read = -1, poll_milliseconds = 50 };
/* How long a process that the program started may go on printing after it. */
static const double linger_seconds = 1;

static struct run {
  /* 0 once it has ended. */
  pid_t pid;
  int status;
  double ended_at;
  bool lingers, stays_open;
  /* -1 once closed. */
  int ends[end_count];
  json *lines;
  long line_count;
  /* All lines as one text, of which the first `typed` bytes are on their way. */
  char *input;
  size_t input_size, typed;
  /* The read that has yet to be answered, since its line is not there. */
  long wanted;
  /* What it has told since the last line break. */
  char told[8192];
  size_t told_size;
  /* The first messages that held these. */
  char *error, *crash;
} run = {.ends = {-1, -1, -1, -1}};

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void close_end(enum end end) {
  if (run.ends[end] >= 0) close(run.ends[end]);
  run.ends[end] = -1;
}

static void close_all(void) {
  for (enum end end = 0; end < end_count; end++) close_end(end);
}

static void reap(int options) {
  if (waitpid(run.pid, &run.status, options) == 0) return;
  run.pid = 0;
  run.ended_at = now();
}

void forget_run(void) {
  if (run.pid && kill(run.pid, SIGKILL) == 0) reap(0);
  while (waitpid(-1, NULL, WNOHANG) > 0) continue;
  close_all();
  free(run.lines);
  free(run.input);
  free(run.error);
  free(run.crash);
  run = (struct run){.wanted = no_read};
}

void start_run(char *const command[], const char *settings, long output_limit) {
  clear_screen(output_limit);
  int theirs[end_count];
  for (enum end end = 0; end < end_count; end++) {
    int pair[2];
    if (end == channel ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair)
                       : pipe2(pair, O_CLOEXEC))
      fail("pipe");
    run.ends[end] = pair[end == keys];
    theirs[end] = pair[end != keys];
    fcntl(run.ends[end], F_SETFL, O_NONBLOCK);
  }
  dprintf(run.ends[channel], "%s\n", settings);
  run.pid = fork();
  if (run.pid < 0) fail("fork");
  if (run.pid == 0) {
    signal(SIGPIPE, SIG_DFL);
    for (enum end end = 0; end < end_count; end++) dup2(theirs[end], (int)end);
    execv(command[0], command);
    fail(command[0]);
  }
  for (enum end end = 0; end < end_count; end++) close(theirs[end]);
}

static void feed(void) {
  while (run.ends[keys] >= 0 && run.typed < run.input_size) {
    const ssize_t count = write(run.ends[keys], run.input + run.typed, run.input_size - run.typed);
    if (count < 0 && errno == EAGAIN) return;
    /* A program need not read all that it is given. */
    run.typed = count < 0 ? run.input_size : run.typed + (size_t)count;
  }
  if (!run.stays_open) close_end(keys);
}

static void drain(enum end end, void (*take)(const char *bytes, size_t size)) {
  char bytes[1 << 16];
  while (run.ends[end] >= 0) {
    const ssize_t count = read(run.ends[end], bytes, sizeof bytes);
    if (count < 0 && errno == EAGAIN) return;
    if (count > 0)
      take(bytes, (size_t)count);
    else
      close_end(end);
  }
}

static void answer(void) { send(run.ends[channel], "\n", 1, 0); }

static void answer_read(long index) {
  const bool has_line = index >= 0 && index < run.line_count;
  run.wanted = run.stays_open && !has_line ? index : no_read;
  if (run.wanted != no_read) return;
  show_typed(has_line ? run.lines[index] : NULL);
  answer();
}

static void hear(json told) {
  /* What it wrote before it spoke is in the pipe. */
  drain(output, show_printed);
  if (!run.error && json_member(told, "error")) run.error = strdup(told);
  if (!run.crash && json_member(told, "crash")) run.crash = strdup(told);
  if (json_member(told, "reads"))
    answer_read(json_number(json_member(told, "reads")));
  else
    answer();
}

static void take_told(const char *bytes, size_t size) {
  for (size_t at = 0; at < size; at++) {
    if (bytes[at] == '\n') {
      run.told[run.told_size] = 0;
      run.told_size = 0;
      hear(run.told);
    } else if (run.told_size < sizeof run.told - 1) {
      run.told[run.told_size++] = bytes[at];
    }
  }
}

/* False once the run is over. */
static bool take_turn(void) {
  struct pollfd ends[end_count];
  bool can_speak = false;
  for (enum end end = 0; end < end_count; end++) {
    ends[end] = (struct pollfd){run.ends[end], end == keys ? POLLOUT : POLLIN, 0};
    can_speak |= end != keys && run.ends[end] >= 0;
  }
  if (run.typed == run.input_size) ends[keys].fd = -1;
  if (!run.pid && (!can_speak || now() - run.ended_at > linger_seconds)) {
    run.lingers = can_speak;
    return false;
  }
  const bool is_open = can_speak || ends[keys].fd >= 0;
  if (is_open) poll(ends, end_count, poll_milliseconds);
  feed();
  drain(output, show_printed);
  drain(errors, show_error);
  drain(channel, take_told);
  if (run.pid) reap(is_open ? WNOHANG : 0);
  return true;
}

static void take_lines(json lines) {
  run.line_count = (long)json_count(lines);
  free(run.lines);
  free(run.input);
  json *place = run.lines = calloc((size_t)run.line_count + 1, sizeof *run.lines);
  FILE *input = open_memstream(&run.input, &run.input_size);
  if (!place || !input) fail("keeping the input");
  for (json line = json_first(lines); line; line = json_next(line)) {
    *place++ = line;
    json_unquote(input, line);
    putc('\n', input);
  }
  fclose(input);
}

bool type_lines(json lines, bool stays_open) {
  take_lines(lines);
  run.stays_open = stays_open;
  feed();
  if (run.wanted != no_read) answer_read(run.wanted);
  while (run.wanted == no_read) {
    if (take_turn()) continue;
    close_all();
    return false;
  }
  return true;
}

void report_run(FILE *out, const char *program) {
  report_screen(out);
  if (run.wanted != no_read)
    fputs("\"exitCode\":0,\"waits\":true,", out);
  else
    report_ending(out, run.status);
  if (run.lingers) fputs("\"lingers\":true,", out);
  if (run.crash) report_crash(out, json_member(run.crash, "crash"), program);
  if (!run.error) return;
  fputs("\"error\":", out);
  json_copy(out, json_member(run.error, "error"));
  putc(',', out);
}
