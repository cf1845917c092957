#include <tromino/cases.hpp>

#include <algorithm>

void tromino::define(Cases& cases) {
    cases.family("ascending", 5, [](Random& random, int index) {
        std::vector<int> nums = random.distinct(index + 2, -10, 10);
        std::ranges::sort(nums);
        return std::tuple(nums);
    });
    cases.family("descending", 5, [](Random& random, int index) {
        std::vector<int> nums = random.distinct(index + 2, -10, 10);
        std::ranges::sort(nums, std::greater());
        return std::tuple(nums);
    });
    // Values that tempt a solution as marks for an empty place, or that differ only in sign.
    cases.family("around-zero", 3, [](Random& random, int index) {
        return std::tuple(random.distinct((2 * index) + 1, -index, index));
    });

    cases.explainer([](const std::vector<int>& nums, const std::vector<int>& order) {
        require(order.size() == nums.size(), "its length is ", order.size(), ", not ", nums.size());
        for (const int value : order) {
            require(std::ranges::count(nums, value) > 0, value, " is not in nums");
            require(std::ranges::count(order, value) == 1, "it uses ", value, " more than once");
        }
    });
}
