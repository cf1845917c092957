// Times the calls that a driver makes, if TROMINO_MEASURE is set. counter.c can take its place.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { kResultDescriptor = 3 };

static bool is_on;
static long long started, total;

static long long now(void) {
    struct timespec moment;
    if (clock_gettime(CLOCK_MONOTONIC, &moment) != 0) {
        abort();
    }
    return (moment.tv_sec * 1000000000LL) + moment.tv_nsec;
}

__attribute__((constructor(101))) static void look_at_the_setting(void) {
    is_on = getenv("TROMINO_MEASURE") != NULL;
}

void tromino_start(void) {
    if (is_on) {
        started = now();
    }
}

// It takes the result's address so that the compiler cannot put off computing the result.
void tromino_stop(const void* result) {
    (void)result;
    if (is_on) {
        total += now() - started;
    }
}

void tromino_send_reading(void) {
    if (is_on && dprintf(kResultDescriptor, "\x02%lld\x02", total) < 0) {
        abort();
    }
    total = 0;
}
