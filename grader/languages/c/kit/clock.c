/* A sleep takes no time, and the clock moves on as if it had. A pinned clock follows from the seed,
 * and so does `srand(time(NULL))`. */
#include "kit.h"

#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static const long long second = 1000000000, millisecond = 1000000, microsecond = 1000;
static const long long pinned_epoch = 1700000000;

static long long pinned_start, skipped;
static unsigned long long chance;

/* SplitMix64, so that neighbouring seeds give unlike times. */
static unsigned long long draw(void) {
  unsigned long long bits = chance += 0x9e3779b97f4a7c15ULL;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31);
}

void redink_start_clock(void) {
  chance = redink_run.seed;
  pinned_start = (long long)(draw() % (10000000ULL * (unsigned long long)second));
}

static long long real_time(clockid_t clock) {
  struct timespec now = {0, 0};
  syscall(SYS_clock_gettime, clock, &now);
  return now.tv_sec * second + now.tv_nsec;
}

/* Each look moves the clock, so that a loop which waits for it soon ends. */
static long long look(clockid_t clock) {
  const int is_date = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
  if (!redink_run.is_concurrent) skipped += millisecond;
  if (!redink_run.pins_clock) return real_time(clock) + (redink_run.is_concurrent ? 0 : skipped);
  if (redink_run.is_concurrent) skipped += millisecond;
  return (is_date ? pinned_epoch * second + pinned_start : pinned_start % (1000 * second)) +
         skipped;
}

void redink_sleep(long long nanoseconds) {
  const struct timespec wait = {nanoseconds / second, nanoseconds % second};
  if (nanoseconds > 0) skipped += nanoseconds;
  if (redink_run.is_concurrent) syscall(SYS_clock_nanosleep, CLOCK_MONOTONIC, 0, &wait, NULL);
}

WEAK time_t time(time_t *result) {
  const time_t now = look(CLOCK_REALTIME) / second;
  if (result) *result = now;
  return now;
}

WEAK clock_t clock(void) { return look(CLOCK_PROCESS_CPUTIME_ID) / (second / CLOCKS_PER_SEC); }

WEAK int clock_gettime(clockid_t clock, struct timespec *result) {
  /* Threads hand such a time to the kernel, to wait for. */
  const long long now = redink_run.is_concurrent ? real_time(clock) : look(clock);
  *result = (struct timespec){now / second, now % second};
  return 0;
}

WEAK int gettimeofday(struct timeval *restrict result, void *restrict zone) {
  const long long now = look(CLOCK_REALTIME);
  (void)zone;
  *result = (struct timeval){now / second, now % second / microsecond};
  return 0;
}

WEAK unsigned sleep(unsigned seconds) {
  redink_sleep(seconds * second);
  return 0;
}

WEAK int usleep(useconds_t microseconds) {
  redink_sleep(microseconds * microsecond);
  return 0;
}

WEAK int nanosleep(const struct timespec *wait, struct timespec *left) {
  (void)left;
  redink_sleep(wait->tv_sec * second + wait->tv_nsec);
  return 0;
}

/* std::random_device::_M_getval() */
WEAK unsigned redink_random_device(void *device) __asm__("_ZNSt13random_device9_M_getvalEv");
unsigned redink_random_device(void *device) {
  (void)device;
  return (unsigned)draw();
}
