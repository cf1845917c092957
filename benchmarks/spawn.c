// spawn COUNT PROGRAM: the least that it can cost to run a program so many times.
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

int main(int argc, char** argv) {
    for (long left = argc == 3 ? strtol(argv[1], NULL, 10) : 0; left > 0; --left) {
        pid_t child = 0;
        int status = 0;
        char* no_variables[] = {NULL};
        if (posix_spawn(&child, argv[2], NULL, NULL, argv + 2, no_variables) != 0 ||
            wait4(child, &status, 0, NULL) < 0 || status != 0) {
            return 1;
        }
    }
    return 0;
}
