#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using Lists = std::vector<std::vector<int>>;
constexpr int kMostValue = 10'000;

Lists sorted_lists(tromino::Random& random, int count, int length, int reach) {
    Lists lists(count);
    for (std::vector<int>& list : lists) {
        list = random.ints(length, -reach, reach);
        std::ranges::sort(list);
    }
    return lists;
}

}  // namespace

void tromino::define(Cases& cases) {
    cases.family("only-empty-lists", 3, [](Random&, int index) {
        const std::vector<int> counts{1, 4, 10'000};
        return std::tuple(Lists(counts[index]));
    });
    cases.family("each-small-count", 7, [](Random& random, int index) {
        return std::tuple(sorted_lists(random, index + 1, 3, 9));
    });
    cases.family("mostly-empty", 2, [](Random& random, int index) {
        Lists lists = sorted_lists(random, index == 0 ? 2 : 10, index == 0 ? 3 : 500, kMostValue);
        lists.resize(index == 0 ? 9 : 2000);
        random.shuffle(lists);
        return std::tuple(lists);
    });
    cases.family("most-nodes", 3, [](Random& random, int index) {
        const std::vector<int> counts{20, 100, 2000};
        return std::tuple(sorted_lists(random, counts[index], 10'000 / counts[index], kMostValue));
    });
    cases.family("many-ties", 1,
                 [](Random& random, int) { return std::tuple(sorted_lists(random, 25, 400, 1)); });
    // No two lists overlap; they come in rising order, then in falling order.
    cases.family("disjoint", 2, [](Random&, int index) {
        Lists lists(20);
        for (int i = 0; i < 10'000; ++i) {
            lists[index == 0 ? i / 500 : 19 - (i / 500)].push_back((2 * i) - kMostValue);
        }
        return std::tuple(lists);
    });
}
