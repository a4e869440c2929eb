/* How a run ended: its status, and the lines at which it crashed. */
#include "supervisor.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#define NAMED(signal) [signal] = #signal

/* sigabbrev_np has these, but only since glibc 2.32. */
static const char *const signal_names[NSIG] = {
    NAMED(SIGHUP),  NAMED(SIGINT),  NAMED(SIGQUIT), NAMED(SIGILL),  NAMED(SIGTRAP), NAMED(SIGABRT),
    NAMED(SIGBUS),  NAMED(SIGFPE),  NAMED(SIGKILL), NAMED(SIGUSR1), NAMED(SIGSEGV), NAMED(SIGUSR2),
    NAMED(SIGPIPE), NAMED(SIGALRM), NAMED(SIGTERM), NAMED(SIGXCPU), NAMED(SIGXFSZ), NAMED(SIGSYS)};

void report_ending(FILE *out, int status) {
  const int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  fprintf(out, "\"exitCode\":%d,", number ? 128 + number : WEXITSTATUS(status));
  if (signal_names[number])
    fprintf(out, "\"signal\":\"%s\",", signal_names[number]);
  else if (number)
    fprintf(out, "\"signal\":\"%d\",", number);
}

void report_crash(FILE *out, json crash, const char *program) {
  char *addresses = json_text(json_member(crash, "addresses")), bytes[4096];
  setenv("PROGRAM", program, 1);
  setenv("ADDRESSES", addresses, 1);
  FILE *found = popen("addr2line -f -C -e \"$PROGRAM\" -- $ADDRESSES </dev/null 2>/dev/null", "r");
  unsetenv("PROGRAM");
  unsetenv("ADDRESSES");
  free(addresses);
  fputs("\"crash\":{\"told\":", out);
  json_copy(out, crash);
  fputs(",\"places\":\"", out);
  for (size_t size; found && (size = fread(bytes, 1, sizeof bytes, found));)
    json_escape(out, bytes, size, as_utf8);
  fputs("\"},", out);
  if (found) pclose(found);
}
