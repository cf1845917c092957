// What a driver reads arguments and writes results with.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Where a node keeps its fields, since a submission may define its own node types.
struct tromino_layout {
    // `#define int long long` makes val_size that of a long long.
    size_t size, val_size, val, next;
    bool has_random;
    size_t random;
};

// Calls `handle` for each input that standard input holds, and then ends the process.
_Noreturn void tromino_serve(const char* name, void (*handle)(void));

// From checks/stopwatch.c.
void tromino_start(void);
void tromino_stop(const void* result);
void tromino_send_reading(void);

int tromino_read_int(void);
void tromino_write_int(int value);

void* tromino_read_list(const struct tromino_layout* layout);
void tromino_write_list(const struct tromino_layout* layout, void* head, bool is_copy);

// One node of an earlier argument, given by its value.
void* tromino_read_member(const struct tromino_layout* layout, void* head);
void tromino_write_member(const struct tromino_layout* layout, void* node);

// Links the tail back to the node whose index it reads, unless that is -1.
void tromino_read_cycle(const struct tromino_layout* layout, void* head);
// Makes `second` end in as many nodes of `first` as it reads, and returns its new head.
void* tromino_read_shared(const struct tromino_layout* layout, void* first, void* second);

// Records a list before a call, which must leave it as it was.
void tromino_watch(const struct tromino_layout* layout, const char* name, void* head);
void tromino_require_unchanged(void);
// Writes a node as the index that it had in the watched list `target`.
void tromino_write_index(const char* target, void* node);
