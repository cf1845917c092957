#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using Lists = std::vector<std::vector<int>>;

std::tuple<Lists> with_lengths(tromino::Random& random, const std::vector<int>& lengths,
                               int reach) {
    Lists lists;
    for (const int length : lengths) {
        lists.push_back(random.distinct(length, -reach, reach));
    }
    return {lists};
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_lists = cases.high("len(lists)");
    const int max_length = cases.high("len(lists[i])");
    const int max_value = cases.high("lists[i][j]");

    cases.family("one-list", 2, [=](Random& random, int index) {
        return with_lengths(random, {index == 0 ? 2 : max_length}, max_value);
    });
    cases.family("one-selection", 2, [=](Random& random, int index) {
        return with_lengths(random, std::vector(index == 0 ? 3 : max_lists, 1), max_value);
    });
    cases.family("equal-lists", 3, [](Random& random, int index) {
        return std::tuple(Lists(index + 2, random.distinct(index + 2, -9, 9)));
    });
    cases.family("uneven", 4, [](Random& random, int index) {
        return with_lengths(random, random.distinct(index + 2, 1, 7), 5);
    });
    cases.family("deep", 1, [=](Random& random, int) {
        return with_lengths(random, std::vector(max_lists, 2), max_value);
    });
    cases.family("wide", 1, [=](Random& random, int) {
        return with_lengths(random, std::vector(4, max_length), max_value);
    });
    cases.family("most-selections", 1, [=](Random& random, int) {
        return with_lengths(random, {5, 2, 5, 5, 4, 5, 2, 5}, max_value);
    });

    cases.promise([](const Lists& lists) {
        std::size_t selections = 1;
        for (const std::vector<int>& list : lists) {
            selections *= list.size();
            require(selections <= 50'000,
                    bilingual("there are more than 50,000 selections", "选法超过了 50,000 种"));
        }
    });
    cases.explainer([](const Lists& lists, const std::vector<int>& selection) {
        require(selection.size() == lists.size(),
                bilingual("its length is {0}, not {1}", "它的长度是 {0}，而不是 {1}",
                          selection.size(), lists.size()));
        for (std::size_t i = 0; i < lists.size(); ++i) {
            require(std::ranges::count(lists[i], selection[i]) > 0,
                    bilingual("the {0} at index {1} is not in lists[{1}]",
                              "下标 {1} 处的 {0} 不在 lists[{1}] 中", selection[i], i));
        }
    });

    cases.growth("two-values-each", [=](Random& random, int n) {
        return with_lengths(random, std::vector(n, 2), max_value);
    });
}
