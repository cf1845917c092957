// Handlers for -fsanitize=bounds,return. They say what UBSan would, without loading its library.
// The structures are the compilers' interface to that library.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct Location {
    const char* file;
    uint32_t line;
    uint32_t column;
};

struct TypeDescriptor {
    uint16_t kind;
    // For an integer: whether it is signed, in the lowest bit, and the log of its width above that.
    uint16_t info;
    char name[];
};

struct OutOfBounds {
    struct Location location;
    const struct TypeDescriptor* array;
    const struct TypeDescriptor* index;
};

// NOLINTBEGIN(bugprone-reserved-identifier,clang-analyzer-security.insecureAPI.*)
void tromino_bad_index(long long index, long long size) {
    fprintf(stderr, "\nruntime error: index %lld is outside a container of size %lld\n", index,
            size);
    abort();
}

// Weak, because a build with the sanitizers may link their library in.
__attribute__((weak)) void __ubsan_handle_out_of_bounds_abort(const struct OutOfBounds* data,
                                                              uintptr_t bits) {
    const long long index = data->index->info == (5 << 1 | 1) ? (int32_t)bits : (long long)bits;
    fprintf(stderr, "\n%s:%u: runtime error: index %lld is outside the array %s\n",
            data->location.file, data->location.line, index, data->array->name);
    abort();
}

__attribute__((weak)) void __ubsan_handle_missing_return(const struct Location* location) {
    fprintf(stderr, "\n%s:%u: runtime error: this function ends without a return statement\n",
            location->file, location->line);
    abort();
}
// NOLINTEND(bugprone-reserved-identifier,clang-analyzer-security.insecureAPI.*)
