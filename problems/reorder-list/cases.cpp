#include <tromino/cases.hpp>

void tromino::define(Cases& cases) {
    // Distinct values show every misplaced node.
    cases.family("each-short-length", 8, [](Random& random, int index) {
        return std::tuple(random.distinct(index + 2, 1, 99));
    });
    cases.family("every-value", 2, [](Random& random, int index) {
        return std::tuple(random.distinct(1000 - index, 1, 1000));
    });
    cases.family("two-values", 2, [](Random& random, int index) {
        return std::tuple(random.ints(20 + index, 1, 2));
    });
    cases.family("longest-odd", 1,
                 [](Random& random, int) { return std::tuple(random.ints(49'999, 1, 1000)); });
}
