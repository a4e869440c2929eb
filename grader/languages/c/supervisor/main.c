/* Takes the requests of runner/protocol.ts. No code of the student's runs in this process. */
#include "supervisor.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { most_descriptors = 256 };

void fail(const char *what) {
  perror(what);
  _exit(1);
}

/* The caller frees it. */
static char *receive(void) {
  char *line = NULL;
  size_t room = 0;
  fflush(stdout);
  if (getline(&line, &room, stdin) < 0) exit(0);
  return line;
}

/* What every program inherits. */
static void prepare(void) {
  for (int each = 3; each < most_descriptors; each++) fcntl(each, F_SETFD, FD_CLOEXEC);
  /* A variable without a value holds an old address. With fixed addresses it holds the same each
   * time. */
  personality(ADDR_NO_RANDOMIZE | (unsigned)personality(0xffffffff));
}

static void start(char *program, json opening, json request) {
  const json arguments = json_member(request, "args");
  char **command = calloc(json_count(arguments) + 2, sizeof *command), **last = command;
  if (!command) fail("calloc");
  *last = program;
  for (json each = json_first(arguments); each; each = json_next(each)) *++last = json_text(each);

  /* In the order of `struct settings`, in kit/kit.h. */
  char settings[100];
  snprintf(settings, sizeof settings, "%ld %d %d %d %d %d",
           json_number(json_member(request, "seed")),
           json_is_true(opening, "usesChance") || json_is_true(request, "pinClock"),
           json_is_true(request, "staysOpen"), json_is_true(request, "piped"),
           json_is_true(opening, "isConcurrent"), json_is_true(opening, "readsWide"));
  start_run(command, settings, json_number(json_member(opening, "outputLimit")));
  while (last > command) free(*last--);
  free(command);
}

static void reply(const char *program, json opening, json request) {
  char *members;
  size_t size;
  /* Nothing may be sent until the files are known to be within the limit. */
  FILE *out = open_memstream(&members, &size);
  if (!out) fail("open_memstream");
  report_run(out, program);
  fputs("\"files\":{", out);
  const long limit = json_number(json_member(opening, "outputLimit"));
  if (!collect_files(out, json_member(request, "collect"), limit)) give_up();
  if (ferror(out) || fclose(out) != 0) fail("keeping the reply");
  printf("{\"ran\":{%s}},\"done\":true}\n", members);
  free(members);
}

int main(void) {
  prepare();
  signal(SIGPIPE, SIG_IGN);
  /* A child that nobody waits for would count against the limit on processes in later runs. */
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  puts("{\"done\":true}");
  const json opening = receive();
  const json program_path = json_member(opening, "program");
  take_files(json_member(opening, "files"), json_member(opening, "entry"), program_path);
  char *program = place_of(program_path);
  /* Where the files cannot be laid, it shows now, while the fault can only be ours. */
  lay_files(NULL);
  puts("{\"done\":true}");

  for (bool waits = false;;) {
    char *request = receive();
    if (!waits || !json_is_true(request, "continues")) {
      forget_run();
      lay_files(json_member(request, "files"));
      start(program, opening, request);
    }
    waits = type_lines(json_member(request, "input"), json_is_true(request, "staysOpen"));
    reply(program, opening, request);
    free(request);
  }
}
