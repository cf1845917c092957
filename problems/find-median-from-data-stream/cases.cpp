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

// Runs of numbers, each run from a narrow part of -reach..reach.
std::vector<int> swinging(tromino::Random& random, int count, int reach) {
    std::vector<int> numbers;
    while (std::ssize(numbers) < count) {
        const int low = random.between(-reach, reach / 2);
        for (int left = random.between(1, count / 2); left > 0; --left) {
            numbers.push_back(random.between(low, low + (reach / 2)));
        }
    }
    numbers.resize(count);
    return numbers;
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
        return index == 0 ? stream(random.ints(15, -50, 50), 5)
                          : stream(random.ints(1500, min_value, max_value), 299);
    });
    // The median travels down and up again, so deep items of both heaps come to the top.
    cases.family("swinging", 2, [=](Random& random, int index) {
        return stream(swinging(random, 300, index == 0 ? 40 : max_value));
    });
    // The worst case for work that each query does on all the numbers, even if it is skipped when
    // nothing was added. That work is greatest if the queries start after a third of the calls.
    cases.family("asked-when-full", 1, [=](Random& random, int) {
        Calls calls{call("MedianFinder")};
        for (int i = 0; i < max_calls; ++i) {
            const bool adds = i < max_calls / 3 || i % 2 == 0;
            calls.push_back(adds ? call("addNum", random.between(min_value, max_value))
                                 : call("findMedian"));
        }
        return std::tuple(calls);
    });

    // The median moves as far as it can, so no number can be thrown away for being far from it.
    cases.family("drifting", 1, [=](Random&, int) {
        std::vector<int> numbers(max_calls - 10);
        for (int i = 0; int& number : numbers) {
            number = i++ / 500;
        }
        return stream(numbers, (max_calls / 5) - 2);
    });

    // One number comes more often than a signed count of 16 bits can hold.
    cases.family("one-common-number", 1, [](Random&, int) {
        std::vector<int> numbers((1 << 15) + 9, 7);
        numbers.front() = 9;
        return stream(numbers, static_cast<int>(numbers.size()));
    });

    // Uneven gaps between the queries, for rebalancing that is put off and then done only once.
    cases.sweep([](Random& random) {
        const int count = random.between(4, 14);
        const int reach = random.pick(std::vector{2, 9, 120});
        Calls calls{call("MedianFinder")};
        for (const int number : swinging(random, count, reach)) {
            calls.push_back(call("addNum", number));
            if (random.between(0, 3) == 0) {
                calls.push_back(call("findMedian"));
            }
        }
        calls.push_back(call("findMedian"));
        return std::tuple(calls);
    });

    cases.growth("random", [=](Random& random, int n) {
        return stream(random.ints(n / 2, min_value, max_value));
    });
    // Each number goes to one end of a sorted list, which is far for a scan from the other end.
    cases.growth("rising", [=](Random& random, int n) {
        return stream(arranged(random.distinct(n / 2, min_value, max_value), 0));
    });
    cases.growth("falling", [=](Random& random, int n) {
        return stream(arranged(random.distinct(n / 2, min_value, max_value), 1));
    });
}
