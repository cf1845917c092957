#include <tromino/cases.hpp>

#include <algorithm>
#include <numeric>

namespace {

using tromino::Random;
using tromino::Tree;

// `root_of(first, last)` picks the root of each subtree among those indices of `sorted`.
template <class RootOf>
Tree search_tree(const std::vector<int>& sorted, RootOf root_of) {
    Tree tree;
    std::vector<std::pair<int, int>> spans{{0, static_cast<int>(sorted.size()) - 1}};
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const auto [first, last] = spans[i];
        if (first > last) {
            tree.emplace_back();
            continue;
        }
        const int root = root_of(first, last);
        tree.emplace_back(sorted[root]);
        spans.emplace_back(first, root - 1);
        spans.emplace_back(root + 1, last);
    }
    while (!tree.back()) {
        tree.pop_back();
    }
    return tree;
}

int middle(int first, int last) { return (first + last) / 2; }

std::vector<int> around_zero(int count) {
    std::vector<int> values(count);
    std::iota(values.begin(), values.end(), -count / 2);
    return values;
}

// A random shape. At most `reach` places part p from q in sorted order: the fewer, the lower the
// answer tends to be.
auto random_case(Random& random, int count, int most_value, int reach) {
    std::vector<int> values = random.distinct(count, -most_value, most_value);
    std::ranges::sort(values);
    const Tree tree =
        search_tree(values, [&](int first, int last) { return random.between(first, last); });
    const int gap = random.between(1, reach);
    const int left = random.between(0, count - 1 - gap);
    std::vector<int> pair{values[left], values[left + gap]};
    random.shuffle(pair);
    return std::tuple(tree, pair[0], pair[1]);
}

// Any two nodes, in a shape from bushy to nearly a chain.
auto any_pair(Random& random, const std::vector<int>& sorted) {
    const int thinness = random.between(0, 3);
    const Tree tree = search_tree(sorted, [&](int first, int last) {
        const bool is_thin = random.between(0, 3) < thinness;
        return is_thin ? random.pick(std::vector{first, last}) : random.between(first, last);
    });
    const std::vector<int> pair = random.distinct(2, 0, static_cast<int>(sorted.size()) - 1);
    return std::tuple(tree, sorted[pair[0]], sorted[pair[1]]);
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_nodes = cases.high("len(root)");
    const int min_value = cases.low("root.val");
    const int max_value = cases.high("root.val");

    cases.promise([](const Tree&, int p, int q) {
        require(p != q, bilingual("p and q are the same node", "p 和 q 是同一个结点"));
    });

    cases.family("two-extremes", 2, [=](Random&, int index) {
        const Tree tree = search_tree(
            {min_value, max_value}, [=](int first, int last) { return index == 0 ? first : last; });
        return std::tuple(tree, max_value, min_value);
    });
    // Siblings, cousins, a parent and a child, and the root and a leaf, in both orders.
    cases.family("each-relation", 8, [](Random&, int index) {
        const std::vector<std::pair<int, int>> pairs{{-3, -1}, {3, 1}, {-1, 1}, {3, -3},
                                                     {-2, -1}, {1, 2}, {0, 3},  {-1, 0}};
        return std::tuple(search_tree(around_zero(7), middle), pairs[index].first,
                          pairs[index].second);
    });
    cases.family("small", 6, [](Random& random, int index) {
        return random_case(random, 8 + (4 * index), 50, 5);
    });
    cases.family("wide-values", 6, [=](Random& random, int index) {
        return random_case(random, 10 << index, max_value, 3 << index);
    });
    // A chain that leans left, leans right or zigzags, and forks into p and q at the very bottom.
    // It is short enough that comparing the two paths node by node passes, even in Python.
    cases.family("deep", 3, [](Random&, int index) {
        const Tree tree = search_tree(around_zero(10'000), [=](int first, int last) {
            const bool leans_left = index == 0 || (index == 2 && (last - first) % 2 == 0);
            return last - first == 2 ? first + 1 : leans_left ? last : first;
        });
        return std::tuple(tree, tree.back().value(), tree[tree.size() - 2].value());
    });
    cases.family("far-apart-on-a-chain", 1, [](Random&, int) {
        const Tree tree = search_tree(around_zero(10'000), [](int first, int) { return first; });
        return std::tuple(tree, -4000, 4999);
    });
    cases.family("largest-bushy", 1, [=](Random& random, int) {
        return random_case(random, max_nodes, max_nodes / 2, 200);
    });

    // For a relation that is handled only near the root, or only where a node has two children.
    cases.sweep([](Random& random) {
        const bool is_long = random.between(0, 19) == 0;
        const int count = is_long ? random.between(70, 200) : random.between(4, 16);
        return any_pair(random, around_zero(count));
    });
    // For products of differences that wrap round to 0 or change sign, in 32 bits.
    cases.sweep([=](Random& random) {
        std::vector<int> values = around_zero(random.between(3, 9));
        const int step = random.pick(std::vector{46'341, 1 << 16, 1 << 27, max_value / 4});
        for (int& value : values) {
            value *= step;
        }
        return any_pair(random, values);
    });
    // For an end of the range that means "no bound", and for neighbours that a float merges.
    cases.sweep([=](Random& random) {
        const int count = random.between(3, 8);
        const int low_count = random.between(0, count);
        std::vector<int> values(count);
        for (int i = 0; i < count; ++i) {
            values[i] = i < low_count ? min_value + i : max_value - (count - 1 - i);
        }
        return any_pair(random, values);
    });

    // A chain that zigzags, and forks into p and q at the very bottom.
    cases.growth("deep", [](Random&, int n) {
        const Tree tree = search_tree(around_zero(n), [](int first, int last) {
            return last - first == 2 ? first + 1 : (last - first) % 2 == 0 ? last : first;
        });
        return std::tuple(tree, tree.back().value(), tree[tree.size() - 2].value());
    });
}
