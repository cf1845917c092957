// Idea: search the states depth first, and mark only those on the current plan, so that another
// plan can pass through them again. The number of plans is printed first, so search twice.
// Time exponential in the number of states, space linear in it.
#include <stdbool.h>
#include <stdio.h>

enum { COUNTS = 6, STATES = COUNTS * COUNTS * 2 };

static int monks, monsters, capacity, plan[STATES][2];
static bool on_plan[COUNTS][COUNTS][2], printing;

static bool is_safe(int monks_there, int monsters_there) {
    return monsters_there >= 0 && (monks_there == 0 || monks_there >= monsters_there);
}

static void print_plan(int length) {
    printf("%d", length);
    for (int i = 0; i < length; ++i) {
        printf(" 2 %d %d", plan[i][0], plan[i][1]);
    }
    putchar('\n');
}

static int search(int monks_left, int monsters_left, int length) {
    const int side = length % 2, sign = side == 0 ? -1 : 1;
    if (!is_safe(monks_left, monsters_left) ||
        !is_safe(monks - monks_left, monsters - monsters_left) ||
        on_plan[monks_left][monsters_left][side]) {
        return 0;
    }
    if (monks_left + monsters_left == 0) {
        if (printing) {
            print_plan(length);
        }
        return 1;
    }
    int plans = 0;
    on_plan[monks_left][monsters_left][side] = true;
    for (int aboard = 1; aboard <= capacity; ++aboard) {
        for (int monks_aboard = 0; monks_aboard <= aboard; ++monks_aboard) {
            plan[length][0] = monks_aboard;
            plan[length][1] = aboard - monks_aboard;
            plans += search(monks_left + sign * plan[length][0],
                            monsters_left + sign * plan[length][1], length + 1);
        }
    }
    on_plan[monks_left][monsters_left][side] = false;
    return plans;
}

int main(void) {
    scanf("%d %d %d", &monks, &monsters, &capacity);
    printf("%d\n", search(monks, monsters, 0));
    printing = true;
    search(monks, monsters, 0);
    return 0;
}
