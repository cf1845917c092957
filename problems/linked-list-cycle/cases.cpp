#include <tromino/cases.hpp>

void tromino::define(Cases& cases) {
    constexpr int kMostNodes = 10'000;
    constexpr int kMostValue = 100'000;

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
        const std::vector<int> positions{-1, 0, 1, kMostNodes / 2, kMostNodes - 2};
        return std::tuple(random.distinct(kMostNodes, -kMostValue, kMostValue), positions[index]);
    });
    cases.family("longest-odd", 1, [=](Random& random, int) {
        return std::tuple(random.ints(kMostNodes - 1, -kMostValue, kMostValue), -1);
    });
}
