// Takes the place of stopwatch.c in code built with -fsanitize-coverage=trace-pc. It counts the
// basic blocks that run and, with glibc, the most memory that a call holds on the heap and stack.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { kResultDescriptor = 3 };

static long long steps, steps_before, counted, heap, heap_before, most_heap;
static uintptr_t stack_top, most_stack;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void __sanitizer_cov_trace_pc(void) {
    // Another thread's stack is far away.
    const uintptr_t used = stack_top - (uintptr_t)__builtin_frame_address(0);
    if (used > most_stack && used < most_stack + (1U << 24U)) {
        most_stack = used;
    }
    ++steps;
}

#ifdef __GLIBC__
#include <malloc.h>

enum { kSeesHeap = 1, kBytesInStep = 4 };

void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* block, size_t size);
void __libc_free(void* block);

static void* held(void* block) {
    heap += (long long)malloc_usable_size(block);
    most_heap = heap - heap_before > most_heap ? heap - heap_before : most_heap;
    return block;
}

static void* released(void* block) {
    heap -= (long long)malloc_usable_size(block);
    return block;
}

// Weak, since a solution may define its own.
__attribute__((weak)) void* malloc(size_t size) { return held(__libc_malloc(size)); }
__attribute__((weak)) void free(void* block) { __libc_free(released(block)); }

__attribute__((weak)) void* calloc(size_t count, size_t size) {
    return held(__libc_calloc(count, size));
}

__attribute__((weak)) void* realloc(void* block, size_t size) {
    return held(__libc_realloc(released(block), size));
}

// Copying hides a loop, as in erasing a vector's first item. The pointer is volatile, or else the
// compiler would turn this checked form back into a call of memmove() itself.
void* __memmove_chk(void* to, const void* from, size_t size, size_t room);
static void* (*volatile const move_bytes)(void*, const void*, size_t, size_t) = __memmove_chk;

static void* copied(void* to, const void* from, size_t size) {
    steps += (long long)(size / kBytesInStep);
    return move_bytes(to, from, size, size);
}

__attribute__((weak)) void* memmove(void* to, const void* from, size_t size) {
    return copied(to, from, size);
}

__attribute__((weak)) void* memcpy(void* to, const void* from, size_t size) {
    return copied(to, from, size);
}
#else
enum { kSeesHeap = 0 };
#endif
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)

// What the calls of one input hold so far, and the most that they have held.
static long long kept, most_kept;

void tromino_start(void) {
    stack_top = (uintptr_t)__builtin_frame_address(0);
    most_stack = 0;
    most_heap = 0;
    heap_before = heap;
    steps_before = steps;
}

void tromino_stop(const void* result) {
    (void)result;
    counted += steps - steps_before;
    const long long peak = kept + most_heap + (long long)most_stack;
    most_kept = peak > most_kept ? peak : most_kept;
    kept += heap - heap_before;
}

void tromino_send_reading(void) {
    const int written = kSeesHeap
                            ? dprintf(kResultDescriptor, "\x02%lld %lld\x02", counted, most_kept)
                            : dprintf(kResultDescriptor, "\x02%lld\x02", counted);
    if (written < 0) {
        abort();
    }
    counted = kept = most_kept = 0;
}

// For a whole program. A driver leaves by _exit(), and never comes here.
__attribute__((destructor)) static void print_all_steps(void) {
    if (dprintf(STDERR_FILENO, "\x02%lld\x02", steps) < 0) {
        abort();
    }
}
