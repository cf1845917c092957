#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using Lists = std::vector<std::vector<int>>;

std::tuple<Lists> with_lengths(tromino::Random& random, const std::vector<int>& lengths,
                               int reach = 100) {
    Lists lists;
    for (const int length : lengths) {
        lists.push_back(random.distinct(length, -reach, reach));
    }
    return {lists};
}

}  // namespace

void tromino::define(Cases& cases) {
    cases.family("one-list", 2,
                 [](Random& random, int index) { return with_lengths(random, {2 + (6 * index)}); });
    cases.family("one-selection", 2, [](Random& random, int index) {
        return with_lengths(random, std::vector(3 + (5 * index), 1));
    });
    cases.family("equal-lists", 3, [](Random& random, int index) {
        return std::tuple(Lists(index + 2, random.distinct(index + 2, -9, 9)));
    });
    cases.family("uneven", 4, [](Random& random, int index) {
        return with_lengths(random, random.distinct(index + 2, 1, 7), 5);
    });
    cases.family("deep", 1,
                 [](Random& random, int) { return with_lengths(random, std::vector(8, 2)); });
    cases.family("wide", 1, [](Random& random, int) { return with_lengths(random, {8, 8, 8, 8}); });
    cases.family("most-selections", 1, [](Random& random, int) {
        return with_lengths(random, {5, 2, 5, 5, 4, 5, 2, 5});
    });

    cases.promise([](const Lists& lists) {
        std::size_t selections = 1;
        for (const std::vector<int>& list : lists) {
            selections *= list.size();
            require(selections <= 50'000, "there are more than 50,000 selections");
        }
    });
    cases.explainer([](const Lists& lists, const std::vector<int>& selection) {
        require(selection.size() == lists.size(), "its length is ", selection.size(), ", not ",
                lists.size());
        for (std::size_t i = 0; i < lists.size(); ++i) {
            require(std::ranges::count(lists[i], selection[i]) > 0, "the ", selection[i],
                    " at index ", i, " is not in lists[", i, "]");
        }
    });
}
