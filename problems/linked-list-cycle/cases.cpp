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
}
