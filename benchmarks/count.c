// The trivial dynamic program: it reads n and prints 1 to n. With no input it prints nothing.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char line[32];
    const long count = fgets(line, sizeof line, stdin) ? strtol(line, NULL, 10) : 0;
    for (long number = 1; number <= count; ++number) {
        printf("%ld\n", number);
    }
    return 0;
}
