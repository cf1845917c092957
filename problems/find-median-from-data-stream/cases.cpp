#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using tromino::call;
using tromino::Calls;

// Asks for the median after every `period` numbers.
auto stream(const std::vector<int>& numbers, int period = 1) {
    Calls calls{call("MedianFinder")};
    for (int added = 0; const int number : numbers) {
        calls.push_back(call("addNum", number));
        if (++added % period == 0) {
            calls.push_back(call("findMedian"));
        }
    }
    return std::tuple(calls);
}

// Rising, falling, or from both ends towards the middle.
std::vector<int> arranged(std::vector<int> numbers, int order) {
    std::ranges::sort(numbers);
    std::vector<int> result;
    for (std::size_t low = 0, high = numbers.size(); low < high;) {
        const bool from_below = order == 0 || (order == 2 && result.size() % 2 == 0);
        result.push_back(numbers[from_below ? low++ : --high]);
    }
    return result;
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_calls = cases.high("calls");
    const int min_value = cases.low("num");
    const int max_value = cases.high("num");

    cases.promise([](const Calls& calls) {
        require(calls.size() < 2 || calls[1].name != "findMedian",
                bilingual("findMedian is called before any number is added",
                          "还没有添加任何数就调用了 findMedian"));
    });

    cases.family("never-asked", 1, [](Random&, int) { return stream({0}, 2); });
    cases.family("edge-values", 5, [=](Random&, int index) {
        const std::vector<std::vector<int>> streams{{-3, -4, 0, 0},
                                                    {0, 0, 0, -1, -1, -1},
                                                    {min_value, max_value, max_value},
                                                    {max_value, max_value, max_value - 7},
                                                    {min_value, min_value, min_value + 7}};
        return stream(streams[index]);
    });
    cases.family("asked-again", 1, [](Random& random, int) {
        Calls calls{call("MedianFinder")};
        for (const int number : random.distinct(4, -20, 20)) {
            calls.insert(calls.end(),
                         {call("addNum", number), call("findMedian"), call("findMedian")});
        }
        return std::tuple(calls);
    });
    cases.family("ordered", 6, [=](Random& random, int index) {
        const int reach = index < 3 ? 20 : max_value;
        return stream(arranged(random.distinct(index < 3 ? 8 : 1000, -reach, reach), index % 3));
    });
    cases.family("many-repeats", 3, [](Random& random, int index) {
        return stream(random.ints(10 << (4 * index), -2, 2));
    });
    cases.family("rarely-asked", 2, [=](Random& random, int index) {
        return index == 0
                   ? stream(random.ints(15, -50, 50), 5)
                   : stream(random.ints(max_calls - (max_calls / 1000), min_value, max_value), 999);
    });
    cases.family("always-asked", 1, [=](Random& random, int) {
        return stream(random.ints(max_calls / 2, min_value, max_value));
    });
    // The worst case for work that each query does on all the numbers.
    cases.family("asked-when-full", 1, [=](Random& random, int) {
        Calls calls{call("MedianFinder")};
        for (int i = 0; i < max_calls; ++i) {
            const bool adds = i < max_calls * 2 / 5 || i % 4 == 0;
            calls.push_back(adds ? call("addNum", random.between(min_value, max_value))
                                 : call("findMedian"));
        }
        return std::tuple(calls);
    });
}
