#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using Lists = std::vector<std::vector<int>>;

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
    const int max_lists = cases.high("len(lists)");
    const int max_length = cases.high("len(lists[i])");
    const int max_nodes = cases.high("total(lists)");
    const int min_value = cases.low("lists[i].val");
    const int max_value = cases.high("lists[i].val");
    // The fewest lists that can hold all the nodes.
    const int fewest_lists = max_nodes / max_length;

    cases.family("only-empty-lists", 3, [=](Random&, int index) {
        const std::vector<int> counts{1, 4, max_lists};
        return std::tuple(Lists(counts[index]));
    });
    cases.family("each-small-count", 7, [](Random& random, int index) {
        return std::tuple(sorted_lists(random, index + 1, 3, 9));
    });
    cases.family("mostly-empty", 2, [=](Random& random, int index) {
        Lists lists =
            sorted_lists(random, index == 0 ? 2 : 10, index == 0 ? 3 : max_length, max_value);
        lists.resize(index == 0 ? 9 : 2000);
        random.shuffle(lists);
        return std::tuple(lists);
    });
    cases.family("most-nodes", 3, [=](Random& random, int index) {
        const std::vector<int> counts{fewest_lists, 100, 2000};
        return std::tuple(
            sorted_lists(random, counts[index], max_nodes / counts[index], max_value));
    });
    cases.family("many-ties", 1, [=](Random& random, int) {
        return std::tuple(sorted_lists(random, 25, max_nodes / 25, 1));
    });
    // No two lists overlap; they come in rising order, then in falling order.
    cases.family("disjoint", 2, [=](Random&, int index) {
        Lists lists(fewest_lists);
        for (int i = 0; i < max_nodes; ++i) {
            lists[index == 0 ? i / max_length : fewest_lists - 1 - (i / max_length)].push_back(
                min_value + (2 * i));
        }
        return std::tuple(lists);
    });

    // For rounds that lose a list at some counts, and for stopping at an empty list.
    cases.sweep([](Random& random) {
        const bool is_long = random.between(0, 24) == 0;
        Lists lists(is_long ? random.between(30, 270) : random.between(3, 18));
        const int longest = random.between(1, 3);
        const int reach = random.pick(std::vector{1, 9, 30});
        for (std::vector<int>& list : lists) {
            list = sorted_lists(random, 1, random.between(0, longest), reach).front();
        }
        return std::tuple(lists);
    });
    // For an end of the range that means "used up", and for lists that are joined by their ends.
    cases.sweep([=](Random& random) {
        Lists lists(random.between(2, 5));
        for (std::vector<int>& list : lists) {
            const int centre = random.pick(std::vector{min_value, -2, 0, 2, max_value});
            list = sorted_lists(random, 1, random.between(0, 4), 2).front();
            for (int& value : list) {
                value = std::clamp(centre + value, min_value, max_value);
            }
            if (random.between(0, 3) == 0) {
                list.push_back(max_value);
            }
        }
        return std::tuple(lists);
    });

    // With the most lists, scanning all the heads or merging one list at a time is quadratic.
    cases.growth("short-lists", [=](Random& random, int n) {
        Lists lists = sorted_lists(random, n / 2, 2, max_value);
        if (n % 2 == 1) {
            lists.push_back({0});
        }
        return std::tuple(lists);
    });
}
