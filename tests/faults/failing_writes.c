// Preloaded into the judge, this fails the write numbered FAIL_AT among those under FAIL_UNDER,
// with the error FAIL_WITH. With FAIL_LASTS, all later ones fail too. The size of the file
// FAIL_COUNTER counts the writes of all processes, and the file FAIL_LOG gets the path of each.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static const char* setting(const char* name) {
    const char* value = getenv(name);
    return value ? value : "";
}

// Returns the file's new size. It does not pass through the functions below.
static long append(const char* name, const char* bytes, size_t count) {
    const long file = syscall(SYS_openat, AT_FDCWD, setting(name), O_WRONLY | O_APPEND);
    syscall(SYS_write, file, bytes, count);
    const long size = lseek((int)file, 0, SEEK_CUR);
    close((int)file);
    return size;
}

static int fails(const char* path) {
    const char* under = setting("FAIL_UNDER");
    if (strncmp(path, under, strlen(under)) != 0) {
        return 0;
    }
    const long number = append("FAIL_COUNTER", ".", 1);
    append("FAIL_LOG", path, strlen(path) + 1);
    const long first = strtol(setting("FAIL_AT"), NULL, 10);
    if (number == first || (number > first && getenv("FAIL_LASTS"))) {
        errno = (int)strtol(setting("FAIL_WITH"), NULL, 10);
        return 1;
    }
    return 0;
}

static int fails_on(int descriptor) {
    char link[64];
    char path[PATH_MAX] = "";
    // NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.*): glibc has no snprintf_s.
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return readlink(link, path, sizeof path - 1) > 0 && fails(path);
}

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

ssize_t write(int file, const void* data, size_t size) {
    return fails_on(file) ? -1 : REAL(write)(file, data, size);
}

ssize_t pwrite64(int file, const void* data, size_t size, off64_t at) {
    return fails_on(file) ? -1 : REAL(pwrite64)(file, data, size, at);
}

int ftruncate64(int file, off64_t size) {
    return fails_on(file) ? -1 : REAL(ftruncate64)(file, size);
}

int fsync(int file) { return fails_on(file) ? -1 : REAL(fsync)(file); }

int fdatasync(int file) { return fails_on(file) ? -1 : REAL(fdatasync)(file); }

int rename(const char* from, const char* to) { return fails(to) ? -1 : REAL(rename)(from, to); }

int mkdir(const char* path, mode_t mode) {
    return access(path, F_OK) != 0 && fails(path) ? -1 : REAL(mkdir)(path, mode);
}

int open64(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return flags & O_CREAT && fails(path) ? -1 : REAL(open64)(path, flags, mode);
}
