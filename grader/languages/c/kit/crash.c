/* Tells where and why a fatal signal came, and then lets it end the program. crash.ts reads it. */
#include "kit.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>

enum { most_frames = 60, most_steps = 400, first_page = 4096, stack_margin = 1 << 16 };

/* What gcc's -fsanitize=bounds hands over. */
struct type {
  uint16_t kind, width_and_sign;
  char name[];
};
struct array_access {
  const char *file;
  uint32_t line, column;
  const struct type *array, *index;
};

struct overrun {
  const struct array_access *access;
  uintptr_t address;
  long long index, length;
};

extern const char __executable_start[], __etext[];

static struct overrun first, latest;
static uintptr_t frames[most_frames], stack_start, stack_pointer;
static pid_t program;
static int frame_count, step_count, fatal_signal, is_null;

WEAK void __ubsan_handle_out_of_bounds(const struct array_access *access, uintptr_t bits);
void __ubsan_handle_out_of_bounds(const struct array_access *access, uintptr_t bits) {
  if (latest.access && latest.access->line == access->line) return;
  const int width = 1 << (access->index->width_and_sign >> 1);
  const int is_signed = access->index->width_and_sign & 1;
  const int unused = is_signed && width < 64 ? 64 - width : 0;
  const char *bracket = strchr(access->array->name, '[');
  latest = (struct overrun){access, (uintptr_t)__builtin_return_address(0) - 1,
                            (long long)(bits << unused) >> unused,
                            bracket ? strtoll(bracket + 1, NULL, 10) : 0};
  if (first.access) return;
  first = latest;
  /* It need not crash, and then only this shows beside a wrong answer. */
  dprintf(2, "%s:%u: index %lld is out of range for %s\n",
          access->file + strspn(access->file, "./"), access->line, first.index,
          access->array->name);
}

/* Some processors give 0 for a division by zero, and the others end the program. */
WEAK void __ubsan_handle_divrem_overflow(void);
void __ubsan_handle_divrem_overflow(void) { raise(SIGFPE); }

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *context, void *unused) {
  int is_interrupted = 0;
  const uintptr_t next = _Unwind_GetIPInfo(context, &is_interrupted);
  (void)unused;
  if (is_interrupted && !stack_pointer) stack_pointer = _Unwind_GetCFA(context);
  if (stack_pointer && next >= (uintptr_t)__executable_start && next < (uintptr_t)__etext)
    frames[frame_count++] = next - !is_interrupted;
  return frame_count < most_frames && ++step_count < most_steps ? _URC_NO_REASON
                                                                : _URC_END_OF_STACK;
}

static int is_stack_full(void) {
  struct rlimit limit;
  const uintptr_t used = stack_start - stack_pointer;
  if (!stack_pointer || redink_run.is_concurrent || getrlimit(RLIMIT_STACK, &limit) != 0) return 0;
  return used + stack_margin > limit.rlim_cur && used < (1ULL << 36);
}

static void tell_of_crash(void) {
  static char message[4096];
  char *end = message;
  const struct overrun *overruns[] = {&first, &latest};
  const int overrun_count = first.access ? 2 : 0;
  end += sprintf(end, "{\"crash\":{\"signal\":%d,\"isNull\":%s,\"isStackFull\":%s,\"overruns\":[",
                 fatal_signal, is_null ? "true" : "false", is_stack_full() ? "true" : "false");
  for (int at = 0; at < overrun_count; at++)
    end += sprintf(end, "%s{\"index\":%lld,\"length\":%lld}", at ? "," : "", overruns[at]->index,
                   overruns[at]->length);
  end += sprintf(end, "],\"addresses\":\"");
  for (int at = 0; at < overrun_count; at++)
    end += sprintf(end, "%lx ", (unsigned long)overruns[at]->address);
  for (int at = 0; at < frame_count; at++) end += sprintf(end, "%lx ", (unsigned long)frames[at]);
  sprintf(end, "\"}}\n");
  redink_tell(message);
}

/* Walking a damaged stack, or flushing a damaged stream, may bring a further signal. */
static void on_signal(int number, siginfo_t *info, void *context) {
  static int stage;
  (void)context;
  if (stage == 0) {
    stage = 1;
    fatal_signal = number;
    is_null =
        number == SIGSEGV && info->si_code == SEGV_MAPERR && (uintptr_t)info->si_addr < first_page;
    _Unwind_Backtrace(note_frame, NULL);
  }
  if (stage == 1) {
    stage = 2;
    /* The program may well go on without a child that crashed. */
    if (getpid() == program) tell_of_crash();
  }
  signal(fatal_signal, SIG_DFL);
  raise(fatal_signal);
}

void redink_start_crashes(void *stack_top) {
  static char spare_stack[1 << 17];
  static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  const stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  const struct sigaction action = {.sa_sigaction = on_signal,
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  program = getpid();
  stack_start = (uintptr_t)stack_top;
  sigaltstack(&spare, NULL);
  for (size_t at = 0; at < sizeof fatal / sizeof *fatal; at++) sigaction(fatal[at], &action, NULL);
}
