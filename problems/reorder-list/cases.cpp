#include <tromino/cases.hpp>

void tromino::define(Cases& cases) {
    const int max_nodes = cases.high("len(head)");
    const int min_value = cases.low("head.val");
    const int max_value = cases.high("head.val");

    // Distinct values show every misplaced node.
    cases.family("each-short-length", 8, [](Random& random, int index) {
        return std::tuple(random.distinct(index + 2, 1, 99));
    });
    cases.family("every-value", 2, [=](Random& random, int index) {
        return std::tuple(random.distinct(max_value - min_value + 1 - index, min_value, max_value));
    });
    cases.family("two-values", 2, [](Random& random, int index) {
        return std::tuple(random.ints(20 + index, 1, 2));
    });
    cases.family("longest-odd", 1, [=](Random& random, int) {
        return std::tuple(random.ints(max_nodes - 1, min_value, max_value));
    });
}
