#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using tromino::Random;
using Edges = std::vector<std::vector<int>>;
using Case = std::tuple<int, Edges, int>;

// The graphs below start at node 0. This hides that, and the order of their edges.
Case shuffled(Random& random, int n, Edges edges) {
    const std::vector<int> names = random.distinct(n, 0, n - 1);
    for (std::vector<int>& edge : edges) {
        edge = {names[edge[0]], names[edge[1]], edge[2]};
    }
    random.shuffle(edges);
    return {n, edges, names[0]};
}

// Adds random edges to `edges` until there are `size`.
Edges filled(Random& random, int n, Edges edges, int size, int heaviest) {
    while (std::ssize(edges) < size) {
        std::vector<int> edge = random.distinct(2, 0, n - 1);
        edge.push_back(random.between(0, heaviest));
        edges.push_back(edge);
    }
    return edges;
}

Edges reachable(Random& random, int n, int size, int heaviest) {
    Edges tree;
    for (int node = 1; node < n; ++node) {
        const int parent = random.between(0, node - 1);
        tree.push_back({parent, node, random.between(0, heaviest)});
    }
    return filled(random, n, tree, size, heaviest);
}

Edges chain(int n, int weight) {
    Edges edges;
    for (int node = 1; node < n; ++node) {
        edges.push_back({node - 1, node, weight});
    }
    return edges;
}

// The shortest paths follow a chain. The source also has an edge to each node, which loses more the
// more it skips. So Bellman-Ford improves each node again and again, even with a queue.
Edges slow_shortcuts(int n) {
    Edges edges = chain(n, 1);
    for (int node = 2; node < n; ++node) {
        edges.push_back({0, node, 3 * node});
    }
    return edges;
}

// Node 1 improves n times and has an edge to nearly every node, so old pairs must be skipped.
Case hub(Random& random, int n) {
    Edges edges;
    for (int weight = n; weight > 0; --weight) {
        edges.push_back({0, 1, weight});
    }
    for (const int node : random.distinct(n - 2, 2, n - 1)) {
        edges.push_back({1, node, random.between(0, n)});
    }
    return {n, edges, 0};
}

// Layers of two nodes. All the paths to a node tie, and their number doubles with each layer.
Edges layers(int n, int weight) {
    Edges edges{{0, 1, weight}};
    for (int node = 2; node < n; ++node) {
        const int before = (node / 2 * 2) - 2;
        edges.push_back({before, node, weight});
        edges.push_back({before + 1, node, weight});
    }
    return edges;
}

// The shortest paths follow a chain, and the other edges lead back or lose a little.
Edges near_misses(Random& random, int n, int extra) {
    std::vector<int> distance{0};
    Edges edges;
    for (int node = 1; node < n; ++node) {
        const int weight = random.between(0, 5);
        edges.push_back({node - 1, node, weight});
        distance.push_back(distance.back() + weight);
    }
    for (std::vector<int> edge : filled(random, n, {}, extra, 4)) {
        edge[2] += std::max(0, distance[edge[1]] - distance[edge[0]]);
        edges.push_back(edge);
    }
    return edges;
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_n = cases.high("n");
    const int max_edges = cases.high("len(edges)");
    const int max_weight = cases.high("edges[i][2]");

    cases.promise([](int, const Edges& edges, int) {
        for (std::size_t index = 0; index < edges.size(); ++index) {
            require(edges[index][0] != edges[index][1],
                    bilingual("edge {0} joins node {1} to itself", "边 {0} 从结点 {1} 指向它自己",
                              index, edges[index][0]));
        }
    });

    const std::vector<Case> traps{
        {1, {}, 0},                                            // the smallest input
        {3, {}, 2},                                            // no edge
        {2, {{1, 0, 5}}, 0},                                   // the edge points at the source
        {2, {{0, 1, 0}, {1, 0, 0}}, 1},                        // a cycle of length 0
        {2, {{0, 1, 7}, {0, 1, 2}, {0, 1, 5}}, 0},             // the middle repeat is the best
        {3, {{0, 1, 9}, {0, 2, 1}, {2, 1, 1}}, 0},             // more edges are shorter
        {3, {{0, 1, 4}, {1, 2, 4}, {0, 2, 5}}, 0},             // lighter edges are longer
        {4, {{0, 1, 1}, {2, 3, 1}, {3, 2, 1}, {3, 1, 0}}, 0},  // a cycle out of reach
    };
    cases.family("traps", static_cast<int>(traps.size()),
                 [traps](Random&, int index) { return traps[index]; });
    cases.family("small", 5, [](Random& random, int index) {
        const int n = 5 + (3 * index);
        return shuffled(random, n, reachable(random, n, 3 * n, 20));
    });
    cases.family("partly-out-of-reach", 2, [=](Random& random, int index) {
        const int n = index == 0 ? 10 : 2000;
        return shuffled(random, n, filled(random, n, {}, 2 * n, max_weight));
    });
    cases.family("near-misses", 2, [](Random& random, int index) {
        const int n = index == 0 ? 8 : 1000;
        return shuffled(random, n, near_misses(random, n, 3 * n));
    });
    // The distances pass 10^9, 2^31, 2^32 and at last 10^13.
    cases.family("heavy-chain", 3, [=](Random& random, int index) {
        const int n = std::vector{3, 7, max_n}[index];
        return shuffled(random, n, chain(n, max_weight));
    });
    cases.family("layers", 2, [](Random& random, int index) {
        return shuffled(random, 200, layers(200, 7 * index));
    });
    cases.family("large", 2, [=](Random& random, int index) {
        const int n = index == 0 ? max_n : 300;
        return shuffled(random, n, reachable(random, n, max_edges, max_weight));
    });
    cases.family("slow-shortcuts", 1, [=](Random& random, int) {
        return shuffled(random, max_n, slow_shortcuts(max_n));
    });
    cases.family("hub", 1, [=](Random& random, int) { return hub(random, max_n); });

    // Light weights give ties and zeros, and few nodes give repeated edges.
    cases.sweep([](Random& random) {
        const int n = random.between(2, 8);
        const int size = random.between(1, 3 * n);
        const int heaviest = random.pick(std::vector{1, 4, 30});
        return shuffled(random, n, filled(random, n, {}, size, heaviest));
    });
    // Distances improve again and again, so the order in which nodes leave the heap matters.
    cases.sweep([](Random& random) {
        const int n = random.between(4, 12);
        const int extra = random.between(n, 3 * n);
        return shuffled(random, n, near_misses(random, n, extra));
    });
    // Long paths of heavy edges overflow 32 bits, and pass a small stand-in for infinity.
    cases.sweep([=](Random& random) {
        const int n = random.between(3, 10);
        const int size = random.between(n - 1, n + 3);
        Edges edges = filled(random, n, chain(n, 0), size, 2);
        for (std::vector<int>& edge : edges) {
            edge[2] = random.between(0, 4) == 0 ? edge[2] : max_weight - edge[2];
        }
        return shuffled(random, n, edges);
    });

    cases.growth("random", [=](Random& random, int n) {
        return shuffled(random, n, reachable(random, n, 2 * n, max_weight));
    });
    cases.growth("slow-shortcuts",
                 [](Random& random, int n) { return shuffled(random, n, slow_shortcuts(n)); });
    cases.growth("hub", hub);
}
