#include <tromino/cases.hpp>

void tromino::define(Cases& cases) {
    const int max_nodes = cases.high("len(head)");
    const int min_value = cases.low("head.val");
    const int max_value = cases.high("head.val");

    // Every pos for 1, 2 and 3 nodes.
    cases.family("tiny", 9, [](Random& random, int index) {
        const int length = index < 2 ? 1 : index < 5 ? 2 : 3;
        const int pos = (index < 2 ? index : index < 5 ? index - 2 : index - 5) - 1;
        return std::tuple(random.distinct(length, -9, 9), pos);
    });
    cases.family("looks-periodic", 2, [](Random& random, int index) {
        std::vector<int> values = random.distinct(3, -9, 9);
        while (std::ssize(values) < 12 + index) {
            values.push_back(values[values.size() - 3]);
        }
        return std::tuple(values, -1);
    });
    cases.family("longest", 5, [=](Random& random, int index) {
        const std::vector<int> positions{-1, 0, 1, max_nodes / 2, max_nodes - 2};
        return std::tuple(random.distinct(max_nodes, min_value, max_value), positions[index]);
    });
    cases.family("longest-odd", 1, [=](Random& random, int) {
        return std::tuple(random.ints(max_nodes - 1, min_value, max_value), -1);
    });

    // For a legal value that marks a node as passed, or for values that are compared as nodes.
    cases.sweep([=](Random& random) {
        const std::vector<int> marks{0, -1, 1, 999, 1000, 9999, 10'000, min_value, max_value};
        std::vector<int> values = random.ints(random.between(1, 12), 2, 4);
        const int last = static_cast<int>(values.size()) - 1;
        const int mark = random.pick(marks);
        values[random.between(0, last)] = mark;
        return std::tuple(values, random.between(0, 2) == 0 ? random.between(0, last) : -1);
    });
    // For pointers that meet only at some lengths of the cycle, and for a cap on the steps.
    cases.sweep([](Random& random) {
        const bool is_long = random.between(0, 14) == 0;
        const int length = is_long ? random.between(100, 1100) : random.between(4, 40);
        const int most = random.pick(std::vector{0, 1, 9});
        const std::vector<int> values = random.ints(length, 0, most);
        return std::tuple(values, random.between(0, 1) == 0 ? random.between(0, length - 1) : -1);
    });

    // With a random entry, the steps until two pointers meet would jump from one n to the next.
    cases.growth("long-cycle", [=](Random& random, int n) {
        return std::tuple(random.ints(n, min_value, max_value), n / 3);
    });
    cases.growth("no-cycle", [=](Random& random, int n) {
        return std::tuple(random.ints(n, min_value, max_value), -1);
    });
}
